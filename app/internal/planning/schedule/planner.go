package schedule

import (
	"slices"

	"slipway/internal/day"
)

// planner has what a schedule and a forecast share. Both walk the events in order, so whatever a task waits for has its dates by then.
type planner struct {
	*Network
	from  day.Day
	teams map[*Person]team
	// fillsGaps lets a task use the time that an earlier one spends waiting. Without people, tasks keep to the outline's order.
	fillsGaps bool
	// waits is the last day of all that a task waits for, and ends the last day of the task and its subtasks.
	// opens is the latest start of the tasks above it. All go by a task's index.
	waits, ends, opens []day.Day
}

func (n *Network) newPlanner(from day.Day, atOnce int) *planner {
	unassigned := make(team, max(1, atOnce))
	for i := range unassigned {
		unassigned[i] = newWorker()
	}
	return &planner{
		Network: n, from: from, teams: map[*Person]team{nil: unassigned},
		fillsGaps: slices.ContainsFunc(n.nodes, func(x *node) bool { return x.own && x.Person != nil && x.isOpenLeaf() }),
		waits:     n.dayForEach(0), ends: n.dayForEach(0), opens: n.dayForEach(0),
	}
}

func (n *Network) dayForEach(date day.Day) []day.Day {
	return slices.Repeat([]day.Day{date}, len(n.nodes))
}

func (p *planner) teamOf(x *node) team {
	if p.teams[x.Person] == nil {
		p.teams[x.Person] = team{newWorker()}
	}
	return p.teams[x.Person]
}

// hold keeps a person's time for a task that has dates.
func (p *planner) hold(x *node) {
	if x.Person != nil && x.isDatedWork() && (len(x.children) == 0 || !x.own) {
		w := p.teamOf(x)[0]
		w.book(x, w.taken(x))
	}
}

// byUrgency orders the events so that the work of earlier milestones comes first, along with whatever it waits for.
func (p *planner) byUrgency() []event {
	events := p.order(nil, p.links)
	if !slices.ContainsFunc(p.nodes, func(x *node) bool { return x.own && x.Milestone != nil }) {
		return events
	}
	// startFor and endFor are the earliest due date of a milestone that needs the task to have started, or to have ended.
	startFor, endFor := p.dayForEach(never), p.dayForEach(never)
	for _, x := range slices.Backward(events) {
		if x.end {
			if x.parent != nil {
				endFor[x.index] = min(endFor[x.index], endFor[x.parent.index])
			}
			continue
		}
		due := min(startFor[x.index], endFor[x.index])
		if !x.own {
			due = 0 // Another board's task takes nobody's turn, so it never holds up this board's order.
		} else if x.Milestone != nil && x.isOpenLeaf() {
			due = min(due, x.Milestone.Due)
		}
		startFor[x.index] = due
		if x.parent != nil {
			startFor[x.parent.index] = min(startFor[x.parent.index], due)
		}
		for _, blocker := range x.blockers {
			if x.own {
				endFor[blocker.index] = min(endFor[blocker.index], due)
			}
		}
	}
	return p.order(startFor, p.links)
}

// never is after any day that a plan can reach.
const never = day.Day(1 << 40)

// enter works out what a task waits for.
func (p *planner) enter(x *node) {
	if above := x.parent; above != nil {
		p.waits[x.index], p.opens[x.index] = p.waits[above.index], max(p.opens[above.index], above.Start)
	}
	for _, blocker := range x.blockers {
		p.waits[x.index] = max(p.waits[x.index], p.ends[blocker.index])
	}
}

// leave works out when a task and its subtasks end. It reports whether it has no dates, and so passes on what it waits for.
func (p *planner) leave(x *node) (passesOn bool) {
	if !x.Done {
		p.ends[x.index] = x.last()
	}
	for _, child := range x.children {
		p.ends[x.index] = max(p.ends[x.index], p.ends[child.index])
	}
	if passesOn = !x.Done && p.ends[x.index] == 0; passesOn {
		p.ends[x.index] = p.waits[x.index]
	}
	return passesOn
}

// ready is the first day on which a leaf could start, if someone were free.
func (p *planner) ready(x *node) day.Day {
	ready := max(p.from, p.waits[x.index]+1, p.opens[x.index])
	if x.Milestone != nil {
		return max(ready, x.Milestone.Start)
	}
	return ready
}

// place books the first free time for a leaf from a day on, and gives the leaf those dates.
func (p *planner) place(x *node, ready day.Day, length int) {
	w, fit := p.teamOf(x).firstFit(x.calendar.morning(ready), length)
	if !p.fillsGaps {
		w.block(period{0, x.calendar.morning(p.waits[x.index] + 1)})
	}
	w.book(x, fit)
	x.Start, x.Due = x.calendar.days(fit)
}
