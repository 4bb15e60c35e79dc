// Package capacity answers how many more replicas fit, how few nodes would do, and how machine types compare. Every
// figure comes from playing the scenario again with one thing changed. Arithmetic only rules out counts that cannot
// work, so that fewer need playing.
package capacity

import (
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/replay"
)

// Workload is a top controller, or a pod that has none.
type Workload struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// String returns deployment/web, with the namespace unless it is the default one.
func (w Workload) String() string {
	text := strings.ToLower(w.Kind) + "/" + w.Name
	if w.Namespace != "default" {
		text += " in " + w.Namespace
	}
	return text
}

// WorkloadOf returns what a pod belongs to.
func WorkloadOf(p *cluster.Pod) Workload {
	kind, name := p.Top()
	return Workload{kind, p.Namespace, name}
}

var scalableKinds = []string{"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"}

// Workloads lists what could have more replicas: controllers first, even those at none, and the system's last.
func Workloads(c *cluster.Cluster) []Workload {
	var own, system []Workload
	listed := map[Workload]bool{}
	add := func(w Workload) {
		switch {
		case listed[w]:
		case w.Namespace == "kube-system":
			system = append(system, w)
		default:
			own = append(own, w)
		}
		listed[w] = true
	}
	for _, kind := range scalableKinds {
		for _, o := range c.Objects(kind, "") {
			if o.Owner == nil {
				add(Workload{o.Kind, o.Namespace, o.Name})
			}
		}
	}
	for _, p := range c.Pods() {
		if !p.PerNode() && !p.Terminating && p.Phase != cluster.Succeeded {
			add(WorkloadOf(p))
		}
	}
	return append(own, system...)
}

func placed(p *cluster.Pod) bool { return p != nil && p.Node != nil && !p.Terminating }

// doubtAbout says what could keep a pod off a node on a real cluster and cannot be seen here, or "".
func doubtAbout(p *cluster.Pod) string {
	if unknown := p.Annotation(kube.UnknownAnnotation); unknown != "" {
		return "The paste does not show all of " + WorkloadOf(p).String() + " (" + strings.ReplaceAll(unknown, ",", ", ") +
			"), so the figure may be too hopeful. Paste its YAML to be sure."
	}
	if len(p.Warnings) > 0 {
		return "For " + WorkloadOf(p).String() + ", " + p.Warnings[0] + "."
	}
	return ""
}

// Step is called between pieces of long work, and may be nil.
type Step func()

// trial returns the options for one replay. Each has a cache of its own, so that a long search holds no more memory than a short one.
func trial(run *replay.Run, step Step) replay.Options {
	o := run.Trial()
	if step != nil {
		step()
		o.Step = func(int, int) { step() }
	}
	return o
}
