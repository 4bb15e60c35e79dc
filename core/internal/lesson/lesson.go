// Package lesson reads the sections that make a scenario a lesson, and judges a
// learner's work. Goals speak of outcomes, so any valid answer passes, and
// locks close the ways around a task. Instructors keep these files for years:
// the format may gain fields, but what a field means never changes.
package lesson

import (
	"slices"
	"strings"

	"podfit/core/internal/diag"
	"podfit/core/internal/input"
	"podfit/core/internal/tree"
)

// The sections of a lesson.
const (
	textFile       = "lesson.md"
	goalsFile      = "goals"
	hintsFile      = "hints"
	solutionFolder = "solution/"
)

const formatVersion = 1

// Lesson is a scenario with a task.
type Lesson struct {
	Text
	Start input.Scenario
	Goals []Goal
	// Premises are what the author states of the start, so that the story stays true.
	Premises []Goal
	// Locked names the files that are not the learner's to change.
	Locked []string
	// Allowed are the changes that commands may still make to locked objects.
	Allowed []string
	// Diagnostics are the author's mistakes. A lesson that has any cannot be solved.
	Diagnostics []diag.Diagnostic
}

// Is reports whether a scenario is meant as a lesson.
func Is(s input.Scenario) bool {
	return slices.ContainsFunc(s.Files, func(f input.File) bool { return input.IsLessonFile(f.Name) })
}

// Read returns the lesson that starts as s.
func Read(s input.Scenario) *Lesson {
	l, r := &Lesson{Start: s}, &reader{}
	for _, name := range []string{textFile, goalsFile} {
		if f, _ := s.File(name); strings.TrimSpace(f.Text) == "" {
			r.failf(lineOf(name, 1), "a lesson needs a section \"-- %s --\" with something in it", name)
		}
	}
	text, _ := s.File(textFile)
	hints, _ := s.File(hintsFile)
	l.Text = r.text(text.Text, hints.Text)
	if f, _ := s.File(goalsFile); strings.TrimSpace(f.Text) != "" {
		if doc := r.parse(f); doc != nil {
			r.settings(l, doc)
		}
	}
	for _, f := range s.Files {
		if name, ok := strings.CutPrefix(f.Name, solutionFolder); ok && name != input.Commands && slices.Contains(l.Locked, name) {
			r.failf(lineOf(f.Name, 1), "the solution replaces %s, which is locked", name)
		}
	}
	l.Diagnostics = r.diagnostics
	return l
}

func (r *reader) settings(l *Lesson, doc *tree.Value) {
	if version := doc.Get("version"); version.Int() > formatVersion {
		r.failf(version.At, "this lesson is of version %s, and needs a newer podfit", version.Text)
		return
	}
	if !r.fields(doc, "version locked allow start goals") {
		return
	}
	var files []string
	for _, f := range l.Start.Files {
		if !input.IsLessonFile(f.Name) {
			files = append(files, f.Name)
		}
	}
	l.Locked = r.choices(doc.Get("locked"), files)
	l.Allowed = r.choices(doc.Get("allow"), strings.Fields(allowances))
	for _, item := range several(doc.Get("start")) {
		l.Premises = append(l.Premises, r.goal(item))
	}
	for _, item := range several(doc.Get("goals")) {
		if l.Goals = append(l.Goals, r.goal(item)); item.Is(tree.KindMap) && item.Str("goal") == "" {
			r.failf(item.At, "say this goal in words for the learner, as \"goal: Both replicas run\"")
		}
	}
	if len(l.Goals) == 0 {
		r.failf(doc.At, "a lesson needs at least one entry under \"goals:\"")
	}
}

// Solution returns the start with the author's answer laid over it. Its commands follow the lesson's own.
func (l *Lesson) Solution() (solved input.Scenario, exists bool) {
	solved = l.Start
	for _, f := range l.Start.Files {
		name, ok := strings.CutPrefix(f.Name, solutionFolder)
		if !ok {
			continue
		}
		if own, _ := l.Start.File(name); name == input.Commands && own.Text != "" {
			f.Text = strings.TrimSuffix(own.Text, "\n") + "\n" + f.Text
		}
		solved, exists = solved.With(input.File{Name: name, Text: f.Text}), true
	}
	return solved, exists
}

func lineOf(file string, line int) tree.Pos {
	return tree.Pos{Source: &tree.Source{File: file}, Line: int32(line), Column: 1}
}
