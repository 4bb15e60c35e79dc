package scheduler

import "slices"

const maxScore = 100

// ranking is one round of scoring.
type ranking struct {
	nodes  []int32 // the feasible ones, by index
	rules  *ruleMemo
	fits   *fitMemo
	raw    []int64 // scratch space, beside nodes
	totals []int64 // beside nodes
	common int64   // what every node gets
}

// add adds weighted scores to the totals.
func (r *ranking) add(scores []int64, weight int64) {
	for i, score := range scores {
		r.totals[i] += score * weight
	}
}

// addMemo is add for scores that are kept by node.
func (r *ranking) addMemo(scores []int8, weight int64) {
	totals := r.totals[:len(r.nodes)]
	for i, n := range r.nodes {
		totals[i] += int64(scores[n]) * weight
	}
}

// shares scales raw scores, which are kept by node, so that the highest is 100.
func (r *ranking) shares(raw []int32) []int64 {
	highest := int64(1)
	for _, n := range r.nodes {
		highest = max(highest, int64(raw[n]))
	}
	for i, n := range r.nodes {
		r.raw[i] = maxScore * int64(raw[n]) / highest
	}
	return r.raw
}

// scorers are in upstream's order, with its weights. Each adds a weighted score from 0 to 100 to the totals.
var scorers = [...]struct {
	plugin string
	weight int64
	score  func(c *cycle, r *ranking, weight int64)
}{
	{"TaintToleration", 3, (*cycle).scoreTaints},
	{"NodeAffinity", 2, (*cycle).scoreNodeAffinity},
	{"NodeResourcesFit", 1, (*cycle).scoreResources},
	{"VolumeBinding", 1, (*cycle).scoreVolumes},
	{"PodTopologySpread", 2, (*cycle).scoreSpread},
	{"InterPodAffinity", 2, (*cycle).scorePodAffinity},
	{"NodeResourcesBalancedAllocation", 1, (*cycle).scoreBalance},
	{"ImageLocality", 1, (*cycle).scoreImages},
}

// Scores are one node's weighted scores.
type Scores struct {
	Node     string
	ByPlugin [len(scorers)]int64 // beside ScorePlugins
	Total    int64
}

// ScorePlugin is one plugin that scores, and what its score is multiplied by.
type ScorePlugin struct {
	Name   string
	Weight int64
}

// SampledAbove is the number of nodes beyond which kube-scheduler scores only some. podfit scores them all.
const SampledAbove = 100

// ScorePlugins returns the plugins in the order of Scores.ByPlugin.
func ScorePlugins() []ScorePlugin {
	plugins := make([]ScorePlugin, len(scorers))
	for i, s := range scorers {
		plugins[i] = ScorePlugin{s.plugin, s.weight}
	}
	return plugins
}

// pick scores the nodes and chooses the best, the first by name among equals.
func (c *cycle) pick(nodes []int32, v *Verdict, keep bool) {
	c.raw, c.sum = slices.Grow(c.raw[:0], len(nodes)), slices.Grow(c.sum[:0], len(nodes))
	r := &ranking{nodes: nodes, rules: c.rules, fits: c.fits, raw: c.raw[:len(nodes)], totals: c.sum[:len(nodes)]}
	if r.rules == nil {
		feasible := make([]*Node, len(nodes))
		for i, n := range nodes {
			feasible[i] = c.nodes[n]
		}
		r.rules, r.fits = c.newRuleMemo(feasible), c.newFitMemo(feasible)
	}
	clear(r.totals)
	if keep {
		v.Scores = make([]Scores, len(nodes))
	}
	for p := range scorers {
		scorers[p].score(c, r, scorers[p].weight)
		for i := range v.Scores {
			s, total := &v.Scores[i], r.totals[i]+r.common
			s.Node, s.ByPlugin[p], s.Total = c.nodes[nodes[i]].Name, total-s.Total, total
		}
	}
	best, highest, tied := 0, r.totals[0], 0
	for i, total := range r.totals {
		if total > highest {
			best, highest, tied = i, total, 0
		}
		if total == highest {
			tied++
		}
	}
	v.Node, v.Tied = c.nodes[nodes[best]], tied
}
