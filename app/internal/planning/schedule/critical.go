package schedule

import (
	"cmp"
	"slices"

	"slipway/internal/day"
	"slipway/internal/graph"
)

// Path is the open work that would delay the end of its board's dated work if it slipped by a day.
type Path struct {
	// Tasks are on the path themselves, and Parents have one of those beneath them.
	Tasks, Parents map[int]bool
	// Links pass such a slip on.
	Links map[graph.Link]bool
}

// An activity is a task that takes time: dated work, or an undated leaf that has a place in a chain.
type activity struct {
	first, last day.Day
	// previous is the one before it in its queue.
	previous *node
}

// A queue is tasks that follow each other without a link: a person's, or unassigned leaves with one parent.
type queue struct {
	person *Person
	parent *node
	board  string
}

type pathFinder struct {
	*planner
	events     []event
	activities []activity
	boardEnds  map[string]day.Day
}

// CriticalPath goes forward to find when each board's work ends, and then back to find how late each task could end.
func (n *Network) CriticalPath() Path {
	// Dated work is taken by its first day. Every other task has 0, so that it never keeps that work out of its order.
	firsts, from := n.dayForEach(0), day.Day(0)
	for i, x := range n.nodes {
		if x.isDatedWork() {
			firsts[i] = x.first()
		}
		if x.own {
			from = earlier(from, firsts[i])
		}
	}
	from = cmp.Or(from, day.First) // With no dates at all, only the lengths matter.
	// A link to finished work holds nothing up, so it must not disturb that order either.
	binding := slices.DeleteFunc(slices.Clone(n.links), func(link graph.Link) bool { return !n.byNumber[link.To].hasOpen() })
	f := &pathFinder{n.newPlanner(from, 1), n.order(firsts, binding), make([]activity, len(n.nodes)), map[string]day.Day{}}
	f.forward()
	return f.back()
}

// chained marks the undated leaves that block open work, or wait for some, and lie beneath no dated work.
func (f *pathFinder) chained() []bool {
	chained := make([]bool, len(f.nodes))
	for _, link := range f.links {
		if from, to := f.byNumber[link.From], f.byNumber[link.To]; !to.Done {
			chained[from.index], chained[to.index] = from.own, to.own
		}
	}
	covered := make([]bool, len(f.nodes))
	for i, x := range f.nodes {
		if covered[i] = x.isDatedWork(); x.parent != nil {
			covered[i], chained[i] = covered[i] || covered[x.parent.index], chained[i] || chained[x.parent.index]
		}
	}
	for i, x := range f.nodes {
		chained[i] = chained[i] && !covered[i] && x.isOpenLeaf()
	}
	return chained
}

func (f *pathFinder) forward() {
	chained, latest := f.chained(), map[queue]*node{}
	for _, x := range f.events {
		a := &f.activities[x.index]
		if x.end {
			if f.ends[x.index] = max(f.ends[x.index], a.last); !x.Done {
				f.ends[x.index] = cmp.Or(f.ends[x.index], f.waits[x.index])
			}
			if x.parent != nil {
				f.ends[x.parent.index] = max(f.ends[x.parent.index], f.ends[x.index])
			}
			continue
		}
		if f.enter(x.node); chained[x.index] {
			a.first = x.calendar.advance(f.ready(x.node), 0)
			a.last = x.calendar.advance(a.first, x.days()-1)
		} else if x.isDatedWork() {
			a.first, a.last = x.first(), x.last()
			f.join(x.node, latest)
		}
		if x.own {
			f.boardEnds[x.Board] = max(f.boardEnds[x.Board], a.last)
		}
	}
}

// join puts dated work at the end of its queue. Tasks that overlap run side by side, so neither holds up the other.
func (f *pathFinder) join(x *node, latest map[queue]*node) {
	q := queue{person: x.Person}
	if x.Person == nil {
		q = queue{parent: x.parent, board: x.Board}
	}
	a, previous := &f.activities[x.index], latest[q]
	if previous != nil && f.activities[previous.index].last <= a.first {
		a.previous = previous
	}
	if previous == nil || f.activities[previous.index].last <= a.last {
		latest[q] = x
	}
}

func (f *pathFinder) back() Path {
	path := Path{map[int]bool{}, map[int]bool{}, map[graph.Link]bool{}}
	// endBy is the last day on which a task can end, and waitUntil the last on which what it waits for can.
	// slipped is where it would end after a day's slip of the last work at or beneath it.
	endBy, waitUntil, slipped := f.dayForEach(never), f.dayForEach(never), f.dayForEach(0)
	for _, x := range slices.Backward(f.events) {
		i := x.index
		if x.end {
			if x.parent != nil {
				endBy[i] = min(endBy[i], endBy[x.parent.index])
			}
			continue
		}
		if a := f.activities[i]; a.first != 0 {
			if x.own {
				endBy[i] = min(endBy[i], f.boardEnds[x.Board])
			}
			slipped[i] = x.calendar.advance(a.last+1, 0)
			path.Tasks[x.Number] = x.own && slipped[i] > endBy[i]
			waitUntil[i] = min(waitUntil[i], a.latestEndBefore(x.calendar, f.waits[i], endBy[i]))
			if p := a.previous; p != nil {
				endBy[p.index] = min(endBy[p.index], a.latestEndBefore(x.calendar, f.activities[p.index].last, endBy[i]))
			}
		} else if !x.Done && slipped[i] == 0 {
			waitUntil[i] = min(waitUntil[i], endBy[i]) // A task that takes no time passes a slip on.
		}
		for _, blocker := range x.blockers {
			endBy[blocker.index] = min(endBy[blocker.index], waitUntil[i])
		}
		if p := x.parent; p != nil {
			waitUntil[p.index], slipped[p.index] = min(waitUntil[p.index], waitUntil[i]), max(slipped[p.index], slipped[i])
			path.Parents[p.Number] = path.Parents[p.Number] || path.Parents[x.Number] || path.Tasks[x.Number]
		}
	}
	for _, link := range f.links {
		path.Links[link] = slipped[f.byNumber[link.From].index] > waitUntil[f.byNumber[link.To].index]
	}
	return path
}

// latestEndBefore is the last day on which the work before an activity can end, if the activity is to end by a day.
// That work now ends on another day. If it overlaps the activity, it may go on doing so by as much.
func (a activity) latestEndBefore(c *Calendar, now, endBy day.Day) day.Day {
	if endBy == never {
		return never
	}
	return c.day(max(c.index(a.first), c.index(now+1))+c.Count(a.last+1, endBy)) - 1
}
