package shell

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The expected outputs are those of GNU grep and coreutils.
func TestFilter(t *testing.T) {
	const text = "Name: a\nTaints: x\n  y\nName: b\nend\nTaints: z+\n"
	for _, test := range []struct {
		command, want string
		exit          int
	}{
		{"grep -A1 Taints", "Taints: x\n  y\n--\nTaints: z+\n", 0},
		{"grep -n -B 1 y", "2-Taints: x\n3:  y\n", 0},
		{"grep -1 end", "Name: b\nend\nTaints: z+\n", 0},
		{`grep -i END\|name:.A`, "Name: a\nend\n", 0},
		{"grep end|y", "", 1},
		{"egrep ^(end|..y)", "  y\nend\n", 0},
		{"grep z+", "Taints: z+\n", 0},
		{"grep -vc Name", "4\n", 0},
		{"grep -w -e a -e Nam", "Name: a\n", 0},
		{"grep -o -m1 [Tx]", "T\nx\n", 0},
		{"grep --after-context=1 --color=auto b", "Name: b\nend\n", 0},
		{"head -2", "Name: a\nTaints: x\n", 0},
		{"head -n -5", "Name: a\n", 0},
		{"tail -n 1", "Taints: z+\n", 0},
		{"tail -n +5", "end\nTaints: z+\n", 0},
		{"tail -99", text, 0},
		{"wc -l", "6\n", 0},
		{"wc", "      6      10      45\n", 0},
		{"sort -r", "end\nTaints: z+\nTaints: x\nName: b\nName: a\n  y\n", 0},
		{"grep --null x", "the option --null is not supported", 2},
		{"grep -A", "option requires an argument -- 'A'", 2},
		{"egrep (", "invalid regular expression: (", 2},
		{"head -n x", "invalid number of lines: 'x'", 1},
	} {
		t.Run(test.command, func(t *testing.T) {
			words := strings.Fields(test.command)
			got, exit, err := Filter(words[0], words[1:], func([]string) (string, error) { return text, nil })
			if err != nil {
				got = err.Error()
			}
			assert.Equal(t, test.want, got)
			assert.Equal(t, test.exit, exit)
		})
	}
}

func TestUniqCountsNeighbours(t *testing.T) {
	assert.Equal(t, []string{"      2 a", "      1 b", "      1 a"}, uniq([]string{"a", "a", "b", "a"}, true))
}
