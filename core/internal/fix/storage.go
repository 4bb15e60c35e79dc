package fix

import (
	"cmp"

	"podfit/core/internal/cluster"
	"podfit/core/internal/edit"
	"podfit/core/internal/explain"
	"podfit/core/internal/kube"
	"podfit/core/internal/tree"
)

const (
	claimKind   = "PersistentVolumeClaim"
	storageFile = "storage.yaml"
)

// mendClaim returns the step that a missing or unbound claim needs, or nil.
func (s *search) mendClaim(name string) *step {
	c, namespace := s.run.Cluster, s.pod.Namespace
	claim := c.Object(claimKind, namespace, name)
	if claim == nil {
		return s.supplyClaim(name)
	}
	className := kube.ClassOf(claim.Tree)
	class := c.Get("StorageClass", "", className)
	if claim.Tree.Get("spec", "volumeName") != nil || kube.WaitsForConsumer(class) {
		return nil
	}
	other := cmp.Or(explain.SimilarName(s.run, "StorageClass", "", className), s.defaultClass())
	if class != nil || className == "" || other == "" {
		return s.addVolume(name, nil)
	}
	made := &step{
		kind: "class", cost: costSlip, text: "give claim " + name + " the storage class " + other + " in place of " + className,
		commands: []string{remake("pvc", namespace, name, `[{"op":"add","path":"/spec/storageClassName","value":`+tree.String(other).JSON()+`}]`)},
		write:    writing(edit.Change{Object: claim.Source, Path: tree.Path{"spec", "storageClassName"}, Value: tree.String(other)}),
	}
	for i, template := range s.pod.Source().List("spec", "volumeClaimTemplates") {
		if kube.Name(template)+"-"+s.pod.Name == name && claim.Source == nil {
			made.caution = "A StatefulSet's claim templates cannot be changed: on a real cluster, delete it and its unbound claims, and apply it again."
			made.commands = []string{kubectl("delete", "statefulset", kube.Name(s.pod.Source()), "-n", namespace), kubectl("delete", "pvc", name, "-n", namespace), "# Then apply the edited file."}
			made.write = writing(edit.Change{Object: s.pod.Source(), Path: tree.Path{"spec", "volumeClaimTemplates", i, "spec", "storageClassName"}, Value: tree.String(other)})
		}
	}
	return made
}

func (s *search) defaultClass() string {
	for _, class := range s.run.Cluster.List("StorageClass", "") {
		if kube.IsDefaultClass(class) {
			return kube.Name(class)
		}
	}
	return ""
}

// supplyClaim corrects the name of a claim that does not exist, or else makes the claim.
func (s *search) supplyClaim(name string) *step {
	if similar := explain.SimilarName(s.run, claimKind, s.pod.Namespace, name); similar != "" {
		for i, volume := range s.pod.Spec.Tree.List("volumes") {
			if volume.Str("persistentVolumeClaim", "claimName") == name {
				return s.setting("claim", costSlip, "use the claim "+similar+" in place of "+name, tree.Path{"volumes", i, "persistentVolumeClaim", "claimName"}, similar)
			}
		}
	}
	claim := tree.Map("apiVersion", "v1", "kind", claimKind, "metadata", tree.Map("name", name, "namespace", s.pod.Namespace),
		"spec", tree.Map("accessModes", []string{"ReadWriteOnce"}, "resources", tree.Map("requests", tree.Map("storage", "1Gi"))))
	made := creating("create the claim "+name, claim)
	made.caution = "The claim is new and empty, and its size of 1Gi is a guess."
	if s.defaultClass() != "" {
		return made
	}
	return creating("create the claim "+name+" and a volume for it", claim, volumeFor(claim, nil)).warning(made.caution + " " + hostPathCaution)
}

const hostPathCaution = "The volume is a folder on the node, which suits only a test cluster."

// addVolume makes a PersistentVolume for a claim, on one node if that is given.
func (s *search) addVolume(name string, n *cluster.Node) *step {
	claim, text := s.run.Cluster.Get(claimKind, s.pod.Namespace, name), "add a volume for claim "+name
	if n != nil {
		text += " on " + n.Name
	}
	return creating(text, volumeFor(claim, n)).warning(hostPathCaution)
}

func volumeFor(claim *tree.Value, n *cluster.Node) *tree.Value {
	name := kube.Namespace(claim) + "-" + kube.Name(claim)
	spec := tree.Map("capacity", tree.Map("storage", kube.ClaimSize(claim).String()), "accessModes", claim.Get("spec", "accessModes"),
		"storageClassName", tree.OmitEmpty(kube.ClassOf(claim)), "hostPath", tree.Map("path", "/mnt/"+name))
	if n != nil {
		host := tree.Map("key", kube.HostnameLabel, "operator", kube.In, "values", []string{n.Labels[kube.HostnameLabel]})
		spec = spec.With(tree.List(tree.Map("matchExpressions", tree.List(host))), "nodeAffinity", "required", "nodeSelectorTerms")
	}
	return tree.Map("apiVersion", "v1", "kind", "PersistentVolume",
		"metadata", tree.Map("name", name, "labels", claim.Get("spec", "selector", "matchLabels")), "spec", spec)
}

func creating(text string, objects ...*tree.Value) *step {
	made := &step{kind: "storage", cost: costRelax, text: text, write: adding(storageFile, objects...)}
	for _, object := range objects {
		made.commands = append(made.commands, withInput("kubectl apply -f -", object))
	}
	return made
}
