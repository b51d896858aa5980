package schedule

import (
	"math"
	"slices"
	"sort"

	"slipway/internal/day"
)

// A period is a stretch of one calendar's working time, in minutes since its first day. It excludes its end.
type period struct{ from, to int }

func (p period) overlap(other period) int { return max(0, min(p.to, other.to)-max(p.from, other.from)) }

func (c *Calendar) morning(date day.Day) int { return c.index(date) * wholeDay }

func (c *Calendar) period(first, last day.Day) period {
	return period{c.morning(first), c.morning(last + 1)}
}

func (c *Calendar) days(p period) (first, last day.Day) {
	return c.day(p.from / wholeDay), c.day((p.to - 1) / wholeDay)
}

// A worker is a person, or one of the unassigned tasks that can run at a time.
type worker struct {
	// gaps are the free time, in order. The last has no end.
	gaps     []period
	bookings []booking
}

type booking struct {
	period
	task *node
}

func newWorker() *worker { return &worker{gaps: []period{{0, math.MaxInt}}} }

// gapAt returns the index of the first gap that ends after a minute.
func (w *worker) gapAt(minute int) int {
	return sort.Search(len(w.gaps), func(i int) bool { return w.gaps[i].to > minute })
}

// firstFit returns the earliest free period of a length, and since when the worker has been free by then.
// A task of whole days starts in the morning.
func (w *worker) firstFit(ready, length int) (fit period, freeSince int) {
	for i := w.gapAt(ready); ; i++ {
		gap := w.gaps[i]
		if gap.to-gap.from < length {
			continue
		}
		start := max(ready, gap.from)
		if length%wholeDay == 0 {
			start = roundUp(start, wholeDay) * wholeDay
		}
		if start+length <= gap.to {
			return period{start, start + length}, gap.from
		}
	}
}

func (w *worker) isFree(p period) bool {
	gap := w.gaps[w.gapAt(p.from)]
	return gap.from <= p.from && p.to <= gap.to
}

// block takes a period out of the free time. Parts of it may be taken already.
func (w *worker) block(p period) {
	first, last := w.gapAt(p.from), w.gapAt(p.to)
	if p.from >= p.to || w.gaps[first].from >= p.to {
		return
	}
	left := []period{{w.gaps[first].from, p.from}, {max(p.to, w.gaps[last].from), w.gaps[last].to}}
	if left[0].from >= left[0].to {
		left = left[1:]
	}
	w.gaps = slices.Replace(w.gaps, first, last+1, left...)
}

func (w *worker) book(task *node, p period) {
	w.block(p)
	w.bookings = append(w.bookings, booking{p, task})
}

// release frees a task's time, apart from what other tasks have booked too.
func (w *worker) release(task *node) {
	i := slices.IndexFunc(w.bookings, func(b booking) bool { return b.task == task })
	if i < 0 {
		return
	}
	freed := w.bookings[i].period
	w.bookings = slices.Delete(w.bookings, i, i+1)
	// The gaps that touch the period join it.
	first := w.gapAt(freed.from - 1)
	last, joined := first, freed
	for ; last < len(w.gaps) && w.gaps[last].from <= freed.to; last++ {
		joined = period{min(joined.from, w.gaps[last].from), max(joined.to, w.gaps[last].to)}
	}
	w.gaps = slices.Replace(w.gaps, first, last, joined)
	for _, other := range w.bookings {
		if other.overlap(freed) > 0 {
			w.block(other.period)
		}
	}
}

// taken is the time that a task's dates stand for: all of their days, unless a small task shares its one day.
// A task with only a due date ends then.
func (w *worker) taken(x *node) period {
	whole := x.calendar.period(x.first(), x.last())
	if x.Start == 0 {
		whole.from = min(whole.from, whole.to-x.days()*wholeDay)
	}
	if x.work > 0 && whole.to-whole.from == wholeDay {
		if part, _ := w.firstFit(whole.from, x.length()); part.to <= whole.to {
			return part
		}
	}
	return whole
}

// A team is the workers that can take a task: its person, or else all those who do unassigned work.
type team []*worker

// firstFit chooses whoever can start first. Of several, it is the last to have become free, which leaves the others for earlier work.
func (t team) firstFit(ready, length int) (chosen *worker, fit period) {
	var chosenSince int
	for _, w := range t {
		if p, since := w.firstFit(ready, length); chosen == nil || p.from < fit.from || p.from == fit.from && since > chosenSince {
			chosen, fit, chosenSince = w, p, since
		}
	}
	return chosen, fit
}
