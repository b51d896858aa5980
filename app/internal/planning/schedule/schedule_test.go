package schedule

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slipway/internal/day"
	"slipway/internal/graph"
)

var (
	mondayToFriday = []int{1, 2, 3, 4, 5}
	weekdays       = NewCalendar(mondayToFriday, nil, nil)
	monday         = day.Parse("2027-03-01")

	ana, bo      = &Person{ID: "ana", Share: 100}, &Person{ID: "bo", Share: 100}
	beta, launch = &Milestone{Due: march(5)}, &Milestone{Due: march(26)}
)

const hours, days = 60, wholeDay

func march(date int) day.Day { return monday + day.Day(date-1) }

func inMarch(date day.Day) string {
	return strings.TrimLeft(strings.TrimPrefix(date.String(), "2027-03-"), "0")
}

func links(pairs ...int) (all []graph.Link) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, graph.Link{From: pair[0], To: pair[1]})
	}
	return all
}

// network numbers the tasks from 1. The board with no name is the one that is planned.
func network(tasks []Task, links []graph.Link, calendar *Calendar) *Network {
	tasks = slices.Clone(tasks)
	for i := range tasks {
		tasks[i].Number = i + 1
	}
	return NewNetwork([]string{""}, tasks, links, calendar)
}

// expectChanges takes each changed task's number, and its days in March.
func expectChanges(t *testing.T, name string, changes []Change, err error, want string) {
	t.Helper()
	var got []string
	for _, change := range changes {
		got = append(got, fmt.Sprintf("%d:%s-%s", change.Number, inMarch(change.Start), inMarch(change.Due)))
	}
	if strings.Join(got, " ") != want || err != nil {
		t.Errorf("%s: got %v, %v; want %s", name, got, err, want)
	}
}

type planCases map[string]struct {
	tasks   []Task
	links   []graph.Link
	request Request
	want    string
}

func (cases planCases) run(t *testing.T) {
	for name, c := range cases {
		c.request.From = monday
		changes, err := network(c.tasks, c.links, weekdays).Plan(c.request)
		expectChanges(t, name, changes, err, c.want)
	}
}

func TestPlans(t *testing.T) {
	planCases{
		"in outline order, past the weekend": {
			tasks: []Task{{}, {Parent: 1, Estimate: 4 * days}, {Parent: 1, Estimate: 9 * hours}, {Done: true}, {}}, want: "2:1-4 3:5-8 5:9-9",
		},
		"after a prerequisite further down": {tasks: []Task{{}, {}, {}}, links: links(2, 1), want: "1:2-2 2:1-1 3:3-3"},
		"two at once, with a parent's prerequisite": {
			[]Task{{Estimate: 3 * days}, {}, {Parent: 2}, {}}, links(1, 2), Request{AtOnce: 2}, "1:1-3 3:4-4 4:1-1",
		},
		"dates stay, and with no people no gap is filled": {tasks: []Task{{Due: march(10)}, {}, {}}, links: links(1, 2), want: "2:11-11 3:12-12"},
		"everything": {[]Task{{Due: march(10)}, {}}, links(1, 2), Request{Everything: true}, "1:1-1 2:2-2"},
		"a parent with nothing left to date keeps its own": {
			tasks: []Task{{Due: march(10)}, {Parent: 1, Done: true}}, request: Request{Everything: true},
		},
		"a new date pushes a task that starts on its last day": {
			tasks: []Task{{Estimate: 2 * days}, {Start: march(2), Due: march(3)}}, links: links(1, 2), want: "1:1-2 2:3-4",
		},
		"nothing starts before its parent's start": {tasks: []Task{{Start: march(10)}, {Parent: 1}, {Parent: 2}, {}}, want: "3:10-10 4:1-1"},
		"a blocker with only a start lasts as long as its estimate": {
			tasks: []Task{{Start: march(1), Estimate: 5 * days}, {}}, links: links(1, 2), want: "2:8-8",
		},
		"a parent's estimate is shared in whole days": {
			tasks: []Task{{Estimate: 5 * days}, {Parent: 1}, {Parent: 1}, {Parent: 1}}, want: "2:1-2 3:3-4 4:5-5",
		},
		"what estimated and finished subtasks leave is shared": {
			tasks: []Task{{Estimate: 9 * days}, {Parent: 1, Estimate: 3 * days}, {Parent: 1, Done: true}, {Parent: 1}, {Parent: 4}, {Parent: 4}},
			want:  "2:1-3 5:4-5 6:8-9",
		},
		"an estimate that is used up leaves a day for each": {
			tasks: []Task{{Estimate: days}, {Parent: 1, Estimate: 2 * days}, {Parent: 1}}, want: "2:1-2 3:3-3",
		},
		"small tasks share a day": {
			tasks: []Task{{Estimate: days}, {Parent: 1}, {Parent: 1}, {Parent: 1}, {Estimate: 4 * hours}, {}, {Estimate: 4 * hours}},
			want:  "2:1-1 3:1-1 4:1-1 5:2-2 6:3-3 7:2-2",
		},
	}.run(t)
}

