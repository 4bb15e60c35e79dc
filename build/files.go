package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// files maps slash-separated paths to their content.
type files map[string][]byte

func readFiles(folder fs.FS) (files, error) {
	read := files{}
	return read, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			read[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

// write makes dir hold exactly these files.
func (f files) write(dir string) error {
	err := os.RemoveAll(dir)
	for name, content := range f {
		path := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
	}
	return err
}

func (f files) names() []string {
	return slices.Sorted(maps.Keys(f))
}

// addAsset stores content under a name that no other content will have, and returns that name.
func (f files) addAsset(name string, content []byte) string {
	extension := path.Ext(name)
	name = "assets/" + strings.TrimSuffix(name, extension) + "-" + fingerprint(content) + extension
	f[name] = content
	return name
}

// asset finds the hashed name of an entry point's bundle.
func (f files) asset(entry string) string {
	names := f.names()
	return names[slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "assets/"+entry+"-") })]
}

func fingerprint(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:6])
}
