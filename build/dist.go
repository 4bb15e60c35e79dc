package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"strings"
)

const commandPackage = "./core/cmd/podfit"

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

// stageSite copies the built site to where the command's go:embed can reach it.
func stageSite() (files, error) {
	site, err := readFiles(os.DirFS(siteDir))
	if err != nil {
		return nil, err
	}
	return site, site.write(commandPackage + "/site")
}

func compileCommand(env []string, output string) error {
	return run(append(env, "CGO_ENABLED=0"), "go", "build", "-tags=site", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X main.version="+*version, "-o", output, commandPackage)
}

// buildCommand writes build/out/podfit, with the built site inside it.
func buildCommand([]string) error {
	if _, err := stageSite(); err != nil {
		return err
	}
	return compileCommand(nil, outDir+"/podfit")
}

// buildPackages writes the packages from the built site, for the given OS/ARCH pairs or for all.
func buildPackages(targets []string) error {
	if len(targets) == 0 {
		targets = platforms
	}
	site, err := stageSite()
	if err != nil {
		return err
	}
	dist := files{noticesFile: site[noticesFile]}
	if dist["podfit-site-"+*version+".tar.gz"], err = site.tarball("podfit-site-" + *version); err != nil {
		return err
	}
	if dist["podfit-embed-"+*version+".tgz"], err = npmPackage(site); err != nil {
		return err
	}
	for _, target := range targets {
		if err := addCommand(dist, target); err != nil {
			return err
		}
	}
	var sums []byte
	for _, name := range dist.names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(dist[name]), name)
		fmt.Println(*distDir + "/" + name)
	}
	dist["SHA256SUMS"] = sums
	return dist.write(*distDir)
}

func addCommand(dist files, target string) error {
	system, processor, _ := strings.Cut(target, "/")
	compiled := fmt.Sprintf("%s/podfit-%s-%s", cacheDir, system, processor)
	if err := compileCommand([]string{"GOOS=" + system, "GOARCH=" + processor}, compiled); err != nil {
		return err
	}
	program, err := os.ReadFile(compiled)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("podfit-%s-%s-%s", *version, system, processor)
	if system == "windows" {
		dist[name+".zip"], err = files{"podfit.exe": program, noticesFile: dist[noticesFile]}.zip(name)
	} else {
		dist[name+".tar.gz"], err = files{"podfit": program, noticesFile: dist[noticesFile]}.tarball(name)
	}
	return err
}

// npmPackage holds the whole site, because an example links to the full playground beside it.
func npmPackage(site files) ([]byte, error) {
	content, err := readFiles(os.DirFS("site/npm"))
	if err != nil {
		return nil, err
	}
	maps.Copy(content, site)
	content["package.json"], err = json.MarshalIndent(map[string]any{
		"name":        "podfit-embed",
		"version":     *version,
		"description": "Live Kubernetes scheduling examples for documentation: the podfit-playground element",
		"type":        "module",
		"main":        "embed.js",
		"types":       "embed.d.ts",
		"bin":         "copy.js",
	}, "", "  ")
	if err != nil {
		return nil, err
	}
	return content.tarball("package")
}
