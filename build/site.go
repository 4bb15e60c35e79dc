package main

import (
	"bytes"
	"maps"
	"os"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// buildSite writes build/out/site.
func buildSite() error {
	engine, err := buildEngine()
	if err != nil {
		return err
	}
	worker, err := bundleOne(forBrowsers(api.FormatIIFE, "site/src/engine/worker.ts", goRuntime))
	if err != nil {
		return err
	}
	engineFile, workerFile := "engine-"+fingerprint(engine)+".bin", "worker-"+fingerprint(worker)+".js"
	site := files{"assets/" + engineFile: engine, "assets/" + workerFile: worker}
	options := forBrowsers(api.FormatESModule, "site/src/main.tsx",
		constants("podfit:build", map[string]any{"engineFile": engineFile, "workerFile": workerFile, "engineBytes": len(engine)}))
	options.Splitting, options.EntryNames, options.ChunkNames = true, "assets/[name]-[hash]", "assets/[name]-[hash]"
	scripts, err := bundle(options)
	if err != nil {
		return err
	}
	maps.Copy(site, scripts)
	page, err := os.ReadFile("site/index.html")
	if err != nil {
		return err
	}
	for name := range scripts {
		if strings.HasPrefix(name, "assets/main-") {
			site["index.html"] = bytes.ReplaceAll(page, []byte("{{.Script}}"), []byte(name))
		}
	}
	return site.write(siteDir)
}
