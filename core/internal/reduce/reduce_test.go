package reduce

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"podfit/core/internal/input"
	"podfit/core/internal/replay"
)

func reduced(text string) Copy {
	return Of(replay.Play(input.Split("main.yaml", text), replay.Options{}), nil)
}

const node = "-- cluster.yaml --\napiVersion: podfit/v1\nkind: Cluster\nnodePools: [{name: a, capacity: {cpu: 2, memory: 4Gi}}]\n"

func pod(metadata, container string) string {
	return "apiVersion: v1\nkind: Pod\nmetadata: {name: web" + metadata + "}\nspec: {containers: [{name: app, image: nginx" + container + "}]}\n"
}

func TestPrivateTextIsLeftOut(t *testing.T) {
	const file, commands = "-- pod.yaml --\n", "-- commands --\nkubectl run web --image=nginx"
	for _, c := range []struct{ name, scenario, removed string }{
		{"env values", file + pod("", ", env: [{name: A, value: hunter2}, {name: B, value: hunter2}]"), "2 env values"},
		{"arguments and commands", file + pod("", ", command: [hunter2], args: [hunter2]"), "2 arguments"},
		{"a probe's header", file + pod("", ", livenessProbe: {httpGet: {port: 80, httpHeaders: [{name: A, value: hunter2}]}}"), "1 probe"},
		{"the last applied configuration", file + pod(", annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}", ""), "1 annotation"},
		{"a Secret", file + "{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: hunter2}}\n", "1 Secret"},
		{"a ConfigMap", file + "{apiVersion: v1, kind: ConfigMap, metadata: {name: s}, data: {a: hunter2}}\n", "1 ConfigMap"},
		{"a custom resource", file + "{apiVersion: example.com/v1, kind: Login, metadata: {name: s}, spec: {a: hunter2}}\n", "1 unrelated object"},
		{"a heredoc", "-- commands --\nkubectl apply -f - <<END # hunter2\n" + pod("", ", args: [hunter2]") + "END\n", "1 argument"},
		{"a command's flags", commands + " --env A=hunter2 -- hunter2\n", "1 flag, 1 argument"},
		{"commands that set values", commands + "\nkubectl annotate pod web a=hunter2\nkubectl create secret generic s --from-literal=a=hunter2\n", "2 commands"},
		{"comments", file + "# hunter2\n" + pod("", ""), ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := reduced("About hunter2.\n" + node + c.scenario)
			assert.NotContains(t, got.Scenario.String(), "hunter2")
			assert.Equal(t, c.removed, strings.Join(got.Removed, ", "))
			assert.True(t, got.Same)
		})
	}
}

func TestWhatTheOutcomeNeedsStays(t *testing.T) {
	text := reduced(node + "-- pod.yaml --\n" + pod(", labels: {env: prod}, annotations: {podfit/usage: cpu=1}", "")).Scenario.String()
	assert.Contains(t, text, "env: prod")
	assert.Contains(t, text, "podfit/usage: cpu=1")
}

func TestACopyThatEndsOtherwiseSaysSo(t *testing.T) {
	// The change of env starts a rollout that has no room, and so leaves a pod pending.
	assert.False(t, reduced(node+"-- commands --\nkubectl create deploy web --image=nginx\n"+
		"kubectl set resources deploy web --requests=cpu=2\nkubectl set env deploy/web A=b\n").Same)
}

func TestRealPastesEndTheSameWithoutTheirPassword(t *testing.T) {
	const password = "not-a-real-secret-7431"
	for _, name := range []string{"describe.txt", "nodes-pods.yaml", "nodes-pods.json", "with-owners.yaml"} {
		text, err := os.ReadFile(filepath.Join("../../../testdata/pastes/cluster", name))
		require.NoError(t, err)
		require.Contains(t, string(text), password)
		got := reduced(string(text))
		assert.NotContains(t, got.Scenario.String(), password, name)
		assert.True(t, got.Same, name)
	}
}

func TestReportedSituationsEndTheSame(t *testing.T) {
	names, err := filepath.Glob("../../../testdata/recordings/reports/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		assert.True(t, reduced(string(text)).Same, name)
	}
}
