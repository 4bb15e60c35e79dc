package explain

import (
	"cmp"
	"fmt"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/scheduler"
	"podfit/core/internal/tree"
)

// placed says why a pod's node won, and then puts first whatever is wrong with the pod there.
func (s *subject) placed() {
	p, node := s.pod, s.pod.NodeName
	switch v := p.Verdict; {
	case v == nil && p.Restored != nil:
		s.say(Placed, "%s was already on %s when the cluster was copied, and stays there.", p.Name, node)
	case v == nil && p.OwnedBy("Node"):
		s.say(Placed, "%s is a static pod: the kubelet of %s starts it without the scheduler.", p.Name, node)
	case v == nil:
		s.say(Placed, "%s is on %s because it names that node, which skips the scheduler.", p.Name, node)
		s.detail(p.Spec.Tree.Get("nodeName"), "Only the kubelet checks such a pod, and it ignores NoSchedule taints.")
	case s.run.Unsure(p):
		s.say(Unknown, "%s fits on %s as far as this paste shows, but podfit cannot tell for sure: %s.", p.Name, node, s.Doubts[0].Lack)
	case len(v.Victims) > 0:
		s.say(Placed, "%s fitted nowhere, so with its priority of %d it preempted %s on %s.", p.Name, p.Spec.Priority, s.podNames(v.Victims), node)
	case p.OwnedBy("DaemonSet"):
		s.say(Placed, "%s is on %s because DaemonSet %s made it for that node.", p.Name, node, p.Owner.Name)
	case v.Feasible == 1:
		s.say(Placed, "%s is on %s, the only node that could take it.", p.Name, node)
	default:
		s.winner(s.run.Scores(p))
	}
	m := &Miss{Node: s.run.Cluster.Node(node), Pool: poolsOf(s.run)[node]}
	for i := range m.Node.Taints {
		taint := &m.Node.Taints[i]
		if t := p.Spec.Tolerations.For(*taint); t != nil && !IsOutage(taint) {
			s.detail(t.Tree, "It tolerates the node's taint %s.", taint)
		} else if taint.Effect != kube.NoExecute && !strings.HasPrefix(taint.Key, "node.kubernetes.io/") {
			s.detail(taint.Tree, "It does not tolerate the node's taint %s, which %s.", taint,
				either(taint.Effect == kube.NoSchedule, "keeps new pods away but evicts none", "only lowers the node's score"))
		}
	}
	for _, resource := range [...]string{kube.CPU, kube.Memory} {
		if amount := p.Request.Of(resource); amount > 0 {
			s.detail(s.largestRequest(resource), "It holds %s. With it, %s", request(resource, amount), freeSentence(s.run, m, resource))
		}
	}
	s.unwell(m.Node)
}

// advantages say what a higher score from each plugin means.
var advantages = [...][2]string{
	{"TaintToleration", "it has fewer PreferNoSchedule taints that the pod does not tolerate"},
	{"NodeAffinity", "it better matches the pod's preferred node affinity"},
	{"NodeResourcesFit", "it has more of its CPU and memory left"},
	{"VolumeBinding", "its volumes suit the pod's claims better"},
	{"PodTopologySpread", "it spreads such pods more evenly"},
	{"InterPodAffinity", "it better suits the preferences between pods"},
	{"NodeResourcesBalancedAllocation", "the pod leaves its CPU and memory more evenly used"},
	{"ImageLocality", "it already has the pod's images"},
}

func (s *subject) winner(scores []scheduler.Scores) {
	v, node := s.pod.Verdict, s.pod.NodeName
	var won, next *scheduler.Scores
	var tied []string
	for i := range scores {
		if scores[i].Node == node {
			won = &scores[i]
		}
	}
	for i := range scores {
		switch other := &scores[i]; {
		case won == nil || other == won:
		case other.Total == won.Total:
			tied = append(tied, other.Node)
		case next == nil || other.Total > next.Total:
			next = other
		}
	}
	if len(tied) > 0 {
		s.say(Placed, "%s is on %s, which tied for the best score with %s.", s.Name, node, Few(tied))
		s.detail(nil, "podfit takes the first by name. A real cluster may pick any of them.")
	} else {
		s.say(Placed, "%s is on %s, which scored best of the %d nodes that could take it.", s.Name, node, v.Feasible)
	}
	if next == nil {
		return
	}
	best, lead := 0, int64(0)
	for i := range won.ByPlugin {
		if ahead := won.ByPlugin[i] - next.ByPlugin[i]; ahead > lead {
			best, lead = i, ahead
		}
	}
	plugin := scheduler.ScorePlugins()[best].Name
	for _, row := range advantages[:] {
		if row[0] == plugin {
			s.detail(nil, "%s beat %s by %d to %d, %sbecause %s (%s, +%d).", node, next.Node, won.Total, next.Total,
				either(lead < won.Total-next.Total, "above all ", ""), row[1], plugin, lead)
		}
	}
}

