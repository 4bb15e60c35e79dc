package core

import (
	"slices"

	"podfit/core/internal/diag"
	"podfit/core/internal/edit"
	"podfit/core/internal/input"
	"podfit/core/internal/lesson"
	"podfit/core/internal/replay"
)

// IsLesson reports whether the scenario has any of a lesson's sections.
func (s Scenario) IsLesson() bool { return lesson.Is(s.internal()) }

// OutcomeFile is the File of those diagnostics of Check that are about the stated outcome.
const OutcomeFile = lesson.ExpectFile

// Check returns what is wrong with a lesson or an example, or nothing.
//
// A lesson's start must fail its goals, and its solution meet them. Any other scenario must run
// without an error. The outcome, if not empty, holds the fields of a goal that the scenario must
// meet as it stands, such as "running: 2, pending: 1".
func Check(request Request, outcome string) []Diagnostic {
	s, options := request.internal(), replay.Options{Kubernetes: request.Kubernetes, NoScores: true}
	var found []diag.Diagnostic
	if lesson.Is(s) {
		found = lesson.Read(s).Prove(options)
	}
	if !lesson.Is(s) || outcome != "" {
		found = append(found, lesson.Expect(replay.Play(s, options), outcome)...)
	}
	return resolveFor(s, found)
}

func resolveFor(s input.Scenario, found []diag.Diagnostic) []Diagnostic {
	return diagnosticsOf(&replay.Run{Scenario: s, Diagnostics: found})
}

type lessonParams struct {
	Start Scenario `json:"start"`
}

type lessonReport struct {
	lesson.Text
	lesson.Verdict
	// Locked leaves out the commands, to which a learner may always add.
	Locked   []string     `json:"locked,omitempty"`
	Solution []File       `json:"solution,omitempty"` // the whole solved scenario
	Changes  []edit.Hunk  `json:"changes,omitempty"`  // from the start to the solution
	Mistakes []Diagnostic `json:"mistakes"`
}

// judgeLesson judges the last run's scenario as work on the lesson that began as params.Start.
func (w *Workspace) judgeLesson(params lessonParams, _ stepFunc) (any, error) {
	l := lesson.Read(params.Start.internal())
	report := lessonReport{
		Text: l.Text, Verdict: l.Judge(w.last.Scenario, w.last.Trial()), Mistakes: resolveFor(l.Start, l.Diagnostics),
		Locked: slices.DeleteFunc(slices.Clone(l.Locked), func(name string) bool { return name == input.Commands }),
	}
	if solution, exists := l.Solution(); exists {
		report.Solution, report.Changes = scenarioOf(solution).Files, edit.Diff(l.Start, solution)
	}
	return report, nil
}
