package fix

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"podfit/core/internal/change"
	"podfit/core/internal/explain"
	"podfit/core/internal/kube"
	"podfit/core/internal/machine"
	"podfit/core/internal/quantity"
	"podfit/core/internal/scheduler"
	"podfit/core/internal/tree"
)

// The kinds of step that need more or larger machines.
const (
	addNodes    = "nodes"
	machineType = "machineType"
)

const (
	costMachines = 6
	mostModels   = 4
)

// growth makes the step that adds a number of nodes.
type growth func(count int) *step

// hardware offers a larger machine type and more nodes, where they help.
func (s *search) hardware() {
	s.refill()
	// One node of each make stands for the rest. A new one has room, and no pods to keep this one away.
	var models []*explain.Miss
	for _, m := range s.targets() {
		if len(models) < mostModels && !slices.ContainsFunc(models, func(have *explain.Miss) bool { return m.Pool != nil && have.Pool == m.Pool }) {
			models = append(models, m)
		}
	}
	crowded := len(models) == 0 || slices.ContainsFunc(models, isCrowded)
	if len(s.fixes) > 0 && !crowded {
		if slices.ContainsFunc(models[0].Blockers, func(b scheduler.Blocker) bool {
			return b.Requirement != nil && machine.IsAutomaticLabel(b.Requirement.Key)
		}) {
			s.grow(s.tailored(models), true) // the pod asks for a kind of machine that there is none of
		}
		return
	}
	resized := slices.ContainsFunc(models, s.resize)
	if s.pod.OwnedBy("DaemonSet") {
		return
	}
	for _, pool := range s.run.Fleet.Pools {
		if pool.Count == 0 && s.grow(poolGrowth(pool), true) {
			return
		}
	}
	for _, alone := range []bool{true, false} {
		for _, m := range models {
			if (alone || len(s.fixes) == 0) && s.holds(m) && s.grow(s.growthLike(m), alone) {
				return
			}
		}
		if alone && !resized && (crowded || len(s.fixes) == 0) && s.grow(s.tailored(models), len(s.fixes) > 0) {
			return
		}
	}
}

// isCrowded reports whether other pods or its size are among what keeps the pod off a node.
func isCrowded(m *explain.Miss) bool {
	return slices.ContainsFunc(m.Blockers, func(b scheduler.Blocker) bool { return b.Resolvable || b.Cause == scheduler.Shortage })
}

// holds reports whether a new node like this one has room for the pod. A paste may lack the
// DaemonSets that would fill it, so a trial alone could show a false fit.
func (s *search) holds(m *explain.Miss) bool {
	return !slices.ContainsFunc(s.pod.Spec.Requests().Names(), func(name string) bool {
		return s.pod.Request.Of(name) > m.Node.Room.Of(name)-explain.Standing(s.run, m.Node, name)
	})
}

// grow offers the fewest new nodes that place every replica. Unless they must do so alone, it changes the pod to suit them.
func (s *search) grow(add growth, alone bool) bool {
	if add == nil || s.budget <= 0 || s.stopped {
		return false
	}
	rest := s.first
	t := s.try(rest.with(add(1)))
	if t.gained <= 0 && !alone && t.newNode != nil {
		for _, p := range combine(rest, s.choices(t.newNode, false)) {
			if t = s.try(p.with(add(1))); t.gained > 0 || s.budget <= 0 {
				rest = p
				break
			}
		}
	}
	if t.complete || t.gained <= 0 && s.before.waiting == len(s.own.waiting) {
		return s.consider(t)
	}
	// Other pending pods may come first and take the new room, and some replicas are made only once others run.
	most := min(s.before.waiting+int(s.pod.Source().Int("spec", "replicas"))+len(s.own.placed), machine.MaxNodes-len(s.misses))
	enough := func(count int) bool { return s.try(rest.with(add(count))).complete }
	for few := 1; few < most; few *= 4 {
		if many := min(4*few, most); enough(many) {
			t = s.try(rest.with(add(few + 1 + sort.Search(many-few-1, func(i int) bool { return enough(few + 1 + i) }))))
			break
		}
	}
	return s.consider(t)
}

