package schedule

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"slipway/internal/day"
	"slipway/internal/graph"
)

var (
	weekdays = Calendar{Weekdays: []int{1, 2, 3, 4, 5}}
	monday   = day.Parse("2027-03-01")
)

func march(date int) day.Day { return monday + day.Day(date-1) }

func links(pairs ...int) (all []graph.Link) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, graph.Link{From: pair[0], To: pair[1]})
	}
	return all
}

func TestPlans(t *testing.T) {
	holiday := Calendar{Weekdays: weekdays.Weekdays, Exceptions: map[day.Day]bool{march(2): false, march(6): true}}
	cases := map[string]struct {
		tasks    []Task
		links    []graph.Link
		calendar Calendar
		request  Request
		want     string // Each task's number, and its days in March.
	}{
		"in outline order, past the weekend": {
			[]Task{{Number: 1}, {Number: 2, Parent: 1, Days: 4}, {Number: 3, Parent: 1, Days: 2}, {Number: 4, Done: true}, {Number: 5}},
			nil, weekdays,
			Request{Candidates: []int{1, 2, 3, 4, 5}},
			"2:1-4 3:5-8 5:9-9",
		},
		"days off and extra days": {[]Task{{Number: 1, Days: 5}}, nil, holiday, Request{Candidates: []int{1}}, "1:1-6"},
		"after a prerequisite further down": {
			[]Task{{Number: 1}, {Number: 2}, {Number: 3}}, links(2, 1), weekdays, Request{Candidates: []int{1, 2, 3}}, "1:2-2 2:1-1 3:3-3",
		},
		"two at once, with a parent's prerequisite": {
			[]Task{{Number: 1, Days: 3}, {Number: 2}, {Number: 3, Parent: 2}, {Number: 4}},
			links(1, 2), weekdays,
			Request{Candidates: []int{1, 2, 3, 4}, AtOnce: 2},
			"1:1-3 3:4-4 4:1-1",
		},
		"dates stay, unless everything is re-dated": {
			[]Task{{Number: 1, Due: march(10)}, {Number: 2}}, links(1, 2), weekdays, Request{Candidates: []int{1, 2}}, "2:11-11",
		},
		"everything": {
			[]Task{{Number: 1, Due: march(10)}, {Number: 2}}, links(1, 2), weekdays, Request{Candidates: []int{1, 2}, Everything: true}, "1:1-1 2:2-2",
		},
		"a parent with nothing left to date keeps its own": {
			[]Task{{Number: 1, Due: march(10)}, {Number: 2, Parent: 1, Done: true}}, nil, weekdays, Request{Candidates: []int{1, 2}, Everything: true}, "",
		},
		"a push passes through a task with no dates": {
			[]Task{{Number: 1, Due: march(4)}, {Number: 2}, {Number: 3, Due: march(2)}}, links(1, 2, 2, 3), weekdays, Request{Moved: []int{1}}, "3:-5",
		},
		"a push moves the chain, and a subtree as one": {
			[]Task{
				{Number: 1, Due: march(4)},
				{Number: 2},
				{Number: 3, Parent: 2, Start: march(2), Due: march(3)},
				{Number: 4, Parent: 2, Due: march(4)},
				{Number: 5, Due: march(5)},
				{Number: 6, Due: march(25)},
			},
			links(1, 2, 2, 5, 5, 6), weekdays,
			Request{Moved: []int{1}},
			"3:5-8 4:-9 5:-10",
		},
	}
	for name, c := range cases {
		c.request.From = monday
		changes, err := NewNetwork(c.tasks, c.links, c.calendar).Plan(c.request)
		var got []string
		for _, change := range changes {
			inMarch := func(d day.Day) string { return strings.TrimLeft(strings.TrimPrefix(d.String(), "2027-03-"), "0") }
			got = append(got, fmt.Sprintf("%d:%s-%s", change.Number, inMarch(change.Start), inMarch(change.Due)))
		}
		if strings.Join(got, " ") != c.want || err != nil {
			t.Errorf("%s: got %v, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestAPlanPastTheLastYearIsRefused(t *testing.T) {
	if _, err := NewNetwork([]Task{{Number: 1, Days: 9}}, nil, weekdays).Plan(Request{Candidates: []int{1}, From: day.Last}); err == nil {
		t.Error("it was accepted")
	}
}

func TestTheCriticalPathIsTheLongestChain(t *testing.T) {
	tasks := []Task{
		{Number: 1},
		{Number: 2, Parent: 1, Days: 3},
		{Number: 3, Parent: 1, Days: 1},
		{Number: 4, Days: 2},
		{Number: 5},
		{Number: 6, Parent: 5},
		{Number: 7, Days: 30},
	}
	critical := NewNetwork(tasks, links(1, 5, 4, 5), weekdays).CriticalPath()
	maps.DeleteFunc(critical, func(_ int, on bool) bool { return !on })
	if got := slices.Sorted(maps.Keys(critical)); !slices.Equal(got, []int{2, 6}) {
		t.Errorf("got %v", got)
	}
}

func randomNetwork(random *rand.Rand) (tasks []Task, numbers []int, all []graph.Link) {
	var path []int
	for number := 1; number <= 14; number++ {
		path = path[:random.IntN(len(path)+1)]
		task := Task{Number: number, Done: random.IntN(6) == 0, Days: random.IntN(4)}
		if len(path) > 0 {
			task.Parent = path[len(path)-1]
		}
		if random.IntN(3) == 0 {
			task.Due = march(1 + random.IntN(25))
			task.Start = (task.Due - day.Day(random.IntN(5))) * day.Day(random.IntN(2))
		}
		tasks, numbers, path = append(tasks, task), append(numbers, number), append(path, number)
	}
	for range 20 {
		more := slices.Concat(all, links(1+random.IntN(14), 1+random.IntN(14)))
		if graph.New(numbers, func(n int) int { return tasks[n-1].Parent }, more).Cycle() == nil {
			all = more
		}
	}
	return tasks, numbers, all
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

func TestNoScheduleBreaksADependency(t *testing.T) {
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		tasks, numbers, all := randomNetwork(random)
		request := Request{Candidates: numbers, From: march(1 + random.IntN(7)), AtOnce: 1 + random.IntN(3), Everything: seed%4 == 0}
		network := NewNetwork(tasks, all, weekdays)
		before := network.Conflicts()
		changes, _ := network.Plan(request)

		for link := range network.Conflicts() {
			if !before[link] {
				t.Fatalf("seed %d: #%d now ends after #%d starts", seed, link.From, link.To)
			}
		}
		load := map[day.Day]int{}
		for _, c := range slices.DeleteFunc(changes, func(c Change) bool { return c.Pushed || c.Start == 0 }) {
			if c.Start <= prerequisitesEnd(network.byNumber[c.Number]) || c.Start < request.From || !weekdays.works(c.Start) || weekdays.between(c.Start, c.Due+1) != max(1, tasks[c.Number-1].Days) {
				t.Fatalf("seed %d: %+v", seed, c)
			}
			for date := c.Start; date <= c.Due; date++ {
				if load[date]++; load[date] > request.AtOnce {
					t.Fatalf("seed %d: too much at once on %s", seed, date)
				}
			}
		}
		if slices.ContainsFunc(network.nodes, func(x *node) bool { return !x.Done && len(x.children) == 0 && x.first() == 0 }) {
			t.Fatalf("seed %d: an open leaf has no date", seed)
		}
	}
}
