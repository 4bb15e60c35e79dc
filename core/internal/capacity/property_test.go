package capacity

import (
	"errors"
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"podfit/core/internal/machine"
	"podfit/core/internal/replay"
)

// TestMain makes the draws repeatable, unless -rapid.seed asks for others.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

var someTypes = []string{"e2-medium", "e2-standard-2", "n2-standard-2", "n2-highmem-4", "t2a-standard-2", "t3.medium", "m7g.large", "Standard_D2s_v3"}

// scenario draws a pool named p, perhaps another, and a few Deployments named w0, w1...
func scenario(t *rapid.T) string {
	pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
	entries := []string{fmt.Sprintf("name: p, machineType: %s, count: %d%s%s", pick("type", someTypes...), rapid.IntRange(1, 4).Draw(t, "nodes"),
		pick("zones", "", ", zones: [z-a, z-b]", ", zones: [z-a, z-b, z-c]"), pick("setting", "", "", ", maxPods: 10", ", nodes: {p-1: {taints: ['a=b:NoSchedule']}}"))}
	if rapid.Bool().Draw(t, "second pool") {
		entries = append(entries, "name: q, capacity: {cpu: 2, memory: 4Gi}"+pick("taint", "", ", taints: ['a=b:NoSchedule']"))
	}
	text := pools(entries...) + urgent + pick("agent", "", workload("DaemonSet", "agent", "", podSpec("cpu: 200m, memory: 300Mi", "")))
	for i := range rapid.IntRange(1, 3).Draw(t, "workloads") {
		name := fmt.Sprint("w", i)
		spread := "topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: " + name + "}}}],"
		text += deployment(name, rapid.IntRange(0, 4).Draw(t, "replicas"),
			"cpu: "+pick("cpu", "50m", "300m", "700m", "1200m")+", memory: "+pick("memory", "200Mi", "1Gi", "2500Mi"),
			pick("rule", "", "", apart(name), apart("w0"), spread, "priorityClassName: urgent,", "tolerations: [{operator: Exists}],"))
	}
	return text
}

// census returns the node of every pod that has one, and how many of w0's are placed and how many pods wait.
func census(run *replay.Run) (nodes map[string]string, running, waiting int) {
	nodes = map[string]string{}
	for _, p := range run.Cluster.Pods() {
		if p.NodeName == "" {
			waiting++
		} else if nodes[p.Name] = p.NodeName; p.Workload() == "Deployment/w0" {
			running++
		}
	}
	return nodes, running, waiting
}

func TestNMoreFitMeansNArePlacedAndOneMoreIsNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := play(t, scenario(t))
		got, err := More(run, Workload{"Deployment", "default", "w0"}, nil)
		require.NoError(t, err)
		before, running, _ := census(run)
		require.Equal(t, running, got.Placed)
		replicas := int(run.Cluster.Get("Deployment", "default", "w0").Int("spec", "replicas"))
		fits := func(more int) bool {
			scale := fmt.Sprint("kubectl scale deployment w0 --replicas=", replicas+more)
			after, now, _ := census(replay.Play(run.Scenario, replay.Options{Commands: []string{scale}, Plain: true}))
			for name, node := range before {
				if after[name] != node {
					return false
				}
			}
			return now == replicas+more
		}
		require.True(t, got.More == 0 || fits(got.More), "%d more are not all placed", got.More)
		require.False(t, fits(got.More+1), "%d more are placed too", got.More+1)
	})
}

func TestFewestIsTheFirstCountThatPlacesEverythingOnceWrittenDown(t *testing.T) {
	const enough = 18 // a node for each pod that can be drawn, a tainted one, and a spare in each zone
	rapid.Check(t, func(t *rapid.T) {
		run := play(t, scenario(t))
		name := rapid.SampledFrom(someTypes).Draw(t, "type to try")
		sizer, err := NewSizer(run, "p", nil)
		require.NoError(t, err)
		got, err := sizer.Fewest(name)
		require.NoError(t, err)
		excused := 0
		for _, count := range sizer.excused {
			excused += count
		}
		if excused > 0 {
			t.Skip("some pods are set aside")
		}
		first := -1
		for count := 0; count <= enough && first < 0; count++ {
			resized, err := Resize(run, "p", name, count)
			require.NoError(t, err)
			if _, _, waiting := census(replay.Play(resized, replay.Options{})); waiting == 0 {
				first = count
			}
		}
		require.Equal(t, []any{first >= 0, max(0, first)}, []any{got.Fits, got.Nodes}, got.Blocker)
	})
}

func TestAComparisonSaysWhatEachTypeWouldAlone(t *testing.T) {
	types := machine.Search("2 cpu 8gi", nil)[:60]
	run := play(t, pools("name: p, machineType: e2-small")+deployment("web", 9, "cpu: 400m, memory: 1500Mi", "")+deployment("db", 2, "cpu: 1", apart("db")))
	together, err := NewSizer(run, "p", nil)
	require.NoError(t, err)
	rows := 0
	together.Compare(types, func(row Sizing) {
		alone, err := NewSizer(run, "p", nil)
		require.NoError(t, err)
		want, err := alone.Fewest(row.Type.Name)
		require.NoError(t, err)
		require.Equal(t, []any{want.Fits, want.Nodes, want.Waste}, []any{row.Fits, row.Nodes, row.Waste}, row.Type.Name)
		rows++
	})
	require.Len(t, types, rows)
}
