package scheduler

import "podfit/core/internal/kube"

type label struct{ key, value string }

// index finds the few templates that can matter to a pod, so that the rest are never looked at.
type index struct {
	all      []*Template
	labelled map[label][]*Template
	// Templates with pod affinity terms, by a label that a pod needs to match one.
	watching    map[label][]*Template
	watchingAny []*Template
	claiming    map[label][]*Template // by namespace and claim
}

func newIndex() index {
	return index{labelled: map[label][]*Template{}, watching: map[label][]*Template{}, claiming: map[label][]*Template{}}
}

func (x *index) add(t *Template) {
	if t.indexed {
		return
	}
	t.indexed = true
	x.all = append(x.all, t)
	for key, value := range t.Labels {
		x.labelled[label{key, value}] = append(x.labelled[label{key, value}], t)
	}
	for _, claim := range t.Claims {
		x.claiming[label{t.Namespace, claim}] = append(x.claiming[label{t.Namespace, claim}], t)
	}
	for _, terms := range [...][]kube.PodTerm{t.Spec.Affinity, t.Spec.AntiAffinity, t.Spec.PodPreferences} {
		for _, term := range terms {
			if r := x.narrowest(term.Selector); r != nil {
				for _, value := range r.Values {
					x.watching[label{r.Key, value}] = append(x.watching[label{r.Key, value}], t)
				}
			} else {
				x.watchingAny = append(x.watchingAny, t)
			}
		}
	}
}

// narrowest returns the requirement of a selector that names values and that the fewest templates meet.
func (x *index) narrowest(selector *kube.Selector) (best *kube.Requirement) {
	if selector == nil {
		return nil
	}
	fewest := 0
	for i := range selector.Requirements {
		r, count := &selector.Requirements[i], 0
		if r.Operator != kube.Equals && r.Operator != kube.In {
			continue
		}
		for _, value := range r.Values {
			count += len(x.labelled[label{r.Key, value}])
		}
		if best == nil || count < fewest {
			best, fewest = r, count
		}
	}
	return best
}

// near lists every template that one of the selectors may pick, that may pick
// t, or that shares a claim with it. Some appear more than once.
func (x *index) near(t *Template, selectors []*kube.Selector) [][]*Template {
	lists := [][]*Template{x.watchingAny}
	for _, selector := range selectors {
		r := x.narrowest(selector)
		if r == nil {
			return [][]*Template{x.all}
		}
		for _, value := range r.Values {
			lists = append(lists, x.labelled[label{r.Key, value}])
		}
	}
	for key, value := range t.Labels {
		lists = append(lists, x.watching[label{key, value}])
	}
	for _, claim := range t.Claims {
		lists = append(lists, x.claiming[label{t.Namespace, claim}])
	}
	return lists
}
