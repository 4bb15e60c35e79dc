package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"

	"podfit/build/shrink"
)

// buildEngine compiles the engine to WebAssembly and returns it gzipped.
func buildEngine() ([]byte, error) {
	const compiled = cacheDir + "/engine.wasm"
	// The go command leaves an output that is up to date alone.
	err := run([]string{"GOOS=js", "GOARCH=wasm"},
		"go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", compiled, "./wasm")
	if err != nil {
		return nil, err
	}
	module, err := os.ReadFile(compiled)
	if err != nil {
		return nil, err
	}
	if *quick {
		return gzipped(module, gzip.BestSpeed), nil
	}
	if module, err = shrink.Module(module); err != nil {
		return nil, err
	}
	return gzipped(module, gzip.BestCompression), nil
}

func gzipped(content []byte, level int) []byte {
	var packed bytes.Buffer
	// The levels are constants and the destination is memory, so nothing here fails.
	writer, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}

// fingerprint names content, so that a changed file never has an old file's address.
func fingerprint(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:6])
}
