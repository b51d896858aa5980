package schedule

// CriticalPath returns the open leaves on the longest chain of blocking relations, by working days.
// A delay to any of them delays the end of that chain.
func (n *Network) CriticalPath() map[int]bool {
	linked := map[*node]bool{}
	for _, link := range n.links {
		for _, number := range []int{link.From, link.To} {
			n.byNumber[number].eachOpen(func(x *node) { linked[x] = len(x.children) == 0 })
		}
	}

	starts, ends, longest := n.earliest(linked)

	// Go back from the tasks that end last, through whatever each had to wait for.
	critical, traced := map[int]bool{}, map[*node]bool{}
	var trace func(x *node, end int)
	trace = func(x *node, end int) {
		if ends[x] != end || traced[x] {
			return
		}
		critical[x.Number], traced[x] = linked[x], true
		for _, child := range x.children {
			trace(child, end)
		}
		for above := x; above != nil && linked[x]; above = above.parent {
			for _, blocker := range above.blockers {
				trace(blocker, starts[x])
			}
		}
	}
	for x, leaf := range linked {
		if leaf {
			trace(x, longest)
		}
	}
	return critical
}

// earliest returns the soonest that each task can start and end, in days, if only the counted ones take time.
func (n *Network) earliest(counted map[*node]bool) (starts, ends map[*node]int, longest int) {
	starts, ends = map[*node]int{}, map[*node]int{}
	for _, event := range n.events {
		x := n.byNumber[event.Task]
		if !event.End {
			starts[x] = starts[x.parent]
			for _, blocker := range x.blockers {
				starts[x] = max(starts[x], ends[blocker])
			}
			continue
		}
		if ends[x] = max(ends[x], starts[x]); counted[x] {
			ends[x] += n.length(x)
			longest = max(longest, ends[x])
		}
		if x.parent != nil {
			ends[x.parent] = max(ends[x.parent], ends[x])
		}
	}
	return starts, ends, longest
}

func (n *Network) length(x *node) int {
	if x.Start != 0 && x.Due != 0 {
		return max(1, n.calendar.between(x.Start, x.Due+1))
	}
	return max(1, x.Days)
}
