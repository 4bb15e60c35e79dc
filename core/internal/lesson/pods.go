package lesson

import (
	"fmt"
	"slices"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/scheduler"
	"podfit/core/internal/tree"
)

// podCheck reads a check that each of a goal's pods must pass.
func (r *reader) podCheck(key string, v *tree.Value, namespace string) check {
	switch key {
	case "onlyOn", "notOn":
		places := r.texts(v)
		return eachPlaced(func(s *scene, p *cluster.Pod, n *cluster.Node) string {
			there := slices.ContainsFunc(places, func(place string) bool { return isAt(n, place) })
			if there == (key == "onlyOn") {
				return ""
			} else if there {
				return ", where it should not be."
			}
			return ", and should be on `" + strings.Join(places, "` or `") + "`."
		})
	case "beside":
		other := r.subject(v, namespace)
		return eachPlaced(func(s *scene, p *cluster.Pod, n *cluster.Node) string {
			if slices.ContainsFunc(n.Pods, func(q *scheduler.Pod) bool { return other.has(s.Cluster.PodOf(q)) }) {
				return ""
			}
			return ", which has no pod of `" + other.String() + "`."
		})
	case "perNode":
		return spreadCheck(r.bound(v), func(n *cluster.Node) string { return n.Name })
	case "perZone":
		return spreadCheck(r.bound(v), func(n *cluster.Node) string { return n.Labels[kube.ZoneLabel] })
	case "qos":
		wanted := r.choices(v, []string{kube.Guaranteed, kube.Burstable, kube.BestEffort})
		return eachPod(func(_ *scene, p *cluster.Pod) string {
			if slices.Contains(wanted, p.QoS) {
				return ""
			}
			return "is " + p.QoS + ", and should be " + strings.Join(wanted, " or ") + "."
		})
	}
	wanted := r.amounts(v)
	return eachPod(func(s *scene, p *cluster.Pod) string {
		switch key {
		case "requests":
			return wanted.missed("requests", p.Spec.Requests())
		case "uses":
			used := kube.Resources{}
			for _, container := range s.Cluster.Usage(p.Namespace, p.Name) {
				used.Add(container.Used)
			}
			return wanted.missed("gets to use", used)
		}
		limits := p.Spec.Limits()
		for _, name := range wanted.names {
			if limits[name].IsZero() {
				return "has no " + name + " limit."
			}
		}
		return wanted.missed("is limited to", limits)
	})
}

// eachPod makes a check of a test that returns what is wrong with one pod, to follow its name.
func eachPod(wrong func(s *scene, p *cluster.Pod) string) check {
	return func(s *scene) string {
		for _, p := range s.pods {
			if text := wrong(s, p); text != "" {
				return "`" + p.Name + "` " + text
			}
		}
		return ""
	}
}

func eachPlaced(wrong func(s *scene, p *cluster.Pod, n *cluster.Node) string) check {
	return eachPod(func(s *scene, p *cluster.Pod) string {
		n := s.Cluster.Node(p.NodeName)
		if n == nil {
			return "has no node yet."
		}
		if text := wrong(s, p, n); text != "" {
			return "is on `" + n.Name + "`" + text
		}
		return ""
	})
}

// isAt reports whether a node has the name, or the label KEY=VALUE.
func isAt(n *cluster.Node, place string) bool {
	key, value, isLabel := strings.Cut(place, "=")
	have, labelled := n.Labels[key]
	return n.Name == place || isLabel && labelled && have == value
}

func spreadCheck(wanted bound, domainOf func(*cluster.Node) string) check {
	return func(s *scene) string {
		counts := map[string]int{}
		for _, p := range s.pods {
			if n := s.Cluster.Node(p.NodeName); n != nil {
				counts[domainOf(n)]++
			}
		}
		for _, n := range s.Cluster.Nodes() {
			if domain := domainOf(n); domain != "" && !wanted.counts(counts[domain]) {
				return fmt.Sprintf("`%s` has %d of the pods, where it should be %s.", domain, counts[domain], wanted.text)
			}
		}
		if len(counts) == 0 || counts[""] > 0 {
			return "The pods are not on nodes of that kind."
		}
		return ""
	}
}

// amounts are bounds by resource name.
type amounts struct {
	names  []string
	bounds []bound
}

func (r *reader) amounts(v *tree.Value) amounts {
	if !v.Is(tree.KindMap) || v.Len() == 0 {
		r.failf(v.Place(), "expected resources here, such as {cpu: at least 500m}")
		return amounts{}
	}
	a := amounts{names: v.Keys}
	for i, item := range v.Items {
		if name := v.Keys[i]; !strings.ContainsAny(name, "/-") {
			r.among(item.KeyAt, name, []string{kube.CPU, kube.Memory, kube.Pods})
		}
		a.bounds = append(a.bounds, r.bound(item))
	}
	return a
}

func (a amounts) missed(verb string, have kube.Resources) string {
	for i, name := range a.names {
		if !a.bounds[i].holds(have[name]) {
			return verb + " " + have[name].String() + " of " + name + ", where it should be " + a.bounds[i].text + "."
		}
	}
	return ""
}
