package schedule

import (
	"slices"

	"slipway/internal/day"
	"slipway/internal/graph"
)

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

// Overlapped returns the blockers that end after some tasks, or their subtasks, have started.
func (n *Network) Overlapped(numbers []int) (blockers []int) {
	ends := map[*node]day.Day{}
	check := func(x *node, starts day.Day) {
		for _, blocker := range x.blockers {
			if _, known := ends[blocker]; !known {
				_, ends[blocker] = blocker.span()
			}
			if starts != 0 && ends[blocker] > starts {
				blockers = append(blockers, blocker.Number)
			}
		}
	}
	for _, number := range numbers {
		if x := n.byNumber[number]; x != nil {
			x.eachOpen(func(open *node) { check(open, open.first()) })
			starts, _ := x.span()
			for above := x; above != nil; above = above.parent {
				check(above, starts)
			}
		}
	}
	slices.Sort(blockers)
	return slices.Compact(blockers)
}

// Overrun is an open parent whose subtasks end after its due date.
type Overrun struct {
	Number    int
	Due, Ends day.Day
}

// Overruns looks at the parents of some tasks, at every level. It returns them in outline order.
func (n *Network) Overruns(changes []Change) (overruns []Overrun) {
	ends := n.dayForEach(0)
	for _, change := range changes {
		x := n.byNumber[change.Number]
		for above := x.parent; above != nil; above = above.parent {
			ends[above.index] = max(ends[above.index], x.last())
		}
	}
	for i, x := range n.nodes {
		if !x.Done && x.Due != 0 && ends[i] > x.Due {
			overruns = append(overruns, Overrun{x.Number, x.Due, ends[i]})
		}
	}
	return overruns
}

// MilestoneEnds returns the last date of each milestone's open leaves.
func (n *Network) MilestoneEnds() map[*Milestone]day.Day {
	ends := map[*Milestone]day.Day{}
	for _, x := range n.nodes {
		if x.Milestone != nil && x.isDatedWork() {
			ends[x.Milestone] = max(ends[x.Milestone], x.last())
		}
	}
	return ends
}
