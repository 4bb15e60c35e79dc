package change

import (
	"errors"
	"fmt"
	"strings"

	"podfit/core/internal/edit"
	"podfit/core/internal/kube"
	"podfit/core/internal/replay"
	"podfit/core/internal/tree"
)

// tryMarks checks a pool's taints or labels.
func tryMarks(field string, marks *tree.Value) (*tree.Value, error) {
	return try(tree.Map("name", "node", "capacity", tree.Map("cpu", 1, "memory", "1Gi"), field, marks))
}

// Taint replaces one taint of a running node with another, each written key=value:Effect. Without old it adds,
// to the node or its whole pool, and without next it removes.
func (d *Draft) Taint(node *tree.Value, old, next string, wholePool bool) error {
	var taint kube.Taint
	if next != "" {
		made, err := tryMarks("taints", tree.Of([]string{next}))
		if err != nil {
			return err
		}
		taint = kube.ReadTaints(made)[0]
	}
	var replaced *kube.Taint
	for _, present := range kube.ReadTaints(node) {
		if present.String() == old {
			replaced = &present
		} else if present.Key == taint.Key && present.Effect == taint.Effect {
			return fmt.Errorf("node %s already has the taint %s", kube.Name(node), present)
		}
	}
	switch {
	case old == "":
		return d.addTaint(kube.Name(node), taint, wholePool)
	case replaced == nil:
		return fmt.Errorf("node %s has no taint %s", kube.Name(node), old)
	case fromCommand(replaced.Tree):
		if !d.rewriteWord(replaced.Tree.At, next) {
			d.undoByCommand("taint", kube.Name(node), replaced.Key+":"+replaced.Effect, next)
		}
		return nil
	}
	object, path := d.written(replaced.Tree)
	if object == nil { // a pool may write its taints as strings
		object, path = d.written(tree.String(old).Placed(replaced.Tree))
	}
	switch {
	case object == nil:
		return d.replaceCloudTaint(kube.Name(node), old, taint)
	case next == "":
		return d.remove(object, path, depthOf(object))
	case object.Follow(path).Is(tree.KindString):
		return d.set(object, path, tree.String(next))
	}
	return d.replace(object, path, taint.Object())
}

// replace changes only the fields of a map that differ.
func (d *Draft) replace(object *tree.Value, path tree.Path, next *tree.Value) error {
	for _, key := range []string{"key", "value", "effect"} {
		if !tree.Equal(object.Follow(path).Get(key), next.Get(key)) {
			if err := d.set(object, path.To(key), next.Get(key)); err != nil {
				return err
			}
		}
	}
	return nil
}

// depthOf is how many steps of a path must stay when its end is removed: a pool's entry always does.
func depthOf(object *tree.Value) int {
	if replay.IsCluster(object) {
		return 3
	}
	return 1
}

func (d *Draft) addTaint(node string, taint kube.Taint, wholePool bool) error {
	h, err := d.homeOf(node, wholePool)
	if err != nil {
		return err
	}
	item := taint.Object()
	if h.path != nil {
		item = tree.String(taint.String())
	}
	d.Scenario, err = edit.Append(d.Scenario, h.object, h.field("taints"), item)
	return err
}

// replaceCloudTaint turns a pool's automatic taints off, and writes out those that stay.
func (d *Draft) replaceCloudTaint(node, old string, next kube.Taint) error {
	var kept []kube.Taint
	found := false
	for _, made := range d.Fleet.Nodes {
		if kube.Name(made.Object) != node {
			continue
		}
		for _, taint := range kube.ReadTaints(made.Object) {
			switch {
			case taint.Tree.At.Known():
			case taint.String() == old:
				found = true
			default:
				kept = append(kept, taint)
			}
		}
	}
	if !found {
		return errors.New("this taint is not written in the scenario: Kubernetes keeps it for as long as its cause lasts")
	}
	if next.Key != "" {
		kept = append(kept, next)
	}
	pool := d.Fleet.PoolOf(node)
	err := d.set(pool.Doc, pool.Path.To("automaticTaints"), tree.Bool(false))
	for _, taint := range kept {
		err = errors.Join(err, d.addTaint(node, taint, true))
	}
	return err
}

// Label is Taint for labels, each written key=value.
func (d *Draft) Label(node *tree.Value, old, next string, wholePool bool) error {
	name := kube.Name(node)
	oldKey, _, _ := strings.Cut(old, "=")
	key, value, _ := strings.Cut(next, "=")
	if next != "" {
		if _, err := tryMarks("labels", tree.Map(key, value)); err != nil {
			return err
		}
	}
	if old == "" && !wholePool {
		oldKey = key // a label that is already there is changed where it was written
	}
	replaced := node.Get("metadata", "labels", oldKey)
	if fromCommand(replaced) {
		if !d.rewriteWord(replaced.At, next) {
			d.undoByCommand("label", name, oldKey, next)
		}
		return nil
	}
	h, err := d.homeOf(name, wholePool)
	if err != nil {
		return err
	}
	labels := h.field("labels")
	object, path := d.written(replaced)
	switch {
	case old == "":
	case object != nil && isLabel(path):
		h.object, labels = object, path[:len(path)-1]
		if next == "" {
			return d.remove(object, path, depthOf(object))
		}
	case h.path == nil:
		return fmt.Errorf("the label %s is not written in the scenario", oldKey)
	case key != oldKey:
		// The cloud's own label goes when the pool sets it to null.
		err = d.set(h.object, labels.To(oldKey), tree.Null())
		path = nil
	}
	if err == nil && next != "" {
		err = d.set(h.object, labels.To(key), tree.String(value))
	}
	if err == nil && old != "" && key != oldKey && path != nil {
		err = d.set(object, path, nil)
	}
	return err
}

func isLabel(path tree.Path) bool { return len(path) > 1 && path[len(path)-2] == "labels" }

// Cordon marks a node unschedulable from the start.
func (d *Draft) Cordon(node string) error {
	h, err := d.homeOf(node, false)
	if err != nil {
		return err
	}
	return d.set(h.object, h.field("unschedulable"), tree.Bool(true))
}

// Uncordon takes away whatever cordoned a running node. A drain did more than that, so it is followed by a command.
func (d *Draft) Uncordon(node *tree.Value) error {
	name := kube.Name(node)
	object, path := d.written(node.Get("spec", "unschedulable"))
	switch pool := d.Fleet.PoolOf(name); {
	case object == nil:
		if !d.dropCordon(name) {
			d.command("uncordon", name)
		}
		return nil
	case pool != nil && pool.Count > 1 && len(path) == len(pool.Path)+1:
		return d.set(object, pool.Path.To("nodes", name, "unschedulable"), tree.Bool(false))
	}
	// A pasted node also holds the taint that its cordon caused.
	for i, taint := range object.List("spec", "taints") {
		if taint.Str("key") == kube.UnschedulableTaint {
			return errors.Join(d.set(object, tree.Path{"spec", "taints", i}, nil), d.set(object, path, nil))
		}
	}
	return d.remove(object, path, depthOf(object))
}
