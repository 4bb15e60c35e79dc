package kube

import (
	"maps"

	"podfit/core/internal/release"
)

// The quality-of-service classes.
const (
	Guaranteed = "Guaranteed"
	Burstable  = "Burstable"
	BestEffort = "BestEffort"
)

// Requests returns what the pod holds on its node, overhead included.
func (s *PodSpec) Requests() Resources { return s.RequestsAssuming(nil) }

// RequestsAssuming is Requests, where a container that does not mention a resource counts as asking for missing's amount.
func (s *PodSpec) RequestsAssuming(missing Resources) Resources {
	total := s.Aggregate(func(c *Container) Resources {
		if len(missing) == 0 {
			return c.Requests
		}
		assumed := maps.Clone(missing)
		maps.Copy(assumed, c.Requests)
		return assumed
	})
	maps.Copy(total, s.PodRequests)
	total.Add(s.Overhead)
	return total
}

// Limits returns the sum of the pod's limits. Overhead adds only to those that are set.
func (s *PodSpec) Limits() Resources {
	total := s.Aggregate(func(c *Container) Resources { return c.Limits })
	maps.Copy(total, s.PodLimits)
	for name, q := range s.Overhead {
		if !total[name].IsZero() {
			total[name] = total[name].Add(q)
		}
	}
	return total
}

// Aggregate returns the most that the containers need at any one time: either
// all that keep running, or one init container beside the sidecars started before it.
func (s *PodSpec) Aggregate(of func(c *Container) Resources) Resources {
	total := Resources{}
	for i := range s.Containers {
		total.Add(of(&s.Containers[i]))
	}
	if len(s.InitContainers) == 0 {
		return total
	}
	sidecars, peak := Resources{}, Resources{}
	for i := range s.InitContainers {
		own, moment := of(&s.InitContainers[i]), Resources{}
		moment.Add(own)
		moment.Add(sidecars)
		peak.Raise(moment)
		if s.InitContainers[i].Sidecar {
			total.Add(own)
			sidecars.Add(own)
		}
	}
	total.Raise(peak)
	return total
}

// QoS returns the pod's quality-of-service class. Only CPU and memory above zero count.
func (s *PodSpec) QoS(rel *release.Release) string {
	parts := append(s.Containers[:len(s.Containers):len(s.Containers)], s.InitContainers...)
	if len(s.PodRequests)+len(s.PodLimits) > 0 || rel.EmptyPodResourcesCount && s.Tree.Get("resources") != nil {
		parts = []Container{{Requests: s.PodRequests, Limits: s.PodLimits}}
	}
	asks, exact := false, true
	for i := range parts {
		for _, name := range [...]string{CPU, Memory} {
			request, limit := parts[i].Requests[name], parts[i].Limits[name]
			asks = asks || request.Sign() > 0 || limit.Sign() > 0
			exact = exact && limit.Sign() > 0 && request.Cmp(limit) == 0
		}
	}
	switch {
	case !asks:
		return BestEffort
	case exact:
		return Guaranteed
	}
	return Burstable
}
