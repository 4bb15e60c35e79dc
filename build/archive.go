package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

// archiveTime dates every entry, so that the same sources give the same checksums.
var archiveTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func modeOf(name string) fs.FileMode {
	if name == "podfit" || name == "copy.js" {
		return 0o755
	}
	return 0o644
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writing to memory does not fail.
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}

// tarball packs the files inside one folder.
func (f files) tarball(folder string) ([]byte, error) {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, name := range f.names() {
		err := archive.WriteHeader(&tar.Header{
			Name: folder + "/" + name, Size: int64(len(f[name])), Mode: int64(modeOf(name)), ModTime: archiveTime,
		})
		if err == nil {
			_, err = archive.Write(f[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return gzipped(out.Bytes()), err
}

// zip packs the files inside one folder.
func (f files) zip(folder string) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range f.names() {
		header := &zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: archiveTime}
		header.SetMode(modeOf(name))
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f[name])
		}
		if err != nil {
			return nil, errors.Join(err, archive.Close())
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
