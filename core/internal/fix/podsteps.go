package fix

import (
	"fmt"
	"slices"
	"strings"

	"podfit/core/internal/cluster"
	"podfit/core/internal/explain"
	"podfit/core/internal/kube"
	"podfit/core/internal/scheduler"
	"podfit/core/internal/tree"
)

// prerequisites are the steps without which the pod is not even tried.
func (s *search) prerequisites() (steps plan) {
	spec := s.pod.Spec.Tree
	if s.pod.Gated() {
		steps = steps.with(s.setting("gates", costSlip, "remove the scheduling gates", tree.Path{"schedulingGates"}, nil).
			warning("Whatever the gates were waiting for is no longer waited for."))
	}
	if name := spec.Str("schedulerName"); name != "" && name != kube.DefaultScheduler {
		steps = steps.with(s.setting("scheduler", costSlip, "use the default scheduler in place of "+name, tree.Path{"schedulerName"}, nil))
	}
	if name := spec.Str("nodeName"); name != "" {
		steps = steps.with(s.setting("nodeName", costSlip, "remove nodeName: "+name, tree.Path{"nodeName"}, nil))
	}
	for _, claim := range s.pod.Claims {
		if step := s.mendClaim(claim); step != nil {
			steps = steps.with(step)
		}
	}
	return steps
}

// waysPast returns the choices that one blocker leaves. A node affinity has one for each requirement that fails.
func (s *search) waysPast(m *explain.Miss, b *scheduler.Blocker) []choice {
	n, spec := m.Node, s.pod.Spec
	var c choice
	switch b.Cause {
	case scheduler.Shortage:
		if b.Resource != kube.Pods {
			return nil
		}
		c = oneOf(s.raisePodLimit(m))
	case scheduler.Cordoned:
		c = oneOf(uncordon(n))
	case scheduler.Tainted:
		c = s.pastTaint(n, b.Taint)
	case scheduler.NodeSelector:
		c = append(s.reselect(n, b.Requirement), oneOf(s.label(n, b.Requirement))...)
	case scheduler.NodeAffinity:
		return s.pastNodeAffinity(n)
	case scheduler.PortTaken:
		c = oneOf(s.dropHostPort(b.Port))
	case scheduler.SpreadSkewed, scheduler.SpreadUnlabelled:
		c = s.pastSpread(b)
	case scheduler.PodAffinity:
		c = oneOf(s.prefer(s.pod, "podAffinity", spec.Affinity, indexOf(spec.Affinity, b.Term)))
	case scheduler.PodAntiAffinity:
		c = oneOf(s.prefer(s.pod, "podAntiAffinity", spec.AntiAffinity, indexOf(spec.AntiAffinity, b.Term)))
	case scheduler.Repelled:
		c = choice{s.pastRepulsion(b)}
	case scheduler.NoVolume:
		c = oneOf(s.addVolume(b.Claim, n))
	default: // a volume that is elsewhere or in use stays so
	}
	return []choice{c}
}

func indexOf(terms []kube.PodTerm, term *kube.PodTerm) int {
	return slices.IndexFunc(terms, func(t kube.PodTerm) bool { return tree.Equal(t.Tree, term.Tree) })
}

