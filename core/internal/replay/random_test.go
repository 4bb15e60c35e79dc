package replay

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"podfit/core/internal/input"
)

// author draws busy little scenarios in which rules often collide.
type author struct{ *rapid.T }

func (a author) one(choices ...string) string { return rapid.SampledFrom(choices).Draw(a.T, "choice") }
func (a author) upTo(least, most int) int     { return rapid.IntRange(least, most).Draw(a.T, "number") }

// sometimes returns the text about one time in four.
func (a author) sometimes(format string, args ...any) string {
	if a.upTo(0, 3) < 3 {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func (a author) app() string { return a.one("web", "db", "cache") }
func (a author) key() string { return a.one("kubernetes.io/hostname", "topology.kubernetes.io/zone") }

func (a author) node(i int) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Node, metadata: {name: n%d, labels: {kubernetes.io/hostname: n%[1]d, %s %s}},
  spec: {taints: [%s]}, status: {allocatable: {cpu: %s, memory: %s, pods: %s}}}`,
		i, a.one("topology.kubernetes.io/zone: a,", "topology.kubernetes.io/zone: b,", ""), a.sometimes("disk: ssd"),
		a.sometimes("{key: spot, effect: %s}", a.one("NoSchedule", "PreferNoSchedule", "NoExecute")),
		a.one("940m", "2", "4"), a.one("2Gi", "8Gi"), a.one("110", "110", "3"))
}

func (a author) term() string {
	selector := a.one("{matchLabels: {app: %s}}", "{matchExpressions: [{key: app, operator: NotIn, values: [%s]}]}")
	return fmt.Sprintf("{topologyKey: %s, labelSelector: %s}", a.key(), fmt.Sprintf(selector, a.app()))
}

func (a author) podRules(kind string) string {
	return fmt.Sprintf("%s: {%s %s},", kind, a.sometimes("requiredDuringSchedulingIgnoredDuringExecution: [%s],", a.term()),
		a.sometimes("preferredDuringSchedulingIgnoredDuringExecution: [{weight: %d, podAffinityTerm: %s}]", a.upTo(1, 100), a.term()))
}

func (a author) podSpec() string {
	return fmt.Sprintf("{containers: [{name: app, image: app, %s resources: {requests: {%s %s}}}],\n  %s %s %s %s affinity: {%s %s}}",
		a.sometimes("ports: [{containerPort: 80, hostPort: 80}],"),
		a.one("cpu: 300m,", "cpu: 900m,", "cpu: 1500m,", ""), a.one("memory: 256Mi", "memory: 1500Mi", ""),
		a.sometimes("nodeSelector: {disk: ssd},"), a.sometimes("tolerations: [{key: spot, operator: Exists}],"),
		a.sometimes("priorityClassName: %s,", a.one("low", "high")),
		a.sometimes("topologySpreadConstraints: [{maxSkew: 1, topologyKey: %s, whenUnsatisfiable: %s, labelSelector: {matchLabels: {app: %s}}}],",
			a.key(), a.one("DoNotSchedule", "ScheduleAnyway"), a.app()),
		a.sometimes("%s", a.podRules("podAffinity")), a.podRules("podAntiAffinity"))
}

func (a author) workload(i int) string {
	kind, labels := a.one("Deployment", "Deployment", "StatefulSet", "DaemonSet", "Pod"), fmt.Sprintf("{app: %s, id: w%d}", a.app(), i)
	if kind == "Pod" {
		return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: w%d, labels: %s}, spec: %s}", i, labels, a.podSpec())
	}
	replicas := fmt.Sprintf("replicas: %d,", a.upTo(0, 5))
	if kind == "DaemonSet" {
		replicas = ""
	}
	return fmt.Sprintf("{apiVersion: apps/v1, kind: %s, metadata: {name: w%d}, spec: {%s selector: {matchLabels: %s},\n  template: {metadata: {labels: %[4]s}, spec: %s}}}",
		kind, i, replicas, labels, a.podSpec())
}

func (a author) command() string {
	node, workload := fmt.Sprintf("n%d", a.upTo(0, 3)), fmt.Sprintf("w%d", a.upTo(0, 3))
	return a.one(
		"kubectl taint nodes "+node+" maint:NoExecute", "kubectl taint nodes "+node+" spot-", "kubectl cordon "+node,
		"kubectl drain "+node+" --force --ignore-daemonsets", "kubectl delete node "+node, "kubectl label node "+node+" disk=ssd",
		"kubectl scale deployment "+workload+" --replicas=3", "kubectl rollout restart deployment,statefulset,daemonset",
		"kubectl delete pods -l id="+workload, "kubectl label pods -l id="+workload+" app=db --overwrite",
		"node down "+node, "node up "+node, "sleep 400")
}

// documents returns nodes and then workloads.
func (a author) documents() []string {
	docs := []string{
		"{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: -5}",
		"{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 5}",
	}
	for i := range a.upTo(1, 6) {
		docs = append(docs, a.node(i))
	}
	for i := range a.upTo(1, 7) {
		docs = append(docs, a.workload(i))
	}
	return docs
}

func (a author) commands() (lines []string) {
	for range a.upTo(0, 5) {
		lines = append(lines, a.command())
	}
	return lines
}

func scenarioOf(docs, commands []string) input.Scenario {
	return input.Scenario{Files: []input.File{
		{Name: "main.yaml", Text: strings.Join(docs, "\n---\n") + "\n"},
		{Name: input.Commands, Text: strings.Join(commands, "\n") + "\n"},
	}}
}
