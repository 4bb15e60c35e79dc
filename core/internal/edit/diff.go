package edit

import (
	"slices"
	"strings"

	"podfit/core/internal/input"
)

// Hunk is one changed stretch of a file.
type Hunk struct {
	File  string   `json:"file"`
	Line  int      `json:"line"`  // of the first of Lines, in the new text
	Lines []string `json:"lines"` // each after "+", "-" or, for context, a space
}

const (
	contextLines = 2
	// searchLines is how far past a difference the two texts are searched for agreement.
	searchLines = 400
)

// Diff returns what an edit changed. Debris that it cleaned away, and describe
// text that it rewrote as YAML, are not counted as changes.
func Diff(before, after input.Scenario) []Hunk {
	var hunks []Hunk
	for _, f := range after.Files {
		old, _ := before.File(f.Name)
		if old.Text == f.Text {
			continue
		}
		// Only describe text has that title, and the test spares a large dump another reading.
		if strings.Contains(old.Text, "Annotations:") && !strings.Contains(f.Text, "Annotations:") {
			old = input.AsYAML(old)
		}
		hunks = append(hunks, diffLines(f.Name, lines(old.Text), lines(f.Text))...)
	}
	return hunks
}

func lines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(input.Clean(text), "\n"), "\n")
}

func diffLines(file string, a, b []string) []Hunk {
	var hunks []Hunk
	mark := func(sign string, lines []string) {
		for _, line := range lines {
			hunks[len(hunks)-1].Lines = append(hunks[len(hunks)-1].Lines, sign+line)
		}
	}
	for i, j := 0, 0; ; {
		same := 0
		for i+same < len(a) && j+same < len(b) && a[i+same] == b[j+same] {
			same++
		}
		ended := i+same == len(a) && j+same == len(b)
		if hunks != nil && !ended && same <= 2*contextLines {
			mark(" ", b[j:j+same])
		} else {
			if hunks != nil {
				mark(" ", b[j:j+min(same, contextLines)])
			}
			if ended {
				return hunks
			}
			from := j + max(same-contextLines, 0)
			hunks = append(hunks, Hunk{File: file, Line: from + 1})
			mark(" ", b[from:j+same])
		}
		i, j = i+same, j+same
		removed, added := rejoin(a[i:], b[j:])
		mark("-", a[i:i+removed])
		mark("+", b[j:j+added])
		i, j = i+removed, j+added
	}
}

// rejoin returns the fewest lines to skip in each text before they agree for two lines, or to their ends.
func rejoin(a, b []string) (removed, added int) {
	for total := 1; total <= searchLines; total++ {
		for i := max(0, total-len(b)); i <= min(total, len(a)); i++ {
			j := total - i
			if slices.Equal(a[i:min(i+2, len(a))], b[j:min(j+2, len(b))]) {
				return i, j
			}
		}
	}
	tail := 0
	for tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return len(a) - tail, len(b) - tail
}
