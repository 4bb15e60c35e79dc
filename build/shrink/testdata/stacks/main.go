// Stacks does everything that makes the runtime read its function table: it grows a stack, collects garbage while
// only that stack holds pointers, recovers from a panic, and asks where it is.
package main

import (
	"fmt"
	"runtime"
)

var escaped *int

func sum(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	held := new(n)
	escaped = held
	return sum(n-1) + *held
}

func fail(list []int) int {
	defer func() { fmt.Println("recovered", recover()) }()
	return list[len(list)]
}

func main() {
	fmt.Println("sum", sum(10000))
	fail([]int{1})
	counter, _, line, _ := runtime.Caller(0)
	fmt.Println(runtime.FuncForPC(counter).Name(), "has a line:", line > 0)
}