func nodes(count int) string {
	if count == 1 {
		return "a node"
	}
	return strconv.Itoa(count) + " nodes"
}

func addition(text string, write func(d *change.Draft) error) *step {
	return &step{
		kind: addNodes, cost: costMachines, text: text, write: write, index: -1,
		commands: []string{"# With your cloud's or installer's tools, " + text + "."},
	}
}

func poolGrowth(pool *machine.Pool) growth {
	return func(count int) *step {
		return addition("add "+nodes(count)+" to pool "+pool.Name, func(d *change.Draft) error { return d.Count(change.Group{Pool: pool}, pool.Count+count) })
	}
}

func (s *search) growthLike(m *explain.Miss) growth {
	if m.Pool != nil {
		return poolGrowth(m.Pool)
	}
	return func(count int) *step {
		return addition("add "+nodes(count)+" like "+m.Node.Name, func(d *change.Draft) error { return d.Count(change.Group{Nodes: []string{m.Node.Name}}, 1+count) })
	}
}

// resize offers the smallest larger machine type for a cloud's pool.
func (s *search) resize(m *explain.Miss) bool {
	const mostTypes = 5
	pool := m.Pool
	if pool == nil || pool.Type.Cloud == machine.Own || !m.OnlyShort() || len(m.Blockers) == 0 {
		return false
	}
	for _, t := range s.typesFor(pool.Type, mostTypes) {
		if t.GPUs > 0 && pool.Type.GPUs == 0 { // GPUs belong in a pool of their own
			return false
		}
		text := fmt.Sprintf("use %s in place of %s for pool %s", t.Name, pool.Type.Name, pool.Name)
		resize := &step{
			kind: machineType, cost: costMachines, text: text, index: -1,
			caution:  "On a real cluster every node of the pool is replaced, and its pods are started again.",
			commands: []string{"# With your cloud's tools, move pool " + pool.Name + " to " + t.Name + "."},
			write:    func(d *change.Draft) error { return d.MachineType(change.Group{Pool: pool}, t.Name) },
		}
		if s.budget > 0 && s.consider(s.try(s.first.with(resize))) {
			return true
		}
	}
	return false
}

// typesFor returns the smallest types that hold the pod and are in no way less than a given one: its own family's first.
func (s *search) typesFor(like *machine.Type, most int) (found []*machine.Type) {
	requests := s.pod.Spec.Requests()
	gpus := requests.Amount("nvidia.com/gpu")+requests.Amount("amd.com/gpu")+like.GPUs > 0
	var types []*machine.Type
	for _, t := range machine.Types() {
		if t != like && t.Cloud == like.Cloud && t.Arch == like.Arch && (t.GPUs > 0) == gpus && !t.PartialGPU &&
			t.CPUs >= max(like.CPUs, s.pod.Request.CPU/1000) && t.MemoryMiB >= max(like.MemoryMiB, s.pod.Request.Memory>>20) {
			types = append(types, t)
		}
	}
	// A core is worth about 8Gi, going by what clouds charge.
	size := func(t *machine.Type) int64 { return t.GPUs<<20 + t.CPUs*8<<10 + t.MemoryMiB }
	// The first letter of a family tells its kind, such as burstable or general purpose.
	kinship := func(t *machine.Type) int {
		switch {
		case t.Family == like.Family:
			return 0
		case strings.HasPrefix(t.Family, like.Family[:min(len(like.Family), 1)]):
			return 1
		}
		return 2
	}
	sort.SliceStable(types, func(i, j int) bool {
		return cmp.Or(kinship(types[i])-kinship(types[j]), cmp.Compare(size(types[i]), size(types[j]))) < 0
	})
	for _, t := range types {
		sample := machine.Sample(t, s.run.Release)
		room, system := sample.Allocatable(), sample.SystemRequests()
		if !slices.ContainsFunc(requests.Names(), func(name string) bool { return requests.Amount(name) > room.Amount(name)-system.Amount(name) }) {
			if found = append(found, t); len(found) == most {
				break
			}
		}
	}
	return found
}

