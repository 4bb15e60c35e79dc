// Package change turns a wish about a node, a pool or a pod into an edit of the
// scenario's text. It finds where the thing was written, be that a Node, a pool
// or a command line, and edits it there, so that the scenario can be replayed as
// if it had always been so.
package change

import (
	"errors"
	"fmt"
	"slices"

	"podfit/core/internal/edit"
	"podfit/core/internal/input"
	"podfit/core/internal/kube"
	"podfit/core/internal/kubectl/shell"
	"podfit/core/internal/machine"
	"podfit/core/internal/release"
	"podfit/core/internal/replay"
	"podfit/core/internal/tree"
)

// Draft is a scenario that is being changed. Each method edits Scenario, which is worthless after an error.
type Draft struct {
	Scenario input.Scenario
	Objects  []*tree.Value // as read from the scenario before any change
	Fleet    machine.Fleet
}

// Of starts a draft of a run's scenario.
func Of(run *replay.Run) *Draft {
	d := &Draft{run.Scenario, slices.Clip(run.Objects), run.Fleet}
	// What commands applied is not among the set-up's objects, but is written somewhere too.
	if len(run.Commands) > 0 {
		pooled := map[string]bool{}
		for _, made := range run.Fleet.Nodes {
			pooled[kube.Name(made.Object)] = true
		}
		for _, node := range run.Cluster.Nodes() {
			if !pooled[node.Name] {
				d.know(node.Object.Source)
			}
		}
		for _, workload := range run.Cluster.Workloads() {
			d.know(workload.Top().Source)
		}
		for _, pod := range run.Cluster.Pods() {
			if pod.Owner == nil {
				d.know(pod.Source())
			}
		}
	}
	return d
}

func (d *Draft) know(object *tree.Value) {
	if object != nil && object.At.Known() && !fromCommand(object) {
		d.Objects = append(d.Objects, object)
	}
}

// Release sets the release that the Cluster document names.
func (d *Draft) Release(name string) error {
	for _, object := range d.Objects {
		if replay.IsCluster(object) && machine.Release(object) != nil {
			return d.set(object, tree.Path{"kubernetes"}, tree.String(name))
		}
	}
	return errors.New("no Cluster document names a release")
}

// Usage states what one container of a running pod uses, in the workload that the pod came from.
func (d *Draft) Usage(pod *tree.Value, container, amounts string) error {
	containers := pod.List("spec", "containers")
	if len(containers) == 0 {
		return errors.New("there is no such pod")
	}
	key := kube.UsageAnnotation
	if named := key + "." + container; containers[0].Str("name") != container || pod.Get("metadata", "annotations", named) != nil {
		key = named
	}
	// The path ends in spec, containers, 0, name, and the metadata stands beside that spec.
	if object, path := d.written(containers[0].Get("name")); len(path) >= 4 {
		return d.set(object, path[:len(path)-4].To("metadata", "annotations", key), tree.String(amounts))
	}
	d.command("annotate", "pod", kube.Name(pod), "-n", kube.Namespace(pod), key+"="+amounts, "--overwrite")
	return nil
}

// written finds the object, as read, that holds a value of the running cluster.
func (d *Draft) written(v *tree.Value) (*tree.Value, tree.Path) {
	for _, object := range d.Objects {
		if v != nil && object.At.Source == v.At.Source {
			if path, ok := object.PathTo(v); ok {
				return object, path
			}
		}
	}
	return nil, nil
}

// home is where a node's own labels, taints and cordon are written.
type home struct {
	object *tree.Value
	path   tree.Path // to a pool's entry or one of its nodes; nil in a Node object
}

func (h home) field(name string) tree.Path {
	switch {
	case h.path != nil:
		return h.path.To(name)
	case name == "labels":
		return tree.Path{"metadata", name}
	}
	return tree.Path{"spec", name}
}

func (d *Draft) homeOf(node string, wholePool bool) (home, error) {
	pool := d.Fleet.PoolOf(node)
	switch {
	case pool == nil:
		object, err := d.nodeObject(node)
		return home{object: object}, err
	case wholePool || pool.Count == 1:
		return home{pool.Doc, pool.Path}, nil
	}
	return home{pool.Doc, pool.Path.To("nodes", node)}, nil
}

func (d *Draft) nodeObject(name string) (*tree.Value, error) {
	for _, object := range d.Objects {
		if object.Str("kind") == "Node" && kube.Name(object) == name {
			return object, nil
		}
	}
	return nil, fmt.Errorf("node %s is not written in any file", name)
}

// set puts a value at a path, or deletes what is there if the value is nil.
func (d *Draft) set(object *tree.Value, path tree.Path, v *tree.Value) (err error) {
	d.Scenario, err = edit.Apply(d.Scenario, edit.Change{Object: object, Path: path, Value: v})
	return err
}

// remove deletes a field, together with the maps above it that held nothing else, up to a depth.
func (d *Draft) remove(object *tree.Value, path tree.Path, depth int) error {
	for len(path) > depth && object.Follow(path[:len(path)-1]).Len() == 1 {
		path = path[:len(path)-1]
	}
	return d.set(object, path, nil)
}

func (d *Draft) command(words ...string) {
	line := "kubectl"
	for _, word := range words {
		line += " " + shell.Quote(word)
	}
	d.Scenario = edit.AppendCommand(d.Scenario, line)
}

// try makes a node from a pool's entry, so that a change is refused before it can take a whole pool away.
func try(entry *tree.Value) (*tree.Value, error) {
	fleet, err := machine.Try(entry.Without("count"), release.Default())
	if err != nil {
		return nil, err
	}
	return fleet.Nodes[0].Object, nil
}
