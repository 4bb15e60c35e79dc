package scheduler

// Many templates differ in name only, so answers about nodes are kept by what
// they depend on, and outlive the cycle that first needed them. They are flat
// arrays by node, since reading them is the innermost loop.

// ruleMemo is what a pod's tolerations and node affinity make of each node.
type ruleMemo struct {
	passes              []bool
	taints, preferences []int32 // raw scores
	softTainted         bool    // some node has a PreferNoSchedule taint that counts
}

// fitMemo is what a pod's requests make of each node.
type fitMemo struct {
	passes         []bool
	least, balance []int8 // scores
	seen           int    // how many of the layout's changes it reflects
}

type fitKey struct {
	cpu, memory, storage, scoredCPU, scoredMemory int64
	other                                         Amount
}

// Bounds the memory that memos take when every pod differs.
const maxMemos = 128

// recall finds the pod's memos, or makes them.
func (c *cycle) recall() {
	spec, r, l := c.pod.Spec, c.pod.Request, c.layout
	rules := spec.Tree.Get("nodeSelector").JSON() + spec.Tree.Get("affinity", "nodeAffinity").JSON()
	for _, t := range spec.Tolerations {
		rules += "\n" + t.Key + " " + t.Operator + " " + t.Value + " " + t.Effect
	}
	if c.rules = l.rules[rules]; c.rules == nil {
		if len(l.rules) >= maxMemos {
			clear(l.rules)
		}
		c.rules = c.newRuleMemo(c.nodes)
		l.rules[rules] = c.rules
	}
	fit := fitKey{cpu: r.CPU, memory: r.Memory, storage: r.Storage, scoredCPU: r.scored.CPU, scoredMemory: r.scored.Memory}
	if len(r.Other) > 1 { // too rare to need a key
		c.fits = c.newFitMemo(c.nodes)
		return
	}
	for _, other := range r.Other {
		fit.other = other
	}
	if c.fits = l.fits[fit]; c.fits == nil {
		if len(l.fits) >= maxMemos {
			clear(l.fits)
		}
		c.fits = c.newFitMemo(c.nodes)
		l.fits[fit] = c.fits
	}
}

func (c *cycle) newRuleMemo(nodes []*Node) *ruleMemo {
	size := len(c.nodes)
	m := &ruleMemo{passes: make([]bool, size), taints: make([]int32, size), preferences: make([]int32, size)}
	for _, n := range nodes {
		passes := true
		for i := range nodeRules {
			passes = passes && filters[i].passes(c, n, nil)
		}
		m.passes[n.index], m.taints[n.index], m.preferences[n.index] = passes, c.softTaints(n), c.nodePreference(n)
		m.softTainted = m.softTainted || m.taints[n.index] > 0
	}
	return m
}

func (c *cycle) newFitMemo(nodes []*Node) *fitMemo {
	size := len(c.nodes)
	m := &fitMemo{passes: make([]bool, size), least: make([]int8, size), balance: make([]int8, size)}
	c.fill(m, nodes)
	return m
}

// refresh brings the fit memo up to date with the pods that have come and gone.
func (c *cycle) refresh() {
	changed := c.layout.changes[c.fits.seen:]
	if len(changed) > len(c.nodes) {
		changed = c.nodes
	}
	c.fill(c.fits, changed)
}

func (c *cycle) fill(m *fitMemo, nodes []*Node) {
	for _, n := range nodes {
		m.passes[n.index], m.least[n.index], m.balance[n.index] = c.filterResources(n, nil), int8(c.leastAllocated(n)), int8(c.balance(n))
	}
	m.seen = len(c.layout.changes)
}
