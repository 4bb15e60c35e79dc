package capacity

import (
	"cmp"
	"slices"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/machine"
	"podfit/core/internal/replay"
	"podfit/core/internal/scheduler"
)

// Sizer finds how many nodes one pool needs, for one machine type after another.
type Sizer struct {
	*target
	step Step
	// Aside names the workloads that stay pending whatever this pool's machines are, and so are not counted.
	Aside []string
	// Doubts say what a real cluster may count that podfit cannot see.
	Doubts []string
	// Replays is how often the scenario has been played.
	Replays int

	excused map[Workload]int // how many pods of each may stay pending
	load    load
	pods    int
	zones   int
	most    int // nodes that the pool can have within the cluster's limit
	shapes  map[string]Sizing
	written map[string]bool // whether the text holds a word
}

// NewSizer prepares to size a pool. Without a name, it sizes a new pool beside the nodes that there are.
func NewSizer(run *replay.Run, pool string, step Step) (*Sizer, error) {
	t, err := targetOf(run, pool)
	if err != nil {
		return nil, err
	}
	s := &Sizer{
		target: t, step: step, zones: max(1, t.entry.Get("zones").Len()), most: machine.MaxNodes - len(run.Cluster.Scheduler().Nodes()),
		excused: map[Workload]int{}, shapes: map[string]Sizing{}, written: map[string]bool{},
	}
	count := int(t.entry.IntOr(1, "count"))
	s.most += count
	// One replay with a node of every sort shows which pods there are, and which of them the pool could never take.
	probe, nodes := s.play(t.entry, min(max(count, s.mentioned+s.zones), s.most), step)
	s.survey(probe.Cluster, nodes)
	s.noteDoubts(probe.Cluster)
	return s, nil
}

func (s *Sizer) survey(c *cluster.Cluster, names []string) {
	inside, outside := split(c, names)
	var counted []*cluster.Pod
	hopeless := map[*scheduler.Template]bool{}
	revisions := map[*cluster.Object]*cluster.Object{} // by Deployment: its one ReplicaSet with pods, or itself if there are several
	for _, p := range c.Pods() {
		if _, known := hopeless[p.Template]; !known && p.Waiting() {
			hopeless[p.Template] = neverFits(c, p, inside)
		}
		switch w := WorkloadOf(p); {
		case p.Waiting() && hopeless[p.Template]:
			if s.excused[w]++; s.excused[w] == 1 {
				s.Aside = append(s.Aside, w.String())
			}
		case p.PerNode() || !p.Waiting() && !placed(p):
		case p.Owner != nil:
			top := p.Owner.Top()
			if revisions[top] = cmp.Or(revisions[top], p.Owner); revisions[top] != p.Owner {
				revisions[top] = top
			}
			counted = append(counted, p)
		case wanted(s.run.Cluster.Pod(p.Namespace, p.Name)):
			counted = append(counted, p)
		}
	}
	s.pods = len(c.Pods())
	// A rollout that is stuck for want of room has more pods than it will once it is done.
	counted = slices.DeleteFunc(counted, func(p *cluster.Pod) bool { return p.Owner != nil && revisions[p.Owner.Top()] != p.Owner })
	s.load = loadOf(c, counted, outside)
	for _, o := range c.Workloads() {
		if top := o.Top(); o.FailedCreate != nil {
			s.Aside = append(s.Aside, "the refused pods of "+Workload{top.Kind, top.Namespace, top.Name}.String())
		}
	}
}

func (s *Sizer) noteDoubts(c *cluster.Cluster) {
	var missing []string
	doubt, unowned := "", false
	for _, p := range c.Pods() {
		if !p.PerNode() && p.Verdict != nil {
			doubt = cmp.Or(doubt, doubtAbout(p))
		}
		unowned = unowned || p.Owner == nil && strings.Contains(p.Annotation(kube.UnknownAnnotation), "containers") // a row of describe node
		if o := p.Owner; o != nil && o.Kind == "DaemonSet" && c.Object(o.Kind, o.Namespace, o.Name) == nil && !slices.Contains(missing, o.Name) {
			missing = append(missing, o.Name)
		}
	}
	if doubt != "" {
		s.Doubts = append(s.Doubts, doubt)
	}
	if len(missing) > 0 || unowned && len(s.run.Cluster.Objects("DaemonSet", "")) == 0 {
		s.Doubts = append(s.Doubts, "New nodes do not run the DaemonSets that the paste lacks ("+cmp.Or(strings.Join(missing, ", "), "if any")+
			"). Add the output of `kubectl get daemonsets -A -o yaml` to count them.")
	}
}

