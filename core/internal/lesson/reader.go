package lesson

import (
	"slices"
	"strings"

	"podfit/core/internal/diag"
	"podfit/core/internal/input"
	"podfit/core/internal/tree"
)

// reader collects an author's mistakes, and reads on.
type reader struct{ diagnostics []diag.Diagnostic }

func (r *reader) failf(at tree.Pos, format string, args ...any) {
	r.diagnostics = append(r.diagnostics, diag.Errorf(at, format, args...))
}

// parse reads a file of YAML that is no Kubernetes object. It returns nil after a mistake.
func (r *reader) parse(f input.File) *tree.Value {
	doc, err := input.Parse(f.Text)
	if err == nil && doc != nil && doc.At.Source != nil {
		doc.At.Source.File = f.Name
		return doc
	}
	if err == nil {
		r.failf(lineOf(f.Name, 1), "%s is empty", f.Name)
		return nil
	}
	// The reader of objects knows the line of a syntax error, and its usual causes.
	if reading := input.NewReader().Read(f, 1, nil); reading.Broken {
		r.diagnostics = append(r.diagnostics, reading.Diagnostics...)
	} else {
		r.failf(lineOf(f.Name, 1), "%s", err)
	}
	return nil
}

// fields reports whether v is a map, and refuses its keys that are not among the known words.
func (r *reader) fields(v *tree.Value, known string) bool {
	names := strings.Fields(known)
	if !v.Is(tree.KindMap) {
		r.failf(v.Place(), "expected fields here, out of: %s", strings.Join(names, ", "))
		return false
	}
	for i, key := range v.Keys {
		if r.among(v.Items[i].KeyAt, key, names) && v.Items[i].IsNull() {
			r.failf(v.Items[i].KeyAt, "%s has no value", key)
		}
	}
	return true
}

func (r *reader) among(at tree.Pos, word string, known []string) bool {
	if slices.Contains(known, word) {
		return true
	}
	if meant := diag.Closest(word, known); meant != "" {
		r.failf(at, "%q is not known here; did you mean %q?", word, meant)
	} else {
		r.failf(at, "%q is not known here; the choices are %s", word, strings.Join(known, ", "))
	}
	return false
}

// texts reads one text or a list of them.
func (r *reader) texts(v *tree.Value) (list []string) {
	for _, item := range several(v) {
		if item.Text == "" {
			r.failf(item.Place(), "expected a text here; put it in quotes if it holds a colon")
		}
		list = append(list, item.Text)
	}
	return list
}

func (r *reader) choices(v *tree.Value, known []string) (list []string) {
	for _, item := range several(v) {
		if r.among(item.Place(), item.Text, known) {
			list = append(list, item.Text)
		}
	}
	return list
}

// several lets a single value stand for a list of one.
func several(v *tree.Value) []*tree.Value {
	switch {
	case v.IsNull():
		return nil
	case v.Is(tree.KindList):
		return v.Items
	}
	return []*tree.Value{v}
}