func TestPlansWithPeopleAndMilestones(t *testing.T) {
	partTime, away := &Person{Share: 80}, &Person{Share: 100, DaysOff: []day.Day{march(2), march(3)}}
	planCases{
		"each person does one task at a time": {
			tasks: []Task{{Person: ana, Estimate: 2 * days}, {Person: bo}, {Person: ana}, {}}, request: Request{AtOnce: 3}, want: "1:1-2 2:1-1 3:3-3 4:1-1",
		},
		"at their share": {
			tasks: []Task{{Person: partTime}, {Person: partTime}, {Person: partTime}, {Person: partTime}}, want: "1:1-2 2:2-3 3:3-4 4:4-5",
		},
		"around their days off": {tasks: []Task{{Person: away, Estimate: 2 * days}}, want: "1:1-4"},
		"around their dated work on any board": {
			tasks: []Task{
				{Board: "other", Person: ana, Start: march(2), Due: march(3)},
				{Person: ana, Due: march(9), Estimate: 2 * days},
				{Person: ana, Estimate: 3 * days},
				{Person: ana},
				{Board: "other", Person: ana},
			},
			want: "3:10-12 4:1-1",
		},
		"a pushed task waits until its person is free": {
			tasks: []Task{{Estimate: 2 * days}, {Person: ana, Start: march(2), Due: march(3)}, {Person: ana, Due: march(4)}, {Person: ana, Estimate: 3 * days}},
			links: links(1, 2), want: "1:1-2 2:5-8 4:1-3",
		},
		"earlier milestones go first, with what they wait for": {
			tasks: []Task{{}, {Milestone: launch}, {Parent: 2, Milestone: launch}, {Parent: 2, Milestone: beta}, {}},
			links: links(5, 4), want: "1:4-4 3:3-3 4:2-2 5:1-1",
		},
		"nothing starts before its sprint": {tasks: []Task{{Milestone: &Milestone{march(8), march(19)}}, {}}, want: "1:8-8 2:1-1"},
	}.run(t)
}

func TestEpicsTakeAsLongAsTheyWereEstimated(t *testing.T) {
	var tasks []Task
	for _, epic := range []struct{ days, leaves int }{{8, 21}, {13, 5}, {5, 17}, {21, 40}, {6, 11}} {
		tasks = append(tasks, Task{Estimate: epic.days * days})
		tasks = append(tasks, slices.Repeat([]Task{{Parent: len(tasks)}}, epic.leaves)...)
	}
	changes, _ := network(tasks, nil, weekdays).Plan(Request{From: monday})
	if got := weekdays.Count(monday, changes[len(changes)-1].Due); got != 53 || len(changes) != 94 {
		t.Errorf("%d leaves take %d days", len(changes), got)
	}
}

func TestDaysOffAndExtraDays(t *testing.T) {
	holiday := NewCalendar(mondayToFriday, []day.Day{march(2)}, []day.Day{march(6)})
	changes, err := network([]Task{{Estimate: 5 * days}}, nil, holiday).Plan(Request{From: monday})
	expectChanges(t, "a holiday", changes, err, "1:1-6")
}

func TestPushes(t *testing.T) {
	for name, c := range map[string]struct {
		tasks []Task
		links []graph.Link
		want  string
	}{
		"through a task with no dates":           {[]Task{{Due: march(4)}, {}, {Due: march(2)}}, links(1, 2, 2, 3), "3:-5"},
		"not a task that starts on the last day": {[]Task{{Due: march(4)}, {Due: march(4)}}, links(1, 2), ""},
		"never onto a prerequisite's last day": {
			[]Task{{Due: march(3)}, {Due: march(2)}, {Due: march(3)}, {Due: march(5)}}, links(1, 2, 2, 3, 3, 4), "2:-4 3:-5 4:-8",
		},
		"the chain, and a subtree as one": {
			[]Task{{Due: march(4)}, {}, {Parent: 2, Start: march(2), Due: march(3)}, {Parent: 2, Due: march(4)}, {Due: march(5)}, {Due: march(25)}},
			links(1, 2, 2, 5, 5, 6), "3:5-8 4:-9 5:-10",
		},
	} {
		changes, err := network(c.tasks, c.links, weekdays).Push([]int{1})
		expectChanges(t, name, changes, err, c.want)
	}
}

func TestAPlanPastTheLastYearIsRefused(t *testing.T) {
	tasks := []Task{{Estimate: 9 * days}}
	if _, err := network(tasks, nil, weekdays).Plan(Request{From: day.Last}); err == nil {
		t.Error("the plan was accepted")
	}
	if ends := network(tasks, nil, weekdays).Forecast(day.Last, 1).Leaves[0].Ends; ends != day.Last {
		t.Error("the forecast ends on", ends)
	}
}

