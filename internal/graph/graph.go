// Package graph orders tasks by what must happen first.
//
// Each task is two events, its start and its end. A subtask starts after its parent starts, and ends
// before its parent ends. A blocked task starts after its blocker ends.
package graph

import (
	"container/heap"
	"slices"
)

// Link says that From blocks To.
type Link struct{ From, To int }

// Event is a task's start or end.
type Event struct {
	Task int
	End  bool
}

// Graph holds tasks by number.
type Graph struct {
	tasks []int
	index map[int]int
	next  [][]int // By event: 2i is the start of tasks[i], and 2i+1 its end.
}

// New takes tasks in the order to prefer, with a way to find their parents (0 for none).
// A parent or a link that names a task outside them is ignored.
func New(tasks []int, parentOf func(task int) int, links []Link) *Graph {
	g := &Graph{tasks: tasks, index: make(map[int]int, len(tasks)), next: make([][]int, 2*len(tasks))}
	for i, task := range tasks {
		g.index[task] = i
	}
	for i, task := range tasks {
		g.connect(2*i, 2*i+1)
		if parent, ok := g.index[parentOf(task)]; ok {
			g.connect(2*parent, 2*i)
			g.connect(2*i+1, 2*parent+1)
		}
	}
	for _, link := range links {
		from, hasFrom := g.index[link.From]
		if to, hasTo := g.index[link.To]; hasFrom && hasTo {
			g.connect(2*from+1, 2*to)
		}
	}
	return g
}

func (g *Graph) connect(from, to int) { g.next[from] = append(g.next[from], to) }

func (g *Graph) event(id int) Event { return Event{Task: g.tasks[id/2], End: id%2 == 1} }

// Unlink removes a link that the graph was made with.
func (g *Graph) Unlink(link Link) {
	from := 2*g.index[link.From] + 1
	g.next[from] = slices.DeleteFunc(g.next[from], func(to int) bool { return to == 2*g.index[link.To] })
}

// Order returns the events so that each follows all that it waits for, and otherwise as the tasks were given.
// It leaves out those in or behind a cycle.
func (g *Graph) Order() []Event {
	waiting := make([]int, len(g.next))
	for _, next := range g.next {
		for _, to := range next {
			waiting[to]++
		}
	}
	var ready queue
	for id, count := range waiting {
		if count == 0 {
			heap.Push(&ready, id)
		}
	}
	events := make([]Event, 0, len(g.next))
	for len(ready) > 0 {
		id := heap.Pop(&ready).(int)
		events = append(events, g.event(id))
		for _, to := range g.next[id] {
			if waiting[to]--; waiting[to] == 0 {
				heap.Push(&ready, to)
			}
		}
	}
	return events
}

// Cycle returns events that each wait for the one before, and the first for the last; or nil.
func (g *Graph) Cycle() []Event {
	const unseen, onPath, cleared = 0, 1, 2
	state := make([]byte, len(g.next))
	var path []Event
	var visit func(id int) []Event
	visit = func(id int) []Event {
		switch state[id] {
		case onPath:
			return path[slices.Index(path, g.event(id)):]
		case cleared:
			return nil
		}
		state[id], path = onPath, append(path, g.event(id))
		for _, to := range g.next[id] {
			if cycle := visit(to); cycle != nil {
				return cycle
			}
		}
		state[id], path = cleared, path[:len(path)-1]
		return nil
	}
	for id := range g.next {
		if state[id] != unseen {
			continue
		}
		if cycle := visit(id); cycle != nil {
			return cycle
		}
	}
	return nil
}

// queue gives the smallest event first.
type queue []int

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i] < q[j] }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(id any)       { *q = append(*q, id.(int)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
