//go:build site

package main

import (
	"embed"
	"io/fs"
)

// `make cli` copies the built site here, since go:embed cannot reach build/out.
//
//go:embed site
var embedded embed.FS

func init() {
	// Sub fails only on a malformed name.
	site, _ = fs.Sub(embedded, "site")
}
