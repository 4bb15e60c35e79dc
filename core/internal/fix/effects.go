package fix

import (
	"fmt"
	"slices"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/explain"
	"podfit/core/internal/view"
)

// result says where the pod goes, or how many replicas do.
func (s *search) result(t *trial) string {
	if len(s.run.Doubts(s.pod)) > 0 {
		return s.placings(t) + ", as far as this paste shows."
	}
	return s.placings(t) + "."
}

func (s *search) placings(t *trial) string {
	var nodes []string
	for _, p := range t.own.placed {
		if !slices.Contains(nodes, p.NodeName) {
			nodes = append(nodes, p.NodeName)
		}
	}
	slices.Sort(nodes)
	placed, waiting := len(t.own.placed), len(t.own.waiting)
	switch {
	case waiting > 0:
		return fmt.Sprintf("Places only some: %d of %d pods run, where %d did", placed, placed+waiting, len(s.own.placed))
	case placed == 1:
		return "Places it on " + nodes[0]
	case placed == 2:
		return "Both replicas run, on " + explain.Few(nodes)
	}
	return fmt.Sprintf("All %d replicas run, on %s", placed, explain.Few(nodes))
}

// sideEffects lists what the trial did to other pods, and then what no trial can show.
func (s *search) sideEffects(t *trial) (effects []string, harm string) {
	add := func(format string, args ...any) {
		if text := fmt.Sprintf(format, args...); text != "" && !slices.Contains(effects, text) {
			effects = append(effects, text)
		}
	}
	var pending, gone, helped, moved []string
	for _, key := range s.before.order {
		was, now := s.before.families[key], t.after.family(key)
		lost, name := len(was.placed)-len(now.placed), was.name
		if len(was.placed)+len(was.waiting) > 1 {
			name = explain.Count(max(lost, -lost), "pod") + " of " + name
		}
		switch {
		case was == s.own:
		case lost > 0 && len(now.waiting) > len(was.waiting):
			pending = append(pending, name)
		case lost > 0:
			gone = append(gone, name)
		case lost < 0 && len(was.waiting) > len(now.waiting):
			helped = append(helped, name)
		case lost == 0 && hasMoved(was, now):
			moved = append(moved, was.name)
		}
	}
	for i, names := range [][]string{pending, gone, helped, moved} {
		if len(names) > 0 {
			add([]string{"Leaves %s pending.", "Evicts %s.", "Also places %s.", "Changes where %s would run."}[i], explain.Few(names))
		}
		if i == 1 {
			harm = strings.Join(effects, " ")
		}
	}
	if was, now := s.pod.QoS, t.own.placed[0].QoS; was != now {
		add("The pod's QoS class goes from %s to %s.", was, now)
	}
	for _, pod := range t.plan.pods() {
		add("%s", s.restarts(pod))
	}
	for _, step := range t.plan {
		add("%s", step.caution)
	}
	return effects, harm
}

func hasMoved(was, now *family) bool {
	on := map[string]int{}
	for _, p := range was.placed {
		on[p.NodeName]++
	}
	for _, p := range now.placed {
		if on[p.NodeName]--; on[p.NodeName] < 0 && !view.IsSystemNamespace(p.Namespace) {
			return true
		}
	}
	return false
}

// restarts says which running pods a real cluster replaces when a pod's spec is changed.
func (s *search) restarts(pod *cluster.Pod) string {
	f, t := s.before.family(familyOf(pod)), targetOf(pod)
	switch running := explain.Count(len(f.placed), "running pod"); {
	case len(f.placed) == 0 || t.kind == "ReplicaSet" || t.kind == "ReplicationController" || t.kind == "CronJob":
		return ""
	case t.kind == "Pod":
		return "On a real cluster " + pod.Name + " must be deleted and created again."
	default:
		return "On a real cluster the " + t.kind + " also replaces its " + running + "."
	}
}
