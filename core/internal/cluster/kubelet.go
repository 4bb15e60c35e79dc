package cluster

import (
	"fmt"
	"strings"

	"podfit/core/internal/diag"
	"podfit/core/internal/kube"
	"podfit/core/internal/scheduler"
)

// Pods from this priority up are critical: the kubelet admits them under pressure, and never evicts them.
const criticalPriority = 2_000_000_000

func (p *Pod) critical() bool { return p.static || p.Spec.Priority >= criticalPriority }

// admitPinned is the kubelet's own check of a pod that names its node, and so skipped the scheduler.
func (c *Cluster) admitPinned(p *Pod) {
	n := c.nodes[p.NodeName]
	if n == nil {
		c.remark(diag.Warningf(p.Spec.Tree.Get("nodeName").Place(), "there is no node %q, so pod %q never starts; a real cluster deletes it after about a minute", p.NodeName, p.Name))
		return
	}
	reason, detail := c.objection(p, n)
	if reason == "" {
		c.start(p, n)
		return
	}
	c.record(&p.events, event{severity: warning, reason: reason, source: "kubelet", message: detail})
	if c.loops(p, false, "the kubelet of "+n.Name+" refuses each pod ("+reason+")") {
		c.stop(p.Owner)
	}
	c.fail(p, reason, c.rel.KubeletRejectPrefix+detail)
	c.reviewTaints(p, n, true)
}

func (c *Cluster) objection(p *Pod, n *Node) (reason, detail string) {
	if n.Down || p.static {
		return "", ""
	}
	var pressures []string
	for _, kind := range [...]string{"DiskPressure", "MemoryPressure", "PIDPressure"} {
		if kube.Condition(n.Tree, kind).Str("status") == "True" {
			pressures = append(pressures, kind)
		}
	}
	spared := len(pressures) == 1 && pressures[0] == "MemoryPressure" &&
		(p.QoS != kube.BestEffort || p.Spec.Tolerations.For(kube.Taint{Key: kube.MemoryPressureTaint, Effect: kube.NoSchedule}) != nil)
	if len(pressures) > 0 && !spared && !p.critical() {
		return "Evicted", "The node had condition: [" + strings.Join(pressures, " ") + "]. "
	}
	switch b := c.sched.Admit(p.Template, n.Node); {
	case b == nil:
		return "", ""
	case b.Cause == scheduler.Shortage:
		return "OutOf" + b.Resource, fmt.Sprintf("Node didn't have enough resource: %s, requested: %d, used: %d, capacity: %d", b.Resource, b.Wanted, b.Used, b.Room)
	case c.rel.KubeletNamesReason:
		return b.Plugin, "Predicate " + b.Plugin + " failed: " + b.Reason
	default:
		return b.Plugin, "Predicate " + b.Plugin + " failed"
	}
}

// start puts a pod on its node, where it runs at once unless the node is down.
func (c *Cluster) start(p *Pod, n *Node) {
	c.sched.Place(&p.Pod, n.Node)
	if !n.Down {
		c.run(p, n)
	}
	if p.Node != nil && len(n.Taints) > 0 {
		c.reviewTaints(p, n, true)
	}
}

func (c *Cluster) run(p *Pod, n *Node) {
	n.addresses++
	p.Phase, p.started, p.address = Running, c.clock, n.addresses
	c.record(&p.events, event{reason: containersStarted})
	if o := p.Owner; o != nil {
		c.touch(o)
		if wait := o.Tree.Int("spec", "minReadySeconds"); wait > 0 {
			c.after(seconds(wait), func() { c.touch(o) })
		}
	}
	if deadline := p.Spec.Tree.Get("activeDeadlineSeconds"); deadline != nil {
		c.after(seconds(deadline.Int()), func() {
			if p.active() {
				c.fail(p, "DeadlineExceeded", "Pod was active on the node longer than the specified deadline")
			}
		})
	}
	if p.crashes && p.Spec.Tree.Str("restartPolicy") == "Never" {
		c.fail(p, OOMKilled, "")
	} else if c.usageStated {
		c.relieveMemory(n)
	}
}
