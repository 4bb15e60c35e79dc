package fix

import (
	"errors"
	"slices"
	"sort"

	"podfit/core/internal/change"
	"podfit/core/internal/cluster"
	"podfit/core/internal/diag"
	"podfit/core/internal/edit"
	"podfit/core/internal/explain"
	"podfit/core/internal/input"
	"podfit/core/internal/kube"
	"podfit/core/internal/replay"
	"podfit/core/internal/tree"
)

// family is the pods of one workload, or one pod without an owner. An edited
// template renames its pods, so before and after are compared by family.
type family struct {
	name            string
	placed, waiting []*cluster.Pod
}

func familyOf(p *cluster.Pod) string {
	if p.Owner == nil || p.Owner.Kind == "Node" {
		return p.Namespace + "/Pod/" + p.Name
	}
	return p.Namespace + "/" + p.Workload()
}

// census is how a run ended.
type census struct {
	families map[string]*family
	order    []string
	waiting  int
	faults   int // refusals and loops
}

func censusOf(run *replay.Run) *census {
	c := &census{families: map[string]*family{}}
	for _, p := range run.Cluster.Pods() {
		key := familyOf(p)
		f := c.families[key]
		if f == nil {
			if f = (&family{name: p.Name}); p.Owner != nil && p.Owner.Kind != "Node" {
				f.name = p.Workload()
			}
			c.families[key], c.order = f, append(c.order, key)
		}
		if explain.Stuck(run, p) {
			f.waiting, c.waiting = append(f.waiting, p), c.waiting+1
		} else if p.Node != nil && !p.Terminating && !run.Cluster.Node(p.NodeName).Down {
			f.placed = append(f.placed, p)
		}
	}
	for _, d := range run.Diagnostics {
		if d.Severity == diag.Error {
			c.faults++
		}
	}
	for _, w := range run.Cluster.Workloads() {
		if w.Loop != "" {
			c.faults++
		}
	}
	return c
}

func (c *census) family(key string) *family {
	if f := c.families[key]; f != nil {
		return f
	}
	return &family{}
}

// trial is a plan that has been played.
type trial struct {
	plan     plan
	scenario input.Scenario
	after    *census // kept only if the plan helps
	own      *family
	gained   int  // replicas placed beyond those that were
	complete bool // and none is left waiting
	newNode  *explain.Miss
}

var errLocked = errors.New("the file is locked")

// try plays a plan. It edits the pod where it was written. Where that is in no
// file, or a later command undoes the edit, it adds commands instead.
func (s *search) try(p plan) *trial {
	key := p.summary()
	if t := s.tried[key]; t != nil {
		return t
	}
	t := &trial{plan: p}
	for _, byCommand := range []bool{false, true} {
		scenario, err := s.written(p, byCommand)
		if err == nil {
			t = s.play(p, scenario, s.options)
		}
		if t.gained > 0 || errors.Is(err, errLocked) || len(p.pods()) == 0 || len(s.run.Script) == 0 {
			break
		}
	}
	s.tried[key] = t
	return t
}

func (s *search) replay(scenario input.Scenario, o replay.Options) *replay.Run {
	if s.budget--; s.Step != nil {
		s.Step()
	}
	return replay.Play(scenario, o)
}

func (s *search) play(p plan, scenario input.Scenario, o replay.Options) *trial {
	run := s.replay(scenario, o)
	after := censusOf(run)
	t := &trial{plan: p, scenario: scenario, own: after.family(familyOf(s.pod))}
	if after.faults > s.before.faults {
		return t
	}
	// A StatefulSet's pods each have their own claims, so another being placed does not help this one.
	distinct := s.pod.OwnedBy("StatefulSet")
	if !distinct || slices.ContainsFunc(t.own.placed, func(other *cluster.Pod) bool { return other.Name == s.pod.Name }) {
		t.gained = len(t.own.placed) - len(s.own.placed)
	}
	// A rollout that was stuck has more pods than it is to end with, so none may be gained.
	if s.pod.Owner != nil && len(t.own.waiting) == 0 && s.rolledOut(run, t.own) {
		t.gained = max(t.gained, 1)
	}
	if t.complete = t.gained > 0 && len(t.own.waiting) == 0; t.gained > 0 {
		t.after = after
	} else if p.buys() && len(t.own.waiting) > 0 {
		t.newNode = s.onNewNode(run, t.own.waiting[0])
	}
	return t
}

