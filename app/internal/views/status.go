package views

import (
	"cmp"
	"maps"
	"slices"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/store"
)

const (
	// A report is about the last week, unless it is given a day.
	usualReportDays = 7
	// Its burn-up goes back at least this far, as a week is too short to show a trend.
	reportedBurnUpDays = 90
)

// Status is what a report says. It counts the same sets of tasks as the dashboard does, less those that the forecast treats as withdrawn.
type Status struct {
	Catalog store.Catalog
	// Query is the one that was asked for, without any term that hides open or done tasks.
	Query        Query
	Since, Today day.Day
	Whole        Progress
	// Features has the top-level tasks that have subtasks, and then those that have none, together and with no Task.
	Features []Progress
	// People has everyone with a task, and then the tasks that nobody has. It is empty while nobody has one.
	People []Progress
	// Overdue is from the longest late. The others are in outline order.
	Overdue, Blocked, Outdated []*tree.Task
	// Finished has leaves, as the burn-up counts those. In Dropped, a parent stands for its subtasks. Both are from the latest.
	Finished, Dropped []Closed
	// CameDone counts the leaves that were done already when they came in the period, as from an import.
	CameDone int
	BurnUp   BurnUp
}

// Progress counts the leaves of a feature or a person.
type Progress struct {
	Task                  int
	PersonID              string
	Leaves, Done, Overdue int
	// Cancelled is true of a feature that won't be done.
	Cancelled bool
}

// Closed is a task that was finished or dropped on a day.
type Closed struct {
	Task int
	Day  day.Day
}

// GetStatus reports on a query's tasks, from a day that is written in any way until today.
func GetStatus(tx *tasks.Tx, query Query, since string) (s Status, err error) {
	written, notADay := tx.ReadDay(since)
	clock, noClock := tx.Clock()
	if err := cmp.Or(notADay, noClock); err != nil {
		return s, err
	}
	s.Today = day.Of(clock.Now)
	if s.Since = cmp.Or(day.Parse(written), s.Today-usualReportDays); s.Since > s.Today {
		return s, fault.Invalid.New("A report can't start in the future. %s is after today.", "报告不能从未来开始，%s 晚于今天。", written)
	}
	s.Query = query
	s.Query.Filter = slices.DeleteFunc(slices.Clone(query.Filter), hidesByState)
	c, err := gatherStatistics(tx, s.Query)
	if err != nil {
		return s, err
	}
	s.Catalog = c.Catalog
	s.listClosed(c, clock)
	nodes, err := tx.Nodes(c.BoardIDs, false)
	if err != nil {
		return s, err
	}
	s.sumUp(c, c.trees(nodes))
	s.BurnUp, err = c.burnUp(tx, min(s.Since, s.Today-reportedBurnUpDays))
	return s, err
}

// hidesByState is true of "is:open" and its like, with which a report would show nothing as done.
func hidesByState(t filter.Term) bool {
	return t.Key == "is" && !slices.ContainsFunc(t.Values, func(v string) bool { return v != "open" && v != "done" && v != "archived" })
}

func (s *Status) listClosed(c *statistics, clock filter.Clock) {
	dayOf := func(task *store.Facts) day.Day { return clock.DayOf(task.Completed) }
	isParent, isDropped := map[int]bool{}, map[int]bool{}
	for _, task := range c.tasks {
		isParent[task.Parent] = true
	}
	var closed []*store.Facts
	for task := range c.members(tasksEver) {
		switch {
		case task.Completed.IsZero() || dayOf(task) < s.Since || isParent[task.Number] && !task.Cancelled:
		case !task.Completed.Equal(task.Created):
			closed, isDropped[task.Number] = append(closed, task), task.Cancelled
		case !task.Cancelled:
			s.CameDone++
		}
	}
	slices.SortFunc(closed, func(a, b *store.Facts) int { return cmp.Or(b.Completed.Compare(a.Completed), a.Number-b.Number) })
	for _, task := range closed {
		if !task.Cancelled {
			s.Finished = append(s.Finished, Closed{task.Number, dayOf(task)})
		} else if !isDropped[task.Parent] {
			s.Dropped = append(s.Dropped, Closed{task.Number, dayOf(task)})
		}
	}
}

func (s *Status) sumUp(c *statistics, roots []*tree.Task) {
	facts := map[int]*store.Facts{}
	for task := range c.members(tasksInView) {
		facts[task.Number] = task
	}
	people := map[string][]*tree.Task{}
	for _, task := range tree.Flatten(roots) {
		if task.Withdrawn() {
			delete(facts, task.Number)
		}
		if facts[task.Number] == nil {
			continue
		}
		people[task.AssigneeID] = append(people[task.AssigneeID], task)
		if facts[task.Number].Passes(overdueTasks) {
			s.Overdue = append(s.Overdue, task)
		}
		if facts[task.Number].Passes(blockedTasks) {
			s.Blocked = append(s.Blocked, task)
		}
		if task.Outdated {
			s.Outdated = append(s.Outdated, task)
		}
	}
	slices.SortStableFunc(s.Overdue, func(a, b *tree.Task) int { return cmp.Compare(a.Due, b.Due) })
	s.Whole, s.Features = Progress{}.of(tree.Flatten(roots), facts), features(roots, facts)
	if slices.ContainsFunc(slices.Collect(maps.Keys(people)), func(id string) bool { return id != "" }) {
		for _, person := range append(slices.Clone(c.People), store.Person{}) {
			s.People = append(s.People, Progress{PersonID: person.ID}.of(people[person.ID], facts))
		}
		s.People = slices.DeleteFunc(s.People, hasNoLeaves)
	}
}

func hasNoLeaves(p Progress) bool { return p.Leaves == 0 && !p.Cancelled }

func features(roots []*tree.Task, facts map[int]*store.Facts) (all []Progress) {
	// One task above all others says no more than the whole does.
	for len(roots) == 1 && slices.ContainsFunc(roots[0].Children, func(child *tree.Task) bool { return child.Branch }) {
		roots = roots[0].Children
	}
	var others []*tree.Task
	for _, root := range roots {
		if root.Branch {
			feature := Progress{Task: root.Number, PersonID: root.AssigneeID, Cancelled: root.Cancelled && facts[root.Number] != nil}
			all = append(all, feature.of(tree.Flatten(root.Children), facts))
		} else {
			others = append(others, root)
		}
	}
	if all = slices.DeleteFunc(all, hasNoLeaves); len(all) == 0 {
		return nil
	}
	return slices.DeleteFunc(append(all, Progress{}.of(others, facts)), hasNoLeaves)
}

func (p Progress) of(tasks []*tree.Task, facts map[int]*store.Facts) Progress {
	for _, task := range tasks {
		f := facts[task.Number]
		if f == nil || !f.Passes(leafTasks) {
			continue
		}
		if p.Leaves++; f.Passes(doneTasks) {
			p.Done++
		} else if f.Passes(overdueTasks) {
			p.Overdue++
		}
	}
	return p
}
