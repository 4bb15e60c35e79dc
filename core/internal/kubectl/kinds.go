package kubectl

import (
	"slices"
	"strings"
	"sync"

	"podfit/core/internal/kube"
	"podfit/core/internal/tree"
)

// otherKinds are built into Kubernetes and have no effect in podfit, which only keeps their
// objects. Each line is the kind, version, plural and short name; * marks a cluster-wide kind.
const otherKinds = `Endpoints v1 endpoints ep
PodTemplate v1 podtemplates -
HorizontalPodAutoscaler autoscaling/v2 horizontalpodautoscalers hpa
Lease coordination.k8s.io/v1 leases -
EndpointSlice discovery.k8s.io/v1 endpointslices -
Ingress networking.k8s.io/v1 ingresses ing
*IngressClass networking.k8s.io/v1 ingressclasses -
NetworkPolicy networking.k8s.io/v1 networkpolicies netpol
Role rbac.authorization.k8s.io/v1 roles -
RoleBinding rbac.authorization.k8s.io/v1 rolebindings -
*ClusterRole rbac.authorization.k8s.io/v1 clusterroles -
*ClusterRoleBinding rbac.authorization.k8s.io/v1 clusterrolebindings -
*CustomResourceDefinition apiextensions.k8s.io/v1 customresourcedefinitions crd
*MutatingWebhookConfiguration admissionregistration.k8s.io/v1 mutatingwebhookconfigurations -
*ValidatingWebhookConfiguration admissionregistration.k8s.io/v1 validatingwebhookconfigurations -
*CSIDriver storage.k8s.io/v1 csidrivers -
*CSINode storage.k8s.io/v1 csinodes -
*VolumeAttachment storage.k8s.io/v1 volumeattachments -`

// allCategory is what `kubectl get all` lists, in its order.
const allCategory = "po,rc,svc,ds,deploy,rs,sts,hpa,cj,jobs"

var builtInKinds = sync.OnceValue(func() []kube.Kind {
	kinds := slices.Clone(kube.Kinds)
	for _, line := range strings.Split(otherKinds, "\n") {
		line, clusterWide := strings.CutPrefix(line, "*")
		f := strings.Fields(line)
		kinds = append(kinds, kube.Kind{Name: f[0], APIVersion: f[1], Plural: f[2], Short: strings.Trim(f[3], "-"), Namespaced: !clusterWide})
	}
	return kinds
})

// kinds returns the built-in kinds and those that the cluster's custom resource definitions add.
func (s *Shell) kinds() []kube.Kind {
	kinds := slices.Clip(builtInKinds())
	for _, definition := range s.server.List("CustomResourceDefinition", "") {
		spec := definition.Get("spec")
		kinds = append(kinds, kube.Kind{
			Name: spec.Str("names", "kind"), APIVersion: spec.Str("group") + "/" + spec.Get("versions").Index(0).Str("name"),
			Plural: spec.Str("names", "plural"), Short: spec.Get("names", "shortNames").Index(0).Str(), Namespaced: spec.Str("scope") != "Cluster",
		})
	}
	return kinds
}

// findKind reads any spelling of a resource type: po, pod, Pods, deployments.apps, deployments.v1.apps.
func (s *Shell) findKind(word string) (*kube.Kind, error) {
	name, group, _ := strings.Cut(strings.ToLower(word), ".")
	kinds := s.kinds()
	var spellings []string
	for i := range kinds {
		kind := &kinds[i]
		own := []string{kind.Plural, strings.ToLower(kind.Name), kind.Short}
		version := kind.APIVersion[strings.IndexByte(kind.APIVersion, '/')+1:]
		if name != "" && slices.Contains(own, name) && (strings.HasPrefix(kind.Group(), group) || group == version+"."+kind.Group()) {
			return kind, nil
		}
		spellings = append(spellings, own...)
	}
	name, _, _ = strings.Cut(word, ".")
	err := fail("the server doesn't have a resource type %q", name).hinting("%s", didYouMean(name, spellings))
	for _, kind := range []string{"Deployment", "Pod", "Node"} {
		if s.server.Get(kind, namespaceFor(kube.KindNamed(kind), s.namespace), word) != nil {
			return nil, err.hinting("%s is a name. Put its kind in front: %s %s", word, strings.ToLower(kind), word)
		}
	}
	return nil, err
}

// kindOf returns what is known of an object's kind, or what its own fields suggest.
func kindOf(obj *tree.Value) *kube.Kind {
	own := kube.Kind{Name: obj.Str("kind"), APIVersion: obj.Str("apiVersion"), Namespaced: true}
	kinds := builtInKinds()
	for i := range kinds {
		if kinds[i].Name == own.Name && kinds[i].Group() == own.Group() {
			return &kinds[i]
		}
	}
	own.Plural = strings.ToLower(own.Name) + "s"
	return &own
}

// namespaceFor returns where the cluster keeps a kind's objects. It knows the scope only of those that it models.
func namespaceFor(kind *kube.Kind, namespace string) string {
	switch {
	case kind.Namespaced:
		return namespace
	case kube.KindNamed(kind.Name) == nil:
		return "default"
	}
	return ""
}

func namespaceOf(obj *tree.Value) string { return namespaceFor(kindOf(obj), kube.Namespace(obj)) }

// singular returns pod, or deployment.apps.
func singular(kind *kube.Kind) string {
	return strings.TrimSuffix(strings.ToLower(kind.Name)+"."+kind.Group(), ".")
}

// reference returns deployment.apps/web.
func reference(obj *tree.Value) string { return singular(kindOf(obj)) + "/" + kube.Name(obj) }

// groupVersionResource spells a kind as some errors do: /v1, Resource=pods.
func groupVersionResource(kind *kube.Kind) string {
	if kind.Group() == "" {
		return "/" + kind.APIVersion + ", Resource=" + kind.Plural
	}
	return kind.APIVersion + ", Resource=" + kind.Plural
}

func (s *Shell) names(kind, namespace string) (names []string) {
	for _, obj := range s.server.List(kind, namespace) {
		names = append(names, kube.Name(obj))
	}
	return names
}