func (s *search) pastTaint(n *cluster.Node, taint *kube.Taint) choice {
	switch {
	case taint.Key == kube.UnschedulableTaint:
		return oneOf(uncordon(n))
	case explain.IsOutage(taint) && n.Down:
		return oneOf(bringUp(n))
	case strings.HasPrefix(taint.Key, "node.kubernetes.io/"): // the node is unwell, and a toleration would not cure it
		return nil
	}
	toleration := tree.Map("key", taint.Key, "value", taint.Value, "effect", taint.Effect)
	if taint.Value == "" {
		toleration = tree.Map("key", taint.Key, "operator", kube.Exists, "effect", taint.Effect)
	}
	add, remove := s.setting("toleration", costAllow, "tolerate "+taint.String(), tree.Path{"tolerations", last}, toleration), s.untaint(n, taint)
	if strings.HasPrefix(taint.Key, "node-role.kubernetes.io/") || taint.Key == "CriticalAddonsOnly" {
		add.cost, remove.cost = add.cost+costOpen, remove.cost+costOpen
		add.caution = "The pod then runs beside the cluster's own components."
	}
	i := explain.NearestToleration(s.pod.Spec.Tolerations, taint)
	if i < 0 {
		return oneOf(add, remove)
	}
	near := s.pod.Spec.Tolerations[i]
	parts := explain.Differences(&near, taint)
	var words []string
	for _, part := range parts {
		words = append(words, part[0]+" to "+tree.Quote(part[2]))
	}
	correct := &step{kind: add.kind, cost: add.cost - 1, text: "change the " + near.Key + " toleration's " + explain.List(words, "and"), pod: s.pod}
	correct.text = strings.Replace(correct.text, "  ", " ", 1) // a toleration may have no key
	correct.respec = func(spec *tree.Value) *tree.Value {
		for j, t := range kube.ReadTolerations(spec.List("tolerations")) {
			if t.Key == near.Key && t.Value == near.Value && t.Effect == near.Effect {
				for _, part := range parts {
					spec = put(spec, tree.Path{"tolerations", j, part[0]}, tree.OmitEmpty(part[2]))
				}
			}
		}
		return spec
	}
	// A toleration that covers some other taint is no slip.
	for _, other := range s.misses {
		if slices.ContainsFunc(other.Node.Taints, near.Tolerates) {
			return oneOf(add, remove)
		}
	}
	return oneOf(correct, add, remove)
}

const unselected = "The pod may then run on nodes that lack what it was selecting them for."

func (s *search) reselect(n *cluster.Node, r *kube.Requirement) choice {
	const kind = "nodeSelector"
	path := tree.Path{kind, r.Key}
	ways := oneOf(s.setting("no selector", costRelax, "remove "+r.String()+" from the node selector", path, nil).warning(unselected))
	if value, has := n.Labels[r.Key]; has {
		other := s.setting(kind, costRelax-0.5, "select "+r.Key+"="+value+" in place of "+r.Values[0], path, value).warning(unselected)
		if strings.EqualFold(value, r.Values[0]) {
			other.cost, other.caution = costSlip, ""
		}
		ways = append(ways, plan{other})
	} else if similar := explain.SimilarLabel(n.Node.Node, r.Key); similar != "" && n.Labels[similar] == r.Values[0] {
		ways = append(ways, plan{{
			kind: kind, cost: costSlip, text: "correct the node selector's key " + r.Key + " to " + similar, pod: s.pod,
			respec: func(spec *tree.Value) *tree.Value { return put(spec.With(r.Values[0], kind, similar), path, nil) },
		}})
	}
	return ways
}

// pastNodeAffinity works on the term that the node comes closest to meeting.
func (s *search) pastNodeAffinity(n *cluster.Node) (choices []choice) {
	const kind = "nodeAffinity"
	terms, node, best := s.pod.Spec.NodeRequired, n.Node.Node, -1
	for i := range terms {
		if len(terms[i].Labels) > 0 && !explain.NamesOthers(&terms[i], node) &&
			(best < 0 || len(explain.Unmet(&terms[i], node)) < len(explain.Unmet(&terms[best], node))) {
			best = i
		}
	}
	drop := s.setting(kind, costRelax, "remove the required node affinity", requiredTerms, nil).warning(unselected)
	if best < 0 {
		return []choice{oneOf(drop)}
	}
	for _, i := range explain.Unmet(&terms[best], node) {
		r, path := &terms[best].Labels[i], requiredTerms.To(best, "matchExpressions", i)
		relax := s.setting(kind, costRelax, "remove \""+r.String()+"\" from the node affinity", path, nil)
		if value, has := n.Labels[r.Key]; has && r.Operator == kube.In {
			relax = s.setting(kind, costLabel, "add "+value+" to the node affinity's \""+r.String()+"\"", path.To("values", last), value)
		} else if len(terms[best].Labels)+len(terms[best].Fields) == 1 {
			relax = drop
		}
		choices = append(choices, oneOf(relax.warning(unselected), s.label(n, r)))
	}
	return choices
}

