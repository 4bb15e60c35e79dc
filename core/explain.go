package core

import (
	"podfit/core/internal/explain"
	"podfit/core/internal/kube"
	"podfit/core/internal/view"
)

// The page words only so many nodes of each group, so that its answer stays small on a large cluster.
const mostNodesWorded = 12

func (w *Workspace) serveWhy(selected view.Selection, _ stepFunc) (any, error) {
	if selected.Kind == "node" {
		if n := w.last.Cluster.Node(selected.Name); n != nil {
			return explain.OfNode(w.last, n, mostNodesWorded), nil
		}
		return nil, kube.NewNotFound("Node", selected.Name)
	}
	if p := explain.Find(w.last, selected.Namespace, selected.Name); p != nil {
		return explain.Pod(w.last, p, mostNodesWorded), nil
	}
	return nil, kube.NewNotFound("Pod", selected.Name)
}
