// Package fix looks for the smallest changes that place a pending pod. Each
// blocker suggests some steps, and a plan takes one suggestion for each blocker
// of one node. No plan is taken on trust: it is written into the scenario's
// text and played, and then played without each of its steps, so that what is
// offered both works and has no needless part.
package fix

import (
	"slices"
	"sort"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/edit"
	"podfit/core/internal/explain"
	"podfit/core/internal/input"
	"podfit/core/internal/replay"
)

// Fix is a change that has been run, and that places the pod or its replacement.
type Fix struct {
	Summary string `json:"summary"`
	// Result says which pods it places, and where.
	Result      string   `json:"result"`
	SideEffects []string `json:"sideEffects,omitempty"`
	// Harm repeats those of the side effects that cost other pods their place.
	Harm string `json:"harm,omitempty"`
	// Commands do the same to a real cluster. What kubectl cannot do is a comment.
	Commands []string    `json:"commands,omitempty"`
	Diff     []edit.Hunk `json:"diff"`
	// Scenario is the whole input with the fix made.
	Scenario input.Scenario `json:"-"`

	plan    plan
	waiting map[string]bool
}

// Places reports whether the fix helps one replica. One that places only some leaves the others waiting.
func (f *Fix) Places(pod string) bool { return !f.waiting[pod] }

// Options adjust a search. The zero value serves.
type Options struct {
	// Locked are files that no fix may change.
	Locked []string
	// Step is called often, so that the caller can pause the search.
	Step func()
	// Found is given each fix as soon as it is proven. The search ends if it returns false.
	Found func(*Fix) bool
}

const (
	// Plans that cost this much change what the pod is meant to do, so more hardware is offered before them.
	drastic     = 7
	mostGentle  = 3
	mostDrastic = 2
	// A trial plays the whole scenario, so a large one gets fewer: about this many pods and nodes in each round.
	roundSize                = 40_000
	fewestTrials, mostTrials = 12, 250
)

type search struct {
	Options
	run    *replay.Run
	pod    *cluster.Pod
	misses []*explain.Miss
	before *census
	own    *family // the pod's, before any change
	first  plan    // what the pod needs whatever the node

	options replay.Options
	tried   map[string]*trial
	budget  int
	fixes   []*Fix
	partial *trial // the best plan so far that places only some replicas
	stopped bool
}

func newSearch(run *replay.Run, p *cluster.Pod, o Options) *search {
	s := &search{Options: o, run: run, pod: p, misses: explain.Survey(run, p), before: censusOf(run), options: run.Trial(), tried: map[string]*trial{}}
	s.own, s.first = s.before.families[familyOf(p)], s.prerequisites()
	s.options.Kubernetes = run.Options.Kubernetes
	if o.Step != nil {
		s.options.Step = func(int, int) { o.Step() }
	}
	return s
}

// Search returns fixes for a pending pod, the gentlest first. It finds none
// where a paste lacks what it takes to tell, or while the timeline stands in the past.
func Search(run *replay.Run, p *cluster.Pod, o Options) []*Fix {
	if !explain.Stuck(run, p) || run.Unsure(p) || run.Broken || run.Options.Until != nil && *run.Options.Until < len(run.Script) {
		return nil
	}
	s := newSearch(run, p, o)
	plans := s.plans()
	gentle := sort.Search(len(plans), func(i int) bool { return plans[i].cost() >= drastic })
	s.round(plans[:gentle], mostGentle)
	found, partial := len(s.fixes), s.partial
	s.hardware()
	hardware, inHardware := len(s.fixes)-found, s.partial
	s.partial = partial
	s.round(plans[gentle:], mostDrastic-found)
	if len(s.fixes) == hardware {
		s.round(s.lastResorts(), 1)
	}
	if len(s.fixes) == hardware && s.partial != nil {
		s.offer(s.minimal(s.partial))
	}
	if len(s.fixes) == 0 && inHardware != nil {
		s.offer(s.minimal(inHardware))
	}
	return s.fixes
}

