package cluster

import (
	"cmp"
	"slices"
	"strings"

	"podfit/core/internal/kube"
	"podfit/core/internal/scheduler"
)

const gatedMessage = "Scheduling is blocked due to non-empty scheduling gates"

// Gated reports whether scheduling gates hold the pod back.
func (p *Pod) Gated() bool { return len(p.Spec.Tree.List("schedulingGates")) > 0 }

// Tried reports whether the scheduler looks at the pod at all.
func (p *Pod) Tried() bool {
	return !p.Gated() && cmp.Or(p.Spec.Tree.Str("schedulerName"), kube.DefaultScheduler) == kube.DefaultScheduler
}

// schedulePending tries the waiting pods, the most important and then the
// oldest first, and reports whether it placed any.
func (c *Cluster) schedulePending(reword bool) (placed bool) {
	c.pending = slices.DeleteFunc(c.pending, func(p *Pod) bool { return !p.Waiting() })
	slices.SortStableFunc(c.pending, func(a, b *Pod) int { return cmp.Compare(b.Spec.Priority, a.Spec.Priority) })
	var last *Pod // replicas that fail one after another fail alike
	for _, p := range c.pending {
		switch v := p.Verdict; {
		case !p.Waiting():
		case !p.Tried():
			if p.Message = ""; p.Gated() {
				p.Message = gatedMessage
			}
		case v != nil && (c.sched.Current(v) || !reword && !c.sched.MayPass(p.Template, v)):
		case last != nil && last.Template == p.Template && c.sched.Current(last.Verdict):
			c.unschedulable(p, last.Verdict)
		case c.attempt(p):
			// A victim's replacement may outrank the pods that are left.
			if placed = true; len(p.Verdict.Victims) > 0 {
				return true
			}
		default:
			last = p
		}
	}
	return placed
}

// placeNow lets an ordered StatefulSet go on without a whole round for each
// pod, when nothing else is waiting. It reports whether the pod became available.
func (c *Cluster) placeNow(p *Pod) bool {
	if len(c.pending) != 1 || c.pending[0] != p || !p.Tried() || c.volumesChanged || !c.attempt(p) {
		return false
	}
	c.pending = c.pending[:0]
	return c.available(p)
}

func (c *Cluster) attempt(p *Pod) bool {
	if c.attempts++; c.attempts%128 == 0 && c.Step != nil {
		c.Step(c.attempts)
	}
	v := c.sched.Schedule(p.Template, c.KeepScores != nil && c.KeepScores(p.Namespace, p.Name))
	if v.Node == nil {
		c.unschedulable(p, v)
		return false
	}
	if len(v.Victims) > 0 {
		c.unschedulable(p, v)
		cause := strings.NewReplacer("{pod}", p.Namespace+"/"+p.Name, "{uid}", p.UID()).Replace(c.rel.PreemptedEvent) + v.Node.Name
		for _, victim := range v.Victims {
			loser := c.PodOf(victim)
			c.record(&loser.events, event{severity: normal, reason: "Preempted", source: kube.DefaultScheduler, message: cause})
			loser.Detail = "to make room for " + p.Name
			c.deletePod(loser, "Preempted")
		}
		if slices.ContainsFunc(v.Victims, func(victim *scheduler.Pod) bool { return victim.Node != nil }) {
			// A victim on a node that is down never leaves, so the pod waits for it.
			p.Verdict = c.sched.Standstill(v)
			return false
		}
	}
	p.Verdict, p.NodeName, p.Message, p.rewritten = v, v.Node.Name, "", true
	c.bindWaitingClaims(v)
	c.record(&p.events, event{severity: normal, reason: scheduled, source: kube.DefaultScheduler})
	c.start(p, c.nodes[v.Node.Name])
	return true
}

func (c *Cluster) unschedulable(p *Pod, v *scheduler.Verdict) {
	const longest = 1024
	p.Verdict, p.rewritten = v, true
	if p.Message == v.Message {
		return
	}
	p.Message = v.Message
	message := v.Message
	if len(message) > longest {
		message = message[:longest-len(" ...")] + " ..."
	}
	c.record(&p.events, event{severity: warning, reason: "FailedScheduling", source: kube.DefaultScheduler, message: message})
}
