package core

import (
	"errors"

	"podfit/core/internal/change"
	"podfit/core/internal/kube"
	"podfit/core/internal/view"
)

// changeParams are one edit made on a card. site/src/nodes/change.ts says which fields each needs.
type changeParams struct {
	Op        string `json:"op"`
	Pool      string `json:"pool"`
	Node      string `json:"node"`
	WholePool bool   `json:"wholePool"`
	Namespace string `json:"namespace"`
	Pod       string `json:"pod"`
	Container string `json:"container"`
	Old       string `json:"old"`
	Value     string `json:"value"`
	Count     int    `json:"count"`
}

func (w *Workspace) serveChange(params changeParams, _ stepFunc) (any, error) {
	draft := change.Of(w.last)
	if err := w.change(draft, params); err != nil {
		return nil, err
	}
	return scenarioOf(draft.Scenario), nil
}

func (w *Workspace) change(draft *change.Draft, p changeParams) error {
	switch p.Op {
	case "release":
		return draft.Release(p.Value)
	case "addPool":
		return draft.AddPool(p.Value, 1)
	case "usage":
		return draft.Usage(w.last.Cluster.Get("Pod", p.Namespace, p.Pod), p.Container, p.Value)
	case "machineType", "count", "grow":
		group, count, found := view.GroupNamed(w.last, p.Pool)
		switch {
		case !found:
			return errors.New("there is no pool " + p.Pool)
		case p.Op == "machineType":
			return draft.MachineType(group, p.Value)
		case p.Op == "grow":
			return draft.Count(group, count+p.Count)
		}
		return draft.Count(group, p.Count)
	}
	node := w.last.Cluster.Get("Node", "", p.Node)
	switch {
	case node == nil:
		return kube.NewNotFound("Node", p.Node)
	case p.Op == "taint":
		return draft.Taint(node, p.Old, p.Value, p.WholePool)
	case p.Op == "label":
		return draft.Label(node, p.Old, p.Value, p.WholePool)
	case p.Op == "cordon":
		return draft.Cordon(p.Node)
	case p.Op == "uncordon":
		return draft.Uncordon(node)
	}
	return errors.New("there is no change called " + p.Op)
}
