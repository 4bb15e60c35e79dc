package core

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"podfit/core/internal/assist"
)

func TestEveryDumpOfOneClusterGivesItsPods(t *testing.T) {
	type placed struct{ Namespace, Name, Node, Message string }
	var want []placed
	data, err := os.ReadFile("../testdata/pastes/cluster/expected.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &want))

	for _, name := range []string{"describe.txt", "nodes-pods.json", "nodes-pods.yaml", "with-owners.yaml"} {
		data, err := os.ReadFile("../testdata/pastes/cluster/" + name)
		require.NoError(t, err)
		// The cluster's own message is spoilt, so that repeating it cannot pass.
		data = regexp.MustCompile(`\d+/\d+ nodes`).ReplaceAll(data, []byte("0/99 nodes"))
		var got []placed
		for _, p := range Run(Request{Scenario: Parse(name, data)}).Pods {
			got = append(got, placed{p.Namespace, p.Name, p.Node, p.Message})
		}
		assert.ElementsMatch(t, want, got, name)
	}
}

func TestAQuickFixMendsTheFileThatHoldsTheMistake(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers:\n  - {name: é, image: a, resources: {limits: {memory: 1GB}}}\n"
	tabbed := "\t" + strings.ReplaceAll(pod, "\n", "\n\t")
	for text, want := range map[string]string{
		strings.ReplaceAll(pod, "\n", "\r\n"):                                 "",
		"-- commands --\nsleep 1\nkubectl apply -f - <<EOF\n" + pod + "EOF\n": "",
		"-- commands --\nkubectl apply -f - <<-EOF\n" + tabbed + "EOF\n":      "-- commands --\nkubectl apply -f - <<-EOF\n" + pod + "\tEOF\n",
	} {
		if want == "" {
			want = text
		}
		w := NewWorkspace()
		diagnostics := w.Run(Request{Scenario: Parse("a.yaml", []byte(text))}).Diagnostics
		problem := diagnostics[len(diagnostics)-1]
		mended, err := w.mend(problem, nil)
		require.NoError(t, err, diagnostics)
		assert.Equal(t, Parse("a.yaml", []byte(strings.Replace(want, "1GB", "1Gi", 1))), mended)

		problem.Line++
		_, err = w.mend(problem, nil)
		assert.Error(t, err, "a click on a problem that has moved")
	}
}

func TestCompletionKnowsTheNodesAsCommandsLeftThem(t *testing.T) {
	w := NewWorkspace()
	w.Run(Request{
		Scenario: Parse("a.yaml", []byte("apiVersion: podfit/v1\nkind: Cluster\nnodePools: [{name: a, machineType: e2-medium}]\n")),
		Commands: []string{"kubectl taint node a added=later:NoSchedule"},
	})
	options, err := w.complete(assist.Cursor{Before: "kind: Pod\nspec:\n  tolerations:\n  - key: "}, nil)
	require.NoError(t, err)
	assert.Equal(t, []assist.Option{{Label: "added", Text: "added"}}, options)
}
