package core

import (
	"podfit/core/internal/view"
)

// mostDiagnostics keeps a badly broken paste from flooding the page at every keystroke.
const mostDiagnostics = 500

// View is what the page draws. Its fields serve the page of the same release, and are no promise to others.
type View struct {
	view.Overview
	Diagnostics []Diagnostic `json:"diagnostics"`
}

// View returns the picture of the last run. There must have been one.
func (w *Workspace) View() View {
	diagnostics := diagnosticsOf(w.last)
	return View{view.Of(w.last), diagnostics[:min(len(diagnostics), mostDiagnostics)]}
}

// detailParams are those of every question about the view.
type detailParams struct {
	view.Selection
	OnlyWarnings bool   `json:"onlyWarnings"`
	Pool         string `json:"pool"`
	Offset       int    `json:"offset"`
	Limit        int    `json:"limit"`
}

// serveDetail answers for what the view leaves out to stay small.
func serveDetail(name string) method {
	return withParams(func(w *Workspace, params detailParams, _ stepFunc) (any, error) {
		switch name {
		case "describe":
			return view.Describe(w.last, params.Selection)
		case "scores":
			return view.Scores(w.last, params.PodRef)
		case "events":
			return view.Events(w.last, params.Selection, params.OnlyWarnings)
		case "usage":
			return view.Usage(w.last, params.PodRef)
		}
		return view.Nodes(w.last, params.Pool, params.Offset, params.Limit), nil
	})
}
