package explain

import (
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/replay"
)

// OfNode says what a node has left and whom it turns away. Each of its groups is one pending workload, named in Pool.
func OfNode(run *replay.Run, n *cluster.Node, limit int) *Explanation {
	s := &subject{run: run, Explanation: &Explanation{Name: n.Name}}
	m := &Miss{Node: n, Pool: poolsOf(run)[n.Name]}
	s.say("", "%s has %s CPU and %s of memory free, and room for %s.", n.Name, figure(kube.CPU, free(n, kube.CPU)),
		figure(kube.Memory, free(n, kube.Memory)), Count(int(max(n.MaxPods-int64(len(n.Pods)), 0)), "more pod"))
	if n.Down {
		s.say(Unwell, "%s is down: its kubelet has stopped.", n.Name)
	}
	s.detail(nil, "%s", strings.TrimSpace("CPU: "+arithmetic(run, m, kube.CPU)+". "+reservation(budgetOf(run, m, kube.CPU))))
	s.detail(nil, "Memory: %s.", arithmetic(run, m, kube.Memory))
	for _, taint := range n.Taints {
		effect := "keeps away new pods"
		if taint.Effect != kube.NoSchedule {
			effect = either(taint.Effect == kube.NoExecute, "keeps away, and evicts, pods", "lowers its score for pods")
		}
		s.detail(taint.Tree, "The taint %s %s that do not tolerate it.", taint, effect)
	}
	seen := map[*cluster.Object]bool{}
	for _, p := range run.Cluster.Pods() {
		if !p.Waiting() || seen[p.Owner] || len(s.Groups) == limit || p.OwnedBy("DaemonSet") && !namesNode(p, n) {
			continue
		}
		s.pod, seen[p.Owner] = p, p.Owner != nil
		if miss := missOf(run, p, n, m.Pool); len(miss.Blockers) > 0 {
			s.Groups = append(s.Groups, &Group{Pool: p.Name, Causes: miss.Causes(), Count: 1, Nodes: []*Node{s.node(miss)}})
		}
	}
	return s.Explanation
}
