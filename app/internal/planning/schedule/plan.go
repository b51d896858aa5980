package schedule

import (
	"slices"

	"slipway/internal/day"
	"slipway/internal/fault"
)

// Request says what to date. With no Candidates, it only pushes what the Moved tasks run into.
type Request struct {
	// Candidates are the tasks that may be dated. Of them, open leaves with no dates are.
	Candidates []int
	// Everything first clears the open candidates' dates.
	Everything bool
	From       day.Day
	// AtOnce is how many tasks can be worked on in a day.
	AtOnce int
	// Moved tasks count, with their subtasks, as just dated.
	Moved []int
}

// Change is a task's new dates.
type Change struct {
	Number     int
	Start, Due day.Day
	// Pushed marks a task that had to make way for one that blocks it.
	Pushed bool
}

// planner walks the events in order, so whatever a task waits for has its dates by then.
type planner struct {
	*Network
	toDate, moved, pushed map[*node]bool
	// free is the next day on which each worker can start.
	free []day.Day
	// notBefore is the last day of all that a task waits for, and ends the last day of the task and its subtasks.
	// The moved ones count only the dates that are new, so that old conflicts are left alone.
	notBefore, ends, movedNotBefore, movedEnds map[*node]day.Day
}

// Plan dates tasks in outline order, each after its prerequisites. A task that already has dates is pushed
// if a new date would run into it. It returns the changes in outline order, and uses up the network.
func (n *Network) Plan(request Request) ([]Change, error) {
	before := make([]Task, len(n.nodes))
	for i, x := range n.nodes {
		before[i] = x.Task
	}
	p := n.newPlanner(request)
	for _, event := range n.events {
		if x := n.byNumber[event.Task]; event.End {
			p.end(x)
		} else {
			p.start(x)
		}
	}
	changes := []Change{}
	for i, x := range n.nodes {
		if x.Task == before[i] {
			continue
		}
		if x.last() > day.Last {
			return nil, fault.Limit.New("The plan would run past the year 9999.", "计划会超出 9999 年。")
		}
		changes = append(changes, Change{x.Number, x.Start, x.Due, p.pushed[x]})
	}
	return changes, nil
}

func (n *Network) newPlanner(request Request) *planner {
	p := &planner{
		Network: n, free: slices.Repeat([]day.Day{request.From}, max(1, request.AtOnce)),
		toDate: map[*node]bool{}, moved: map[*node]bool{}, pushed: map[*node]bool{},
		notBefore: map[*node]day.Day{}, ends: map[*node]day.Day{}, movedNotBefore: map[*node]day.Day{}, movedEnds: map[*node]day.Day{},
	}
	for _, number := range request.Candidates {
		x := n.byNumber[number]
		if request.Everything && !x.Done && x.hasOpenLeaf() {
			x.Start, x.Due = 0, 0
		}
		p.toDate[x] = !x.Done && len(x.children) == 0 && x.first() == 0
	}
	for _, number := range request.Moved {
		if x := n.byNumber[number]; x != nil {
			x.eachOpen(func(open *node) { p.moved[open] = true })
		}
	}
	return p
}

func (p *planner) start(x *node) {
	var movedEnd day.Day
	p.notBefore[x] = p.notBefore[x.parent]
	for _, blocker := range x.blockers {
		p.notBefore[x], movedEnd = max(p.notBefore[x], p.ends[blocker]), max(movedEnd, p.movedEnds[blocker])
	}
	p.movedNotBefore[x] = max(p.movedNotBefore[x.parent], movedEnd)
	if movedEnd != 0 {
		p.pushPast(x, movedEnd)
	}
	if p.toDate[x] {
		p.date(x)
	}
}

// pushPast moves a task's open subtree as one, if it starts too early. Each part keeps its working days.
func (p *planner) pushPast(x *node, date day.Day) {
	first, _ := x.span()
	if first == 0 || first >= date {
		return
	}
	c, earliest := p.calendar, p.notBefore[x]+1
	x.eachOpen(func(open *node) {
		if open.first() == 0 {
			return
		}
		start := c.advance(earliest, c.between(first, open.first()))
		if open.Due != 0 {
			open.Due = c.advance(start, c.between(open.first(), open.Due+1)-1)
		}
		if open.Start != 0 {
			open.Start = start
		}
		p.moved[open], p.pushed[open] = true, true
	})
}

func (p *planner) date(x *node) {
	ready := max(p.notBefore[x]+1, p.free[0])
	// Of the workers who are free by then, the last to finish takes it, which leaves the others for earlier work.
	busy, _ := slices.BinarySearch(p.free, ready+1)
	x.Start = p.calendar.advance(ready, 0)
	x.Due = p.calendar.advance(x.Start, x.Days-1)
	p.free[busy-1], p.moved[x] = x.Due+1, true
	slices.Sort(p.free)
}

func (p *planner) end(x *node) {
	if !x.Done {
		p.ends[x] = x.last()
	}
	if p.moved[x] {
		p.movedEnds[x] = x.last()
	}
	for _, child := range x.children {
		p.ends[x], p.movedEnds[x] = max(p.ends[x], p.ends[child]), max(p.movedEnds[x], p.movedEnds[child])
	}
	if !x.Done && p.ends[x] == 0 {
		p.ends[x], p.movedEnds[x] = p.notBefore[x], p.movedNotBefore[x] // A task with no dates still passes on what it waits for.
	}
}