// unwell moves the summary down among the details, if there is something more pressing to say.
func (s *subject) unwell(n *cluster.Node) {
	p, placing, details := s.pod, s.Summary, s.Details
	s.Details = nil
	switch {
	case s.overLimit():
	case p.EvictAt > 0:
		s.say(Unwell, "%s will be evicted from %s in %s, when its tolerationSeconds for a NoExecute taint run out.", p.Name, n.Name, p.EvictAt-s.run.Cluster.Clock())
	case n.Down:
		s.say(Unwell, "%s is on %s, which is down.", p.Name, n.Name)
	case p.Phase == cluster.Pending && p.Restored != nil:
		s.say(Unwell, "%s has a node, %s, so it is not the scheduler that keeps it Pending.", p.Name, n.Name)
		s.detail(nil, "Its status is %s. Look at its events for an image, a volume or an init container that holds it up.", p.Status())
	default:
		s.Details = details
		return
	}
	s.Details = append(append(s.Details, Remark{Text: placing}), details...)
}

// overLimit reports, and says so, if a container uses more than its limit.
func (s *subject) overLimit() (over bool) {
	limitOf := func(u *kube.ContainerUsage, resource string) *tree.Value {
		for _, c := range s.pod.Spec.Running() {
			if c.Name == u.Name && !u.Limits[resource].IsZero() {
				return c.Tree.Get("resources", "limits", resource)
			}
		}
		return s.pod.Spec.Tree.Get("resources", "limits", resource)
	}
	usage := s.pod.Stated()
	for i := range usage {
		switch u := &usage[i]; {
		case u.OOMKilled:
			s.say(Unwell, "%s is OOMKilled: container %s needs more memory than its limit of %s.", s.Name, u.Name, limitOf(u, kube.Memory).Str())
			s.detail(limitOf(u, kube.Memory), "The limit counts, however much memory the node has free. Raise it, or use less.")
			return true
		case u.Throttled && !over:
			s.say(Unwell, "%s runs, but container %s is throttled at its CPU limit of %s.", s.Name, u.Name, limitOf(u, kube.CPU).Str())
			s.detail(limitOf(u, kube.CPU), "A container that wants more CPU than its limit is slowed down, never killed.")
			over = true
		}
	}
	return over
}

// ended explains a pod that has finished, failed or been deleted.
func (s *subject) ended() {
	p, node := s.pod, cmp.Or(s.pod.NodeName, "its node")
	pinned := p.Verdict == nil && p.Restored == nil && p.Phase == cluster.Failed
	switch reason := p.Reason; {
	case reason == cluster.OOMKilled && s.overLimit():
		s.detail(p.Spec.Tree.Get("restartPolicy"), "Its restartPolicy is Never, so it stays failed.")
		s.Outcome = Ended
	case reason == cluster.TaintEvicted:
		s.say(Ended, "%s was evicted from %s %s.", p.Name, node, cmp.Or(p.Detail, "by a taint"))
		s.detail(nil, "A NoExecute taint removes running pods too, unless they tolerate it without tolerationSeconds.")
	case reason == "Preempted":
		s.say(Ended, "%s was preempted on %s %s, which has a higher priority than its %d.", p.Name, node, cmp.Or(p.Detail, "by a pod"), p.Spec.Priority)
	case reason == "Evicted" && strings.Contains(p.Detail, "low on resource: memory"):
		s.say(Ended, "%s was evicted because %s ran out of memory.", p.Name, node)
		s.detail(s.largestRequest(kube.Memory), "The kubelet first evicts pods that use more than they request, then those of lower priority. This one requests %s.",
			Amount(kube.Memory, p.Request.Memory))
	case pinned && reason != "DeadlineExceeded":
		s.say(Ended, "The kubelet of %s refused %s: %s.", node, p.Name, refusal(p))
		s.detail(p.Spec.Tree.Get("nodeName"), "nodeName skips the scheduler, so the pod fails where it would otherwise wait or go elsewhere.")
	case reason == "Drained":
		s.say(Ended, "%s was evicted when %s was drained.", p.Name, node)
	case reason == cluster.ScaledDown:
		s.say(Ended, "%s was removed by its controller, in a rollout or to scale down.", p.Name)
	case p.Phase == cluster.Succeeded:
		s.say(Ended, "%s has finished, and holds nothing on %s.", p.Name, node)
	case p.Phase == cluster.Failed:
		s.say(Ended, "%s has failed%s, and holds nothing on %s.", p.Name, either(reason == "", "", " ("+reason+")"), node)
	default:
		s.say(Ended, "%s was deleted%s.", p.Name, either(reason == "NodeDeleted", " with its node", ""))
	}
	if p.Phase == cluster.Failed {
		s.Message = p.Detail
	}
	if p.Terminating && !p.Deleted {
		s.detail(nil, "It stays Terminating, and holds its requests, until the kubelet of %s confirms that it has stopped.", node)
	} else if p.Owner == nil && p.Deleted {
		s.detail(nil, "It has no controller, so nothing replaces it.")
	}
}

func refusal(p *cluster.Pod) string {
	if resource, short := strings.CutPrefix(p.Reason, "OutOf"); short && resource != kube.Pods {
		return fmt.Sprintf("it asks for %s, more than was free", request(resource, p.Request.Of(resource)))
	}
	for _, row := range [...][2]string{
		{"OutOfpods", "the node held as many pods as it may"},
		{"NodeAffinity", "the node does not match its node selector or affinity"},
		{"NodePorts", "its host port was in use"},
		{"TaintToleration", "it does not tolerate a NoExecute taint"},
	} {
		if row[0] == p.Reason {
			return row[1]
		}
	}
	return "the node was short of memory, disk or process IDs"
}
