package replay

import (
	"slices"

	"podfit/core/internal/cluster"
	"podfit/core/internal/input"
	"podfit/core/internal/machine"
	"podfit/core/internal/release"
	"podfit/core/internal/tree"
)

// Cache keeps what unchanged text comes to, from one run to the next.
type Cache struct {
	Reader  *input.Reader
	objects *cluster.Cache
	fleet   fleetEntry
}

type fleetEntry struct {
	docs  []*tree.Value
	rel   *release.Release
	fleet machine.Fleet
}

// NewCache returns an empty cache.
func NewCache() *Cache { return &Cache{Reader: input.NewReader(), objects: cluster.NewCache()} }

// Sweep forgets what has not been used since the last Sweep.
func (c *Cache) Sweep() {
	c.Reader.Sweep()
	c.objects.Sweep()
}

// Trial returns a cache that uses what c holds and never changes it.
func (c *Cache) Trial() *Cache {
	return &Cache{Reader: c.Reader.Trial(), objects: c.objects.Trial(), fleet: c.fleet}
}

func (c *Cache) fleetOf(docs []*tree.Value, rel *release.Release) machine.Fleet {
	if c.fleet.rel != rel || !slices.Equal(c.fleet.docs, docs) {
		c.fleet = fleetEntry{docs, rel, machine.Build(docs, rel)}
	}
	return c.fleet.fleet
}
