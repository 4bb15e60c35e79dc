package tree

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"
)

func TestChangesLeaveTheOriginalAlone(t *testing.T) {
	pod := Map("spec", Map("tolerations", List(Map("key", "a"))))
	changed := pod.With("n1", "spec", "nodeName").Append(Map("key", "b"), "spec", "tolerations")

	assert.JSONEq(t, `{"spec":{"tolerations":[{"key":"a"}]}}`, pod.JSON())
	assert.JSONEq(t, `{"spec":{"nodeName":"n1","tolerations":[{"key":"a"},{"key":"b"}]}}`, changed.JSON())
	assert.Same(t, pod, pod.Without("status", "phase"))
	assert.True(t, Equal(Map("a", 1, "b", 2), Map("b", 2, "a", 1)))
	assert.False(t, Equal(Map("a", 1), Map("a", "1")))
}

func TestYAMLIsLaidOutAsKubectlDoes(t *testing.T) {
	v := Map("z", List(Map("b", "yes", "a", Map())), "n10", "1", "n9", "a: b", "text", "one\ntwo\n", "message",
		"0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient cpu. preemption: none")
	assert.Equal(t, `message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient
  cpu. preemption: none'
n9: 'a: b'
n10: "1"
text: |
  one
  two
z:
- a: {}
  b: "yes"
`, v.YAML())
}

func TestAnyStringSurvivesBeingWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringOfN(rapid.RuneFrom([]rune("ab 1:#'\"\n-.")), 0, 120, -1)).Draw(t, "text")
		v, want := Map("k", List(String(text))), map[string]any{"k": []any{text}}
		for _, written := range []string{v.YAML(), v.PlainYAML()} {
			var got any
			require.NoError(t, yaml.Unmarshal([]byte(written), &got))
			require.Equal(t, want, got, written)
		}
		marshalled, err := json.MarshalIndent(want, "", "    ")
		require.NoError(t, err)
		require.Equal(t, string(marshalled), v.IndentedJSON("    "))
	})
}
