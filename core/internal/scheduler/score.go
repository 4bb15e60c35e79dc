package scheduler

import "slices"

const maxScore = 100

// ranking is one round of scoring.
type ranking struct {
	nodes []*Node
	rules []ruleMemo
	fits  []fitMemo
	out   []int64 // beside nodes
}

// scorers are in upstream's order, with its weights. Each fills out with
// scores from 0 to 100, or returns false if it has nothing to say.
var scorers = [...]struct {
	plugin string
	weight int64
	score  func(c *cycle, r *ranking) bool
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

// ScorePlugins returns the plugins in the order of Scores.ByPlugin.
func ScorePlugins() []ScorePlugin {
	plugins := make([]ScorePlugin, len(scorers))
	for i, s := range scorers {
		plugins[i] = ScorePlugin{s.plugin, s.weight}
	}
	return plugins
}

// pick scores the nodes and chooses the best, the first by name among equals.
func (c *cycle) pick(nodes []*Node, v *Verdict, keep bool) {
	c.raw, c.sum = slices.Grow(c.raw[:0], len(nodes)), slices.Grow(c.sum[:0], len(nodes))
	r, totals := &ranking{nodes: nodes, out: c.raw[:len(nodes)]}, c.sum[:len(nodes)]
	r.rules, r.fits = c.memosFor(nodes)
	clear(totals)
	if keep {
		v.Scores = make([]Scores, len(nodes))
	}
	for p := range scorers {
		if !scorers[p].score(c, r) {
			continue
		}
		weight := scorers[p].weight
		for i, score := range r.out {
			totals[i] += score * weight
		}
		for i := range v.Scores {
			v.Scores[i].ByPlugin[p] = r.out[i] * weight
		}
	}
	best := 0
	for i, total := range totals {
		if total > totals[best] {
			best, v.Tied = i, 1
		} else if total == totals[best] {
			v.Tied++
		}
	}
	for i := range v.Scores {
		v.Scores[i].Node, v.Scores[i].Total = nodes[i].Name, totals[i]
	}
	v.Node = nodes[best]
}

// scaleToBest turns raw scores into shares of the highest, from 0 to 100.
func scaleToBest(scores []int64) {
	if highest := slices.Max(scores); highest > 0 {
		for i, score := range scores {
			scores[i] = maxScore * score / highest
		}
	}
}
