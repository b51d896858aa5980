package schedule

import "slipway/internal/vocab"

const wholeDay = vocab.MinutesInDay

// shareEstimates gives the leaves at and beneath a task their work. It returns the work that estimates account for,
// and the leaves that still have none. A finished leaf takes its share too, so that finishing it leaves less to do.
func (x *node) shareEstimates() (estimated int, unestimated []*node) {
	if len(x.children) == 0 {
		if x.work = x.Estimate; x.work == 0 {
			return 0, []*node{x}
		}
		return x.work, nil
	}
	for _, child := range x.children {
		work, leaves := child.shareEstimates()
		estimated, unestimated = estimated+work, append(unestimated, leaves...)
	}
	if left := x.Estimate - estimated; left > 0 && left >= len(unestimated) {
		share(left, unestimated)
		return x.Estimate, nil
	}
	return estimated, unestimated
}

// share deals out whole days if there is one for each leaf, so that no two of them have to share a day.
func share(minutes int, leaves []*node) {
	unit := 1
	if minutes >= len(leaves)*wholeDay {
		unit = wholeDay
	}
	for i, leaf := range leaves {
		if leaf.work = roundUp(minutes/unit, len(leaves)-i) * unit; i == len(leaves)-1 {
			leaf.work = minutes
		}
		minutes -= leaf.work
	}
}

// roundUp divides, and rounds up.
func roundUp(amount, by int) int { return (amount + by - 1) / by }

// length is how many minutes of working days a leaf takes. One with no estimate is a day's work.
func (x *node) length() int {
	work := x.work
	if work == 0 {
		work = wholeDay
	}
	switch {
	case x.Person != nil:
		return work * 100 / x.Person.Share
	case x.Estimate > wholeDay:
		return roundUp(work, wholeDay) * wholeDay
	}
	return work
}

// days is how many working days a task's work takes. With no estimate to go by, it is one.
func (x *node) days() int {
	if x.work == 0 {
		return 1
	}
	return roundUp(x.length(), wholeDay)
}
