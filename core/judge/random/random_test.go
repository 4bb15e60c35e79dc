package random

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"podfit/core/internal/admission"
	"podfit/core/internal/input"
	"podfit/core/internal/kube"
	"podfit/core/internal/release"
)

func TestASeedAlwaysGivesTheSameWellFormedScenario(t *testing.T) {
	for seed := range uint64(200) {
		text := Scenario(seed)
		require.Equal(t, text, Scenario(seed))
		reading := input.NewReader().Read(input.Split("", text).Files[0], 1, nil)
		require.Empty(t, reading.Diagnostics, text)
		for _, obj := range reading.Objects {
			require.Nil(t, admission.Prepare(obj, release.Default()).Err, text)
		}
		assert.Equal(t, "subject", kube.Name(reading.Objects[len(reading.Objects)-1]))
	}
}
