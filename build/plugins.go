package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// virtualModules supplies the modules that match filter from memory. site/src/modules.d.ts declares them.
func virtualModules(filter string, loader api.Loader, load func(name string) ([]byte, error)) api.Plugin {
	return api.Plugin{Name: filter, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: filter}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: "virtual"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: filter, Namespace: "virtual"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			content, err := load(args.Path)
			return api.OnLoadResult{Contents: new(string(content)), Loader: loader}, err
		})
	}}
}

// constants supplies a module that exports the fields of value.
func constants(name string, value any) api.Plugin {
	return virtualModules("^"+name+"$", api.LoaderJSON, func(string) ([]byte, error) { return json.Marshal(value) })
}

// goRuntime supplies wasm_exec.js, which must come from the toolchain that compiled the engine.
var goRuntime = virtualModules("^podfit:go-runtime$", api.LoaderJS, func(string) ([]byte, error) { return goRuntimeScript() })

func goRuntimeScript() ([]byte, error) {
	root, err := goRoot()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib/wasm/wasm_exec.js"))
}

func goRoot() (string, error) {
	root, err := command(nil, "go", "env", "GOROOT").Output()
	return strings.TrimSpace(string(root)), err
}

// scenarioFolders supplies txtar:FOLDER, the scenarios in site/FOLDER.
var scenarioFolders = virtualModules("^txtar:", api.LoaderJSON, func(name string) ([]byte, error) {
	paths, err := filepath.Glob(filepath.Join("site", strings.TrimPrefix(name, "txtar:"), "*.txtar"))
	if err != nil {
		return nil, err
	}
	scenarios := []map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		scenarios = append(scenarios, map[string]string{"name": strings.TrimSuffix(filepath.Base(path), ".txtar"), "text": string(text)})
	}
	return json.Marshal(scenarios)
})

// styleText imports a style sheet as its minified text, which a shadow root can adopt under any style-src.
var styleText = api.Plugin{Name: "style text", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `\.css$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		sheet, err := bundleStyles(args.Path)
		return api.OnLoadResult{Contents: new(string(sheet)), Loader: api.LoaderText}, err
	})
}}
