// Package diag describes what is wrong with a user's input: where, why, and
// where it is clear, the change of text that mends it.
package diag

import (
	"fmt"

	"podfit/core/internal/tree"
)

// Severity tells whether input was refused, is doubtful, or is only remarked on.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Diagnostic is one remark on the input. It keeps a relative position, so it
// stays right when the cached document that it belongs to moves.
type Diagnostic struct {
	Severity Severity
	At       tree.Pos
	Message  string
	Hint     string // podfit's own advice, kept apart where Message is in Kubernetes' words
	Fix      *Fix
}

// Fix is a one-click change of text.
type Fix struct {
	Title string
	Edits []Edit
}

// Edit replaces Length characters at a place; a line break counts as one.
type Edit struct {
	At     tree.Pos
	Length int
	Text   string
}

// Errorf reports input that is refused.
func Errorf(at tree.Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Error, At: at, Message: fmt.Sprintf(format, args...)}
}

// Warningf reports input that is legal but doubtful, or that podfit does not model.
func Warningf(at tree.Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Warning, At: at, Message: fmt.Sprintf(format, args...)}
}

// Notef reports something that podfit did, or left alone, on the user's behalf.
func Notef(at tree.Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Note, At: at, Message: fmt.Sprintf(format, args...)}
}

// WithHint returns d with advice.
func (d Diagnostic) WithHint(format string, args ...any) Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// WithFix returns d with a one-click fix.
func (d Diagnostic) WithFix(title string, edits ...Edit) Diagnostic {
	d.Fix = &Fix{Title: title, Edits: edits}
	return d
}

// HasError reports whether any input was refused.
func HasError(list []Diagnostic) bool {
	for i := range list {
		if list[i].Severity == Error {
			return true
		}
	}
	return false
}
