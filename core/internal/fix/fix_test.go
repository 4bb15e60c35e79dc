package fix

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"podfit/core/internal/cluster"
	"podfit/core/internal/explain"
	"podfit/core/internal/input"
	"podfit/core/internal/replay"
)

func pools(entries ...string) string {
	return "-- cluster.yaml --\napiVersion: podfit/v1\nkind: Cluster\nnodePools:\n- " + strings.Join(entries, "\n- ") + "\n"
}

func node(fields string) string {
	return pools("{name: a, capacity: {cpu: 2, memory: 4Gi}" + fields + "}")
}

func spec(fields, container string) string {
	return "{" + fields + "containers: [{name: app, image: nginx" + container + "}]}"
}

func pod(spec string) string {
	return "-- pod.yaml --\napiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: " + spec + " # mine\n"
}

func workload(kind, replicas, spec string) string {
	return "-- web.yaml --\napiVersion: apps/v1\nkind: " + kind + "\nmetadata: {name: web}\nspec:\n  replicas: " + replicas + " # mine\n" +
		"  selector: {matchLabels: {app: web}}\n  template:\n    metadata: {labels: {app: web}}\n    spec: " + spec + "\n"
}

func cpu(amount string) string { return ", resources: {requests: {cpu: " + amount + "}}" }

func commands(lines ...string) string { return "-- commands --\n" + strings.Join(lines, "\n") + "\n" }

func play(text string, o replay.Options) *replay.Run {
	return replay.Play(input.Split("main.yaml", text), o)
}

func pendingOf(run *replay.Run) []*cluster.Pod {
	return slices.DeleteFunc(slices.Clone(run.Cluster.Pods()), func(p *cluster.Pod) bool { return !explain.Stuck(run, p) })
}

func fixesOf(t *testing.T, text string, o Options) []*Fix {
	t.Helper()
	run := play(text, replay.Options{})
	require.NotEmpty(t, pendingOf(run), "%v", run.Diagnostics)
	return Search(run, pendingOf(run)[0], o)
}

func named(t *testing.T, fixes []*Fix, summary string) *Fix {
	t.Helper()
	var summaries []string
	for _, f := range fixes {
		summaries = append(summaries, f.Summary)
	}
	require.Contains(t, summaries, summary)
	return fixes[slices.Index(summaries, summary)]
}

