// Package tree arranges a board's tasks in memory, for the views that show them all.
package tree

import (
	"cmp"
	"slices"
	"strings"

	"slipway/store"
)

// Task is a task with its subtasks, and what is derived from them. Its assignee and milestone include inherited ones.
type Task struct {
	store.Node
	Children []*Task
	Level    int
	// First and Last are its own dates or, if it has none, the span of its subtasks.
	First, Last string
	// Leaves and DoneLeaves leave out those that were cancelled.
	Leaves, DoneLeaves int
	// Work is its estimate or the total of its subtasks, whichever is more. WorkLeft is the part that is still open.
	Work, WorkLeft int
	// OwnWork is the part of Work that no subtask accounts for.
	OwnWork int
	// Branch is true if it has subtasks, even after Keep has dropped them all.
	Branch bool
	// Context marks a task that Keep left only for what is beneath it, and Beneath counts what it kept there.
	Context bool
	Beneath int
}

// Dated reports whether the task has a date of its own.
func (t *Task) Dated() bool { return t.Start != "" || t.Due != "" }

// Late reports whether the task is open, and was due before a day.
func (t *Task) Late(today string) bool { return !t.Done && t.Due != "" && t.Due < today }

// Build returns the top-level tasks. Siblings are in outline order.
func Build(nodes []store.Node) []*Task {
	tasks, children := make([]Task, len(nodes)), map[int][]*Task{}
	pointers := make([]*Task, len(nodes))
	for i := range nodes {
		tasks[i].Node, pointers[i] = nodes[i], &tasks[i]
	}
	// Siblings mostly come together, so each run of them takes one look-up, and often no copy.
	for start, end := 0, 0; start < len(nodes); start = end {
		parent := nodes[start].Parent
		for end < len(nodes) && nodes[end].Parent == parent {
			end++
		}
		if run := pointers[start:end:end]; children[parent] == nil {
			children[parent] = run
		} else {
			children[parent] = append(children[parent], run...)
		}
	}
	for _, siblings := range children {
		slices.SortFunc(siblings, func(a, b *Task) int { return cmp.Or(strings.Compare(a.Rank, b.Rank), a.Number-b.Number) })
	}
	for _, root := range children[0] {
		root.grow(children)
	}
	return children[0]
}

// grow returns the span of all the dates at and beneath the task, apart from those of cancelled tasks.
func (t *Task) grow(children map[int][]*Task) (first, last string) {
	t.Children = children[t.Number]
	t.Branch = len(t.Children) > 0
	if t.First, t.Last = cmp.Or(t.Start, t.Due), cmp.Or(t.Due, t.Start); !t.Cancelled {
		first, last = t.First, t.Last
	}
	for _, child := range t.Children {
		child.Level = t.Level + 1
		child.AssigneeID, child.MilestoneID = cmp.Or(child.AssigneeID, t.AssigneeID), cmp.Or(child.MilestoneID, t.MilestoneID)
		if from, to := child.grow(children); from != "" {
			first, last = min(cmp.Or(first, from), from), max(last, to)
		}
		t.count(child)
	}
	if !t.Dated() {
		t.First, t.Last = first, last
	}
	t.addOwnWork()
	return first, last
}

func (t *Task) count(child *Task) {
	t.Leaves, t.DoneLeaves = t.Leaves+child.Leaves, t.DoneLeaves+child.DoneLeaves
	t.Work, t.WorkLeft = t.Work+child.Work, t.WorkLeft+child.WorkLeft
	if child.Branch || child.Cancelled {
		return
	}
	if t.Leaves++; child.Done {
		t.DoneLeaves++
	}
}

func (t *Task) addOwnWork() {
	if t.Cancelled {
		return
	}
	t.OwnWork = max(0, t.Estimate-t.Work)
	if t.Work += t.OwnWork; !t.Done {
		t.WorkLeft += t.OwnWork
	}
}

// Keep returns the trees with only the wanted tasks and those above them. What is derived stays as it was, and so do the trees given.
func Keep(tasks []*Task, wanted map[int]bool) (kept []*Task) {
	for _, task := range tasks {
		children, context := Keep(task.Children, wanted), !wanted[task.Number]
		if context && len(children) == 0 {
			continue
		}
		if task.Branch {
			task = new(*task)
			task.Children, task.Context = children, context
		}
		for _, child := range children {
			if task.Beneath += child.Beneath; !child.Context {
				task.Beneath++
			}
		}
		kept = append(kept, task)
	}
	return kept
}

// Flatten lists tasks and all beneath them, each before its subtasks.
func Flatten(tasks []*Task) (all []*Task) {
	var add func([]*Task)
	add = func(siblings []*Task) {
		for _, task := range siblings {
			all = append(all, task)
			add(task.Children)
		}
	}
	add(tasks)
	return all
}

// Sorted returns the trees with siblings in order at every level. Those that tie stay as they were, and so do the trees given.
func Sorted(tasks []*Task, compare func(a, b *Task) int) []*Task {
	sorted := slices.Clone(tasks)
	slices.SortStableFunc(sorted, compare)
	for i, task := range sorted {
		if len(task.Children) > 0 {
			sorted[i] = new(*task)
			sorted[i].Children = Sorted(task.Children, compare)
		}
	}
	return sorted
}

// InColumn compares tasks by their place in a list.
func InColumn(a, b *Task) int {
	return cmp.Or(strings.Compare(a.Position, b.Position), a.Number-b.Number)
}

// Numbers is never nil.
func Numbers(tasks []*Task) []int {
	numbers := make([]int, len(tasks))
	for i, task := range tasks {
		numbers[i] = task.Number
	}
	return numbers
}

// SetOf makes a set of task numbers.
func SetOf(numbers []int) map[int]bool {
	set := make(map[int]bool, len(numbers))
	for _, number := range numbers {
		set[number] = true
	}
	return set
}
