package scheduler

// Many templates differ in name only, so answers about nodes are kept by what
// they depend on, and outlive the cycle that first needed them.

// ruleMemo is what a pod's tolerations and node affinity make of one node.
type ruleMemo struct {
	known, passes       bool
	taints, preferences int32 // raw scores
}

// fitMemo is what a pod's requests make of one node.
type fitMemo struct {
	version        uint32 // the node's, plus one
	passes         bool
	least, balance int8 // scores
}

type fitKey struct {
	cpu, memory, storage, scoredCPU, scoredMemory int64
	other                                         Amount
}

func (c *cycle) ruleMemos() []ruleMemo {
	spec := c.pod.Spec.Tree
	key := spec.Get("nodeSelector").JSON() + spec.Get("affinity", "nodeAffinity").JSON()
	for _, t := range c.pod.Spec.Tolerations {
		key += "\n" + t.Key + " " + t.Operator + " " + t.Value + " " + t.Effect
	}
	if c.layout.rules[key] == nil {
		if len(c.layout.rules) >= maxMemos {
			clear(c.layout.rules)
		}
		c.layout.rules[key] = make([]ruleMemo, len(c.nodes))
	}
	return c.layout.rules[key]
}

func (c *cycle) fitMemos() []fitMemo {
	r := c.pod.Request
	key := fitKey{cpu: r.CPU, memory: r.Memory, storage: r.Storage, scoredCPU: r.scored.CPU, scoredMemory: r.scored.Memory}
	switch len(r.Other) {
	case 0:
	case 1:
		key.other = r.Other[0]
	default:
		return make([]fitMemo, len(c.nodes))
	}
	if c.layout.fits[key] == nil {
		if len(c.layout.fits) >= maxMemos {
			clear(c.layout.fits)
		}
		c.layout.fits[key] = make([]fitMemo, len(c.nodes))
	}
	return c.layout.fits[key]
}

func (c *cycle) fillRule(m *ruleMemo, n *Node) {
	*m = ruleMemo{known: true, passes: true, taints: c.softTaints(n), preferences: c.nodePreference(n)}
	for i := range nodeRules {
		m.passes = m.passes && filters[i].passes(c, n, nil)
	}
}

func (c *cycle) fillFit(m *fitMemo, n *Node) {
	*m = fitMemo{n.version + 1, filters[fitFilter].passes(c, n, nil), int8(c.leastAllocated(n)), int8(c.balance(n))}
}

// memosFor returns memos that are filled for the nodes, which feasible has passed.
func (c *cycle) memosFor(nodes []*Node) ([]ruleMemo, []fitMemo) {
	if c.rules != nil {
		return c.rules, c.fits
	}
	rules, fits := make([]ruleMemo, len(c.nodes)), make([]fitMemo, len(c.nodes))
	for _, n := range nodes {
		c.fillRule(&rules[n.index], n)
		c.fillFit(&fits[n.index], n)
	}
	return rules, fits
}
