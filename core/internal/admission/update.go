package admission

import (
	"slices"
	"strconv"
	"strings"

	"podfit/core/internal/diag"
	"podfit/core/internal/kube"
	"podfit/core/internal/release"
	"podfit/core/internal/tree"
)

// validateUpdate returns the faults of an object that is to replace old. Both have been defaulted.
func validateUpdate(obj, old, written *tree.Value, rel *release.Release) []diag.Diagnostic {
	c := &checker{root: obj, written: written, rel: rel}
	c.object()
	switch spec, was := obj.Get("spec"), old.Get("spec"); obj.Str("kind") {
	case "Pod":
		c.podUpdate(spec, was)
	case "Deployment", "ReplicaSet", "DaemonSet":
		c.immutable(spec, was, "selector")
	case "StatefulSet":
		c.statefulSetUpdate(spec, was)
	case "Job":
		c.jobUpdate(spec, was)
	case "ResourceQuota":
		c.immutable(spec, was, "scopes")
	case "PriorityClass":
		if changed(obj, old, "value") {
			c.forbidden(obj, c.rel.PriorityValueField, "may not be changed in an update.").hint(recreate)
		}
		c.immutable(obj, old, "preemptionPolicy")
	case "RuntimeClass":
		c.immutable(obj, old, "handler")
	case "StorageClass":
		for _, key := range [...]string{"parameters", "provisioner", "reclaimPolicy"} {
			if changed(obj, old, key) && !rel.ImmutableStorageClassFields {
				c.forbidden(obj, key, "updates to "+key+" are forbidden.").hint(recreate)
			} else {
				c.immutable(obj, old, key)
			}
		}
		c.immutable(obj, old, "volumeBindingMode")
	case "PersistentVolumeClaim":
		c.claimUpdate(spec, old)
	case "PersistentVolume":
		if len(changedFields(spec, was, volumeSettings)) > 0 {
			c.forbidden(spec, "persistentvolumesource", "spec.persistentvolumesource is immutable after creation").hint(recreate)
		}
		if was.Get("nodeAffinity") != nil {
			c.immutable(spec, was, "nodeAffinity")
		}
	}
	return c.faults
}

const recreate = "Delete the object and create it again."

func changed(now, was *tree.Value, key string) bool { return !tree.Equal(now.Get(key), was.Get(key)) }

