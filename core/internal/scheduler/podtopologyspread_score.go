package scheduler

import (
	"math"

	"podfit/core/internal/kube"
	"podfit/core/internal/tree"
)

// A node that lacks a label of the pod's own constraints takes no part, and scores 0.
const ignored = -1

func (c *cycle) scoreSpread(r *ranking) bool {
	rules := c.spread.soft
	if len(rules) == 0 && c.rel.SpreadSkipsScore {
		return false
	}
	clear(r.out)
	counted := len(r.nodes)
	if !c.spread.defaulted {
		for i, n := range r.nodes {
			if !hasLabels(rules, n.index) {
				r.out[i] = ignored
				counted--
			}
		}
	}
	weights := make([]float64, len(rules))
	for i := range rules {
		size := counted
		if rules[i].TopologyKey != kube.HostnameLabel {
			size = domainsAmong(r, rules[i].labelled)
		}
		weights[i] = math.Log(float64(size + 2))
	}
	half := 0.0
	if c.rel.SpreadScoreRounded {
		half = 0.5
	}
	lowest, highest := int64(math.MaxInt64), int64(0)
	for i, n := range r.nodes {
		if r.out[i] == ignored {
			continue
		}
		crowding := 0.0
		for j := range rules {
			if rule := &rules[j]; rule.labelled.domainOf[n.index] != 0 {
				// The conversion keeps the product from being fused with the sum.
				crowding += float64(float64(rule.tally.at(n))*weights[j]) + float64(rule.MaxSkew-1)
			}
		}
		r.out[i] = int64(crowding + half)
		lowest, highest = min(lowest, r.out[i]), max(highest, r.out[i])
	}
	// Neighbours mostly tie, and dividing is the slowest step here.
	lastRaw, lastScore := int64(ignored), int64(0)
	for i, raw := range r.out {
		switch {
		case raw == lastRaw:
		case raw == ignored:
			lastScore = 0
		case highest == 0:
			lastScore = maxScore
		default:
			lastScore = maxScore * (highest + lowest - raw) / highest
		}
		lastRaw, r.out[i] = raw, lastScore
	}
	return true
}

// domainsAmong counts the domains of the nodes that take part. Nodes without the label make one more.
func domainsAmong(r *ranking, t *topology) (count int) {
	seen := make([]bool, t.size)
	for i, n := range r.nodes {
		if domain := t.domainOf[n.index]; !seen[domain] && r.out[i] != ignored {
			seen[domain] = true
			count++
		}
	}
	return count
}

// selects reports whether a Service's selector picks the labels. It reads the
// tree in place, because every template is held against every Service.
func selects(selector *tree.Value, labels kube.Labels) bool {
	for i, key := range selector.Names() {
		if value, ok := labels[key]; !ok || value != selector.Items[i].Str() {
			return false
		}
	}
	return selector.Len() > 0
}
