package kube

import "podfit/core/internal/tree"

// Node is what scheduling reads of a node.
type Node struct {
	Name          string
	Labels        Labels
	Taints        []Taint
	Unschedulable bool
	Capacity      Resources
	Allocatable   Resources
	Images        map[string]int64 // bytes, by each of an image's names
	Tree          *tree.Value
}

// ReadNode reads a Node object.
func ReadNode(obj *tree.Value) *Node {
	n := &Node{
		Name: Name(obj), Labels: LabelsOf(obj), Taints: ReadTaints(obj), Tree: obj,
		Unschedulable: obj.Bool("spec", "unschedulable"),
		Capacity:      ReadResources(obj.Get("status", "capacity")),
		Allocatable:   ReadResources(obj.Get("status", "allocatable")),
	}
	if images := obj.List("status", "images"); len(images) > 0 {
		n.Images = map[string]int64{}
		for _, image := range images {
			for _, name := range image.Strings("names") {
				n.Images[name] = image.Int("sizeBytes")
			}
		}
	}
	return n
}

// Ready reports whether the node's Ready condition is true.
func (n *Node) Ready() bool { return Condition(n.Tree, "Ready").Str("status") == "True" }
