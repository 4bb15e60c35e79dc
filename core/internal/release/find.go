package release

import (
	"strconv"
	"strings"
	"sync"
)

// All returns the releases, oldest first.
var All = sync.OnceValue(func() []*Release {
	var all []*Release
	var r Release
	for _, row := range rows {
		row.change(&r)
		r.Version, r.Name = row.version, row.version[:strings.LastIndexByte(row.version, '.')]
		r.Minor, _ = minorOf(row.version)
		copied := r
		all = append(all, &copied)
	}
	return all
})

// Default returns the newest release.
func Default() *Release { return All()[len(rows)-1] }

// Names returns the releases' names, oldest first.
func Names() []string {
	var names []string
	for _, r := range All() {
		names = append(names, r.Name)
	}
	return names
}

// Find returns the release that a version such as 1.34 or v1.34.3 belongs to, or nil.
func Find(version string) *Release {
	if r, exact := Nearest(version); exact {
		return r
	}
	return nil
}

// Nearest returns the closest release to a version such as v1.28.3-gke.100, or
// nil if the text is no version. Later patches changed the wording most, so a
// tie goes to the newer release.
func Nearest(version string) (nearest *Release, exact bool) {
	minor, ok := minorOf(version)
	if !ok {
		return nil, false
	}
	gap := func(r *Release) int { return max(r.Minor-minor, minor-r.Minor) }
	for _, r := range All() {
		if nearest == nil || gap(r) <= gap(nearest) {
			nearest = r
		}
	}
	return nearest, nearest.Minor == minor
}

func minorOf(version string) (int, bool) {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(version, "v"), "1.")
	digits, _, _ := strings.Cut(rest, ".")
	minor, err := strconv.Atoi(digits)
	return minor, ok && err == nil
}
