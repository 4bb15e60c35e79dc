package patch

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"podfit/core/internal/tree"
)

// maxCopied bounds the bytes that copy operations add, since each can double the object. The API server's limit is the same.
const maxCopied = 3 << 20

// JSON applies the operations of a JSON patch (RFC 6902). Its errors are ours, since the API server gives no cause.
func JSON(current *tree.Value, operations []*tree.Value) (*tree.Value, error) {
	copied := 0
	for i, operation := range operations {
		if operation.Str("op") == "copy" {
			if copied += len(find(current, pointer(operation.Str("from"))).JSON()); copied > maxCopied {
				return nil, errors.New("the patch copies more than the limit of 3 MB")
			}
		}
		var err error
		if current, err = operate(current, operation); err != nil {
			return nil, fmt.Errorf("operation %d: %w", i+1, err)
		}
	}
	return current, nil
}

func operate(current, operation *tree.Value) (*tree.Value, error) {
	op, path, value := operation.Str("op"), operation.Str("path"), operation.Field("value")
	if !strings.HasPrefix(path, "/") {
		return nil, errors.New("a path must start with /")
	}
	missing := func(path string) error { return errors.New("there is nothing at " + path) }
	switch op {
	case "test":
		if !tree.Equal(find(current, pointer(path)), value) {
			return nil, errors.New("the test of " + path + " failed")
		}
		return current, nil
	case "copy", "move":
		from := operation.Str("from")
		if value = find(current, pointer(from)); value == nil {
			return nil, missing(from)
		}
		if op == "move" {
			current = change(current, pointer(from), "remove", nil)
		}
		op = "add"
	case "add", "replace":
		if value == nil {
			value = tree.Null()
		}
	case "remove":
		value = nil
	default:
		return nil, errors.New("op must be add, remove, replace, move, copy or test")
	}
	if current = change(current, pointer(path), op, value); current == nil {
		return nil, missing(path)
	}
	return current, nil
}

func pointer(path string) []string {
	steps := strings.Split(path, "/")[1:]
	for i, step := range steps {
		steps[i] = strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")
	}
	return steps
}

func find(v *tree.Value, steps []string) *tree.Value {
	for _, step := range steps {
		if i, err := strconv.Atoi(step); err == nil && v.Is(tree.KindList) {
			v = v.Index(i)
		} else {
			v = v.Field(step)
		}
	}
	return v
}

// change adds, replaces or removes the value at a path. It returns nil if the path leads nowhere.
func change(v *tree.Value, steps []string, op string, value *tree.Value) *tree.Value {
	if len(steps) == 0 {
		return nil
	}
	if len(steps) > 1 {
		if value, op = change(find(v, steps[:1]), steps[1:], op, value), "replace"; value == nil {
			return nil
		}
	}
	if v.Is(tree.KindMap) {
		// The API server lets replace add a missing field.
		if op == "remove" && v.Field(steps[0]) == nil {
			return nil
		}
		return v.With(value, steps[0])
	}
	i, err := strconv.Atoi(steps[0])
	if steps[0] == "-" {
		i, err = v.Len(), nil
	}
	if err != nil || !v.Is(tree.KindList) || i < 0 || i > v.Len() || i == v.Len() && op != "add" {
		return nil
	}
	items := slices.Clone(v.Items)
	switch op {
	case "add":
		items = slices.Insert(items, i, value)
	case "remove":
		items = slices.Delete(items, i, i+1)
	default:
		items[i] = value
	}
	return tree.List(items...).Placed(v)
}
