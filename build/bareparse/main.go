//go:build js && wasm

// Bareparse is the benchmark's yardstick for reading a paste: yaml.v3 alone, in WebAssembly. It parses the global
// `text` and sets the global `milliseconds`.
package main

import (
	"time"

	"github.com/hack-pad/safejs"
	"gopkg.in/yaml.v3"
)

func main() {
	text := must(must(safejs.Global().Get("text")).String())
	began := time.Now()
	var document yaml.Node
	must(0, yaml.Unmarshal([]byte(text), &document))
	must(0, safejs.Global().Set("milliseconds", time.Since(began).Milliseconds()))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
