package cluster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func pasted(doc string) string { return strings.Replace(doc, "metadata: {", "metadata: {uid: u, ", 1) }

func realPod(name, ownerKind, owner, labels, nodeName, phase string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {uid: u, name: %s, labels: {%s}, ownerReferences: [{apiVersion: apps/v1, kind: %s, name: %s, uid: u, controller: true}]},
  spec: %s, status: {phase: %s}}`, name, labels, ownerKind, owner, podSpec("nodeName: '"+nodeName+"',", "requests: {cpu: 1500m}"), phase)
}

func TestARealClusterIsRestoredAsItStands(t *testing.T) {
	nodes := []string{pasted(node("a", "")), pasted(node("b", ""))}
	web := realPod("web-5f778b6d4d-4mpbd", "ReplicaSet", "web-5f778b6d4d", "app: web, pod-template-hash: 5f778b6d4d", "b", "Running")
	spec := podSpec("", "requests: {cpu: 1500m}")
	for _, c := range []struct {
		sentence       string
		docs, commands []string
		want           []string
	}{
		{"a running pod stays where it is", []string{web}, nil, []string{"web-5f778b6d4d Running b"}},
		{"a Deployment adopts its pods without their ReplicaSet", []string{web, pasted(workload("Deployment", "web", "", spec))}, nil, []string{"web Running b"}},
		{"so does the manifest that it came from", []string{web, workload("Deployment", "web", "", spec)}, nil, []string{"web Running b"}},
		{"a manifest that has changed rolls them", []string{web, workload("Deployment", "web", "", podSpec("", "requests: {cpu: 1}"))}, []string{"kubectl rollout status deploy web"}, []string{"web Running a"}},
		{"an owner that is not in the paste still replaces a drained pod", []string{web}, []string{"kubectl drain b"}, []string{"web-5f778b6d4d Running a"}},
		{"a finished pod holds nothing", []string{web, realPod("job-1", "Job", "job", "", "a", "Succeeded"), realPod("next-1", "Job", "next", "", "", "Pending")}, nil,
			[]string{"job Completed a", "next Running a", "web-5f778b6d4d Running b"}},
		{"a StatefulSet does not roll pods of a revision that it cannot see",
			[]string{realPod("db-0", "StatefulSet", "db", "app: db, controller-revision-hash: db-7d9f", "b", "Running"), pasted(workload("StatefulSet", "db", "", spec))}, nil,
			[]string{"db-0 Running b"}},
		{"a DaemonSet adds only the pods that it lacks",
			[]string{realPod("logs-abcde", "DaemonSet", "logs", "app: logs, controller-revision-hash: 7d9f", "b", "Running"), pasted(workload("DaemonSet", "logs", "", spec))}, nil,
			[]string{"logs Running a", "logs Running b"}},
	} {
		t.Run(c.sentence, func(t *testing.T) {
			r := play(t, "", append(c.docs, nodes...), c.commands...)
			assert.ElementsMatch(t, c.want, standing(r))
			assert.Len(t, r.Cluster.Ended(), len(c.commands))
		})
	}
}