// split returns the nodes of those names that still exist, in that order, and the others.
func split(c *cluster.Cluster, names []string) (inside, outside []*scheduler.Node) {
	in := make(map[string]bool, len(names))
	for _, name := range names {
		if n := c.Scheduler().Node(name); n != nil {
			in[name], inside = true, append(inside, n)
		}
	}
	for _, n := range c.Scheduler().Nodes() {
		if !in[n.Name] {
			outside = append(outside, n)
		}
	}
	return inside, outside
}

// wanted reports whether a pod has a node or is waiting for one.
func wanted(p *cluster.Pod) bool { return p != nil && (placed(p) || p.Waiting()) }

// machineLabels are parts of the label keys whose values change with the machine type or its cloud.
var machineLabels = []string{"/arch", "instance-type", "machine-family", "scaling-level", "accelerator", "gpu.present", "max-pods"}

// neverFits reports whether a waiting pod is kept off all of the pool's nodes by something that no machine type changes.
func neverFits(c *cluster.Cluster, p *cluster.Pod, pool []*scheduler.Node) bool {
	if rejection := c.Scheduler().Rejection(p.Template); !p.Tried() || rejection != nil && rejection.Cause == scheduler.ClaimMissing {
		return true
	}
	selectors := p.Spec.Tree.Get("nodeSelector").JSON() + p.Spec.Tree.Get("affinity", "nodeAffinity", kube.Required).JSON()
	byMachine := !p.PerNode() && slices.ContainsFunc(machineLabels, func(part string) bool { return strings.Contains(selectors, part) })
	return !slices.ContainsFunc(pool, func(n *scheduler.Node) bool {
		// The cloud's own taints are written nowhere, and come and go with the type.
		written := slices.DeleteFunc(slices.Clone(n.Taints), func(taint kube.Taint) bool { return !taint.Tree.At.Known() })
		return p.Spec.Tolerations.Blocking(written) == nil && (byMachine || p.Spec.Selects(n.Node))
	})
}

// outcome is what one replay showed.
type outcome struct {
	// problem says what went wrong, and is empty if everything was placed.
	problem string
	// spare is set if every zone had an ordinary node with no workload on it, so that more nodes would not help.
	spare bool
	// requested is what workloads hold on the pool's nodes.
	requested [3]float64 // CPU, memory, GPUs
}

// judge reads a replay. It fails if a pod is left waiting, a pod that nothing replaces is lost, or a command stops working.
func (s *Sizer) judge(run *replay.Run, names []string, gpu string) (o outcome) {
	c := run.Cluster
	var empty *scheduler.Node
	spareZones := map[int]bool{}
	for i, name := range names {
		n := c.Scheduler().Node(name)
		if n == nil {
			continue
		}
		busy := false
		for _, p := range n.Pods {
			if !c.PodOf(p).PerNode() {
				busy = true
				for j, amount := range [...]int64{p.Request.CPU, p.Request.Memory, p.Request.Of(gpu)} {
					o.requested[j] += float64(amount)
				}
			}
		}
		if !busy && i >= s.mentioned && (i > 0 || !s.named) {
			empty, spareZones[i%s.zones] = n, true
		}
	}
	o.spare = len(spareZones) == s.zones

	waiting := map[Workload]int{}
	for _, p := range c.Pods() {
		if !p.Waiting() {
			continue
		}
		w := WorkloadOf(p)
		if waiting[w]++; waiting[w] > s.excused[w] {
			if o.spare && !p.PerNode() {
				o.problem = obstacleOn(c, p, empty)
			}
			if o.problem == "" {
				o.problem = obstacles(c, p)
			}
			o.problem = w.String() + " " + o.problem
			return o
		}
	}
	o.problem = s.loss(run, names)
	return o
}

// loss says what went wrong besides a waiting pod, or "".
func (s *Sizer) loss(run *replay.Run, pool []string) string {
	for _, p := range slices.Concat(run.Cluster.Pods(), run.Cluster.Ended()) {
		if p.Reason == "" || p.Reason == cluster.ScaledDown || wanted(p) {
			continue
		}
		crowdedOut := strings.HasPrefix(p.Reason, "OutOf") || p.Reason == "Preempted" && p.Owner == nil || p.Reason == "Evicted" && p.Phase == cluster.Failed
		if crowdedOut && slices.Contains(pool, p.NodeName) {
			return WorkloadOf(p).String() + " loses a pod (" + p.Reason + ")"
		}
	}
	for _, p := range s.run.Cluster.Pods() {
		if p.Owner == nil && wanted(p) && !wanted(run.Cluster.Pod(p.Namespace, p.Name)) {
			return WorkloadOf(p).String() + " no longer runs"
		}
	}
	for i, before := range s.run.Commands {
		if after := run.Commands[i]; before.Changed && before.Exit == 0 && after.Exit != 0 {
			command, _, _ := strings.Cut(after.Text, "\n")
			return "the command `" + command + "` fails"
		}
	}
	return ""
}
