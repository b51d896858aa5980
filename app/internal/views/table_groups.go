package views

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/say"
)

func checkGroup(by string) (err error) {
	if !strings.HasPrefix(by, fieldPrefix) {
		_, err = values.OneOf(cmp.Or(by, "list"), say.New("kind of group", "分组方式"), "list", "priority", "assignee", "milestone", "label")
	}
	return err
}

// groupsOf returns the key and the trees of each group. A field that is gone gives way to the lists.
func groupsOf(tx *tasks.Tx, found *Selection, by string) (keys []string, trees [][]*tree.Task, err error) {
	if err := checkGroup(by); err != nil {
		return nil, nil, err
	}
	if cmp.Or(by, "list") != "list" {
		if valueOf, order, err := laneValues(tx, &found.scope, tree.Flatten(found.Roots), by); err != nil || valueOf != nil {
			keys, trees = byValue(found.Roots, valueOf, order)
			return keys, trees, err
		}
	}
	lists, trees := found.byColumn(found.Roots)
	places := make(map[*tree.Task]int, len(found.Roots))
	for i, root := range found.Roots {
		places[root] = i
	}
	for i, own := range trees {
		slices.SortFunc(own, func(a, b *tree.Task) int { return places[a] - places[b] })
		keys = append(keys, lists[i].ID)
	}
	return keys, trees, nil
}

// byValue keeps a subtask with its parent, unless it has another value. It leaves out the groups that are empty.
func byValue(roots []*tree.Task, valueOf map[int]string, order []string) (keys []string, trees [][]*tree.Task) {
	tops := map[string][]*tree.Task{}
	var place func(task, parent *tree.Task, inherited string)
	place = func(task, parent *tree.Task, inherited string) {
		own, value := *task, cmp.Or(valueOf[task.Number], inherited)
		if own.Children = nil; parent != nil && value == inherited {
			parent.Children = append(parent.Children, &own)
		} else {
			tops[value] = append(tops[value], &own)
		}
		for _, child := range task.Children {
			place(child, &own, value)
		}
	}
	for _, root := range roots {
		place(root, nil, "")
	}
	for _, value := range append(slices.Clip(order), "") {
		if own := withoutIdleContext(tops[value]); len(own) > 0 {
			keys, trees = append(keys, value), append(trees, own)
		}
	}
	return keys, trees
}

// withoutIdleContext drops the tasks that a filter kept only for subtasks that are now in other groups.
func withoutIdleContext(siblings []*tree.Task) []*tree.Task {
	return slices.DeleteFunc(siblings, func(task *tree.Task) bool {
		task.Children = withoutIdleContext(task.Children)
		return task.Context && len(task.Children) == 0
	})
}
