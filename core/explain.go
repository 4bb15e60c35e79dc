package core

import (
	"errors"
	"slices"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/explain"
	"podfit/core/internal/fix"
	"podfit/core/internal/kube"
	"podfit/core/internal/reduce"
	"podfit/core/internal/replay"
	"podfit/core/internal/view"
)

// Explained is why each pending pod of a scenario is pending, and what would place it.
type Explained struct {
	// Kubernetes is the patch release whose behaviour was followed.
	Kubernetes string         `json:"kubernetes"`
	Pods       []ExplainedPod `json:"pods"`
	// Disputed are pods that were pending on a real cluster and that fit here: the paste may lack the reason.
	Disputed    []*explain.Explanation `json:"disputed,omitempty"`
	Diagnostics []Diagnostic           `json:"diagnostics"`
}

// ExplainedPod is one pending pod.
type ExplainedPod struct {
	explain.Explanation
	// Nodes are those of the Groups, in one list.
	Nodes []*explain.Node `json:"nodes"`
	Fixes []Fix           `json:"fixes"`
	// Like names an earlier replica that is pending for the same reasons.
	Like string `json:"like,omitempty"`
}

// Fix is a change that has been run, and that places the pod or its replacement.
type Fix struct {
	*fix.Fix
	// Scenario is the whole input with the fix made, as Parse reads it.
	Scenario string `json:"scenario"`
}

// Explain plays a scenario, and gives for each pending pod every blocker on every node, and fixes.
func Explain(request Request) Explained {
	run := request.play()
	explained := Explained{Kubernetes: run.Release.Version, Pods: []ExplainedPod{}, Diagnostics: diagnosticsOf(run)}
	firsts := map[string]ExplainedPod{}
	for _, p := range run.Cluster.Pods() {
		if p.Restored != nil && p.Verdict != nil && p.Node != nil {
			disputed := explain.Pod(run, p, 1)
			disputed.Groups, explained.Disputed = nil, append(explained.Disputed, disputed)
		}
		if !explain.Stuck(run, p) {
			continue
		}
		// Replicas that can stand in for one another share one answer.
		key := p.Namespace + "/" + p.Name
		if p.Owner != nil && p.Owner.Kind != "StatefulSet" && p.Owner.Kind != "DaemonSet" {
			key = p.Namespace + "/" + p.Owner.String() + "/" + p.Message
		}
		pod, known := firsts[key]
		if known {
			pod.Like, pod.Name, pod.Summary, pod.Recorded = pod.Name, p.Name, strings.Replace(pod.Summary, pod.Name, p.Name, 1), replay.RecordOf(p)
		} else {
			pod = explainPod(run, p)
			firsts[key] = pod
		}
		pod.Fixes = slices.DeleteFunc(slices.Clone(pod.Fixes), func(f Fix) bool { return !f.Places(p.Name) })
		explained.Pods = append(explained.Pods, pod)
	}
	return explained
}

func explainPod(run *replay.Run, p *cluster.Pod) ExplainedPod {
	pod := ExplainedPod{Explanation: *explain.Pod(run, p, 0), Nodes: []*explain.Node{}, Fixes: []Fix{}}
	for _, group := range pod.Groups {
		pod.Nodes = append(pod.Nodes, group.Nodes...)
	}
	for _, found := range fix.Search(run, p, fix.Options{}) {
		pod.Fixes = append(pod.Fixes, Fix{found, found.Scenario.String()})
	}
	return pod
}

// Reduced is a copy of a scenario without env values, arguments, annotations, Secrets, ConfigMaps or comments.
type Reduced struct {
	Scenario
	// Removed counts what was left out, in phrases such as "12 env values".
	Removed []string `json:"removed,omitempty"`
	// Same reports that the copy was played, and gave the same pods, nodes and messages.
	Same bool `json:"same"`
}

// Reduce returns a copy of a scenario that is safer to share. Names, labels, images and addresses stay.
func Reduce(request Request) Reduced { return reducedOf(request.play(), nil) }

func (r Request) play() *replay.Run {
	return replay.Play(r.internal(), replay.Options{Kubernetes: r.Kubernetes, Commands: r.Commands, NoScores: true})
}

func reducedOf(run *replay.Run, step func(done, total int)) Reduced {
	reduced := reduce.Of(run, step)
	return Reduced{scenarioOf(reduced.Scenario), reduced.Removed, reduced.Same}
}

func (w *Workspace) serveReduce(_ []byte, step stepFunc) (any, error) {
	return reducedOf(w.last, step.progress), nil
}

// The page words only so many nodes of each group, so that its answer stays small on a large cluster.
const mostNodesWorded = 12

func (w *Workspace) serveWhy(selected view.Selection, step stepFunc) (any, error) {
	run := w.last
	if selected.Kind == "node" {
		if n := run.Cluster.Node(selected.Name); n != nil {
			return explain.OfNode(run, n, mostNodesWorded), nil
		}
		return nil, kube.NewNotFound("Node", selected.Name)
	}
	if p := explain.Find(run, selected.Namespace, selected.Name); p != nil {
		run.ScoresInSteps(p, step.progress)
		return explain.Pod(run, p, mostNodesWorded), nil
	}
	return nil, kube.NewNotFound("Pod", selected.Name)
}

type fixParams struct {
	view.PodRef
	Locked  []string `json:"locked"`
	Summary string   `json:"summary"` // of the fix to apply
}

// searchFixes gives each fix to found as it is proven, until that returns false.
func (w *Workspace) searchFixes(params fixParams, step stepFunc, found func(*fix.Fix) bool) {
	if p := w.last.Cluster.Pod(params.Namespace, params.Name); p != nil {
		fix.Search(w.last, p, fix.Options{Locked: params.Locked, Found: found, Step: func() { step(0, 1, nil) }})
	}
}

func (w *Workspace) serveFixes(params fixParams, step stepFunc) (any, error) {
	fixes := []*fix.Fix{}
	w.searchFixes(params, step, func(f *fix.Fix) bool {
		fixes = append(fixes, f)
		step(0, 1, fixes)
		return true
	})
	return fixes, nil
}

// applyFix finds the fix again, so that no copy of a large paste is kept for each, and none is made to a text that has changed.
func (w *Workspace) applyFix(params fixParams, step stepFunc) (any, error) {
	var wanted *fix.Fix
	w.searchFixes(params, step, func(f *fix.Fix) bool {
		if f.Summary == params.Summary {
			wanted = f
		}
		return wanted == nil
	})
	if wanted == nil {
		return nil, errors.New("the scenario has changed, and this fix no longer applies")
	}
	return scenarioOf(wanted.Scenario), nil
}
