package input

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"podfit/core/internal/diag"
)

// survives checks what must hold for any text: no panic, a cause for every
// failure, places that exist, and fixes that can be made.
func survives(t *testing.T, data []byte) {
	s := Split("main.yaml", Decode(data))
	text := s.Files[0].Text
	r := read(text)
	require.True(t, !r.Broken || diag.HasError(r.Diagnostics))
	lines := strings.Count(unixLines(text), "\n")
	require.Equal(t, strings.Count(unixLines(dropMarks(text)), "\n"), strings.Count(Clean(text), "\n"), "cleaning keeps every line")
	for _, d := range r.Diagnostics {
		_, line, _ := d.At.Resolve()
		require.True(t, line >= 1 && line <= lines+2, "%s is on line %d", d.Message, line)
		if d.Fix != nil {
			read(mended(text, d))
		}
	}
}

func FuzzPaste(f *testing.F) {
	entries, err := os.ReadDir("../../../testdata/pastes")
	require.NoError(f, err)
	for _, entry := range entries {
		if !entry.IsDir() {
			f.Add([]byte(sample(f, entry.Name())))
		}
	}
	f.Add([]byte("  1\tapiVersion: v1\n  2\tkind: Pod\n  3\tspec: &a\n  4\t  <<: {os: [*a]}\n"))
	f.Add([]byte(`{"kind":"PodList","apiVersion":"v1","items":[{"spec":{"a":"\ud83d"}},{}]}`))
	f.Fuzz(survives)
}

func FuzzShortCuts(f *testing.F) {
	for _, name := range []string{"cluster/with-owners.yaml", "describe/1.34.yaml", "helm-output.yaml"} {
		for _, d := range Documents(sample(f, name)) {
			f.Add(d.Text)
		}
	}
	f.Add("a:\n- b: 'c' # d\n  e:\n\n  f:\n  - |+\n    g\n\n  - h\n    i\n# j\nk:{\"l\":1}: {}\nyes: ~\nm: \"\"\nm: [n]\n")
	f.Add("  a: \n    ? 1\n  c:\n")
	f.Fuzz(func(t *testing.T, text string) { agreeWithParser(t, Clean(Decode([]byte(text)))) })
}

func FuzzDescribe(f *testing.F) {
	for _, name := range []string{"cluster/describe.txt", "describe/old.txt", "describe/1.34.txt"} {
		for _, part := range strings.Split(sample(f, name), "\n\n\n") {
			f.Add([]byte(part))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		survives(t, data)
		AsYAML(File{Text: Decode(data)})
	})
}
