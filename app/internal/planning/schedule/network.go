// Package schedule works out dates from dependencies. It is pure.
package schedule

import (
	"cmp"
	"slices"

	"slipway/internal/day"
	"slipway/internal/graph"
)

// Task is what scheduling needs to know of a task.
type Task struct {
	Number, Parent int
	Done           bool
	Start, Due     day.Day
	// Days is its estimate, in whole working days; 0 if it has none.
	Days int
}

// A task with only one of its dates lasts that one day.
func (t *Task) first() day.Day { return cmp.Or(t.Start, t.Due) }
func (t *Task) last() day.Day  { return cmp.Or(t.Due, t.Start) }

// Network is tasks, and what they wait for. A done task waits for nothing, and holds up nothing.
type Network struct {
	calendar Calendar
	nodes    []*node
	byNumber map[int]*node
	links    []graph.Link
	events   []graph.Event
}

type node struct {
	Task
	parent             *node
	children, blockers []*node
}

// NewNetwork takes tasks in outline order, and links that form no cycle.
func NewNetwork(tasks []Task, links []graph.Link, calendar Calendar) *Network {
	n := &Network{calendar: calendar, byNumber: make(map[int]*node, len(tasks))}
	numbers := make([]int, len(tasks))
	for i, task := range tasks {
		added := &node{Task: task, parent: n.byNumber[task.Parent]}
		if added.parent != nil {
			added.parent.children = append(added.parent.children, added)
		}
		n.nodes, n.byNumber[task.Number], numbers[i] = append(n.nodes, added), added, task.Number
	}
	for _, link := range links {
		if from, to := n.byNumber[link.From], n.byNumber[link.To]; from != nil && to != nil && !from.Done {
			n.links, to.blockers = append(n.links, link), append(to.blockers, from)
		}
	}
	n.events = graph.New(numbers, func(number int) int { return n.byNumber[number].Parent }, n.links).Order()
	return n
}

// eachOpen visits a task and those beneath it, unless they are done.
func (x *node) eachOpen(visit func(*node)) {
	if !x.Done {
		visit(x)
	}
	for _, child := range x.children {
		child.eachOpen(visit)
	}
}

func (x *node) hasOpenLeaf() bool {
	return len(x.children) == 0 && !x.Done || slices.ContainsFunc(x.children, (*node).hasOpenLeaf)
}

// span is the first and last day of the open work at and beneath a task.
func (x *node) span() (first, last day.Day) {
	x.eachOpen(func(open *node) {
		if date := open.first(); date != 0 {
			first, last = min(cmp.Or(first, date), date), max(last, open.last())
		}
	})
	return first, last
}

// Conflicts returns the links whose blocker ends after the task that it blocks has started.
func (n *Network) Conflicts() map[graph.Link]bool {
	conflicts := map[graph.Link]bool{}
	for _, link := range n.links {
		_, ends := n.byNumber[link.From].span()
		if starts, _ := n.byNumber[link.To].span(); starts != 0 && ends > starts {
			conflicts[link] = true
		}
	}
	return conflicts
}
