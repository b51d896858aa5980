// Package schedule works out dates from estimates, dependencies and people's time. It is pure.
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
	Board          string
	Done           bool
	Start, Due     day.Day
	// Estimate is in minutes, and 0 if it has none.
	Estimate int
	// Person and Milestone are its own or inherited, and may be nil.
	Person    *Person
	Milestone *Milestone
	// ScheduledFrom is set if a schedule gave the task its present dates. It is the first day of that schedule.
	ScheduledFrom day.Day
}

// Person does one task at a time.
type Person struct {
	ID string
	// Share is the part of each working day that they give, in per cent.
	Share   int
	DaysOff []day.Day
}

// Milestone is a day by which some tasks should be done. Only a sprint has a Start.
type Milestone struct{ Start, Due day.Day }

// Network is tasks, and what they wait for. A done task waits for nothing, and holds up nothing.
// Plan and Forecast change its dates.
type Network struct {
	Calendar  *Calendar
	nodes     []*node
	byNumber  map[int]*node
	links     []graph.Link
	calendars map[*Person]*Calendar
	scheduled []Task
}

type node struct {
	Task
	// index is its place in the outline.
	index              int
	parent             *node
	children, blockers []*node
	// own is true on the boards that are being planned.
	own bool
	// calendar is its person's.
	calendar *Calendar
	// work is a leaf's estimate, or its share of a parent's. It is 0 if there is neither.
	work int
}

type event struct {
	*node
	end bool
}

// NewNetwork takes the boards to plan, tasks in outline order, and links that form no cycle.
// A task on another board keeps its dates unless it is pushed.
func NewNetwork(boards []string, tasks []Task, links []graph.Link, calendar *Calendar) *Network {
	n := &Network{
		Calendar: calendar, nodes: make([]*node, len(tasks)),
		byNumber: make(map[int]*node, len(tasks)), calendars: map[*Person]*Calendar{nil: calendar},
	}
	nodes := make([]node, len(tasks))
	for i, task := range tasks {
		x := &nodes[i]
		*x = node{Task: task, index: i, parent: n.byNumber[task.Parent], own: slices.Contains(boards, task.Board), calendar: n.calendarOf(task.Person)}
		if x.parent != nil {
			x.parent.children = append(x.parent.children, x)
		}
		n.nodes[i], n.byNumber[task.Number] = x, x
	}
	for _, link := range links {
		if from, to := n.byNumber[link.From], n.byNumber[link.To]; from != nil && to != nil && !from.Done {
			n.links, to.blockers = append(n.links, link), append(to.blockers, from)
		}
	}
	for _, x := range n.nodes {
		if x.parent == nil {
			x.shareEstimates()
		}
	}
	return n
}

func (n *Network) calendarOf(person *Person) *Calendar {
	if n.calendars[person] == nil {
		n.calendars[person] = n.Calendar.without(person.DaysOff)
	}
	return n.calendars[person]
}

// order returns the events so that each follows all that it waits for. Otherwise tasks go by a day, and then as in the outline.
func (n *Network) order(by []day.Day, links []graph.Link) []event {
	nodes := n.nodes
	if by != nil {
		nodes = slices.Clone(nodes)
		slices.SortFunc(nodes, func(a, b *node) int { return cmp.Or(int(by[a.index]-by[b.index]), a.index-b.index) })
	}
	numbers := make([]int, len(nodes))
	for i, x := range nodes {
		numbers[i] = x.Number
	}
	ordered := graph.New(numbers, func(number int) int { return n.byNumber[number].Parent }, links).Order()
	events := make([]event, len(ordered))
	for i, e := range ordered {
		events[i] = event{n.byNumber[e.Task], e.End}
	}
	return events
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

func (x *node) isOpenLeaf() bool { return len(x.children) == 0 && !x.Done }

func (x *node) hasOpen() bool { return !x.Done || slices.ContainsFunc(x.children, (*node).hasOpen) }

func (x *node) hasOpenLeaf() bool {
	return x.isOpenLeaf() || slices.ContainsFunc(x.children, (*node).hasOpenLeaf)
}

func (x *node) hasOpenDates() bool {
	return !x.Done && x.first() != 0 || slices.ContainsFunc(x.children, (*node).hasOpenDates)
}

// isDatedWork is true of an open task whose dates are not broken down by those of its subtasks.
func (x *node) isDatedWork() bool {
	return !x.Done && x.first() != 0 && !slices.ContainsFunc(x.children, (*node).hasOpenDates)
}

func (x *node) first() day.Day { return cmp.Or(x.Start, x.Due) }

// last is the due date. A task with only a start lasts as long as its work.
func (x *node) last() day.Day {
	if x.Due != 0 || x.Start == 0 || x.days() == 1 {
		return cmp.Or(x.Due, x.Start)
	}
	return x.calendar.advance(x.Start, x.days()-1)
}

// earlier passes over a day that is not set.
func earlier(a, b day.Day) day.Day { return min(cmp.Or(a, b), cmp.Or(b, a)) }

// span is the first and last day of the open work at and beneath a task.
func (x *node) span() (first, last day.Day) {
	x.eachOpen(func(open *node) {
		first, last = earlier(first, open.first()), max(last, open.last())
	})
	return first, last
}

// End is the last day of the open work on the boards that are being planned.
func (n *Network) End() (end day.Day) {
	for _, x := range n.nodes {
		if x.own && !x.Done {
			end = max(end, x.last())
		}
	}
	return min(end, day.Last)
}

// LastDay is a task's due date or, if it has only a start, the day on which its work would end.
func (n *Network) LastDay(number int) day.Day { return min(n.byNumber[number].last(), day.Last) }
