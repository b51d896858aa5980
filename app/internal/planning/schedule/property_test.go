package schedule

import (
	"math/rand/v2"
	"slices"
	"testing"

	"slipway/internal/day"
	"slipway/internal/graph"
)

const seeds = 1000

var (
	holidays   = NewCalendar(mondayToFriday, []day.Day{march(4), march(22)}, []day.Day{march(13)})
	people     = []*Person{nil, ana, {Share: 50}, {Share: 80, DaysOff: []day.Day{march(2), march(9), march(10), march(13)}}}
	milestones = []*Milestone{nil, beta, launch, {march(8), march(19)}}
)

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// randomBoard gives dates to one task in every few, or to none for 0.
func randomBoard(random *rand.Rand, datedOneIn int) (tasks []Task, all []graph.Link) {
	const size = 14
	var path, numbers []int
	team := people[:1+random.IntN(len(people))]
	for number := 1; number <= size; number++ {
		path = path[:random.IntN(len(path)+1)]
		task := Task{
			Number: number, Done: random.IntN(6) == 0, Estimate: pick(random, 0, 0, 2*hours, 6*hours, days, 12*hours, 3*days),
			Person: pick(random, team...), Milestone: pick(random, milestones...),
		}
		if len(path) > 0 {
			task.Parent = path[len(path)-1]
		}
		if datedOneIn > 0 && random.IntN(datedOneIn) == 0 {
			due := march(1 + random.IntN(25))
			task.Start = pick(random, 0, due-day.Day(random.IntN(5)))
			if task.Start == 0 || random.IntN(4) > 0 {
				task.Due = due
			}
		}
		tasks, numbers, path = append(tasks, task), append(numbers, number), append(path, number)
	}
	for range random.IntN(20) {
		more := slices.Concat(all, links(1+random.IntN(size), 1+random.IntN(size)))
		if graph.New(numbers, func(n int) int { return tasks[n-1].Parent }, more).Cycle() == nil {
			all = more
		}
	}
	return tasks, all
}

func prerequisitesEnd(x *node) (end day.Day) {
	for ; x != nil; x = x.parent {
		for _, blocker := range x.blockers {
			_, last := blocker.span()
			end = max(end, last)
		}
	}
	return end
}

// mayRun reports whether a task starts after all that it waits for, and starts and ends on its person's working days.
func mayRun(x *node, from day.Day) bool {
	if x.Milestone != nil {
		from = max(from, x.Milestone.Start)
	}
	return x.Start > prerequisitesEnd(x) && x.Start >= from && x.calendar.Count(x.Start, x.Start)+x.calendar.Count(x.Due, x.Due) == 2
}

// overbooked reports whether, between any two days, some tasks need more time than their workers have.
func overbooked(tasks []*node, workers int) bool {
	for _, a := range tasks {
		for _, b := range tasks {
			needed := 0
			for _, x := range tasks {
				if x.Start >= a.Start && x.Due <= b.Due {
					needed += x.length()
				}
			}
			if needed > workers*a.calendar.Count(a.Start, b.Due)*wholeDay {
				return true
			}
		}
	}
	return false
}

func TestNoBlockerIsOverlappedAndNoOneIsDoubleBooked(t *testing.T) {
	for seed := range uint64(seeds) {
		random := rand.New(rand.NewPCG(seed, 0))
		tasks, all := randomBoard(random, 3)
		request := Request{From: march(1 + random.IntN(7)), AtOnce: 1 + random.IntN(3), Everything: seed%4 == 0}
		n := network(tasks, all, holidays)
		before := n.Conflicts()
		changes, _ := n.Plan(request)
		for link := range n.Conflicts() {
			if !before[link] {
				t.Fatalf("seed %d: #%d now ends after #%d starts", seed, link.From, link.To)
			}
		}
		placed := map[*Person][]*node{}
		for _, c := range slices.DeleteFunc(changes, func(c Change) bool { return c.Pushed || c.Start == 0 }) {
			x := n.byNumber[c.Number]
			if !mayRun(x, request.From) {
				t.Fatalf("seed %d: %+v", seed, c)
			}
			placed[x.Person] = append(placed[x.Person], x)
		}
		for person, own := range placed {
			if person == nil && overbooked(own, request.AtOnce) || person != nil && (overbooked(own, 1) || clashes(n, own)) {
				t.Fatalf("seed %d: %+v is double-booked", seed, person)
			}
		}
		if slices.ContainsFunc(n.nodes, func(x *node) bool { return x.isOpenLeaf() && x.first() == 0 }) {
			t.Fatalf("seed %d: an open leaf has no date", seed)
		}
	}
}

// clashes reports whether one of a person's newly dated tasks shares a working day with another of their leaves,
// although one of the two takes all of that day.
func clashes(n *Network, placed []*node) bool {
	for _, x := range placed {
		for _, y := range n.nodes {
			if y == x || y.Person != x.Person || !y.isOpenLeaf() {
				continue
			}
			shared := x.calendar.Count(max(x.first(), y.first()), min(x.last(), y.last()))
			if shared > 1 || shared == 1 && x.length()%wholeDay == 0 {
				return true
			}
		}
	}
	return false
}