// tailored adds a new pool that is large enough for the pod and has the labels that it asks for.
func (s *search) tailored(models []*explain.Miss) growth {
	entry := tree.Map("name", change.Of(s.run).FreeName("added"))
	labels, like := s.wantedLabels(models), &machine.Type{}
	if len(models) > 0 {
		like = cmp.Or(models[0].Pool, machine.Reported(models[0].Node.Node.Node, s.run.Release)).Type
	}
	var what string
	if like.Cloud != machine.Own {
		types := s.typesFor(&machine.Type{Cloud: like.Cloud, Family: like.Family, CPUs: 2, MemoryMiB: 4 << 10, Arch: cmp.Or(labels.Str("kubernetes.io/arch"), like.Arch)}, 1)
		if len(types) == 0 {
			return nil
		}
		entry, what = entry.With(types[0].Name, "machineType"), " of type "+types[0].Name
	} else {
		capacity := s.capacityFor(models)
		entry, what = entry.With(capacity, "capacity"), " with "+capacity.Str(kube.CPU)+" CPU and "+capacity.Str(kube.Memory)
		for _, name := range capacity.Names()[2:] {
			what += " and " + capacity.Str(name) + " " + name
		}
	}
	if zone := labels.Str(kube.ZoneLabel); zone != "" {
		entry, labels, what = entry.With([]string{zone}, "zones"), labels.Without(kube.ZoneLabel), what+" in zone "+zone
	}
	if labels.Len() > 0 {
		entry, what = entry.With(labels, "labels"), what+", labelled "+kube.ReadLabels(labels).String()
	}
	return func(count int) *step {
		return addition("add "+nodes(count)+what, func(d *change.Draft) error { return d.AddPools(entry.With(count, "count")) })
	}
}

// capacityFor returns a usual size of machine that holds the pod beside those that run on every node.
func (s *search) capacityFor(models []*explain.Miss) *tree.Value {
	doubled := func(resource string, size int64) int64 {
		need := s.pod.Request.Of(resource)
		if len(models) > 0 {
			need = quantity.Sum(need, explain.Standing(s.run, models[0].Node, resource))
		}
		for size < need && size < 1<<60 {
			size *= 2
		}
		return size
	}
	const memoryPerCore = 2 << 30
	cpu := doubled(kube.CPU, 2000)
	memory := doubled(kube.Memory, min(cpu/1000, 1<<10)*memoryPerCore)
	capacity := tree.Map(kube.CPU, explain.Amount(kube.CPU, cpu), kube.Memory, explain.Amount(kube.Memory, memory))
	for _, name := range s.pod.Spec.Requests().Names() {
		if capacity.Get(name) == nil && s.pod.Request.Of(name) > 0 {
			capacity = capacity.With(explain.Amount(name, doubled(name, 1)), name)
		}
	}
	return capacity
}

// wantedLabels returns the labels that a new node needs for the pod's selector, affinity and volumes.
func (s *search) wantedLabels(models []*explain.Miss) (labels *tree.Value) {
	spec := s.pod.Spec
	for _, c := range spec.Spread {
		if c.Hard && c.TopologyKey != kube.HostnameLabel && len(models) > 0 {
			labels = labels.With(tree.OmitEmpty(models[0].Node.Labels[c.TopologyKey]), c.TopologyKey)
		}
	}
	wanted := slices.Clone(spec.NodeSelector)
	terms := [][]kube.NodeTerm{spec.NodeRequired}
	for _, name := range s.pod.Claims {
		volume := s.run.Cluster.Get(claimKind, s.pod.Namespace, name).Str("spec", "volumeName")
		terms = append(terms, kube.VolumeTerms(s.run.Cluster.Get("PersistentVolume", "", volume)))
	}
	for _, list := range terms {
		if len(list) > 0 {
			wanted = append(wanted, list[0].Labels...)
		}
	}
	for i := range wanted {
		if value, present := satisfying(&wanted[i]); present && wanted[i].Key != kube.HostnameLabel {
			labels = labels.With(value, wanted[i].Key)
		}
	}
	return labels
}
