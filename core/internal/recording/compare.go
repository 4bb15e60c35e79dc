package recording

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Compare lists the ways in which an answer differs from a recording, apart from what varies between two real runs.
func Compare(want, got *Recording) []string {
	var d differences
	d.pods(want.WithFirstOfTies().Pods, got.Pods)
	d.rejected(want.Rejected, got.Rejected)
	d.lines("failedCreates", want.FailedCreates, sorted(got.FailedCreates))
	if len(got.Commands) != len(want.Commands) {
		return append(d, fmt.Sprintf("%d commands answered, want %d", len(got.Commands), len(want.Commands)))
	}
	for i := range want.Commands {
		d.command(want.Commands[i], got.Commands[i])
	}
	return d
}

type differences []string

// lines notes the lines that only one side has.
func (d *differences) lines(what string, want, got []string) {
	if slices.Equal(want, got) {
		return
	}
	report, extra := "", slices.Clone(got)
	for _, line := range want {
		if i := slices.Index(extra, line); i >= 0 {
			extra = slices.Delete(extra, i, i+1)
		} else {
			report += fmt.Sprintf("\n    want %q", line)
		}
	}
	for _, line := range extra {
		report += fmt.Sprintf("\n    got  %q", line)
	}
	if report == "" {
		report = " the same lines in another order"
	}
	*d = append(*d, what+":"+report)
}

func sorted(lines []string) []string { return slices.Sorted(slices.Values(lines)) }

func (d *differences) pods(want, got []Pod) {
	ours := map[string]Pod{}
	var wantRows, gotRows []string
	for _, pod := range got {
		ours[pod.Namespace+"/"+pod.Name] = pod
		gotRows = append(gotRows, pod.row())
	}
	var scoring differences
	for _, pod := range want {
		scores := ours[pod.Namespace+"/"+pod.Name].Scores
		if len(pod.Scores) > 0 {
			scoring.lines("scores of "+pod.Name, pod.Scores.rows(), scores.rows())
		} else if pod.Owner == "" && len(scores) > 1 {
			scoring = append(scoring, fmt.Sprintf("%s: scored on %d nodes, but at most one was feasible", pod.Name, len(scores)))
		}
		wantRows = append(wantRows, pod.row())
	}
	d.lines("pods", sorted(wantRows), sorted(gotRows))
	*d = append(*d, scoring...)
}

// row stands for a pod in comparisons. One with a generated name is known by its owner.
func (p *Pod) row() string {
	name := p.Name
	if p.Owner != "" && !strings.HasPrefix(p.Owner, "StatefulSet/") {
		name = p.Owner
	}
	return fmt.Sprintf("%s/%s on [%s] %s %s", p.Namespace, name, p.Node, p.QoSClass, p.Message)
}

// WithFirstOfTies returns a copy in which each tie goes to the first node by name, as in podfit. A real scheduler picks any.
func (r *Recording) WithFirstOfTies() *Recording {
	settled := *r
	settled.Pods = slices.Clone(r.Pods)
	for i, pod := range r.Pods {
		if len(pod.Scores) > 0 {
			settled.Pods[i].Node = pod.Scores.winner()
		}
	}
	return &settled
}

func (s Scores) winner() string {
	winner, most := "", int64(-1)
	for _, node := range slices.Sorted(maps.Keys(s)) {
		var total int64
		for _, points := range s[node] {
			total += points
		}
		if total > most {
			winner, most = node, total
		}
	}
	return winner
}

func (s Scores) rows() []string {
	var rows []string
	for node, plugins := range s {
		for plugin, points := range plugins {
			if points != 0 {
				rows = append(rows, fmt.Sprintf("%s %s=%d", node, plugin, points))
			}
		}
	}
	return sorted(rows)
}

var (
	admissionRefusal = regexp.MustCompile(` is invalid: |\(Forbidden\)`)
	goType           = regexp.MustCompile(`core\.|v1\.|map\[`)
	decodingPhrase   = regexp.MustCompile(`strict decoding error: .*|quantities must match .*`)
)

// rejected wants the same objects refused, and in the same words unless those dump a Go type.
func (d *differences) rejected(want, got []Rejected) {
	byName := func(list []Rejected) (map[string]string, []string) {
		texts := map[string]string{}
		for _, r := range list {
			texts[r.Kind+"/"+r.Name] = mask(r.Kubectl)
		}
		return texts, slices.Sorted(maps.Keys(texts))
	}
	theirs, names := byName(want)
	ours, ourNames := byName(got)
	if !slices.Equal(names, ourNames) {
		d.lines("rejected", names, ourNames)
		return
	}
	for _, name := range names {
		if text := theirs[name]; admissionRefusal.MatchString(text) && !goType.MatchString(text) {
			d.lines("refusal of "+name, causes(text), causes(ours[name]))
		} else if ours[name] == "" || !strings.Contains(ours[name], decodingPhrase.FindString(text)) {
			d.lines("refusal of "+name, []string{text}, []string{ours[name]})
		}
	}
}

// causes sorts the lines of a refusal, because the API server finds some faults in the order of a Go map.
func causes(text string) []string {
	var found []string
	for _, line := range splitLines(text) {
		if !strings.HasPrefix(line, "Warning:") {
			found = append(found, strings.TrimSpace(line))
		}
	}
	return sorted(found)
}