func (s *search) dropHostPort(port *kube.HostPort) *step {
	text, cost := fmt.Sprintf("remove hostPort %d", port.Port), float64(costOpen)
	if s.pod.Spec.Tree.Bool("hostNetwork") { // which makes every container port a host port
		text, cost = "turn off hostNetwork", costOthers
	}
	return &step{
		kind: "hostPort", cost: cost, text: text, pod: s.pod,
		caution: "The port is no longer open on the node's own address. A Service can reach it.",
		respec: func(spec *tree.Value) *tree.Value {
			return kube.EachContainer(put(spec, tree.Path{"hostNetwork"}, nil), func(c *tree.Value) *tree.Value {
				for i, p := range c.List("ports") {
					if p.Int("hostPort") == port.Port {
						c = put(c, tree.Path{"ports", i, "hostPort"}, nil)
					}
				}
				return c
			})
		},
	}
}

const spreadField = "topologySpreadConstraints"

func (s *search) pastSpread(b *scheduler.Blocker) choice {
	c := b.Constraint
	i := slices.IndexFunc(s.pod.Spec.Spread, func(other kube.SpreadConstraint) bool { return tree.Equal(other.Tree, c.Tree) })
	ways := oneOf(s.softenSpread(i))
	if b.Cause == scheduler.SpreadSkewed {
		for more := range min(int64(len(s.own.waiting)), 4) { // each further replica may add to the skew
			text := fmt.Sprintf("raise maxSkew for %s from %d to %d", c.TopologyKey, c.MaxSkew, b.Skew+more)
			ways = append(ways, plan{s.setting("maxSkew", costLabel+float64(more)/8, text, tree.Path{spreadField, i, "maxSkew"}, b.Skew+more)})
		}
	}
	return ways
}

func (s *search) softenSpread(i int) *step {
	key, path := s.pod.Spec.Spread[i].TopologyKey, tree.Path{spreadField, i}
	// The API server refuses two constraints with the same key and action.
	if slices.ContainsFunc(s.pod.Spec.Spread, func(c kube.SpreadConstraint) bool { return !c.Hard && c.TopologyKey == key }) {
		return s.setting("spread", costRelax, "remove the DoNotSchedule spread over "+key, path, nil)
	}
	return &step{
		kind: "spread", cost: costRelax, text: "make the spread over " + key + " ScheduleAnyway", pod: s.pod,
		caution: "The pods may then be spread unevenly.",
		respec: func(spec *tree.Value) *tree.Value {
			return put(spec, path, spec.Follow(path).With("ScheduleAnyway", "whenUnsatisfiable").Without("minDomains"))
		},
	}
}

// prefer turns one required term of a pod's affinity or anti-affinity into the strongest preference.
func (s *search) prefer(p *cluster.Pod, field string, terms []kube.PodTerm, i int) *step {
	name, caution := "pod affinity", "The pod may then run apart from the pods that it wanted to join."
	if field != "podAffinity" {
		name, caution = "anti-affinity", "Pods that were kept apart may then run together."
	}
	if len(terms) > 1 {
		name += fmt.Sprintf(" (term %d)", i+1)
	}
	made := &step{kind: field, cost: costRelax, pod: p, caution: caution}
	owner := "the"
	if familyOf(p) != familyOf(s.pod) {
		made.kind, made.cost, owner = "other's "+field, costOthers, s.before.families[familyOf(p)].name+"'s"
	}
	made.text = "make " + owner + " " + name + " preferred rather than required"
	made.respec = func(spec *tree.Value) *tree.Value {
		path := tree.Path{"affinity", field, kube.Required, i}
		term := spec.Follow(path)
		if term.IsNull() {
			return spec
		}
		return put(put(spec, tree.Path{"affinity", field, kube.Preferred, last}, tree.Map("weight", 100, "podAffinityTerm", term)), path, nil)
	}
	return made
}

// pastRepulsion relaxes the terms of other pods that are against this one.
func (s *search) pastRepulsion(b *scheduler.Blocker) (steps plan) {
	for _, other := range b.Pods {
		terms := other.Spec.AntiAffinity
		for i := range terms {
			if terms[i].TopologyKey == b.Term.TopologyKey && terms[i].Selector.Matches(s.pod.Labels) {
				steps = steps.with(s.prefer(s.run.Cluster.PodOf(other), "podAntiAffinity", terms, i))
			}
		}
	}
	return steps
}

// isAboutOthers reports whether the ways past a blocker would change something other than the pod.
func isAboutOthers(b scheduler.Blocker) bool {
	return b.Cause == scheduler.Repelled || b.Cause == scheduler.Shortage || b.Claim != ""
}
