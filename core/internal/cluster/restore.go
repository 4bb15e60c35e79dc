package cluster

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"podfit/core/internal/kube"
	"podfit/core/internal/tree"
)

// Refusal is an object that was not taken in, and why.
type Refusal struct {
	Object *tree.Value
	Err    *kube.StatusError
}

// Restore takes in objects from a real cluster, together and without
// admission. It must come before anything else is added, as it sets the clock.
func (c *Cluster) Restore(objects []*tree.Value) (refused []Refusal) {
	c.startClockAfter(objects)
	var pods []*tree.Value
	var stored []*Object
	sources := map[*tree.Value]*tree.Value{}
	for _, source := range objects {
		prepared := c.prepare(source)
		if prepared.Err != nil {
			refused = append(refused, Refusal{source, prepared.Err})
			continue
		}
		obj := prepared.Object
		kind, namespace := shelfOf(obj), kube.Namespace(obj)
		if namespace != "" {
			c.ensureNamespace(namespace)
		}
		if kind == "Pod" {
			pods, sources[obj] = append(pods, obj), source
			continue
		}
		if err := c.checkLimits(obj, nil); err != nil {
			return append(refused, Refusal{source, err})
		}
		if old := c.Object(kind, namespace, kube.Name(obj)); old != nil {
			old.Tree, old.Source, old.Restored = obj, source, true
			c.changed(old)
		} else {
			stored = append(stored, c.put(obj, source))
		}
	}
	slices.SortStableFunc(stored, func(a, b *Object) int { return cmp.Compare(a.created, b.created) })
	for _, o := range stored {
		if owner := c.ownerNamed(o.Tree); owner != nil && owner.Top() != o {
			c.setOwner(o, owner)
		}
	}
	slices.SortStableFunc(pods, func(a, b *tree.Value) int {
		return strings.Compare(a.Str("metadata", "creationTimestamp"), b.Str("metadata", "creationTimestamp"))
	})
	ghosts := map[[3]string]*Object{}
	for _, pod := range pods {
		if err := c.checkLimits(pod, nil); err != nil {
			return append(refused, Refusal{sources[pod], err})
		}
		if c.Pod(kube.Namespace(pod), kube.Name(pod)) == nil {
			c.restorePod(pod, sources[pod], ghosts)
		}
	}
	for _, o := range stored {
		c.restoreHistory(o)
	}
	return refused
}

// startClockAfter starts the clock at the latest time in the objects, so that their ages read as they did.
func (c *Cluster) startClockAfter(objects []*tree.Value) {
	latest := ""
	for _, obj := range objects {
		latest = max(latest, obj.Str("metadata", "creationTimestamp"), obj.Str("status", "startTime"))
		for _, condition := range obj.List("status", "conditions") {
			latest = max(latest, condition.Str("lastHeartbeatTime"), condition.Str("lastTransitionTime"))
		}
	}
	if t, err := time.Parse(time.RFC3339, latest); err == nil {
		c.epoch, c.lastStamp = t.UTC(), nil
	}
}

func (c *Cluster) restorePod(obj, source *tree.Value, ghosts map[[3]string]*Object) {
	owner := c.ownerNamed(obj)
	if ref := kube.Controller(obj); owner == nil && ref != nil {
		id := [3]string{ref.Str("kind"), kube.Namespace(obj), ref.Str("name")}
		if ghosts[id] == nil {
			ghosts[id] = c.standIn(obj, ref)
		}
		owner = ghosts[id]
	}
	var siblings *kube.Selector
	if owner != nil && owner.Kind != "DaemonSet" && owner.Kind != "Job" {
		siblings = owner.selector
	}
	c.restoreClasses(obj)
	p := c.newPod(kube.Name(obj), c.blueprintOf(obj, source, siblings), owner)
	p.Restored, p.uid, p.NodeName = obj, obj.Str("metadata", "uid"), obj.Str("spec", "nodeName")
	p.created, p.started = c.reading(obj.Str("metadata", "creationTimestamp")), c.reading(obj.Str("status", "startTime"))
	p.Reason, p.Terminating = obj.Str("status", "reason"), obj.Get("metadata", "deletionTimestamp") != nil
	p.unready = kube.Condition(obj, "Ready").Str("status") == "False"
	if p.Phase = obj.Str("status", "phase"); !p.Finished() && p.Phase != Pending {
		if p.Phase = Running; p.NodeName == "" {
			p.Phase = Pending
		}
	}
	if owner != nil {
		claims(owner, p)
		if owner.ghost && p.active() && owner.selector != nil {
			owner.Tree = owner.Tree.With(owner.Tree.Int("spec", "replicas")+1, "spec", "replicas")
		}
	}
	if n := c.nodes[p.NodeName]; n != nil && !p.Finished() {
		c.sched.Place(&p.Pod, n.Node)
		n.addresses++
		p.address = n.addresses
	} else if p.Waiting() {
		c.pending = append(c.pending, p)
	}
}