func TestTheForecastOfANewScheduleIsThatSchedule(t *testing.T) {
	for seed := range uint64(seeds) {
		random := rand.New(rand.NewPCG(seed, 1))
		tasks, all := randomBoard(random, 0)
		request := Request{From: march(1 + random.IntN(7)), AtOnce: 1 + random.IntN(3)}
		undated := network(tasks, all, holidays).Forecast(request.From, request.AtOnce)
		changes, _ := network(tasks, all, holidays).Plan(request)
		for _, c := range changes {
			task := &tasks[c.Number-1]
			task.Start, task.Due, task.ScheduledFrom = c.Start, c.Due, request.From
		}
		dated := network(tasks, all, holidays).Forecast(request.From, request.AtOnce)
		same := func(leaf Leaf, c Change) bool { return leaf.Number == c.Number && leaf.Ends == c.Due }
		if !slices.EqualFunc(undated.Leaves, changes, same) || !slices.EqualFunc(dated.Leaves, changes, same) {
			t.Fatalf("seed %d:\n%+v\n%+v\n%+v", seed, changes, undated.Leaves, dated.Leaves)
		}
	}
}

func TestAForecastKeepsAUsersDatesAsAFloorAndDoubleBooksNoOne(t *testing.T) {
	for seed := range uint64(seeds) {
		random := rand.New(rand.NewPCG(seed, 3))
		tasks, all := randomBoard(random, 2)
		n, from := network(tasks, all, holidays), march(1+random.IntN(20))
		forecast := n.Forecast(from, 1+random.IntN(2))
		for _, leaf := range forecast.Leaves {
			x, given := n.byNumber[leaf.Number], tasks[leaf.Number-1]
			if leaf.Ends < max(from, given.Due) || x.Start < max(given.Start, prerequisitesEnd(x)) || leaf.Work < 0 {
				t.Fatalf("seed %d: %+v starts on %s", seed, leaf, x.Start)
			}
		}
		for _, team := range forecast.planner.teams {
			for _, w := range team {
				if overlapping(w.bookings) {
					t.Fatalf("seed %d: %v overlap", seed, w.bookings)
				}
			}
		}
	}
}

func overlapping(bookings []booking) bool {
	for i, a := range bookings {
		if slices.ContainsFunc(bookings[:i], func(b booking) bool { return a.overlap(b.period) > 0 }) {
			return true
		}
	}
	return false
}

// endAfterSlip lengthens a leaf by a working day, and moves whatever that runs into, a day at a time, until nothing overlaps.
func endAfterSlip(n *Network, slipping int) (end day.Day) {
	leaves := slices.DeleteFunc(slices.Clone(n.nodes), func(x *node) bool { return !x.isOpenLeaf() })
	slices.SortFunc(leaves, func(a, b *node) int { return int(a.Start - b.Start) })
	for i, x := range leaves { // By their starts, each comes after all that it waits for.
		waits := prerequisitesEnd(x)
		for above := x; above != nil; above = above.parent {
			for _, blocker := range above.blockers {
				waits = max(waits, passedOn(blocker))
			}
		}
		for _, earlier := range leaves[:i] {
			if earlier.Person == x.Person && (x.Person != nil || earlier.parent == x.parent) {
				waits = max(waits, earlier.Due)
			}
		}
		for x.Start <= waits {
			x.Start, x.Due = x.calendar.advance(x.Start+1, 0), x.calendar.advance(x.Due+1, 0)
		}
		if x.Number == slipping {
			x.Due = x.calendar.advance(x.Due+1, 0)
		}
		end = max(end, x.Due)
	}
	return end
}

// passedOn is the end of what the open parents with no open leaves, at and beneath a blocker, wait for.
func passedOn(blocker *node) (end day.Day) {
	blocker.eachOpen(func(x *node) {
		for above := x; above != nil && !x.hasOpenLeaf(); above = above.parent {
			for _, further := range above.blockers {
				end = max(end, prerequisitesEnd(x), passedOn(further))
			}
		}
	})
	return end
}

func TestATaskIsCriticalExactlyIfADaysSlipDelaysTheEnd(t *testing.T) {
	for seed := range uint64(seeds) {
		tasks, all := randomBoard(rand.New(rand.NewPCG(seed, 2)), 0)
		for i := range tasks { // Tasks of whole days share none, so that the order of a queue is plain.
			tasks[i].Estimate = 0
			if !slices.ContainsFunc(tasks, func(other Task) bool { return other.Parent == i+1 }) {
				tasks[i].Estimate = 4 * days * (1 + i%2)
			}
		}
		changes, _ := network(tasks, all, holidays).Plan(Request{From: monday})
		for _, c := range changes {
			tasks[c.Number-1].Start, tasks[c.Number-1].Due = c.Start, c.Due
		}
		path, end := network(tasks, all, holidays).CriticalPath(), endAfterSlip(network(tasks, all, holidays), 0)
		for _, c := range changes {
			if delays := endAfterSlip(network(tasks, all, holidays), c.Number) > end; delays != path.Tasks[c.Number] {
				t.Fatalf("seed %d: a slip of #%d delays the end: %t", seed, c.Number, delays)
			}
		}
	}
}

func TestTheCalendarNumbersEachWorkingDay(t *testing.T) {
	c := holidays.without([]day.Day{march(5), march(6), march(13)})
	var got []string
	for index := c.index(march(3)); len(got) < 9; index++ {
		got = append(got, inMarch(c.day(index)))
	}
	if want := []string{"3", "8", "9", "10", "11", "12", "15", "16", "17"}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}
