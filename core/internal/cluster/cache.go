package cluster

import (
	"podfit/core/internal/admission"
	"podfit/core/internal/kube"
	"podfit/core/internal/release"
	"podfit/core/internal/scheduler"
	"podfit/core/internal/tree"
)

// Cache keeps, from one run to the next, the work that depends only on a
// document. It knows documents by pointer, as the reader gives unchanged text the same one.
type Cache struct {
	recent, earlier map[cacheKey]any
}

type cacheKey struct {
	value *tree.Value
	rel   *release.Release
	what  string
}

// NewCache returns an empty cache.
func NewCache() *Cache { return &Cache{recent: map[cacheKey]any{}} }

// Sweep forgets what has not been used since the last Sweep.
func (c *Cache) Sweep() { c.earlier, c.recent = c.recent, make(map[cacheKey]any, len(c.recent)) }

// Trial returns a cache for what-ifs, which reads c and adds nothing to it.
func (c *Cache) Trial() *Cache {
	trial := &Cache{recent: map[cacheKey]any{}, earlier: c.earlier}
	if len(c.recent) > 0 {
		trial.earlier = c.recent
	}
	return trial
}

func cached[T any](c *Cluster, value *tree.Value, what string, compute func() *T) *T {
	k := cacheKey{value, c.rel, what}
	if found, ok := c.Cache.recent[k].(*T); ok {
		return found
	}
	found, ok := c.Cache.earlier[k].(*T)
	if !ok {
		found = compute()
	}
	c.Cache.recent[k] = found
	return found
}

func (c *Cluster) prepare(obj *tree.Value) *admission.Prepared {
	return cached(c, obj, "prepared", func() *admission.Prepared { return new(admission.Prepare(obj, c.rel)) })
}

func (c *Cluster) hashOf(template *tree.Value) string {
	return *cached(c, template, "hash", func() *string { return new(templateHash(template)) })
}

// parsedSpec is a pod's spec with its sums.
type parsedSpec struct {
	spec    *kube.PodSpec
	request *scheduler.Request
	qos     string
}

func parseSpec(spec *tree.Value, rel *release.Release) *parsedSpec {
	typed := kube.ReadPodSpec(spec)
	return &parsedSpec{typed, scheduler.NewRequest(typed), typed.QoS(rel)}
}