func (s *search) rolledOut(run *replay.Run, f *family) bool {
	top := s.pod.Owner.Top()
	return top.Kind == deployment && len(f.placed) > 0 && int64(len(f.placed)) == run.Cluster.Get(top.Kind, top.Namespace, top.Name).Int("spec", "replicas")
}

// onNewNode returns what keeps the pod off a node that a plan added, in terms of the original pod.
func (s *search) onNewNode(run *replay.Run, p *cluster.Pod) *explain.Miss {
	if p.Spec.Tree.JSON() != s.pod.Spec.Tree.JSON() {
		return nil
	}
	for _, m := range explain.Survey(run, p) {
		if s.run.Cluster.Node(m.Node.Name) == nil && len(m.Blockers) > 0 && !slices.ContainsFunc(m.Blockers, isAboutOthers) {
			return m
		}
	}
	return nil
}

// holdsByDefault checks a plan under the scenario's own release too, since the scenario that is handed out does not carry the caller's.
func (s *search) holdsByDefault(t *trial) bool {
	if s.options.Kubernetes == "" {
		return true
	}
	o := s.options
	o.Kubernetes = ""
	again := s.play(t.plan, t.scenario, o).own
	return len(again.placed) >= len(t.own.placed) && len(again.waiting) <= len(t.own.waiting)
}

// written returns the scenario with a plan made.
func (s *search) written(p plan, byCommand bool) (input.Scenario, error) {
	d := change.Of(s.run)
	// Taints are removed from the last, so that the others keep their indexes.
	ordered := slices.Clone(p)
	sort.SliceStable(ordered, func(i, j int) bool { return ordered[i].index > ordered[j].index })
	for _, step := range ordered {
		if step.write != nil {
			if err := step.write(d); err != nil {
				return d.Scenario, err
			}
		}
	}
	for _, pod := range p.pods() {
		if byCommand {
			for _, command := range s.podCommands(p, pod, true) {
				d.Scenario = edit.AppendCommand(d.Scenario, command)
			}
		} else if err := s.rewrite(d, p, pod); err != nil {
			return d.Scenario, err
		}
	}
	for _, name := range s.Locked {
		was, _ := s.run.Scenario.File(name)
		if now, _ := d.Scenario.File(name); now.Text != was.Text {
			return d.Scenario, errLocked
		}
	}
	return d.Scenario, nil
}

// rewrite edits a pod's spec in its workload. Pods from a real cluster keep the spec
// that they have, so unless a Deployment rolls them out anew they are edited too.
func (s *search) rewrite(d *change.Draft, p plan, pod *cluster.Pod) error {
	const mostPods = 50
	objects := []*tree.Value{pod.Source()}
	if objects[0].Str("kind") != deployment {
		f := s.before.family(familyOf(pod))
		members := f.waiting
		if f != s.own {
			members = f.placed
		}
		for _, member := range members[:min(len(members), mostPods)] {
			if member.Restored != nil && member.Restored.At != objects[0].At {
				objects = append(objects, s.asRead(member.Restored))
			}
		}
	}
	var changes []edit.Change
	for _, object := range objects {
		keys, _ := kube.TemplatePath(object.Str("kind"))
		var path tree.Path
		for _, key := range keys {
			path = path.To(key)
		}
		path = path.To("spec")
		if object.Follow(path) == nil {
			return edit.ErrNoText
		}
		changes = append(changes, edit.Change{Object: object, Path: path, Value: p.respecced(pod, object.Follow(path))})
	}
	return writing(changes...)(d)
}

// asRead returns a restored pod without the defaults that it has been given since.
func (s *search) asRead(pod *tree.Value) *tree.Value {
	for _, object := range s.run.Objects {
		if object.At == pod.At && kube.Name(object) == kube.Name(pod) {
			return object
		}
	}
	return pod
}
