package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

var (
	licenceName  = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)
	legalComment = regexp.MustCompile(`(?s)^/\*!.*?\*/`)
)

// thirdPartyNotices gathers the licences of everything that is compiled or bundled into what we ship.
func thirdPartyNotices() ([]byte, error) {
	root, err := goRoot()
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"The Go runtime and standard library": root}
	if err := addGoModules(folders, wasmTarget, "./wasm"); err != nil {
		return nil, err
	}
	if err := addGoModules(folders, nil, commandPackage); err != nil {
		return nil, err
	}
	if err := addNodePackages(folders); err != nil {
		return nil, err
	}
	notices := []byte("podfit includes the following software.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		text, err := licenceIn(folders[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		notices = fmt.Appendf(notices, "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), text)
	}
	return notices, nil
}

func addGoModules(folders map[string]string, env []string, program string) error {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}={{.Dir}}{{end}}{{end}}`
	list, err := command(env, "go", "list", "-deps", "-f", format, program).Output()
	for line := range strings.Lines(string(list)) {
		if name, folder, ok := strings.Cut(strings.TrimSpace(line), "="); ok {
			folders[name] = folder
		}
	}
	return err
}

func addNodePackages(folders map[string]string) error {
	text, err := os.ReadFile("site/package-lock.json")
	if err != nil {
		return err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	err = json.Unmarshal(text, &lock)
	for path, entry := range lock.Packages {
		if path != "" && !entry.Dev {
			folders[strings.TrimPrefix(path, "node_modules/")+" "+entry.Version] = filepath.Join("site", path)
		}
	}
	return err
}

func licenceIn(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			all = append(append(all, text...), '\n')
		}
	}
	if all == nil {
		return declaredLicence(folder)
	}
	return all, nil
}

// declaredLicence serves an npm package that has no licence file: what its manifest declares, and the legal comment
// that opens its code.
func declaredLicence(folder string) ([]byte, error) {
	text, err := os.ReadFile(filepath.Join(folder, "package.json"))
	if err != nil {
		return nil, err
	}
	var manifest struct{ License, Author, Main string }
	if err := json.Unmarshal(text, &manifest); err != nil || manifest.License == "" {
		return nil, errors.Join(errors.New("it declares no licence"), err)
	}
	code, err := os.ReadFile(filepath.Join(folder, manifest.Main))
	return fmt.Appendf(nil, "By %s, under the %s licence.\n%s\n", manifest.Author, manifest.License, legalComment.Find(code)), err
}
