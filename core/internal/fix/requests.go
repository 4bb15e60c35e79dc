package fix

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"podfit/core/internal/explain"
	"podfit/core/internal/kube"
	"podfit/core/internal/quantity"
	"podfit/core/internal/tree"
)

// aim is a number of replicas to find room for.
type aim struct {
	replicas int64
	perNode  int64
	reuse    bool // the running replicas shrink too, so what they hold counts as free
}

// lowerings returns the ways to shrink the pod's requests: until it fits the node, and until all its replicas fit somewhere.
func (s *search) lowerings(m *explain.Miss) (ways choice) {
	ways = append(ways, s.shrunk([]*explain.Miss{m}, aim{1, 1, false}))
	waiting := int64(len(s.own.waiting))
	all, rules := waiting+int64(len(s.own.placed)), rulesOf(m)
	if all == 1 || s.pod.OwnedBy("DaemonSet") {
		return ways
	}
	// The nodes that the rest of the plan opens, if it changes the pod, and if it changes the one node.
	var opened, open []*explain.Miss
	for _, other := range s.misses {
		if !slices.ContainsFunc(rulesOf(other), func(rule string) bool { return !slices.Contains(rules, rule) }) {
			opened = append(opened, other)
		}
		if other == m || other.OnlyShort() {
			open = append(open, other)
		}
	}
	// A rolling update starts a new pod before it stops an old one, and so needs room for one more.
	aims := []aim{{all, all, true}, {all, 1, true}, {all + 1, all, true}, {waiting, waiting, false}, {waiting + 1, all, false}, {all, all, false}}
	for _, nodes := range [][]*explain.Miss{opened, open} {
		for _, a := range aims {
			way := s.shrunk(nodes, a)
			if len(way) > 0 && !slices.ContainsFunc(ways, func(have plan) bool { return len(have) > 0 && have.summary() == way.summary() }) {
				ways = append(ways, way)
			}
		}
	}
	return ways
}

// shrunk returns the steps that lower each request to the most with which the replicas fit on some nodes.
func (s *search) shrunk(nodes []*explain.Miss, a aim) (steps plan) {
	names := s.pod.Spec.Requests().Names()
	free, figures := make([][]int64, len(names)), make([]int64, len(names))
	for i, name := range names {
		own := map[string]int64{}
		for _, p := range s.own.placed {
			if a.reuse {
				own[p.NodeName] += p.Request.Of(name)
			}
		}
		for _, m := range nodes {
			free[i] = append(free[i], max(m.Node.Room.Of(name)-m.Node.Used.Of(name)+own[m.Node.Name], 0))
		}
	}
	// fitting counts the replicas that fit by the resources from one index to another.
	fitting := func(from, to int) (count int64) {
		for n := range nodes {
			here := a.perNode
			for i := from; i < to; i++ {
				if figures[i] > 0 {
					here = min(here, free[i][n]/figures[i])
				}
			}
			count += here
		}
		return count
	}
	// Room for CPU and room for memory may be on different nodes, so each is asked for more until together they suffice.
	for wanted := a.replicas; ; wanted += 1 + wanted/8 {
		if wanted > a.perNode*int64(len(nodes)) {
			return nil
		}
		for i, name := range names {
			figures[i] = greatest(s.pod.Request.Of(name), func(amount int64) bool {
				figures[i] = amount
				return fitting(i, i+1) >= wanted
			})
		}
		if fitting(0, len(names)) >= a.replicas {
			break
		}
	}
	for i, name := range names {
		if figures[i] < s.pod.Request.Of(name) {
			steps = append(steps, s.lower(name, figures[i]))
		}
	}
	return steps
}

// greatest returns the largest amount up to most that passes, where all smaller ones do. It is 0 if none does.
func greatest(most int64, passes func(int64) bool) int64 {
	if passes(most) {
		return most
	}
	return max(int64(sort.Search(int(most), func(i int) bool { return !passes(int64(i)) }))-1, 0)
}

// lower brings the pod's request for a resource down to a total, by taking from its largest containers.
func (s *search) lower(resource string, total int64) *step {
	spec, unit := s.pod.Spec, int64(1)
	if explain.InBytes(resource) {
		unit = 1 << 20
	}
	room := max(total-spec.Overhead.Amount(resource), 0)
	capped := func(most int64, sidecarsOnly bool) (sum int64) {
		for _, c := range spec.Running() {
			if c.Sidecar || !sidecarsOnly {
				sum = quantity.Sum(sum, min(c.Requests.Amount(resource), most))
			}
		}
		return sum
	}
	most := greatest(room/unit, func(units int64) bool { return capped(units*unit, false) <= room }) * unit
	amounts := map[string]int64{}
	var parts []string
	note := func(name string, old, amount int64) {
		if old > amount {
			amounts[name] = amount
			parts = append(parts, fmt.Sprintf("from %s to %s in %s", explain.Amount(resource, old), explain.Amount(resource, amount), name))
		}
	}
	const wholePod = "the pod" // no container can have this name
	note(wholePod, spec.PodRequests.Amount(resource), room/unit*unit)
	for i, c := range slices.Concat(spec.Containers, spec.InitContainers) {
		if i >= len(spec.Containers) && !c.Sidecar {
			note(c.Name, c.Requests.Amount(resource), (room-capped(most, true))/unit*unit)
		} else if capped(room+1, false) > room {
			note(c.Name, c.Requests.Amount(resource), most)
		}
	}
	if len(parts) == 1 && len(spec.Containers)+len(spec.InitContainers) == 1 {
		parts[0], _, _ = strings.Cut(parts[0], " in ")
	}
	// Only CPU, memory and storage may be asked for below their limit.
	exact := resource != kube.CPU && resource != kube.Memory && resource != kube.EphemeralStorage
	set := func(v *tree.Value, name string) *tree.Value {
		amount, lowered := amounts[name]
		if lowered && exact {
			v = v.With(explain.Amount(resource, amount), "resources", "limits", resource)
		}
		if lowered && (!exact || v.Get("resources", "requests", resource) != nil) {
			v = v.With(explain.Amount(resource, amount), "resources", "requests", resource)
		}
		return v
	}
	cut := 1 - float64(total)/float64(s.pod.Request.Of(resource))
	made := &step{
		kind: "lower " + resource, cost: 1.5 + 7*cut, pod: s.pod, text: "lower the " + explain.Noun(resource) + " request " + explain.List(parts, "and"),
		respec: func(spec *tree.Value) *tree.Value {
			return kube.EachContainer(set(spec, wholePod), func(c *tree.Value) *tree.Value { return set(c, c.Str("name")) })
		},
	}
	switch {
	case exact:
		made.cost, made.caution = made.cost+costOthers, "The pod gets less "+resource+" than it was written for."
	case resource == kube.CPU:
		made.caution = "On a busy node the pod is sure of only the CPU that it requests."
	default:
		made.caution = "A pod that uses more " + explain.Noun(resource) + " than it requests is among the first to be evicted when its node runs short."
	}
	if total == 0 {
		made.cost += costOthers
	}
	return made
}
