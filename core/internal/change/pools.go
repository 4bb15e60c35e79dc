package change

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"podfit/core/internal/edit"
	"podfit/core/internal/input"
	"podfit/core/internal/kube"
	"podfit/core/internal/machine"
	"podfit/core/internal/replay"
	"podfit/core/internal/tree"
)

const (
	// mostCopies bounds how many Node objects one change writes or rewrites; a pool's count has no such cost.
	mostCopies = 100
)

var errTooMany = fmt.Errorf("at most %d Node objects can be changed at once: use a pool for more", mostCopies)

// Group is a pool, or else some Node objects that are alike.
type Group struct {
	Pool  *machine.Pool
	Nodes []string
}

// MachineType gives a group another machine type. Each Node object becomes a pool of one under its own name.
func (d *Draft) MachineType(g Group, machineType string) error {
	if _, err := try(tree.Map("name", "node", "machineType", machineType)); err != nil {
		return err
	}
	if g.Pool == nil {
		return d.nodesToPools(g.Nodes, machineType)
	}
	entry := machine.WithType(g.Pool.Entry, machineType)
	if _, err := try(entry); err != nil {
		return err
	}
	replaced := g.Pool.Doc.Each(func(item *tree.Value) *tree.Value {
		if item == g.Pool.Entry {
			return entry
		}
		return item
	}, "nodePools")
	var err error
	d.Scenario, err = edit.ReplaceObject(d.Scenario, g.Pool.Doc, replaced)
	return err
}

func (d *Draft) nodesToPools(names []string, machineType string) error {
	if len(names) > mostCopies {
		return errTooMany
	}
	var entries []*tree.Value
	var changes []edit.Change
	for _, name := range names {
		node, err := d.nodeObject(name)
		if err != nil {
			return err
		}
		entry, err := entryLike(node, machineType)
		if err != nil {
			return err
		}
		entries, changes = append(entries, entry), append(changes, edit.Change{Object: node})
	}
	var err error
	if d.Scenario, err = edit.Apply(d.Scenario, changes...); err != nil {
		return err
	}
	return d.AddPools(entries...)
}

// entryLike returns a pool of one that keeps a Node's name, zone, labels, taints and cordon.
func entryLike(node *tree.Value, machineType string) (*tree.Value, error) {
	entry := tree.Map("name", kube.Name(node), "machineType", machineType)
	if zone := node.Str("metadata", "labels", kube.ZoneLabel); zone != "" {
		entry = entry.With([]string{zone}, "zones")
	}
	made, err := try(entry)
	if err != nil {
		return nil, err
	}
	for _, key := range node.Names("metadata", "labels") {
		if value := node.Str("metadata", "labels", key); !describesMachine(key) && !tree.Equal(made.Get("metadata", "labels", key), tree.String(value)) {
			entry = entry.With(value, "labels", key)
		}
	}
	for _, taint := range kube.ReadTaints(node) {
		if taint.Key != kube.UnschedulableTaint {
			entry = entry.Append(tree.String(taint.String()), "taints")
		}
	}
	entry = entry.With(tree.OmitEmpty(node.Bool("spec", "unschedulable")), "unschedulable")
	if node.Get("metadata", "uid") != nil {
		entry = entry.With(false, "systemPods") // a pasted cluster brings its own
	}
	_, err = try(entry)
	return entry, err
}

func describesMachine(label string) bool {
	_, name, _ := strings.Cut(label, "/")
	return slices.Contains([]string{"instance-type", "arch", "machine-family"}, name)
}

// Count sets how many nodes a group has.
func (d *Draft) Count(g Group, count int) error {
	switch pool := g.Pool; {
	case count < 0 || count > machine.MaxNodes || pool != nil && len(d.Fleet.Nodes)-pool.Count+count > machine.MaxNodes:
		return fmt.Errorf("a cluster has from 0 to %d nodes", machine.MaxNodes)
	case pool == nil:
		return d.countNodes(g.Nodes, count)
	case pool.Entry.Get("count") != nil || count == 0:
	case count == 1:
		return nil
	case d.mentions(pool.Name) > 1:
		// A count would rename the node from under the pods and commands that name it.
		more := pool.Entry.Without("nodes").With(d.FreeName(pool.Name+"-more"), "name").With(count-1, "count")
		return d.AddPools(more)
	}
	return d.set(g.Pool.Doc, g.Pool.Path.To("count"), tree.Int(int64(count)))
}

