package core_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"podfit/core"
	"podfit/core/internal/recording"
)

// TestRecordings holds podfit to what real control planes answered. RECORDINGS names another folder than the project's own.
func TestRecordings(t *testing.T) {
	folder := os.Getenv("RECORDINGS")
	if folder == "" {
		folder = filepath.Join("..", "testdata", "recordings")
	}
	files, err := recording.Find(folder)
	require.NoError(t, err)
	for _, file := range files {
		name, err := filepath.Rel(folder, strings.TrimSuffix(file.Path, ".json"))
		require.NoError(t, err)
		t.Run(filepath.ToSlash(name), func(t *testing.T) {
			t.Parallel()
			want, err := recording.Read(file.Path)
			require.NoError(t, err)
			text, err := os.ReadFile(file.Scenario)
			require.NoError(t, err)
			require.True(t, core.HasRelease(file.Release), "the release table has no row for %s", file.Release)

			result := core.Run(core.Request{Scenario: core.Parse(filepath.Base(file.Scenario), text), Kubernetes: file.Release})

			printed, err := json.Marshal(result)
			require.NoError(t, err)
			var got recording.Recording
			require.NoError(t, json.Unmarshal(printed, &got))
			assert.Equal(t, want.Kubernetes, got.Kubernetes, "the patch release")
			for _, difference := range recording.Compare(want, &got) {
				t.Error(difference)
			}
			if len(want.Rejected) > 0 {
				assert.Contains(t, string(printed), `"severity":"error"`, "a refusal must be reported as an error")
			}
		})
	}
}