// changedFields lists the fields that differ, other than those that may.
func changedFields(now, was *tree.Value, mutable string) []string {
	var keys []string
	for _, key := range append(now.Names(), was.Names()...) {
		if !among(key, mutable) && changed(now, was, key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (c *checker) immutable(now, was *tree.Value, keys ...string) {
	for _, key := range keys {
		if changed(now, was, key) && c.rel.ClassUpdatesHideValue && among(now.Str("kind"), "StorageClass RuntimeClass") {
			c.invalidAs(now, key, "null", "field is immutable").hint(recreate)
		} else if changed(now, was, key) {
			c.invalid(now, key, "field is immutable").hint(recreate)
		}
	}
}

func (c *checker) podUpdate(spec, was *tree.Value) {
	for _, key := range containerKeys {
		if len(spec.List(key)) != len(was.List(key)) {
			c.forbidden(spec, key, "pod updates may not add or remove containers").hint(recreate)
			return
		}
	}
	if key := "activeDeadlineSeconds"; was.Get(key) != nil && spec.Get(key) == nil {
		shown := "null"
		if c.rel.DumpsGoValues {
			shown = `"null"`
		}
		c.invalidAs(spec, key, shown, "must not update from a positive integer to nil value")
	} else if was.Get(key) != nil && spec.Int(key) > was.Int(key) {
		c.invalid(spec, key, "must be less than or equal to previous value")
		return
	}
	for _, old := range was.List("tolerations") {
		if !slices.ContainsFunc(spec.List("tolerations"), func(t *tree.Value) bool { return changedFields(t, old, "tolerationSeconds") == nil }) {
			c.forbidden(spec, "tolerations", "existing toleration can not be modified except its tolerationSeconds").
				hint("Tolerations can be added to a pod, but not changed or removed.")
			break
		}
	}
	mutable := "activeDeadlineSeconds tolerations schedulingGates"
	if c.gatesUpdate(spec, was) {
		mutable += " nodeSelector"
		spec = spec.With(was.Get("affinity", "nodeAffinity"), "affinity", "nodeAffinity")
		spec = spec.With(tree.OmitEmpty(spec.Get("affinity")), "affinity")
	}
	if c.rel.ChecksQoSUpdate {
		if class := kube.ReadPodSpec(was).QoS(c.rel); class != kube.ReadPodSpec(spec).QoS(c.rel) {
			c.invalidAs(c.root, "metadata", strconv.Quote(class), "Pod QoS is immutable")
		}
	}
	withoutImage := func(container *tree.Value) *tree.Value { return container.Without("image") }
	if keys := changedFields(kube.EachContainer(spec, withoutImage), kube.EachContainer(was, withoutImage), mutable); keys != nil {
		// The server's diff follows on lines of its own. It is left out, but a list of faults closes only after it.
		lineBreak := ""
		if len(c.faults) > 0 {
			lineBreak = "\n"
		}
		c.forbidden(c.root, "spec", "pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,"+
			"`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),"+
			"`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)"+lineBreak).pointAt(spec.Get(keys[0])).
			hint("This would change " + strings.Join(keys, ", ") + ". Delete the pod and create it again, or change the workload that owns it.")
	}
}

// gatesUpdate checks the gates, and reports whether the pod had one and so may still narrow its choice of nodes.
func (c *checker) gatesUpdate(spec, was *tree.Value) bool {
	gates := was.List("schedulingGates")
	for _, gate := range spec.List("schedulingGates") {
		if !slices.ContainsFunc(gates, func(old *tree.Value) bool { return tree.Equal(old, gate) }) {
			c.forbidden(gate, "name", "only deletion is allowed, but found new scheduling gate '"+gate.Str("name")+"'")
		}
	}
	for _, key := range was.Names("nodeSelector") {
		if gates != nil && changed(spec.Get("nodeSelector"), was.Get("nodeSelector"), key) {
			c.invalid(spec, "nodeSelector", "only additions to spec.nodeSelector are allowed (no mutations or deletions)")
		}
	}
	return gates != nil
}

func (c *checker) statefulSetUpdate(spec, was *tree.Value) {
	mutable := c.rel.StatefulSetMutable
	if mutable == "" {
		c.immutable(spec, was, "selector", "volumeClaimTemplates", "serviceName", "podManagementPolicy")
	} else if keys := changedFields(spec, was, mutable+" minReadySeconds"); keys != nil {
		c.forbidden(spec, "", "updates to statefulset spec for fields other than '"+strings.ReplaceAll(mutable, " ", "', '")+"' and 'minReadySeconds' are forbidden").
			pointAt(spec.Get(keys[0])).hint("This would change " + strings.Join(keys, ", ") + ". " + recreate)
	}
}

func (c *checker) jobUpdate(spec, was *tree.Value) {
	if spec.Str("completionMode") != "Indexed" || spec.Int("completions") != spec.Int("parallelism") {
		c.immutable(spec, was, "completions")
	}
	c.immutable(spec, was, "selector")
	// A suspended Job may still be told where its pods are to run.
	if !was.Bool("suspend") || changedFields(spec.Get("template", "spec"), was.Get("template", "spec"), "affinity nodeSelector tolerations schedulingGates") != nil {
		c.immutable(spec, was, "template")
	}
	c.immutable(spec, was, "completionMode")
}

func (c *checker) claimUpdate(spec, old *tree.Value) {
	was, mutable := old.Get("spec"), ""
	for _, key := range [...]string{"volumeName", "storageClassName"} {
		if was.Get(key) == nil {
			mutable += " " + key
		}
	}
	if old.Str("status", "phase") == "Bound" {
		mutable += " resources volumeAttributesClassName"
	}
	if changedFields(spec, was, mutable) != nil {
		c.forbidden(spec, "", "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims").hint(recreate)
	}
	size := func(spec *tree.Value) int64 {
		return kube.ReadResources(spec.Get("resources", "requests")).Amount("storage")
	}
	if size(spec) < size(was) {
		c.forbidden(spec, "resources.requests.storage", "field can not be less than previous value")
	}
}