func TestForecastsFromTheEighth(t *testing.T) {
	dated := func(person *Person, start, due, estimate int) Task {
		return Task{Person: person, Start: march(start), Due: march(due), Estimate: estimate * days}
	}
	scheduled := func(person *Person, start, due, estimate int) Task {
		task := dated(person, start, due, estimate)
		task.ScheduledFrom = monday
		return task
	}
	for name, c := range map[string]struct {
		tasks []Task
		links []graph.Link
		want  string // The day on which each open leaf ends.
	}{
		"overdue work is still all to do":         {tasks: []Task{dated(ana, 1, 3, 3), dated(nil, 1, 2, 0)}, want: "10 9"},
		"a task that is under way is on track":    {tasks: []Task{scheduled(ana, 4, 9, 4), scheduled(ana, 10, 10, 1)}, want: "9 10"},
		"unless its person is behind":             {tasks: []Task{scheduled(ana, 3, 3, 1), scheduled(ana, 4, 9, 4)}, want: "8 12"},
		"or it still waits":                       {[]Task{dated(bo, 1, 2, 2), dated(ana, 4, 9, 4)}, links(1, 2), "9 15"},
		"scheduled dates are worked out again":    {tasks: []Task{scheduled(ana, 22, 23, 2), scheduled(bo, 24, 24, 1)}, want: "9 8"},
		"but not before their schedule's start":   {tasks: []Task{{Start: march(22), Due: march(22), ScheduledFrom: march(15)}}, want: "15"},
		"a user's dates are kept":                 {tasks: []Task{{Person: ana, Estimate: 3 * days}, dated(ana, 9, 10, 1), {Due: march(24)}}, want: "15 10 24"},
		"a person can't do two of those at once":  {tasks: []Task{dated(ana, 8, 10, 3), dated(ana, 8, 10, 3)}, want: "10 15"},
		"a due date is no promise of enough time": {tasks: []Task{{Due: march(10), Estimate: 3 * days}, {Due: march(10), Estimate: 3 * days}}, want: "10 15"},
		"an overdue prerequisite on another board": {
			[]Task{{Board: "other", Start: march(1), Due: march(2)}, {}}, links(1, 2), "10",
		},
	} {
		forecast := network(c.tasks, c.links, weekdays).Forecast(march(8), 1)
		var got []string
		for _, leaf := range forecast.Leaves {
			got = append(got, inMarch(leaf.Ends))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v; want %s", name, got, c.want)
		}
	}
}

func TestTheCriticalPath(t *testing.T) {
	on := func(parent, start, due int) Task { return Task{Parent: parent, Start: march(start), Due: march(due)} }
	for name, c := range map[string]struct {
		tasks []Task
		links []graph.Link
		want  string // The tasks, their parents and the links.
	}{
		"subtasks end to end": {
			[]Task{on(0, 1, 3), {}, on(2, 1, 2), on(2, 3, 4), on(2, 5, 8), on(0, 9, 9)}, links(1, 6, 2, 6), "[3 4 5 6] [2] [{2 6}]",
		},
		"a link between parents that are off it": {
			[]Task{{}, on(1, 1, 1), {}, on(3, 2, 2), on(0, 1, 12)}, links(1, 3), "[5] [] []",
		},
		"a long task whose successor is done": {
			[]Task{on(0, 1, 18), {Done: true}, on(0, 17, 18), on(0, 19, 22)}, links(1, 2, 3, 4), "[3 4] [] [{3 4}]",
		},
		"a link to a board with a longer chain": {
			[]Task{{Board: "other", Start: march(4), Due: march(31)}, on(0, 1, 1), on(0, 2, 3)}, links(2, 1, 2, 3), "[2 3] [] [{2 3}]",
		},
		"through parents that have no work left": {
			[]Task{on(0, 1, 1), {}, {Parent: 2}, {Parent: 3, Done: true}, {Person: ana, Due: march(2)}}, links(1, 2, 3, 5), "[1 5] [] [{1 2}]",
		},
		"a person's queue": {
			[]Task{{}, {Parent: 1, Person: ana, Due: march(1)}, {Person: bo, Due: march(1)}, {Person: ana, Due: march(2)}}, nil, "[2 4] [1] []",
		},
		"with no dates, the longest chain": {
			[]Task{{}, {Parent: 1, Estimate: 3 * days}, {Parent: 1}, {Estimate: 2 * days}, {}, {Parent: 5}, {Estimate: 30 * days}},
			links(1, 5, 4, 5), "[2 6] [1 5] [{1 5}]",
		},
	} {
		path := network(c.tasks, c.links, weekdays).CriticalPath()
		marked := func(set map[int]bool) (numbers []int) {
			for i := range c.tasks {
				if set[i+1] {
					numbers = append(numbers, i+1)
				}
			}
			return numbers
		}
		onIt := slices.DeleteFunc(c.links, func(link graph.Link) bool { return !path.Links[link] })
		if got := fmt.Sprint(marked(path.Tasks), marked(path.Parents), onIt); got != c.want {
			t.Errorf("%s: got %s; want %s", name, got, c.want)
		}
	}
}
