// Package reduce makes a copy of a scenario that is safer to share. It keeps
// what decides where pods go, and leaves out the places where secrets are
// usually found. The copy is played, to check that it ends as the original does.
package reduce

import (
	"slices"
	"strconv"
	"strings"

	"podfit/core/internal/input"
	"podfit/core/internal/kube"
	"podfit/core/internal/replay"
	"podfit/core/internal/tree"
)

// Copy is a reduced scenario.
type Copy struct {
	Scenario input.Scenario
	// Removed counts what was left out, in phrases such as "12 env values".
	Removed []string
	// Same reports that the copy has the same pods, on the same nodes and with the same messages.
	Same bool
}

type reducer struct {
	reader    *input.Reader
	step      func(done, total int)
	counts    map[string]int
	order     []string
	templates map[string][]string // the original templates that each reduced one stands for
}

// Of reduces a run's scenario. Comments and the description go too. step may be nil.
func Of(run *replay.Run, step func(done, total int)) Copy {
	o := run.Trial()
	o.Kubernetes, o.Step = run.Options.Kubernetes, step
	r := &reducer{reader: o.Cache.Reader, step: step, counts: map[string]int{}, templates: map[string][]string{}}
	var reduced Copy
	for _, f := range run.Scenario.Files {
		switch {
		case f.Name == input.Commands:
			f.Text = r.script(f.Text)
		case !input.IsLessonFile(f.Name) || strings.HasPrefix(f.Name, "solution/"):
			f.Text = r.documents(f)
		}
		reduced.Scenario.Files = append(reduced.Scenario.Files, f)
	}
	for _, noun := range r.order {
		count := r.counts[noun]
		if count > 1 {
			noun += "s"
		}
		reduced.Removed = append(reduced.Removed, strconv.Itoa(count)+" "+noun)
	}
	if o.Until != nil { // a link opens at the end of the timeline
		o.Until = nil
		run = replay.Play(run.Scenario, o)
	}
	reduced.Same = !run.Broken && slices.Equal(outcome(run), outcome(replay.Play(reduced.Scenario, o)))
	return reduced
}

// outcome lists the pods by workload, since a template that has lost its env gives its pods other names.
func outcome(run *replay.Run) (pods []string) {
	for _, p := range run.Cluster.Pods() {
		name := p.Workload()
		if name == "" {
			name = p.Name
		}
		pods = append(pods, strings.Join([]string{p.Namespace, name, p.NodeName, p.Phase, p.Message}, "\n"))
	}
	slices.Sort(pods)
	return pods
}

func (r *reducer) count(noun string, n int) {
	if n > 0 && r.counts[noun] == 0 {
		r.order = append(r.order, noun)
	}
	r.counts[noun] += n
}

// documents writes a file's objects afresh, so that nothing survives that was not looked at.
func (r *reducer) documents(f input.File) string {
	var texts []string
	for _, object := range r.reader.Read(f, 1, r.step).Objects {
		switch kind := object.Str("kind"); {
		case replay.IsCluster(object):
			texts = append(texts, object.Without("metadata", "annotations").PlainYAML())
		case kind == "Secret" || kind == "ConfigMap":
			r.count(kind, 1)
		case kube.KindNamed(kind) == nil || kind == "Event":
			r.count("unrelated object", 1)
		default:
			texts = append(texts, r.scrub(object, "").PlainYAML())
		}
	}
	return strings.Join(texts, "---\n")
}

// private names the fields that are left out wherever they stand, with what their items are counted as.
var private = [...][2]string{
	{"env", "env value"}, {"envFrom", "env source"}, {"args", "argument"}, {"command", "argument"},
	{"livenessProbe", "probe"}, {"readinessProbe", "probe"}, {"startupProbe", "probe"}, {"lifecycle", "hook"},
	{"options", "storage option"}, {"parameters", "storage option"}, {"volumeAttributes", "storage option"}, {"mountOptions", "storage option"},
	{"ephemeralContainers", "debug container"}, {"managedFields"}, {"lastState"}, {"imagePullSecrets"}, {"secrets"}, {"hostAliases"},
}

// neededAnnotations are the prefixes of those that controllers and the scheduler read.
const neededAnnotations = "podfit/ deployment.kubernetes.io/ kubernetes.io/config.mirror storageclass.kubernetes.io/ storageclass.beta.kubernetes.io/ " +
	"volume.beta.kubernetes.io/storage-class volume.kubernetes.io/selected-node pv.kubernetes.io/bind-completed " +
	"controller.kubernetes.io/pod-deletion-cost batch.kubernetes.io/job-completion-index deprecated.daemonset.template.generation"

// scrub returns a value without its private fields. field is the key that holds it.
func (r *reducer) scrub(v *tree.Value, field string) *tree.Value {
	// The keys of these maps are the user's own words, not fields.
	if v.Kind < tree.KindList || field == "labels" || field == "matchLabels" || field == "nodeSelector" || field == "selector" {
		return v
	}
	kept := &tree.Value{Kind: v.Kind}
	for i, item := range v.Items {
		key := ""
		if v.Kind == tree.KindMap {
			if key = v.Keys[i]; r.drops(field, key, item) {
				continue
			}
		}
		if item = r.scrub(item, key); key == "annotations" && item.Len() == 0 {
			continue
		}
		if kept.Items = append(kept.Items, item); v.Kind == tree.KindMap {
			kept.Keys = append(kept.Keys, key)
		}
	}
	if field == "template" && v.Get("spec", "containers") != nil {
		return r.distinct(v, kept)
	}
	return kept
}

func (r *reducer) drops(field, key string, v *tree.Value) bool {
	switch field {
	case "annotations":
		needed := slices.ContainsFunc(strings.Fields(neededAnnotations), func(prefix string) bool { return strings.HasPrefix(key, prefix) })
		if !needed {
			r.count("annotation", 1)
		}
		return !needed
	case "terminated", "waiting": // a container's last words
		return key == "message"
	}
	for _, row := range private[:] {
		if row[0] != key {
			continue
		}
		if v.Is(tree.KindList) && row[1] != "" {
			r.count(row[1], v.Len())
		} else if row[1] != "" {
			r.count(row[1], 1)
		}
		return true
	}
	return false
}

// distinct numbers templates that differed only in what was removed, so that a rollout from one to the other is still one.
func (r *reducer) distinct(original, reduced *tree.Value) *tree.Value {
	identity := func(t *tree.Value) string {
		return t.Get("spec").JSON() + t.Get("metadata", "labels").Without(kube.TemplateHashLabel).JSON() + t.Get("metadata", "annotations").JSON()
	}
	key, was := identity(reduced), identity(original)
	if !slices.Contains(r.templates[key], was) {
		r.templates[key] = append(r.templates[key], was)
	}
	if n := slices.Index(r.templates[key], was); n > 0 {
		return reduced.With(strconv.Itoa(n+1), "metadata", "annotations", "podfit/variant")
	}
	return reduced
}
