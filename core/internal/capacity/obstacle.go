package capacity

import (
	"fmt"
	"slices"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/quantity"
	"podfit/core/internal/scheduler"
)

// obstacles says why a waiting pod has no node, to follow its name: "is stopped by CPU on 2 nodes and a taint on 1".
func obstacles(c *cluster.Cluster, p *cluster.Pod) string {
	s := c.Scheduler()
	switch rejection := s.Rejection(p.Template); {
	case p.Gated():
		return "is held by scheduling gates"
	case !p.Tried():
		return "waits for another scheduler"
	case rejection != nil:
		return "is stopped by its volume: " + rejection.Reason
	case len(s.Nodes()) == 0:
		return "has no node to go to"
	}
	var causes []string
	nodes := map[string]int{}
	for _, n := range s.Nodes() {
		if p.PerNode() && !p.Spec.Selects(n.Node) {
			continue // it was made for one node
		}
		var seen []string
		for _, b := range s.Blockers(p.Template, n) {
			if cause := causeOf(b); !slices.Contains(seen, cause) {
				seen = append(seen, cause)
				if nodes[cause]++; nodes[cause] == 1 {
					causes = append(causes, cause)
				}
			}
		}
	}
	text := "stays pending"
	for i, cause := range causes {
		switch phrase := fmt.Sprintf("%s on %d", cause, nodes[cause]); {
		case i == 0 && nodes[cause] == 1:
			text = "is stopped by " + phrase + " node"
		case i == 0:
			text = "is stopped by " + phrase + " nodes"
		case i < len(causes)-1:
			text += ", " + phrase
		default:
			text += " and " + phrase
		}
	}
	return text
}

// obstacleOn says why a waiting pod cannot go to one node that holds no workload, or "" if it can.
func obstacleOn(c *cluster.Cluster, p *cluster.Pod, n *scheduler.Node) string {
	blockers := c.Scheduler().Blockers(p.Template, n)
	if len(blockers) == 0 || !p.Tried() {
		return ""
	}
	switch b := blockers[0]; b.Cause {
	case scheduler.Tainted:
		return "does not tolerate " + b.Taint.String()
	case scheduler.NodeSelector:
		return "selects " + b.Requirement.String()
	case scheduler.Shortage:
		return shortage(b.Resource, b.Wanted, max(0, b.Room-b.Used))
	default:
		return "is kept off even an empty node by " + causeOf(b)
	}
}

func shortage(resource string, wanted, free int64) string {
	if resource == kube.Pods {
		return "finds no place: a node's own pods fill its pod limit"
	}
	return fmt.Sprintf("asks for %s %s, and an empty node has %s free", spell(resource, wanted), resource, spell(resource, free))
}

func spell(resource string, amount int64) string {
	const mib = 1 << 20
	switch {
	case resource == kube.CPU:
		return fmt.Sprintf("%dm", amount)
	case strings.Contains(resource, "/") || amount < mib:
		return quantity.New(amount, quantity.Decimal).String()
	}
	return quantity.Bytes(amount / mib * mib).String()
}

func causeOf(b scheduler.Blocker) string {
	switch b.Cause {
	case scheduler.Shortage:
		if b.Resource == kube.Pods {
			return "the pod limit"
		}
		if b.Resource == kube.CPU {
			return "CPU"
		}
		return b.Resource
	case scheduler.Cordoned:
		return "a cordon"
	case scheduler.Tainted:
		if b.Taint.Key == kube.UnschedulableTaint {
			return "a cordon"
		}
		return "a taint"
	case scheduler.NodeSelector:
		return "its node selector"
	case scheduler.NodeAffinity:
		return "its node affinity"
	case scheduler.PortTaken:
		return "a host port"
	case scheduler.SpreadUnlabelled, scheduler.SpreadSkewed:
		return "its spread constraint"
	case scheduler.PodAffinity:
		return "its pod affinity"
	case scheduler.PodAntiAffinity, scheduler.Repelled:
		return "pod anti-affinity"
	default:
		return "its volume"
	}
}
