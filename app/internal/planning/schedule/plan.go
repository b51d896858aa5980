package schedule

import (
	"slipway/internal/day"
	"slipway/internal/fault"
)

// Request says how to date the open leaves that have no dates.
type Request struct {
	From day.Day
	// AtOnce is how many unassigned tasks can be worked on together.
	AtOnce int
	// Everything first clears the open tasks' dates.
	Everything bool
}

// Change is a task's new dates.
type Change struct {
	Number     int
	Start, Due day.Day
	// Pushed marks a task that had to make way for one that blocks it.
	Pushed bool
}

var errPastLastDay = fault.Limit.New("The plan would run past the year 9999.", "计划会超出 9999 年。")

// dater gives tasks dates, and pushes those that a new date runs into.
type dater struct {
	*planner
	before []Task
	// dating is false if it only pushes.
	dating bool
	pushed []bool
	// newEnds and newWaits are like ends and waits, and count only the dates that are new, so that old conflicts are left alone.
	newEnds, newWaits []day.Day
}

func (n *Network) newDater(request Request) *dater {
	d := &dater{
		planner: n.newPlanner(request.From, request.AtOnce), before: make([]Task, len(n.nodes)),
		pushed: make([]bool, len(n.nodes)), newEnds: n.dayForEach(0), newWaits: n.dayForEach(0),
	}
	for i, x := range n.nodes {
		d.before[i] = x.Task
	}
	return d
}

// Plan dates tasks, each after its prerequisites and when its person is free. A task that already has dates is pushed
// if a new date would run into it. The changes are in outline order.
func (n *Network) Plan(request Request) ([]Change, error) {
	d := n.newDater(request)
	d.dating = true
	for _, x := range n.nodes {
		if request.Everything && x.own && !x.Done && x.hasOpenLeaf() {
			x.Start, x.Due = 0, 0
		}
		d.hold(x)
	}
	return d.run(d.byUrgency())
}

// Push moves the chain of tasks that some moved tasks, or their subtasks, now run into.
func (n *Network) Push(moved []int) ([]Change, error) {
	d := n.newDater(Request{})
	for _, number := range moved {
		if x := n.byNumber[number]; x != nil {
			// A user may end a task on the day that the next one starts. That is no conflict.
			x.eachOpen(func(open *node) { d.newEnds[open.index] = max(0, open.last()-1) })
		}
	}
	return d.run(n.order(nil, n.links))
}

func (d *dater) run(events []event) ([]Change, error) {
	for _, x := range events {
		if x.end {
			d.end(x.node)
		} else {
			d.start(x.node)
		}
	}
	changes := []Change{}
	for i, x := range d.nodes {
		if x.Task != d.before[i] && x.ScheduledFrom != 0 && x.Start != 0 {
			d.scheduled = append(d.scheduled, x.Task)
		}
		if x.Start == d.before[i].Start && x.Due == d.before[i].Due {
			continue
		}
		if x.last() > day.Last {
			return nil, errPastLastDay
		}
		changes = append(changes, Change{x.Number, x.Start, x.Due, d.pushed[i]})
	}
	return changes, nil
}

// NewlyScheduled returns the tasks that Plan dated, and those that had their dates from a schedule before they were pushed.
func (n *Network) NewlyScheduled() []Task { return n.scheduled }

func (d *dater) start(x *node) {
	d.enter(x)
	var newEnd day.Day
	for _, blocker := range x.blockers {
		newEnd = max(newEnd, d.newEnds[blocker.index])
	}
	if d.newWaits[x.index] = newEnd; x.parent != nil {
		d.newWaits[x.index] = max(newEnd, d.newWaits[x.parent.index])
	}
	if newEnd != 0 {
		d.pushPast(x, newEnd)
	}
	if !d.dating || !x.isOpenLeaf() {
		return
	}
	if x.own && x.first() == 0 {
		d.place(x, d.ready(x), x.length())
		d.newEnds[x.index], x.ScheduledFrom = x.Due, d.from
	} else if d.pushed[x.index] && x.Person != nil {
		d.fitPushed(x)
	}
}

// pushPast moves a task's open subtree as one, unless it starts after a day. Each part keeps its working days.
func (d *dater) pushPast(x *node, date day.Day) {
	first, _ := x.span()
	if first == 0 || first > date {
		return
	}
	c, earliest := d.Calendar, d.waits[x.index]+1
	x.eachOpen(func(open *node) {
		if open.first() == 0 {
			return
		}
		d.teamOf(open)[0].release(open)
		open.moveTo(c.advance(earliest, c.Count(first, open.first()-1)))
		d.pushed[open.index] = true
	})
}

// moveTo starts a dated task on its person's first working day from a day on. It keeps its working days.
func (x *node) moveTo(date day.Day) {
	start := x.calendar.advance(date, 0)
	if x.Due != 0 {
		x.Due = x.calendar.advance(start, x.calendar.Count(x.first(), x.Due)-1)
	}
	if x.Start != 0 {
		x.Start = start
	}
}

// fitPushed moves a pushed leaf on, until its person is free for it.
func (d *dater) fitPushed(x *node) {
	w := d.teamOf(x)[0]
	wanted := w.taken(x)
	fit, _ := w.firstFit(wanted.from, roundUp(wanted.to-wanted.from, wholeDay)*wholeDay)
	if !w.isFree(wanted) {
		x.moveTo(x.calendar.advance(x.first(), fit.from/wholeDay-wanted.from/wholeDay))
	}
	d.hold(x)
}

func (d *dater) end(x *node) {
	if d.pushed[x.index] {
		d.newEnds[x.index] = x.last()
	}
	for _, child := range x.children {
		d.newEnds[x.index] = max(d.newEnds[x.index], d.newEnds[child.index])
	}
	if d.leave(x) {
		d.newEnds[x.index] = d.newWaits[x.index]
	}
}
