package kube

import (
	"slices"
	"strconv"
	"strings"

	"podfit/core/internal/tree"
)

// Labels that Kubernetes itself gives a meaning.
const (
	HostnameLabel     = "kubernetes.io/hostname"
	ZoneLabel         = "topology.kubernetes.io/zone"
	RegionLabel       = "topology.kubernetes.io/region"
	InstanceTypeLabel = "node.kubernetes.io/instance-type"
	TemplateHashLabel = "pod-template-hash"
)

// Labels are an object's labels.
type Labels map[string]string

// ReadLabels reads a map of strings.
func ReadLabels(v *tree.Value) Labels {
	labels := make(Labels, v.Len())
	for i, key := range v.Names() {
		labels[key] = v.Items[i].Str()
	}
	return labels
}

// LabelsOf reads an object's labels.
func LabelsOf(obj *tree.Value) Labels { return ReadLabels(obj.Get("metadata", "labels")) }

// String returns a=b,c=d, sorted by key.
func (l Labels) String() string {
	keys := make([]string, 0, len(l))
	for key := range l {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	for i, key := range keys {
		keys[i] += "=" + l[key]
	}
	return strings.Join(keys, ",")
}

// The operators of a Requirement. Equals and NotEquals come from matchLabels and -l.
const (
	Equals       = "="
	NotEquals    = "!="
	In           = "In"
	NotIn        = "NotIn"
	Exists       = "Exists"
	DoesNotExist = "DoesNotExist"
	Gt           = "Gt"
	Lt           = "Lt"
)

// Requirement is one test of a label.
type Requirement struct {
	Key, Operator string
	Values        []string
	Tree          *tree.Value // the expression, or the value of a plain label
}

// Matches reports whether the labels pass.
func (r *Requirement) Matches(labels Labels) bool {
	value, present := labels[r.Key]
	return r.accepts(value, present)
}

func (r *Requirement) accepts(value string, present bool) bool {
	switch r.Operator {
	case Equals, In:
		return present && slices.Contains(r.Values, value)
	case NotEquals, NotIn:
		return !present || !slices.Contains(r.Values, value)
	case Exists:
		return present
	case DoesNotExist:
		return !present
	case Gt, Lt:
		have, err := strconv.ParseInt(value, 10, 64)
		bound, boundErr := strconv.ParseInt(strings.Join(r.Values, ","), 10, 64)
		return err == nil && boundErr == nil && have != bound && (have > bound) == (r.Operator == Gt)
	}
	return false
}

// String spells the requirement as kubectl's -l does.
func (r *Requirement) String() string {
	sorted := slices.Clone(r.Values)
	slices.Sort(sorted)
	values := strings.Join(sorted, ",")
	switch r.Operator {
	case In, NotIn:
		return r.Key + " " + strings.ToLower(r.Operator) + " (" + values + ")"
	case Exists:
		return r.Key
	case DoesNotExist:
		return "!" + r.Key
	case Gt:
		return r.Key + ">" + values
	case Lt:
		return r.Key + "<" + values
	}
	return r.Key + r.Operator + values
}

// Selector picks the objects that meet all its requirements. An empty one
// picks everything, and a nil one nothing.
type Selector struct {
	Requirements []Requirement // sorted by key
}

// NewSelector returns a selector of the requirements, which it sorts.
func NewSelector(requirements []Requirement) *Selector {
	slices.SortStableFunc(requirements, func(a, b Requirement) int { return strings.Compare(a.Key, b.Key) })
	return &Selector{requirements}
}

// ReadSelector reads matchLabels and matchExpressions. It returns nil for a missing selector.
func ReadSelector(v *tree.Value) *Selector {
	if v.IsNull() {
		return nil
	}
	return NewSelector(append(readEqualities(v.Get("matchLabels")), readExpressions(v.List("matchExpressions"))...))
}

// SelectorOf reads the pod selector of a workload, Service or disruption budget.
func SelectorOf(obj *tree.Value) *Selector {
	selector := obj.Get("spec", "selector")
	if kind := obj.Str("kind"); kind != "Service" && kind != "ReplicationController" {
		return ReadSelector(selector)
	}
	if selector.Len() == 0 {
		return nil
	}
	return NewSelector(readEqualities(selector))
}

func readEqualities(labels *tree.Value) []Requirement {
	var requirements []Requirement
	for i, key := range labels.Names() {
		requirements = append(requirements, Requirement{key, Equals, []string{labels.Items[i].Str()}, labels.Items[i]})
	}
	return requirements
}

func readExpressions(expressions []*tree.Value) []Requirement {
	var requirements []Requirement
	for _, e := range expressions {
		requirements = append(requirements, Requirement{e.Str("key"), e.Str("operator"), e.Strings("values"), e})
	}
	return requirements
}

// Matches reports whether the labels meet every requirement.
func (s *Selector) Matches(labels Labels) bool { return s != nil && allMatch(s.Requirements, labels) }

func allMatch(requirements []Requirement, labels Labels) bool {
	for i := range requirements {
		if !requirements[i].Matches(labels) {
			return false
		}
	}
	return true
}

// String spells the selector as kubectl's -l does.
func (s *Selector) String() string {
	if s == nil {
		return ""
	}
	parts := make([]string, len(s.Requirements))
	for i := range s.Requirements {
		parts[i] = s.Requirements[i].String()
	}
	return strings.Join(parts, ",")
}

// NodeTerm is one alternative of a node affinity.
type NodeTerm struct {
	Labels []Requirement
	Fields []Requirement // of metadata.name
	Weight int64         // of a preferred term
	Tree   *tree.Value
}

// ReadNodeTerms reads the nodeSelectorTerms of a node selector.
func ReadNodeTerms(selector *tree.Value) []NodeTerm {
	var terms []NodeTerm
	for _, term := range selector.List("nodeSelectorTerms") {
		terms = append(terms, readNodeTerm(term, 0))
	}
	return terms
}

func readNodeTerm(v *tree.Value, weight int64) NodeTerm {
	return NodeTerm{readExpressions(v.List("matchExpressions")), readExpressions(v.List("matchFields")), weight, v}
}

// Matches reports whether a node meets all of the term. An empty term matches no node.
func (t *NodeTerm) Matches(node *Node) bool {
	for i := range t.Fields {
		if !t.Fields[i].accepts(node.Name, true) {
			return false
		}
	}
	return len(t.Labels)+len(t.Fields) > 0 && allMatch(t.Labels, node.Labels)
}

// AnyTermMatches reports whether a node meets one of the terms, or there are none.
func AnyTermMatches(terms []NodeTerm, node *Node) bool {
	for i := range terms {
		if terms[i].Matches(node) {
			return true
		}
	}
	return len(terms) == 0
}
