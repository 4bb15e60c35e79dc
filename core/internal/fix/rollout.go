package fix

import (
	"fmt"
	"slices"

	"podfit/core/internal/cluster"
	"podfit/core/internal/edit"
	"podfit/core/internal/kube"
	"podfit/core/internal/tree"
)

const deployment = "Deployment"

var maxUnavailable = tree.Path{"spec", "strategy", "rollingUpdate", "maxUnavailable"}

func (s *search) allowUnavailable(count int) string {
	return kubectl("patch", "deployment", targetOf(s.pod).name, "-n", s.pod.Namespace, "-p", put(nil, maxUnavailable, tree.Of(count)).JSON())
}

// unstickRollout helps a new pod whose room is held by the very pods that it is to replace.
func (s *search) unstickRollout() plan {
	source := s.pod.Source()
	if source.Str("kind") != deployment || !slices.ContainsFunc(s.own.placed, func(p *cluster.Pod) bool { return p.Owner != s.pod.Owner }) {
		return nil
	}
	return plan{{
		kind: "rollout", cost: costAllow, text: "set maxUnavailable to 1, so that the rollout stops an old pod first", index: -1,
		caution:  "Each rollout then runs with one replica fewer for a while.",
		commands: []string{s.allowUnavailable(1)},
		write:    writing(edit.Change{Object: source, Path: maxUnavailable, Value: tree.Int(1)}),
	}}
}

// rehearse plays a fix's commands against the running replicas. An edit of the text is played as if
// it had always been so, but a real Deployment must roll over to it, and on a full cluster that can stall.
func (s *search) rehearse(f *Fix, t *trial) {
	own := slices.ContainsFunc(t.plan.pods(), func(p *cluster.Pod) bool { return familyOf(p) == familyOf(s.pod) })
	target := targetOf(s.pod)
	if !own || target.kind != deployment || len(s.own.placed) == 0 || !t.complete {
		return
	}
	scenario, err := s.written(slices.DeleteFunc(slices.Clone(t.plan), func(step *step) bool { return step.pod != nil }), false)
	if err != nil {
		return
	}
	o, commands := s.options, s.workloadCommands(t.plan)
	if s.run.Cluster.Get(deployment, s.pod.Namespace, target.name) == nil {
		o.Rewrite = func(objects []*tree.Value) []*tree.Value {
			return append(slices.Clip(objects), s.likelyDeployment(target.name))
		}
	}
	replicas := len(t.own.placed)
	for _, unavailable := range slices.Compact([]int{0, min(len(s.own.waiting)+1, replicas), replicas}) {
		var first []string
		if unavailable > 0 {
			first = []string{s.allowUnavailable(unavailable)}
		}
		o.Commands = slices.Concat(s.options.Commands, first, commands)
		if after := censusOf(s.replay(scenario, o)).family(s.pod.Namespace + "/" + deployment + "/" + target.name); len(after.waiting) > 0 || len(after.placed) < replicas {
			continue
		}
		if f.Commands = append(first, f.Commands...); unavailable > 0 {
			f.SideEffects = append(f.SideEffects, fmt.Sprintf("The rollout would stall, as the old pods leave no room for new ones. "+
				"So the first command lets %d of the %d replicas be down at once: set maxUnavailable back afterwards.", unavailable, replicas))
		}
		return
	}
	f.SideEffects = append(f.SideEffects, "On a cluster that is already running, the rollout ends with a pod still Pending: other pods have taken the room.")
}

// likelyDeployment stands in for one that a paste lacks. It has the default strategy.
func (s *search) likelyDeployment(name string) *tree.Value {
	pod := s.pod.Source()
	labels := pod.Get("metadata", "labels").Without(kube.TemplateHashLabel)
	template := tree.Map("metadata", tree.Map("labels", labels), "spec", withoutAdmission(pod.Get("spec")).Without("nodeName").Without("priority"))
	return tree.Map("apiVersion", kube.KindNamed(deployment).APIVersion, "kind", deployment,
		"metadata", tree.Map("name", name, "namespace", s.pod.Namespace, "uid", "likely"),
		"spec", tree.Map("replicas", len(s.own.placed)+len(s.own.waiting), "selector", tree.Map("matchLabels", labels), "template", template))
}