// countNodes deletes the last Node objects, or copies the last one, which keeps a real node's allocatable.
func (d *Draft) countNodes(names []string, count int) error {
	if max(count-len(names), len(names)-count) > mostCopies {
		return errTooMany
	}
	for _, name := range names[min(count, len(names)):] {
		node, err := d.nodeObject(name)
		if err != nil {
			return err
		}
		if err := d.set(node, nil, nil); err != nil {
			return err
		}
	}
	if count <= len(names) {
		return nil
	}
	model, err := d.nodeObject(names[len(names)-1])
	if err != nil {
		return err
	}
	file, _, _ := model.At.Resolve()
	if file == input.Commands || model.At.Source.Origin != tree.FromYAML || model.Get("metadata", "uid") != nil {
		file = "cluster.yaml"
	}
	var added []string
	for range count - len(names) {
		name := d.FreeName(kube.Name(model)+"-copy", added...)
		added = append(added, name)
		d.Scenario = edit.AddObject(d.Scenario, file, copyOf(model, name))
	}
	return nil
}

func copyOf(node *tree.Value, name string) *tree.Value {
	labels := node.Get("metadata", "labels")
	if labels.Get(kube.HostnameLabel) != nil {
		labels = labels.With(name, kube.HostnameLabel)
	}
	var taints []*tree.Value
	for _, taint := range kube.ReadTaints(node) {
		if !strings.HasPrefix(taint.Key, "node.kubernetes.io/") { // the model's own condition, not its make
			taints = append(taints, taint.Object())
		}
	}
	return tree.Map("apiVersion", "v1", "kind", "Node", "metadata", tree.Map("name", name, "labels", labels),
		"spec", tree.OmitEmpty(tree.Map("taints", tree.OmitEmpty(taints))),
		"status", tree.Map("capacity", node.Get("status", "capacity"), "allocatable", node.Get("status", "allocatable")))
}

// AddPool adds a pool of a machine type, under a name that is free.
func (d *Draft) AddPool(machineType string, count int) error {
	entry := tree.Map("name", d.FreeName("pool"), "machineType", machineType, "count", count)
	if _, err := try(entry); err != nil {
		return err
	}
	return d.AddPools(entry)
}

// AddPools adds entries to the first Cluster document, which is made if there is none.
func (d *Draft) AddPools(entries ...*tree.Value) (err error) {
	i := slices.IndexFunc(d.Objects, replay.IsCluster)
	if i < 0 {
		d.Scenario = edit.AddObject(d.Scenario, "cluster.yaml", machine.Document(entries...))
		return nil
	}
	for _, entry := range entries {
		if d.Scenario, err = edit.Append(d.Scenario, d.Objects[i], tree.Path{"nodePools"}, entry); err != nil {
			return err
		}
	}
	return nil
}

// FreeName returns stem, or stem with a number, such that no pool or node has or will take the name.
func (d *Draft) FreeName(stem string, reserved ...string) string {
	taken := slices.Clone(reserved)
	for _, pool := range d.Fleet.Pools {
		taken = append(taken, pool.Name)
	}
	for _, made := range d.Fleet.Nodes {
		taken = append(taken, kube.Name(made.Object))
	}
	for _, object := range d.Objects {
		if object.Str("kind") == "Node" {
			taken = append(taken, kube.Name(object))
		}
	}
	name := stem
	clashes := func(other string) bool {
		number, numbered := strings.CutPrefix(other, name+"-")
		return other == name || numbered && strings.Trim(number, "0123456789") == ""
	}
	for n := 2; slices.ContainsFunc(taken, clashes); n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}

// mentions counts where a name stands as a whole word in the scenario's files, outside comments.
func (d *Draft) mentions(name string) (count int) {
	for _, file := range d.Scenario.Files {
		if !strings.HasSuffix(file.Name, ".md") && file.Name != "hints" {
			for line := range strings.Lines(file.Text) {
				code, _, _ := strings.Cut(line, "#")
				for word := range strings.FieldsFuncSeq(code, func(r rune) bool { return strings.ContainsRune(" \t\r\n\"',:=/[]{}", r) }) {
					if word == name {
						count++
					}
				}
			}
		}
	}
	return count
}
