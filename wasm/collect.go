//go:build js && wasm

package main

import "runtime"

// collector moves garbage collection, which has no thread of its own here, out of keystrokes and into the pauses between them.
type collector struct {
	allocated uint64 // in all, as of the last pause
}

// pause collects if the next stretch of work would have to, supposing that it is like the last.
func (c *collector) pause() {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	stretch := stats.TotalAlloc - c.allocated
	c.allocated = stats.TotalAlloc
	// A cycle starts when as little as 70% of the way to NextGC is used up.
	if stats.HeapAlloc+stretch > stats.NextGC/4*3 {
		runtime.GC()
	}
}