// round tries plans in order, until it has offered as many as are wanted or spent its trials.
func (s *search) round(plans []plan, wanted int) {
	s.refill()
	for _, p := range plans {
		if wanted <= 0 || s.budget <= 0 || s.stopped {
			return
		}
		if !s.redundant(p) && s.consider(s.try(p)) {
			wanted--
		}
	}
}

func (s *search) refill() {
	s.budget = min(max(roundSize/(len(s.run.Cluster.Pods())+len(s.misses)), fewestTrials), mostTrials)
}

// consider offers a trial's plan if it places every replica, and remembers it if it places some.
func (s *search) consider(t *trial) bool {
	if t.complete {
		return s.offer(s.minimal(t))
	}
	if t.gained > 0 && (s.partial == nil || t.gained > s.partial.gained) {
		s.partial = t
	}
	return false
}

// redundant reports whether a plan makes every kind of change that an offered one does, or is much longer.
func (s *search) redundant(p plan) bool {
	return slices.ContainsFunc(s.fixes, func(f *Fix) bool {
		return !f.plan.buys() && !p.buys() && len(p) > len(f.plan)+1 || !slices.ContainsFunc(f.plan, func(have *step) bool {
			return !slices.ContainsFunc(p, func(other *step) bool { return other.kind == have.kind })
		})
	})
}

// minimal drops steps, the costliest first, for as long as the rest do as well.
func (s *search) minimal(t *trial) *trial {
	steps := slices.Clone(t.plan)
	sort.SliceStable(steps, func(i, j int) bool { return steps[i].cost > steps[j].cost })
	for _, dropped := range steps {
		if rest := t.plan.without(dropped); len(rest) > 0 {
			if less := s.try(rest); less.complete || !t.complete && less.gained >= t.gained {
				return s.minimal(less)
			}
		}
	}
	return t
}

func (s *search) offer(t *trial) bool {
	if s.stopped || s.redundant(t.plan) || !s.holdsByDefault(t) {
		return false
	}
	f := &Fix{
		Summary: t.plan.summary(), Result: s.result(t), Commands: s.commands(t.plan),
		Diff: edit.Diff(s.run.Scenario, t.scenario), Scenario: t.scenario, plan: t.plan, waiting: map[string]bool{},
	}
	f.SideEffects, f.Harm = s.sideEffects(t)
	s.rehearse(f, t)
	for _, p := range t.own.waiting {
		f.waiting[p.Name] = true
	}
	s.fixes = append(s.fixes, f)
	s.stopped = s.Found != nil && !s.Found(f)
	return true
}

// plan is steps that are taken together.
type plan []*step

func (p plan) cost() (sum float64) {
	for _, step := range p {
		sum += step.cost
	}
	return sum
}

// buys reports whether the plan needs more or larger machines.
func (p plan) buys() bool {
	return slices.ContainsFunc(p, func(s *step) bool { return s.kind == addNodes || s.kind == machineType })
}

func (p plan) without(dropped *step) plan {
	return slices.DeleteFunc(slices.Clone(p), func(s *step) bool { return s == dropped })
}

// with returns the plan and those of the steps that it lacks.
func (p plan) with(steps ...*step) plan {
	p = slices.Clip(p)
	for _, added := range steps {
		if !slices.ContainsFunc(p, func(s *step) bool { return s.text == added.text }) {
			p = append(p, added)
		}
	}
	return p
}

// summary reads the plan as one sentence, which also tells it from every other.
func (p plan) summary() string {
	texts := make([]string, len(p))
	for i, step := range p {
		if texts[i] = step.text; i > 0 && strings.HasPrefix(p[i-1].text, "lower ") {
			texts[i] = strings.TrimPrefix(step.text, "lower ")
		}
	}
	last := len(texts) - 1
	if last > 0 {
		texts[last] = "and " + texts[last]
	}
	text := strings.Join(texts, ", ")
	return strings.ToUpper(text[:1]) + text[1:]
}
