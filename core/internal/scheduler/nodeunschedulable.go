package scheduler

import "podfit/core/internal/kube"

func (c *cycle) filterUnschedulable(n *Node, f *findings) bool {
	if !n.Unschedulable || c.pod.Spec.Tolerations.For(kube.Taint{Key: kube.UnschedulableTaint, Effect: kube.NoSchedule}) != nil {
		return true
	}
	return f.add(Blocker{Cause: Cordoned, Reason: "node(s) were unschedulable"})
}