func TestEachFixPlacesThePod(t *testing.T) {
	const (
		tainted = `, taints: ["team=a:NoSchedule"]`
		apart   = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: " +
			"[{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, "
		claim = "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], "
	)
	cloud := pools("{name: web, machineType: e2-medium}")
	for _, c := range []struct{ name, scenario, summary, says string }{
		{"a request is lowered to what is free", cloud + pod(spec("", cpu("1"))), "Lower the CPU request from 1 to 704m", "Places it on web."},
		{"the next machine type is picked", cloud + pod(spec("", cpu("1"))), "Use e2-standard-2 in place of e2-medium for pool web", "is replaced"},
		{"a request that came from a limit is stated", node("") + pod(spec("", ", resources: {limits: {cpu: 3, memory: 1Gi}}")), "Lower the CPU request from 3 to 2", "from Guaranteed to Burstable"},
		{"replicas share the room", node("") + workload("Deployment", "3", spec("", cpu("1"))), "Lower the CPU request from 1 to 666m", "All 3 replicas run"},
		{"the fewest nodes are added", node(", count: 1") + workload("Deployment", "5", spec("", cpu("1"))), "Add 2 nodes to pool a", "All 5 replicas run"},
		{"an empty pool is grown", node(", count: 0") + pod(spec("", "")), "Add a node to pool a", "Places it on a-1."},
		{"a toleration is added", node(tainted) + workload("StatefulSet", "1", spec("", "")), "Tolerate team=a:NoSchedule", "kubectl delete pod web-0"},
		{"a toleration is corrected", node(tainted) + pod(spec("tolerations: [{key: team, value: b}], ", "")), "Change the team toleration's value to a", "replace --force"},
		{"a pool's taint goes from all its nodes", node(tainted+", count: 2") + pod(spec("", "")), "Remove the taint team=a:NoSchedule from a-1 and a-2", "kubectl taint nodes a-1 a-2 team=a:NoSchedule-"},
		{"two taints go", node(`, taints: ["x:NoSchedule", "y=1:NoExecute"]`) + pod(spec("", "")), "Remove the taint x:NoSchedule from a, and remove the taint y=1:NoExecute from a", "Places it"},
		{"changes are combined", node(tainted+", unschedulable: true") + pod(spec("", cpu("3"))), "Uncordon a, tolerate team=a:NoSchedule, and lower the CPU request from 3 to 2", "kubectl uncordon a"},
		{"a node is labelled", node("") + pod(spec("nodeSelector: {disk: ssd}, ", "")), "Label a with disk=ssd", "kubectl label nodes a disk=ssd"},
		{"a slip in a selector is corrected", node(", labels: {disktype: ssd}") + pod(spec("nodeSelector: {diskType: ssd}, ", "")), "Correct the node selector's key diskType to disktype", "Places it"},
		{"replicas may share a node", node("") + workload("Deployment", "2", spec(apart, "")), "Make the anti-affinity preferred rather than required", "replaces its 1 running pod"},
		{"a gate is removed", node("") + pod(spec("schedulingGates: [{name: wait}], ", "")), "Remove the scheduling gates", "kubectl patch pod web"},
		{"a missing node is not named", node("") + pod(spec("nodeName: gone, ", "")), "Remove nodeName: gone", "Places it on a."},
		{"a claim is made", cloud + pod(spec(claim, "")), "Create the claim data", "kubectl apply -f - <<'EOF'"},
		{"a later pod pays for the room", node("") + pod(spec("nodeSelector: {disk: ssd}, ", cpu("2"))) + "-- late.yaml --\napiVersion: v1\nkind: Pod\nmetadata: {name: late}\nspec: " + spec("", cpu("1")) + "\n", "Label a with disk=ssd", "Leaves late pending."},
		{"a command's taint is undone where it was written", node("") + workload("Deployment", "1", spec("", "")) + commands("kubectl taint nodes a x:NoExecute"), "Remove the taint x:NoExecute from a", "Places it"},
		{"a command that overrides the file is followed by another", node("") + workload("Deployment", "0", spec("", "")) + commands("kubectl set resources deploy web --requests=cpu=3", "kubectl scale deploy web --replicas=1"), "Lower the CPU request from 3 to 2", "Places it"},
		{"a pod from kubectl run is made again", node(tainted) + commands("kubectl run web --image=nginx # mine"), "Tolerate team=a:NoSchedule", "Places it on a."},
		{"a pod from kubectl run is replaced", node("") + commands(`kubectl run web --image=nginx --overrides='{"spec":{"nodeSelector":{"x":"z"}}}' # mine`), "Remove x=z from the node selector", "Places it on a."},
		{"a rollout makes its own room", node("") + workload("Deployment", "1", spec("", cpu("2"))) + commands("kubectl rollout restart deploy web"), "Set maxUnavailable to 1, so that the rollout stops an old pod first", "one replica fewer"},
		{"a node that is down comes back", node("") + workload("Deployment", "1", spec("", "")) + commands("node down a", "sleep 400", "kubectl scale deploy web --replicas=2"), "Bring a back up", "Both replicas run"},
	} {
		t.Run(c.name, func(t *testing.T) {
			fixes := fixesOf(t, c.scenario, Options{})
			f := named(t, fixes, c.summary)
			assert.Contains(t, strings.Join(slices.Concat([]string{f.Result}, f.SideEffects, f.Commands), "\n"), c.says)
			for _, f := range fixes {
				text := f.Scenario.String()
				assert.Contains(t, text, "# mine", f.Summary)
				assert.NotEmpty(t, f.Diff, f.Summary)
				assert.False(t, waits(play(text, replay.Options{}), "web"), f.Summary)
				assertCommandsWork(t, c.scenario, f, "web")
			}
		})
	}
}

func waits(run *replay.Run, prefix string) bool {
	return slices.ContainsFunc(pendingOf(run), func(p *cluster.Pod) bool { return strings.HasPrefix(p.Name, prefix) })
}

// assertCommandsWork types a fix's commands into the unchanged cluster, where podfit's kubectl has all that they use.
func assertCommandsWork(t *testing.T, scenario string, f *Fix, prefix string) {
	t.Helper()
	if slices.ContainsFunc(f.Commands, func(line string) bool { return line[0] == '#' || strings.Contains(line, "--local") }) {
		return
	}
	run := play(scenario, replay.Options{Commands: f.Commands})
	for _, command := range run.Commands {
		assert.Zero(t, command.Exit, "%s: %s", command.Text, command.Output)
	}
	// Other pods keep the room that they took while this one waited.
	if f.Harm == "" {
		assert.False(t, waits(run, prefix), "%q", f.Commands)
	}
}

func TestALoweredRequestIsTheMostThatFits(t *testing.T) {
	scenario := func(amount string) string { return node("") + workload("StatefulSet", "3", spec("", cpu(amount))) }
	named(t, fixesOf(t, scenario("1"), Options{}), "Lower the CPU request from 1 to 666m")
	assert.True(t, waits(play(scenario("667m"), replay.Options{}), "web"))
}

