package lesson

import (
	"slices"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/replay"
	"podfit/core/internal/tree"
)

const (
	goalSettings = "goal pods namespace after "
	countChecks  = "running pending evicted refused "
	podChecks    = "onlyOn notOn beside perNode perZone qos requests limits uses "
	otherChecks  = "nodes capacity machines cordoned says"
)

// Goal is an outcome: some checks on the same pods, which must all hold.
type Goal struct {
	Title   string
	At      tree.Pos
	subject subject
	after   []string // commands that put the work to a test, out of sight
	checks  []check
	// expectsRefusal is set if the goal counts refused input, which is then no mistake of the author's.
	expectsRefusal bool
}

// check returns what is wrong, as a sentence for the learner, or "".
type check func(s *scene) string

// subject names the pods of a goal. Without a kind, it is all but the system's.
type subject struct{ kind, namespace, name string }

// scene is a played scenario, and the pods of a goal in it.
type scene struct {
	*replay.Run
	subject subject
	pods    []*cluster.Pod // those that have not ended
}

func (r *reader) goal(v *tree.Value) Goal {
	g := Goal{Title: v.Str("goal"), At: v.At}
	mistakes := len(r.diagnostics)
	if !r.fields(v, goalSettings+countChecks+podChecks+otherChecks) {
		return g
	}
	g.subject, g.after = r.subject(v.Get("pods"), v.Str("namespace")), r.texts(v.Get("after"))
	g.expectsRefusal = v.Get("refused") != nil
	for i, key := range v.Keys {
		switch value := v.Items[i]; {
		case value.IsNull():
		case isAmong(key, countChecks):
			g.checks = append(g.checks, countCheck(key, r.bound(value)))
		case isAmong(key, podChecks):
			// Or else having no pods at all would satisfy it.
			g.checks = append(g.checks, (*scene).missing, r.podCheck(key, value, g.subject.namespace))
		case isAmong(key, otherChecks):
			g.checks = append(g.checks, r.clusterCheck(key, value))
		}
	}
	if len(g.checks)+len(g.after) == 0 && len(r.diagnostics) == mistakes {
		r.failf(v.At, "this checks nothing; add an outcome, such as \"running: 2\"")
	}
	return g
}

func isAmong(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

// subject reads KIND/NAME, in any of kubectl's spellings.
func (r *reader) subject(v *tree.Value, namespace string) subject {
	if v == nil {
		return subject{namespace: namespace}
	}
	if namespace == "" {
		namespace = "default"
	}
	word, name, _ := strings.Cut(v.Text, "/")
	for _, kind := range kube.Kinds {
		_, hasPods := kube.TemplatePath(kind.Name)
		if hasPods && name != "" && word != "" && slices.Contains([]string{strings.ToLower(kind.Name), kind.Plural, kind.Short}, strings.ToLower(word)) {
			return subject{kind.Name, namespace, name}
		}
	}
	r.failf(v.Place(), "expected a workload or a pod here, such as deployment/web or pod/app")
	return subject{}
}

func (s subject) String() string {
	if s.kind == "" {
		return "the scenario"
	}
	return strings.ToLower(s.kind) + "/" + s.name
}

func (s subject) is(kind, namespace, name string) bool {
	if s.kind == "" {
		return namespace == s.namespace || s.namespace == "" && namespace != systemNamespace
	}
	return s == subject{kind, namespace, name}
}

func (s subject) has(p *cluster.Pod) bool {
	kind, name := p.Top()
	return s.is("Pod", p.Namespace, p.Name) || s.is(kind, p.Namespace, name)
}

func sceneOf(run *replay.Run, of subject) *scene {
	s := &scene{Run: run, subject: of}
	for _, p := range run.Cluster.Pods() {
		if of.has(p) && !p.Finished() && !p.Terminating {
			s.pods = append(s.pods, p)
		}
	}
	return s
}

// unmet returns what is still wrong in a run, or "".
func (g *Goal) unmet(run *replay.Run) string {
	if len(g.after) > 0 {
		options := run.Trial()
		options.Commands = g.after
		run = replay.Play(run.Scenario, options)
		for _, c := range run.Commands {
			if lines := linesOf(strings.TrimSpace(c.Output)); c.Extra && c.Exit != 0 {
				return "`" + c.Text + "` would fail: " + lines[len(lines)-1]
			}
		}
	}
	s := sceneOf(run, g.subject)
	for _, holds := range g.checks {
		if wrong := holds(s); wrong != "" && len(g.after) > 0 {
			return "After `" + strings.Join(g.after, "`, `") + "`: " + wrong
		} else if wrong != "" {
			return wrong
		}
	}
	return ""
}
