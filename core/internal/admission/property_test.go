package admission

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"podfit/core/internal/input"
	"podfit/core/internal/kube"
	"podfit/core/internal/release"
	"podfit/core/internal/tree"
)

// recordedObjects are of every kind, with and without mistakes.
func recordedObjects(t *testing.T) (objects []*tree.Value) {
	paths, err := filepath.Glob("../../../testdata/recordings/admission/*.txtar")
	require.NoError(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		objects = append(objects, input.NewReader().Read(input.Split(path, string(text)).Files[0], 1, nil).Objects...)
	}
	require.NotEmpty(t, objects)
	return objects
}

// damaged returns v with one value, somewhere within it, removed or replaced.
func damaged(t *rapid.T, v *tree.Value) *tree.Value {
	if v.Len() == 0 || rapid.IntRange(0, 5).Draw(t, "stop") == 5 {
		return rapid.SampledFrom([]*tree.Value{
			tree.Null(), tree.Map(), tree.List(), tree.List(tree.Null()), tree.List(tree.Map()), tree.String(""), tree.String(" "),
			tree.String("9Ei"), tree.String("@"), tree.Int(0), tree.Int(-1), tree.Bool(true),
		}).Draw(t, "value")
	}
	out := *v
	out.Items = slices.Clone(v.Items)
	i := v.Len() - 1 - rapid.IntRange(0, v.Len()-1).Draw(t, "from the end")
	out.Items[i] = damaged(t, v.Items[i])
	return &out
}

func TestADamagedObjectIsStoredOrRefusedWithACause(t *testing.T) {
	objects := recordedObjects(t)
	var store shelf
	for _, obj := range objects {
		if stored, err := Create(Prepare(obj, release.Default()), shelf{}, release.Default()); err == nil {
			store = append(store, stored)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		rel := rapid.SampledFrom(release.All()).Draw(t, "release")
		for range 20 {
			old := rapid.SampledFrom(objects).Draw(t, "object")
			obj := damaged(t, old)
			if !obj.Is(tree.KindMap) {
				continue
			}
			before := obj.JSON()
			prepared := Prepare(obj, rel)
			if stored, err := Create(prepared, store, rel); err != nil {
				require.NotEmpty(t, err.Causes, err.Message)
			} else {
				require.True(t, tree.Equal(Default(prepared.Object, rel), prepared.Object), "defaulting twice changes %s", stored.JSON())
				for _, quota := range store.List("ResourceQuota", "") {
					_ = CheckQuota(quota, stored, kube.Resources{}, rel)
				}
			}
			if kube.KindOf(obj) == kube.KindOf(old) {
				_, _ = Update(old, prepared, store, rel)
			}
			_ = Default(obj, rel) // objects from a real cluster skip the checks
			require.Equal(t, before, obj.JSON(), "the object as read is shared, and must not change")
		}
	})
}

func TestEveryRefusalOfARecordedObjectHasAPlace(t *testing.T) {
	for _, obj := range recordedObjects(t) {
		if _, err := Create(Prepare(obj, release.Default()), shelf{}, release.Default()); err != nil {
			for _, cause := range err.Causes {
				require.True(t, cause.At.Known(), cause.Message)
			}
		}
	}
}
