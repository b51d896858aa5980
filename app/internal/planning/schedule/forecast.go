package schedule

import (
	"cmp"
	"slices"

	"slipway/internal/day"
)

// Leaf is an open leaf as the forecast sees it.
type Leaf struct {
	Number    int
	Person    *Person
	Milestone *Milestone
	// Work is the minutes of work that are left. Guessed is true if no estimate says so.
	Work    int
	Guessed bool
	Ends    day.Day
	// Held is true if it would end sooner but for a date that a user gave it.
	Held bool
}

// Forecast is when the open work will be done.
type Forecast struct {
	// Leaves are in outline order.
	Leaves  []Leaf
	planner *planner
}

type forecaster struct {
	*planner
	leaves []Leaf
	// keeps has the worker whose time a leaf holds on its present dates, if it is expected to keep to them.
	keeps []*worker
	kept  []bool
}

// Forecast schedules all open work from a day on. Dates that a schedule gave are worked out again, unless the task is
// under way. Dates that a user gave are a floor: the task neither starts nor ends before them.
func (n *Network) Forecast(from day.Day, atOnce int) Forecast {
	f := &forecaster{n.newPlanner(from, atOnce), make([]Leaf, len(n.nodes)), make([]*worker, len(n.nodes)), make([]bool, len(n.nodes))}
	f.keepDates()
	for _, x := range f.byUrgency() {
		if x.end {
			f.leave(x.node)
		} else if f.enter(x.node); x.isOpenLeaf() {
			f.forecast(x.node)
		}
	}
	return Forecast{slices.DeleteFunc(f.leaves, func(leaf Leaf) bool { return leaf.Number == 0 }), f.planner}
}

// keepDates books the work on other boards, and then the leaves that can still keep to their dates.
func (f *forecaster) keepDates() {
	// Whoever has an overdue task from a schedule has not come to its later tasks yet.
	behind := map[*Person]bool{}
	for _, x := range f.nodes {
		if !x.own {
			f.hold(x)
		} else if x.isOpenLeaf() && x.ScheduledFrom != 0 && x.last() < f.from {
			behind[x.Person] = true
		}
	}
	for _, x := range f.nodes {
		if !x.own || !x.isOpenLeaf() || x.Start == 0 || x.last() < f.from {
			continue
		}
		switch {
		case x.ScheduledFrom == 0 && x.Person == nil:
			f.kept[x.index] = true // As in a schedule, it is not one of the tasks that run at a time.
		case x.ScheduledFrom == 0:
			f.keep(x)
		case x.Start < f.from && !behind[x.Person]:
			x.Due = max(x.Due, x.calendar.advance(x.Start, x.days()-1)) // Its work may have grown since the schedule.
			f.keep(x)
		}
	}
}

// keep books what is left of a leaf's days, if someone is free for them.
func (f *forecaster) keep(x *node) {
	for _, w := range f.teamOf(x) {
		rest := w.taken(x)
		if x.ScheduledFrom != 0 { // The next task may share its last day.
			rest.to = min(rest.to, max(rest.from+x.length(), rest.to-wholeDay+1))
		}
		if rest.from = max(rest.from, x.calendar.morning(f.from)); rest.from < rest.to && w.isFree(rest) {
			w.book(x, rest)
			f.keeps[x.index], f.kept[x.index] = w, true
			return
		}
	}
}

func (f *forecaster) forecast(x *node) {
	if !x.own {
		if x.first() != 0 && x.last() < f.from { // A prerequisite that is overdue is still to be done.
			x.moveTo(f.ready(x))
		}
		return
	}
	leaf := Leaf{Number: x.Number, Person: x.Person, Milestone: x.Milestone, Work: cmp.Or(x.work, wholeDay), Guessed: x.work == 0}
	byUser, last, length := x.ScheduledFrom == 0, x.last(), x.length()
	if days := x.calendar.Count(x.Start, x.Due); byUser && x.work == 0 && x.Start != 0 && days > 0 {
		length, leaf.Work = days*wholeDay, x.workIn(days*wholeDay) // Its dates stand in for an estimate.
	}
	if f.kept[x.index] && f.waits[x.index] <= x.Start {
		leaf.Work, leaf.Held = min(leaf.Work, x.workIn(x.calendar.Count(f.from, last)*wholeDay)), byUser
	} else {
		if w := f.keeps[x.index]; w != nil {
			w.release(x)
		}
		if ready := f.ready(x); !byUser {
			f.place(x, max(ready, x.ScheduledFrom), length)
		} else {
			f.place(x, max(ready, x.Start), length)
			x.Due, leaf.Held = max(x.Due, last), last > x.Due
		}
	}
	leaf.Ends = min(x.last(), day.Last)
	f.leaves[x.index] = leaf
}

// workIn is how much of a task's work gets done in some minutes of working days.
func (x *node) workIn(minutes int) int {
	if x.Person == nil {
		return minutes
	}
	return minutes * x.Person.Share / 100
}

// Room is how many minutes of work a person has time for until a milestone, beside their work for earlier milestones
// and on other boards. For nil, it is the room for unassigned work.
func (f Forecast) Room(person *Person, milestone *Milestone) (minutes int) {
	p, someTask := f.planner, &node{Task: Task{Person: person}}
	window := p.calendarOf(person).period(max(p.from, milestone.Start), milestone.Due)
	for _, w := range p.teamOf(someTask) {
		free := window.to - window.from
		for _, b := range w.bookings {
			if other := b.task.Milestone; !b.task.own || other != nil && other.Due < milestone.Due {
				free -= b.overlap(window)
			}
		}
		minutes += max(0, free)
	}
	return someTask.workIn(minutes)
}
