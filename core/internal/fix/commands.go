package fix

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/kube"
	"podfit/core/internal/kubectl/shell"
	"podfit/core/internal/tree"
)

func kubectl(words ...string) string {
	line := "kubectl"
	for _, word := range words {
		line += " " + shell.Quote(word)
	}
	return line
}

// withInput gives a command an object on its standard input. No line of YAML that we write is a bare word.
func withInput(command string, object *tree.Value) string {
	return command + " <<'EOF'\n" + object.PlainYAML() + "EOF"
}

// remake deletes an object and creates it again with a JSON patch made, for fields that cannot be updated.
func remake(kind, namespace, name, patch string) string {
	return kubectl("get", kind, name, "-n", namespace, "-o", "json") + " | " +
		kubectl("patch", "--local", "-f", "-", "--type=json", "-p", patch, "-o", "json") + " | kubectl replace --force -f -"
}

// commands returns what makes a plan's changes on a real cluster: nodes first, so that the new pods find them ready.
func (s *search) commands(p plan) (commands []string) {
	for _, step := range p {
		for _, command := range step.commands {
			if command[0] == '#' { // a name that no server has checked must not end the comment
				command = strings.Join(strings.Fields(command), " ")
			}
			commands = append(commands, command)
		}
	}
	return append(commands, s.workloadCommands(p)...)
}

func (s *search) workloadCommands(p plan) (commands []string) {
	for _, pod := range p.pods() {
		commands = append(commands, s.podCommands(p, pod, false)...)
	}
	return commands
}

// target is the object that holds a pod's spec on a real cluster.
type target struct{ kind, name string }

func targetOf(p *cluster.Pod) target {
	if p.Owner == nil || p.Owner.Kind == "Node" {
		return target{"Pod", p.Name}
	}
	top := p.Owner.Top()
	// A paste may lack the Deployment, but its ReplicaSets give its name away.
	if name, hashed := strings.CutSuffix(top.Name, "-"+p.Labels[kube.TemplateHashLabel]); hashed && top.Kind == "ReplicaSet" {
		return target{deployment, name}
	}
	return target{top.Kind, top.Name}
}

// podCommands returns the commands that change one workload. Those to be simulated carry their objects with them.
func (s *search) podCommands(p plan, pod *cluster.Pod, simulated bool) (commands []string) {
	t := targetOf(pod)
	kind, namespace := strings.ToLower(t.kind), pod.Namespace
	keys, known := kube.TemplatePath(t.kind)
	if !known {
		return []string{"# Make the same change in the pod template of " + strconv.Quote(t.kind+"/"+t.name) + "."}
	}
	keys = append(keys, "spec")
	live := s.run.Cluster.Get(t.kind, namespace, t.name)
	old := cmp.Or(live.Get(keys...), withoutAdmission(pod.Spec.Tree))
	spec, prefix := p.respecced(pod, old), "/"+strings.Join(keys, "/")
	patch := func() string { return tree.List(operations(prefix, old, spec)...).JSON() }
	switch {
	case t.kind == "Pod" && updatable(old, spec):
		return []string{kubectl("patch", kind, t.name, "-n", namespace, "--type=json", "-p", patch())}
	case t.kind == "Job" || t.kind == "Pod" && simulated:
		source := pod.Source()
		if source.Str("kind") != t.kind || source.Get("metadata", "uid") != nil {
			return []string{"# A " + t.kind + " cannot be changed in place: make the change in its own file, and run kubectl replace --force -f on that."}
		}
		return []string{withInput(kubectl("replace", "--force", "-n", namespace, "-f", "-"), source.With(p.respecced(pod, source.Get(keys...)), keys...))}
	case t.kind == "Pod":
		return []string{remake(kind, namespace, t.name, patch())}
	}
	// Containers go by name where they can, as a pod may have more of them than its template.
	// Each command starts a rollout, so where the template is known, one patch makes a larger change.
	byName := live == nil || tree.Equal(old.Without("containers"), spec.Without("containers"))
	for i, c := range spec.List("containers") {
		path, requests := tree.Path{"containers", i, "resources"}, kube.Labels{}
		for _, name := range c.Names("resources", "requests") {
			if amount := c.Str("resources", "requests", name); amount != old.Follow(path).Str("requests", name) {
				requests[name] = amount
			}
		}
		if byName && len(requests) > 0 && t.kind != "CronJob" && tree.Equal(c.Get("resources", "limits"), old.Follow(path).Get("limits")) {
			commands = append(commands, kubectl("set", "resources", kind, t.name, "-n", namespace, "-c", c.Str("name"), "--requests="+requests.String()))
			old = put(old, path, c.Get("resources"))
		}
	}
	if !tree.Equal(old, spec) {
		commands = append(commands, kubectl("patch", kind, t.name, "-n", namespace, "--type=json", "-p", patch()))
	}
	return append(commands, s.renewal(pod, t)...)
}

// renewal deletes the pods that a controller would otherwise leave with their old spec.
func (s *search) renewal(pod *cluster.Pod, t target) []string {
	f := s.before.family(familyOf(pod))
	stale := f.waiting
	switch {
	case t.kind == deployment:
		return nil
	case t.kind == "CronJob":
		return []string{"# The change takes effect with the next run."}
	case f != s.own:
		stale = f.placed
	}
	words := []string{"delete", "pod"}
	for _, p := range stale {
		words = append(words, p.Name)
	}
	return []string{kubectl(append(words, "-n", pod.Namespace, "--ignore-not-found")...)}
}

// withoutAdmission guesses a template from its pod: the API server gave the pod its two default tolerations.
func withoutAdmission(spec *tree.Value) *tree.Value {
	own := slices.DeleteFunc(slices.Clone(spec.List("tolerations")), func(t *tree.Value) bool {
		return strings.HasPrefix(t.Str("key"), "node.kubernetes.io/") && t.Int("tolerationSeconds") == 300
	})
	return spec.With(tree.OmitEmpty(own), "tolerations")
}

// updatable reports whether a pod can take a change in place: only new tolerations and fewer gates.
func updatable(old, spec *tree.Value) bool {
	for i, t := range old.List("tolerations") {
		if !tree.Equal(t, spec.Get("tolerations").Index(i)) {
			return false
		}
	}
	return tree.Equal(old.Without("tolerations").Without("schedulingGates"), spec.Without("tolerations").Without("schedulingGates"))
}

// operations returns the JSON patch that turns one value into another.
func operations(path string, old, next *tree.Value) (ops []*tree.Value) {
	switch {
	case tree.Equal(old, next):
	case next == nil:
		ops = append(ops, tree.Map("op", "remove", "path", path))
	case old.Is(tree.KindMap) && next.Is(tree.KindMap):
		for _, key := range tree.Overlay(old, next).Names() {
			ops = append(ops, operations(path+"/"+strings.NewReplacer("~", "~0", "/", "~1").Replace(key), old.Get(key), next.Get(key))...)
		}
	case old.Is(tree.KindList) && old.Len() > 0 && next.Len() >= old.Len():
		for i, item := range next.Items {
			if i < old.Len() {
				ops = append(ops, operations(path+"/"+strconv.Itoa(i), old.Items[i], item)...)
			} else {
				ops = append(ops, tree.Map("op", "add", "path", path+"/-", "value", item))
			}
		}
	case old == nil:
		ops = append(ops, tree.Map("op", "add", "path", path, "value", next))
	default:
		ops = append(ops, tree.Map("op", "replace", "path", path, "value", next))
	}
	return ops
}
