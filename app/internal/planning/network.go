// Package planning works out dates from estimates, dependencies and people's time: schedules, pushes and forecasts.
package planning

import (
	"cmp"
	"slices"

	"slipway/app/internal/planning/schedule"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/day"
	"slipway/internal/graph"
	"slipway/store"
)

// A plan is the tasks of some boards, with all else that bears on their dates.
type plan struct {
	*schedule.Network
	// own are the tasks of those boards, in outline order.
	own []*tree.Task
	// milestones are those of every board, the earliest first.
	milestones []milestone
}

type milestone struct {
	store.Milestone
	dates *schedule.Milestone
}

// loadPlan reads the boards to plan.
func loadPlan(tx *tasks.Tx, boardIDs []string) (*plan, error) {
	own, err := tasksOn(tx, boardIDs)
	if err != nil {
		return nil, err
	}
	return newPlan(tx, boardIDs, own, nil, tx.ScheduledDates)
}

// planOfBoard is for a schedule or a forecast, which count people's dated work on every board.
func planOfBoard(tx *tasks.Tx, boardID string) (*plan, error) {
	others, noOthers := tx.BoardsSharingPeople(boardID)
	nodes, noNodes := tx.Nodes([]string{boardID}, false)
	// Archiving a closed subtask must not hand its share of an estimate to those that are still open.
	archived, noArchived := tx.ClosedSubtasksInArchive(boardID)
	if err := cmp.Or(noOthers, noNodes, noArchived); err != nil {
		return nil, err
	}
	isArchived := map[int]bool{}
	for _, node := range archived {
		isArchived[node.Number] = true
	}
	own := tree.Flatten(tree.Build(slices.Concat(nodes, archived)))
	for _, task := range own {
		if task.Withdrawn() {
			task.Done, task.Cancelled = true, true
		}
	}
	p, err := newPlan(tx, []string{boardID}, own, others, tx.ScheduledDates)
	if err == nil {
		p.own = slices.DeleteFunc(own, func(task *tree.Task) bool { return isArchived[task.Number] })
	}
	return p, err
}

// NetworkOf holds the tasks of some boards, and those of every board that they are linked with. It is for looking at dates as they are.
func NetworkOf(tx *tasks.Tx, boardIDs []string, own []*tree.Task) (*schedule.Network, error) {
	p, err := newPlan(tx, boardIDs, own, nil, func([]string) (map[int]store.KeptDates, error) { return nil, nil })
	if err != nil {
		return nil, err
	}
	return p.Network, nil
}

func newPlan(tx *tasks.Tx, boardIDs []string, own []*tree.Task, others []string, scheduledOn func([]string) (map[int]store.KeptDates, error)) (*plan, error) {
	others = slices.DeleteFunc(others, func(id string) bool { return slices.Contains(boardIDs, id) })
	linked, links, err := linkedBoards(tx, slices.Concat(boardIDs, others), own)
	if err != nil {
		return nil, err
	}
	foreign, noForeign := tasksOn(tx, linked[len(boardIDs):])
	scheduled, noScheduled := scheduledOn(linked)
	catalog, noCatalog := tx.Catalog()
	week, noWeek := tx.Week()
	if err := cmp.Or(noForeign, noScheduled, noCatalog, noWeek); err != nil {
		return nil, err
	}
	p := &plan{own: own}
	boards, people, milestones := map[string]string{}, map[string]*schedule.Person{}, map[string]*schedule.Milestone{}
	for _, list := range catalog.Lists {
		boards[list.ID] = list.BoardID
	}
	for _, person := range catalog.People {
		people[person.ID] = &schedule.Person{ID: person.ID, Share: person.Share, DaysOff: parseDays(person.DaysOff)}
	}
	for i, m := range catalog.Milestones {
		// Those with no date come after the others, and keep their order.
		milestones[m.ID] = &schedule.Milestone{Start: day.Parse(m.Start), Due: cmp.Or(day.Parse(m.Due), day.Last+day.Day(1+i))}
		p.milestones = append(p.milestones, milestone{m, milestones[m.ID]})
	}
	// The other boards' tasks go first, so that they never hold up the outline order.
	all := make([]schedule.Task, len(foreign)+len(own))
	for i, t := range slices.Concat(foreign, own) {
		all[i] = schedule.Task{
			Number: t.Number, Parent: t.Parent, Board: boards[t.ListID], Done: t.Done || t.Withdrawn(), Start: day.Parse(t.Start), Due: day.Parse(t.Due),
			Estimate: t.Estimate, Person: people[t.AssigneeID], Milestone: milestones[t.MilestoneID],
		}
		if given := scheduled[t.Number]; given.Start == t.Start && given.Due == t.Due {
			all[i].ScheduledFrom = day.Parse(given.Day)
		}
	}
	p.Network = schedule.NewNetwork(boardIDs, all, links, schedule.NewCalendar(week.Workdays, parseDays(week.DaysOff), parseDays(week.ExtraDays)))
	return p, nil
}

// tasksOn lists the tasks of some boards in outline order.
func tasksOn(tx *tasks.Tx, boardIDs []string) (all []*tree.Task, _ error) {
	for _, id := range boardIDs {
		nodes, err := tx.Nodes([]string{id}, false)
		if err != nil {
			return nil, err
		}
		all = append(all, tree.Flatten(tree.Build(nodes))...)
	}
	return all, nil
}

// linkedBoards follows blocking relations, in either direction, and appends each further board that they lead to.
func linkedBoards(tx *tasks.Tx, boardIDs []string, known []*tree.Task) ([]string, []graph.Link, error) {
	relations, err := tx.RelationsOn(boardIDs...)
	if err != nil {
		return nil, nil, err
	}
	var links []graph.Link
	var ends []int
	for _, r := range relations {
		if r.Kind == store.Blocks {
			links, ends = append(links, graph.Link{From: r.From, To: r.To}), append(ends, r.From, r.To)
		}
	}
	isKnown := tree.SetOf(tree.Numbers(known))
	further, err := tx.BoardsOf(slices.DeleteFunc(ends, func(number int) bool { return isKnown[number] }))
	further = slices.DeleteFunc(further, func(id string) bool { return slices.Contains(boardIDs, id) })
	if err != nil || len(further) == 0 {
		return boardIDs, links, err
	}
	return linkedBoards(tx, slices.Concat(boardIDs, further), known)
}

func parseDays(dates []string) []day.Day {
	days := make([]day.Day, len(dates))
	for i, date := range dates {
		days[i] = day.Parse(date)
	}
	return days
}

// firstDay reads a day as a user writes it, and "" as today.
func firstDay(tx *tasks.Tx, written string) (day.Day, error) {
	date, err := tx.ReadDay(written)
	return cmp.Or(day.Parse(date), day.Of(tx.Today())), err
}
