package main

import (
	"os"
	"path/filepath"
)

// benchInBrowser prints the page's speed on the scenarios that build/bench wrote: the named measures, or all.
func benchInBrowser(measures []string) error {
	const benchDir = outDir + "/bench"
	if err := run(wasmTarget, "go", "build", "-trimpath", "-o", benchDir+"/bareparse.wasm", "./build/bareparse"); err != nil {
		return err
	}
	runtime, err := goRuntimeScript()
	if err == nil {
		err = os.WriteFile(filepath.Join(benchDir, "wasm_exec.js"), runtime, 0o644)
	}
	if err != nil {
		return err
	}
	scripts, err := compileForNode("bench", []string{"site/scripts/bench.ts"})
	if err != nil {
		return err
	}
	return run(nil, "node", append([]string{"--enable-source-maps", scripts[0]}, measures...)...)
}
