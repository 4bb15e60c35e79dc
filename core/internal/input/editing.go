package input

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"podfit/core/internal/diag"
)

// Mend returns the scenario with a diagnostic's one-click fix made.
func (s Scenario) Mend(fix *diag.Fix) Scenario {
	source := fix.Edits[0].At.Source
	f, _ := s.File(source.File)
	text := Clean(f.Text)
	if strings.Contains(text, source.Text) {
		return s.With(f.Rewritten(spliced(text, fix.Edits, true)))
	}
	// The shell took the tabs off a heredoc's lines, so their columns are not the file's.
	lines := strings.SplitAfter(text, "\n")
	first := min(source.Line, len(lines))
	last := min(first+strings.Count(source.Text, "\n"), len(lines))
	return s.With(f.Rewritten(strings.Join(slices.Replace(lines, first, last, spliced(source.Text, fix.Edits, false)), "")))
}

// Rewritten returns the file with a new text, made from its cleaned one, in the file's own line ends.
func (f File) Rewritten(text string) File {
	if strings.Contains(f.Text, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return File{f.Name, text}
}

// spliced makes edits in the text of their file, or else of their own document.
func spliced(text string, edits []diag.Edit, wholeFile bool) string {
	edits = append([]diag.Edit(nil), edits...)
	sort.SliceStable(edits, func(i, j int) bool {
		a, b := edits[i].At, edits[j].At
		return a.Line < b.Line || a.Line == b.Line && a.Column < b.Column
	})
	var out strings.Builder
	c, copied := newCursor(text), 0
	for _, e := range edits {
		line, column := int(e.At.Line), int(e.At.Column)
		if wholeFile {
			_, line, column = e.At.Resolve()
		}
		for c.number < line && !c.done() {
			c.next()
		}
		start := max(Advance(text, c.start, column-1), copied)
		out.WriteString(text[copied:start] + e.Text)
		copied = Advance(text, start, e.Length)
	}
	return out.String() + text[copied:]
}

// Advance returns the offset that lies a number of characters after another, or the text's end.
func Advance(text string, offset, characters int) int {
	for ; characters > 0 && offset < len(text); characters-- {
		_, size := utf8.DecodeRuneInString(text[offset:])
		offset += size
	}
	return offset
}

// Document is the text of one object, or of a List that cannot be cut into items.
type Document struct {
	Text         string
	Offset, Line int // what lies before it
}

// Documents finds the YAML and JSON in a cleaned text, without parsing any.
func Documents(text string) []Document {
	var documents []Document
	s := splitter{cursor: newCursor(text), noted: map[string]bool{}, found: func(p piece, at place) bool {
		if !p.described {
			documents = append(documents, Document{p.text, at.offset, at.line})
		}
		return true
	}}
	s.run()
	return documents
}
