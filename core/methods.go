package core

import (
	"errors"

	"podfit/core/internal/input"
	"podfit/core/internal/replay"
)

// methodNamed lists what the page can ask. All but run answer about the workspace's last run.
func methodNamed(name string) method {
	switch name {
	case "run":
		return withParams((*Workspace).serveRun)
	// the page
	case "nodes", "describe", "scores", "events", "usage":
		return serveDetail(name)
	case "change":
		return withParams((*Workspace).serveChange)

	// the editor
	case "complete":
		return withParams((*Workspace).complete)
	case "hover":
		return withParams((*Workspace).hover)
	case "mend":
		return withParams((*Workspace).mend)

	// the terminal
	case "enterCommand":
		return withParams((*Workspace).enterCommand)
	case "dropCommand":
		return withParams((*Workspace).dropCommand)
	case "completeCommand":
		return withParams((*Workspace).completeCommand)

	// machines
	case "searchMachines":
		return withParams((*Workspace).serveMachineSearch)
	case "breakdown":
		return withParams((*Workspace).serveBreakdown)
	case "capacitySubjects":
		return withParams((*Workspace).serveCapacitySubjects)
	case "moreReplicas":
		return withParams((*Workspace).serveMoreReplicas)
	case "fewestNodes":
		return withParams((*Workspace).serveFewestNodes)
	case "compareMachines":
		return withParams((*Workspace).serveComparison)
	case "resizePool":
		return withParams((*Workspace).serveResize)

	// explanations
	case "why":
		return withParams((*Workspace).serveWhy)
	case "fixes":
		return withParams((*Workspace).serveFixes)
	case "applyFix":
		return withParams((*Workspace).applyFix)
	case "reduce":
		return (*Workspace).serveReduce

	// lessons
	case "lesson":
		return withParams((*Workspace).judgeLesson)

	case "result":
		return func(w *Workspace, _ []byte, _ stepFunc) (any, error) { return resultOf(w.last), nil }
	}
	return nil
}

type runParams struct {
	Description string `json:"description"`
	Files       []struct {
		Name string  `json:"name"`
		Text *string `json:"text"` // left out if it is as in the last run
	} `json:"files"`
	Kubernetes string `json:"kubernetes"`
	Until      *int   `json:"until"`
}

func (w *Workspace) serveRun(params runParams, step stepFunc) (any, error) {
	s := input.Scenario{Description: params.Description}
	for _, f := range params.Files {
		file, known := input.File{Name: f.Name}, f.Text != nil
		if known {
			file.Text = *f.Text
		} else if w.last != nil {
			file, known = w.last.Scenario.File(f.Name)
		}
		if !known {
			return nil, errors.New("the text of " + f.Name + " was never sent")
		}
		s.Files = append(s.Files, file)
	}
	w.play(s, replay.Options{Kubernetes: params.Kubernetes, Until: params.Until, Step: func(done, total int) { step(done, total, nil) }})
	return w.View(), nil
}
