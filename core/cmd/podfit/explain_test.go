package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestExplainPrints(t *testing.T) {
	paste, err := os.ReadFile("../../../testdata/pastes/cluster/describe.txt")
	require.NoError(t, err)
	for _, c := range []struct{ sentence, stdin, want string }{
		{"one sentence first", tooLarge, "default/web\nweb asks for 3Gi of memory, more than any node has even when empty"},
		{"each blocker's place", tooLarge, "1024Mi too much. (stdin:14)\n"},
		{"a fix's diff", tooLarge, "-      requests: {memory: 3Gi}\n     +      requests: {memory: 2Gi}\n"},
		{"that nothing is pending", strings.Replace(tooLarge, "3Gi", "1Gi", 1), "No pod is pending.\n"},
		{"whether the cluster agrees", string(paste), "Your cluster recorded the same, word for word."},
		{"a pod that fits only here", strings.ReplaceAll(string(paste), "cpu:     600m", "cpu:     60m"), "was pending on your cluster.\napi-5f778b6d4d-cjvfh fits on pool-a as far as this paste shows"},
	} {
		t.Run(c.sentence, func(t *testing.T) {
			status, stdout, _ := runOn(c.stdin, "explain", "-")
			assert.Equal(t, exitRan, status)
			assert.Contains(t, stdout, c.want)
		})
	}
}

func TestEachScenarioThatExplainOffersPlacesThePod(t *testing.T) {
	_, stdout, _ := runOn(tooLarge, "explain", "-o", "json", "-")
	var explained struct {
		Pods []struct {
			Namespace, Name string
			Nodes           []struct{ Name string }
			Fixes           []struct{ Summary, Scenario string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(stdout), &explained))
	require.Len(t, explained.Pods, 1)
	pod := explained.Pods[0]
	assert.Equal(t, "default/web on a", pod.Namespace+"/"+pod.Name+" on "+pod.Nodes[0].Name)
	require.Len(t, pod.Fixes, 2)
	for _, f := range pod.Fixes {
		_, pods, _ := runOn(f.Scenario, "run", "-")
		assert.Contains(t, pods, "web    Running", f.Summary)
	}
}
