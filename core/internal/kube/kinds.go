// Package kube holds Kubernetes' nouns: the kinds of object, typed views of
// the parts that scheduling reads, and the rules that belong to those parts,
// such as whether a toleration covers a taint. Views are read from trees and
// keep them, so each still knows where it was written.
package kube

import (
	"strings"

	"podfit/core/internal/tree"
)

// Annotations that podfit reads.
const (
	// UsageAnnotation says what a pod's first container really uses, as
	// "cpu=500m,memory=300Mi". With ".NAME" added, it speaks of that container.
	UsageAnnotation = "podfit/usage"
	// UnknownAnnotation lists, with commas, the fields that a paste could not show.
	UnknownAnnotation = "podfit/unknown"
)

// Kind describes one kind of object that podfit models.
type Kind struct {
	Name       string
	APIVersion string
	Plural     string
	Short      string
	Namespaced bool
}

// Kinds lists the modelled kinds. Objects of other kinds are kept, and have no effect.
var Kinds = []Kind{
	{"Pod", "v1", "pods", "po", true},
	{"Node", "v1", "nodes", "no", false},
	{"Namespace", "v1", "namespaces", "ns", false},
	{"ReplicationController", "v1", "replicationcontrollers", "rc", true},
	{"Service", "v1", "services", "svc", true},
	{"ServiceAccount", "v1", "serviceaccounts", "sa", true},
	{"ConfigMap", "v1", "configmaps", "cm", true},
	{"Secret", "v1", "secrets", "", true},
	{"Event", "v1", "events", "ev", true},
	{"LimitRange", "v1", "limitranges", "limits", true},
	{"ResourceQuota", "v1", "resourcequotas", "quota", true},
	{"PersistentVolume", "v1", "persistentvolumes", "pv", false},
	{"PersistentVolumeClaim", "v1", "persistentvolumeclaims", "pvc", true},
	{"DaemonSet", "apps/v1", "daemonsets", "ds", true},
	{"Deployment", "apps/v1", "deployments", "deploy", true},
	{"ReplicaSet", "apps/v1", "replicasets", "rs", true},
	{"StatefulSet", "apps/v1", "statefulsets", "sts", true},
	{"ControllerRevision", "apps/v1", "controllerrevisions", "", true},
	{"CronJob", "batch/v1", "cronjobs", "cj", true},
	{"Job", "batch/v1", "jobs", "", true},
	{"PodDisruptionBudget", "policy/v1", "poddisruptionbudgets", "pdb", true},
	{"PriorityClass", "scheduling.k8s.io/v1", "priorityclasses", "pc", false},
	{"RuntimeClass", "node.k8s.io/v1", "runtimeclasses", "", false},
	{"StorageClass", "storage.k8s.io/v1", "storageclasses", "sc", false},
}

// KindNamed returns the modelled kind of that exact name, or nil.
func KindNamed(name string) *Kind {
	for i := range Kinds {
		if Kinds[i].Name == name {
			return &Kinds[i]
		}
	}
	return nil
}

// KindOf returns the object's kind if podfit models it. A custom resource that
// only shares a name, such as Knative's Service, is not modelled.
func KindOf(obj *tree.Value) *Kind {
	if kind := KindNamed(obj.Str("kind")); kind != nil && kind.APIVersion == obj.Str("apiVersion") {
		return kind
	}
	return nil
}

// Group returns the API group, which is empty for the core one.
func (k *Kind) Group() string { return k.APIVersion[:max(strings.IndexByte(k.APIVersion, '/'), 0)] }

// Resource returns the name that the API server's errors use: pods, deployments.apps.
func (k *Kind) Resource() string { return strings.TrimSuffix(k.Plural+"."+k.Group(), ".") }

// TemplatePath returns the keys that lead to the metadata and spec of a
// workload's pods. They are none for a Pod; ok is false for other kinds.
func TemplatePath(kind string) (keys []string, ok bool) {
	switch kind {
	case "Pod":
		return nil, true
	case "Deployment", "ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet", "Job":
		return []string{"spec", "template"}, true
	case "CronJob":
		return []string{"spec", "jobTemplate", "spec", "template"}, true
	}
	return nil, false
}

// Name returns an object's name.
func Name(obj *tree.Value) string { return obj.Str("metadata", "name") }

// Namespace returns the namespace that an object is in, or would be put in. It is empty for cluster-wide kinds.
func Namespace(obj *tree.Value) string {
	if kind := KindOf(obj); kind != nil && !kind.Namespaced {
		return ""
	}
	if namespace := obj.Str("metadata", "namespace"); namespace != "" {
		return namespace
	}
	return "default"
}

// Controller returns the owner reference that controls an object, or nil.
func Controller(obj *tree.Value) *tree.Value {
	for _, owner := range obj.List("metadata", "ownerReferences") {
		if owner.Bool("controller") {
			return owner
		}
	}
	return nil
}

// Condition returns an object's status condition of one type, or nil.
func Condition(obj *tree.Value, conditionType string) *tree.Value {
	for _, condition := range obj.List("status", "conditions") {
		if condition.Str("type") == conditionType {
			return condition
		}
	}
	return nil
}
