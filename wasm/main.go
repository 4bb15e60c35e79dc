//go:build js && wasm

// Wasm is the engine as the page's worker sees it: one global function, podfitHandle, from a JSON request to a
// JSON reply. It only carries text across; every decision is in package core.
package main

import (
	"github.com/hack-pad/safejs"

	"podfit/core"
)

func main() {
	server := core.NewServer()
	handle, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		if len(args) != 1 || args[0].Type() != safejs.TypeString {
			return `{"error":"podfitHandle takes one string"}`
		}
		request, err := args[0].String()
		if err != nil {
			return `{"error":"podfitHandle could not read its argument"}`
		}
		return server.Handle(request)
	})
	if err == nil {
		err = safejs.Global().Set("podfitHandle", handle)
	}
	if err != nil {
		panic(err)
	}
	select {}
}
