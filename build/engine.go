package main

import (
	"bytes"
	"compress/gzip"
	"os"

	"podfit/build/shrink"
)

// packedEngine is where buildEngine leaves its result, for the scripts that run the engine in Node.js.
const packedEngine = cacheDir + "/packed/engine.bin"

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// buildEngine compiles the engine to WebAssembly and returns it gzipped.
func buildEngine() ([]byte, error) {
	const compiled = cacheDir + "/engine.wasm"
	// The go command leaves an output that is up to date alone.
	err := run(wasmTarget, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", compiled, "./wasm")
	if err != nil {
		return nil, err
	}
	module, err := os.ReadFile(compiled)
	if err != nil {
		return nil, err
	}
	level := gzip.BestSpeed
	if !*quick {
		level = gzip.BestCompression
		if module, err = shrink.Module(module); err != nil {
			return nil, err
		}
	}
	packed := gzipped(module, level)
	return packed, files{"engine.bin": packed}.write(cacheDir + "/packed")
}

func gzipped(content []byte, level int) []byte {
	var packed bytes.Buffer
	// The levels are constants and the destination is memory, so nothing here fails.
	writer, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}
