package scheduler

import (
	"strings"

	"podfit/core/internal/kube"
)

func (c *cycle) filterTaints(n *Node, f *findings) bool {
	passes := true
	for i, taint := range n.Taints {
		if taint.Effect == kube.PreferNoSchedule || c.pod.Spec.Tolerations.For(taint) != nil {
			continue
		}
		if f == nil {
			return false
		}
		reason := strings.Replace(strings.Replace(c.rel.TaintReason, "{value}", taint.Value, 1), "{key}", taint.Key, 1)
		passes = f.add(Blocker{Cause: Tainted, Reason: reason, Taint: &n.Taints[i]})
	}
	return passes
}

// softTaints counts the PreferNoSchedule taints that the pod does not tolerate.
func (c *cycle) softTaints(n *Node) (count int32) {
	for _, taint := range n.Taints {
		if taint.Effect == kube.PreferNoSchedule && c.pod.Spec.Tolerations.For(taint) == nil {
			count++
		}
	}
	return count
}

func (c *cycle) scoreTaints(r *ranking, weight int64) {
	if r.common += maxScore * weight; r.rules.softTainted {
		r.add(r.shares(r.rules.taints), -weight)
	}
}
