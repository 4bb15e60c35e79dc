package input

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"podfit/core/internal/tree"
)

// Lines made of YAML's own parts reach corners that changing bytes at random seldom does.
func TestTheShortCutAgreesWithTheParserOnAnyLines(t *testing.T) {
	indent := rapid.SampledFrom([]string{"", "", "", " ", "  ", "  ", "    "})
	lead := rapid.SampledFrom([]string{"a: ", "b: ", "c:", "a:", "- ", "- a: ", "- b:", "-   c: ", "- - ", "-", "", "? ", "<<: ", "'k': "})
	value := rapid.SampledFrom([]string{
		"", "", "", "x", "x", "1", "y", "x y", "x:y", "x: y", "x #c", "#c", "#é", "é", "-x", "'x'", "'x", "x'", `"x"`, `"x\n"`, `"x`, "{}", "[]",
		"[x,", "x]", "{a: 1}", "|", "|+", ">-", "|1", "&r x", "&r", "*r", "!!str 1", "---", "{{ .Values.x }}", "x  ",
	})
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for range 50 {
			text.Reset()
			for range rapid.IntRange(1, 5).Draw(t, "lines") {
				text.WriteString(indent.Draw(t, "indent") + lead.Draw(t, "lead") + value.Draw(t, "value") + "\n")
			}
			agreeWithParser(t, text.String())
		}
	})
}

// agreeWithParser checks that whatever the short cut accepts, yaml.v3 reads alike, places included.
func agreeWithParser(t require.TestingT, text string) {
	source := &tree.Source{Text: text}
	short, general := builder{source: source}, builder{source: source}
	if got := short.plain(); got != nil {
		want := general.general()
		require.NoError(t, general.err, "%q", text)
		require.Equal(t, outlineOf(want), outlineOf(got), "%q", text)
		require.Equal(t, said(general.diagnostics), said(short.diagnostics), "%q", text)
		require.Equal(t, general.suspects, short.suspects, "%q", text)
	}
}

func outlineOf(v *tree.Value) string {
	text := fmt.Sprintf("%d %q %q at %d:%d under %d:%d\n", v.Kind, v.Text, v.Keys, v.At.Line, v.At.Column, v.KeyAt.Line, v.KeyAt.Column)
	for _, item := range v.Items {
		text += outlineOf(item)
	}
	return text
}

func TestARealDumpTakesTheShortCut(t *testing.T) {
	for _, name := range []string{"cluster/with-owners.yaml", "cluster/nodes-pods.json", "describe/1.23.yaml"} {
		for _, d := range Documents(sample(t, name)) {
			b := builder{source: &tree.Source{Text: d.Text}}
			require.NotNil(t, b.shortCut(), d.Text)
		}
	}
}