// restoreClasses makes what a pod's admission must have found, so that its replacement is admitted too.
func (c *Cluster) restoreClasses(pod *tree.Value) {
	spec := pod.Get("spec")
	if name := spec.Str("priorityClassName"); name != "" && c.Object("PriorityClass", "", name) == nil {
		c.putPriorityClass(name, spec.Int("priority"), "")
	}
	if name := spec.Str("serviceAccountName"); name != "" && c.Object("ServiceAccount", kube.Namespace(pod), name) == nil {
		c.put(newObject("ServiceAccount", kube.Namespace(pod), name), nil)
	}
	if name := spec.Str("runtimeClassName"); name != "" && c.Object("RuntimeClass", "", name) == nil {
		c.put(newObject("RuntimeClass", "", name).With(name, "handler").With(spec.Get("overhead"), "overhead", "podFixed"), nil)
	}
}

// standIn returns an owner for a pod whose own is not in the input: the
// ReplicaSet that a Deployment in the input must have had, or else a ghost.
func (c *Cluster) standIn(pod, ref *tree.Value) *Object {
	kind, namespace, name := ref.Str("kind"), kube.Namespace(pod), ref.Str("name")
	labels := pod.Get("metadata", "labels")
	hash := labels.Str(hashLabel)
	if d := c.Object("Deployment", namespace, strings.TrimSuffix(name, "-"+hash)); d != nil && kind == "ReplicaSet" && hash != "" {
		set := c.put(c.newSet(d, hash), nil)
		// Pods come oldest first, and only the newest ReplicaSet can be of the present template.
		for _, earlier := range d.children {
			if !earlier.Restored {
				earlier.Tree = earlier.Tree.With(earlier.Name, "spec", "template", "metadata", "annotations", "podfit/superseded")
			}
		}
		c.setOwner(set, d)
		return set
	}
	ghost := &Object{Kind: kind, Namespace: namespace, Name: name, Restored: true, ghost: true,
		Tree: tree.Map("apiVersion", ref.Get("apiVersion"), "kind", kind, "metadata", tree.Map("name", name, "namespace", namespace, "uid", ref.Get("uid")))}
	if kind == "ReplicaSet" || kind == "ReplicationController" || kind == "StatefulSet" {
		for _, own := range [...]string{"statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index", revisionLabel} {
			labels = labels.Without(own)
		}
		ghost.selector = kube.ReadSelector(tree.Map("matchLabels", labels))
	}
	return ghost
}

// restoreHistory tells a restored controller which of its pods are up to date, so that it replaces none.
func (c *Cluster) restoreHistory(o *Object) {
	switch o.Kind {
	case "Deployment":
		for _, set := range o.children {
			if !set.Restored {
				set.Tree = set.Tree.With(len(set.activePods()), "spec", "replicas")
			}
		}
	case "StatefulSet", "DaemonSet":
		o.current = o.Tree.Str("status", "currentRevision")
		newest := o.Tree.Str("status", "updateRevision")
		if pods := o.Pods(); newest == "" && len(pods) > 0 {
			newest = pods[len(pods)-1].revision
		}
		if len(o.children) == 0 && len(o.Pods()) > 0 {
			revision := c.putRevision(o, cmp.Or(strings.TrimPrefix(newest, o.Name+"-"), c.hashOf(o.template())), 1)
			for _, p := range o.Pods() {
				p.revision = cmp.Or(p.revision, revisionOf(o, revision))
			}
		}
	}
}

// replaceForGhost does what the missing owner would: it makes another pod like the lost one.
func (c *Cluster) replaceForGhost(o *Object, lost *Pod) {
	if o.selector == nil || o.looping || !c.step() || o.Kind == "StatefulSet" && !lost.Deleted {
		return
	}
	name := lost.Name
	if o.Kind != "StatefulSet" {
		name = c.generatedName(o, o.Name+"-")
	}
	meta := tree.Map("name", name, "namespace", o.Namespace, "labels", lost.base.Get("metadata", "labels"), "annotations", lost.base.Get("metadata", "annotations"))
	pod := lost.base.With(meta, "metadata").Without("status").Without("spec", "nodeName")
	c.launch(c.newPod(name, c.blueprintOf(pod, lost.source, o.selector), o))
}