func TestAFixThatPlacesOnlySomeSaysHowMany(t *testing.T) {
	scenario := node(`, maxPods: 2, taints: ["x:NoSchedule"]`) + workload("Deployment", "3", spec("", ""))
	f := named(t, fixesOf(t, scenario, Options{Locked: []string{"cluster.yaml"}}), "Tolerate x:NoSchedule")
	assert.Equal(t, "Places only some: 2 of 3 pods run, where 0 did.", f.Result)
}

func TestLockedFilesStayAsTheyAre(t *testing.T) {
	fixes := fixesOf(t, node(`, taints: ["x:NoSchedule"]`)+pod(spec("", "")), Options{Locked: []string{"pod.yaml"}})
	require.NotEmpty(t, fixes)
	for _, f := range fixes {
		assert.Equal(t, "cluster.yaml", f.Diff[0].File, f.Summary)
	}
}

func TestASearchEndsWhenAskedTo(t *testing.T) {
	fixes := fixesOf(t, node(`, taints: ["x:NoSchedule"]`)+pod(spec("", "")), Options{Found: func(*Fix) bool { return false }})
	assert.Len(t, fixes, 1)
}

func TestAFixHoldsWithoutTheCallersRelease(t *testing.T) {
	// GKE reserves less memory from 1.37, so what just fits there is too much for the scenario's own 1.34.
	declared := strings.Replace(pools("{name: a, machineType: e2-standard-32}"), "nodePools", "kubernetes: '1.34'\nnodePools", 1)
	scenario := declared + pod(spec("", ", resources: {requests: {memory: 130Gi}}"))
	for _, release := range []string{"1.34", "1.37"} {
		run := play(scenario, replay.Options{Kubernetes: release})
		fixes := Search(run, pendingOf(run)[0], Options{})
		require.NotEmpty(t, fixes)
		for _, f := range fixes {
			assert.NotNil(t, replay.Play(f.Scenario, replay.Options{}).Cluster.Pod("default", "web").Node, f.Summary)
		}
	}
}

func TestFixesForARealCluster(t *testing.T) {
	whole, err := os.ReadFile("../../../testdata/pastes/cluster/with-owners.yaml")
	require.NoError(t, err)
	for _, name := range []string{"describe.txt", "nodes-pods.yaml", "nodes-pods.json", "with-owners.yaml"} {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile("../../../testdata/pastes/cluster/" + name)
			require.NoError(t, err)
			fixes := fixesOf(t, string(text), Options{})
			require.GreaterOrEqual(t, len(fixes), 3)
			assert.Contains(t, fixes[0].Commands[0], " deployment api -n shop ")
			for _, f := range fixes {
				run := play(f.Scenario.String(), replay.Options{})
				assert.Empty(t, pendingOf(run), f.Summary)
				assert.Len(t, run.Cluster.List("Pod", "shop"), 3, f.Summary)
				// Whatever the paste left out, its commands must work on the whole cluster.
				assertCommandsWork(t, string(whole), f, "api")
			}
		})
	}
}

func TestARestoredStatefulSetIsEditedWithItsPendingPod(t *testing.T) {
	const owned = "metadata: {name: web-0, uid: p, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: s, controller: true}]}"
	scenario := node("") + strings.Replace(workload("StatefulSet", "1", spec("", cpu("3"))), "{name: web}", "{name: web, uid: s}", 1) +
		strings.Replace(pod(spec("", cpu("3"))), "metadata: {name: web}", owned, 1)
	f := named(t, fixesOf(t, scenario, Options{}), "Lower the CPU request from 3 to 2")
	assert.Equal(t, []string{"web.yaml", "pod.yaml"}, []string{f.Diff[0].File, f.Diff[1].File})
	assert.Equal(t, []string{"kubectl set resources statefulset web -n default -c app --requests=cpu=2", "kubectl delete pod web-0 -n default --ignore-not-found"}, f.Commands)
}

func TestCommandsQuoteWhatAPasteHolds(t *testing.T) {
	// Nothing validates a restored object, so its names can hold anything.
	scenario := "apiVersion: v1\nkind: Node\nmetadata: {name: \"a; echo 'hi'\", uid: n1}\nspec: {unschedulable: true}\n" +
		"status: {allocatable: {cpu: 1, memory: 1Gi, pods: 9}}\n---\napiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: " + spec("", "")
	assert.Equal(t, []string{`kubectl uncordon 'a; echo '\''hi'\'''`}, fixesOf(t, scenario, Options{})[0].Commands)
}
