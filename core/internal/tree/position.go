package tree

import (
	"strconv"
	"strings"
)

// Origin tells what sort of text a value came from, and so how it can be edited.
type Origin uint8

// The origins of a value.
const (
	FromYAML     Origin = iota // or JSON
	FromCommand                // an argument on a line of `commands`
	FromDescribe               // the text of kubectl describe
)

// Source is where one document stands in a file. Positions are relative to it,
// so that a cached document moves with one assignment.
type Source struct {
	File   string
	Line   int // lines of the file before the document's first
	Indent int // columns that were cut from each of its lines
	Origin Origin
	Text   string // the document itself, where it can be edited
}

// Pos is a place in a Source. The zero value is nowhere.
type Pos struct {
	Source       *Source
	Line, Column int32 // from 1; columns count characters
}

// Known reports whether the position is a place in some text.
func (p Pos) Known() bool { return p.Source != nil }

// Resolve returns the place in the file, counted from 1, or zeros.
func (p Pos) Resolve() (file string, line, column int) {
	if p.Source == nil {
		return "", 0, 0
	}
	return p.Source.File, p.Source.Line + int(p.Line), p.Source.Indent + int(p.Column)
}

// Place returns the best place to point at for v: a scalar itself, or the key of a list or map.
func (v *Value) Place() Pos {
	switch {
	case v == nil:
		return Pos{}
	case v.KeyAt.Known() && (v.Kind == KindNull || v.Kind >= KindList || !v.At.Known()):
		return v.KeyAt
	}
	return v.At
}

// Path leads into an object: each step is a string key or an int index.
type Path []any

// To returns the path with more steps.
func (p Path) To(steps ...any) Path { return append(p[:len(p):len(p)], steps...) }

// String spells the path as the API server does: spec.containers[0].name.
func (p Path) String() string {
	var b strings.Builder
	for _, step := range p {
		switch step := step.(type) {
		case int:
			b.WriteString("[" + strconv.Itoa(step) + "]")
		case string:
			b.WriteString("." + step)
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}

// Follow returns the value at path, or nil.
func (v *Value) Follow(path Path) *Value {
	for _, step := range path {
		switch step := step.(type) {
		case int:
			v = v.Index(step)
		case string:
			v = v.Field(step)
		}
	}
	return v
}

// Nearest returns the place of the value at path, or of the closest one above it that has a place.
func (v *Value) Nearest(path Path) Pos {
	for n := len(path); n > 0; n-- {
		if at := v.Follow(path[:n]).Place(); at.Known() {
			return at
		}
	}
	return v.Place()
}

// PathTo returns the path within v of the value that was written at a place.
// It finds where a defaulted or copied value came from in the object as read.
func (v *Value) PathTo(target *Value) (Path, bool) {
	if v == nil || target == nil || !target.At.Known() {
		return nil, false
	}
	// A block map starts where its first key does, so the kinds must agree too.
	if v.At == target.At && (v.Kind == target.Kind || v.Kind < KindList && target.Kind < KindList) {
		return Path{}, true
	}
	for i, item := range v.Items {
		if rest, ok := item.PathTo(target); ok {
			if v.Kind == KindMap {
				return append(Path{v.Keys[i]}, rest...), true
			}
			return append(Path{i}, rest...), true
		}
	}
	return nil, false
}
