// Package planning works out dates from estimates and dependencies.
package planning

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"slipway/app/internal/planning/schedule"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/store"
)

const mostAtOnce = 100

// ScheduleRequest says how to date a board's open leaves.
type ScheduleRequest struct {
	Board string `json:"board"`
	// From is the first day; "" is today.
	From string `json:"from,omitempty"`
	// AtOnce is how many tasks are worked on together; 0 is one.
	AtOnce int `json:"atOnce,omitempty"`
	// Everything re-dates the open tasks that have dates too.
	Everything bool `json:"everything,omitempty"`
	DryRun     bool `json:"dryRun,omitempty"`
}

// ScheduleResult lists the tasks whose dates change, in outline order.
type ScheduleResult struct {
	Step    store.Step         `json:"step"`
	Changes []tasks.DateChange `json:"changes"`
}

// Schedule dates open leaves in outline order, on working days, never before their prerequisites end.
func Schedule(db *tasks.DB, request ScheduleRequest) (ScheduleResult, error) {
	from, err := tasks.Read(db, func(tx *tasks.Tx) (string, error) { return tx.ReadDay(request.From) })
	if err != nil {
		return ScheduleResult{}, err
	}
	if request.AtOnce < 0 || request.AtOnce > mostAtOnce {
		return ScheduleResult{}, fault.Invalid.New("From 1 to %d tasks can be worked on at once.", "同时进行的任务数须在 1 到 %d 之间。", mostAtOnce)
	}
	return redate(db, []string{request.Board}, request.DryRun, say.New("Scheduled", "已排期"), func(tasks []*tree.Task) schedule.Request {
		return schedule.Request{
			Candidates: tree.Numbers(tasks), Everything: request.Everything,
			From: day.Parse(cmp.Or(from, db.Now().Format(time.DateOnly))), AtOnce: request.AtOnce,
		}
	})
}

// PushRequest names tasks that have moved.
type PushRequest struct {
	Numbers []int `json:"numbers"`
	DryRun  bool  `json:"dryRun,omitempty"`
}

// PushDependents moves the whole chain of tasks that these run into, on any board.
func PushDependents(db *tasks.DB, request PushRequest) (ScheduleResult, error) {
	boards, err := tasks.Read(db, func(tx *tasks.Tx) ([]string, error) { return tx.BoardsOf(request.Numbers) })
	if err != nil {
		return ScheduleResult{}, err
	}
	return redate(db, boards, request.DryRun, say.New("Pushed", "已顺延"), func([]*tree.Task) schedule.Request {
		return schedule.Request{Moved: request.Numbers}
	})
}

// redate plans some boards' dates as asked and, unless it is a dry run, stores them.
func redate(db *tasks.DB, boards []string, dryRun bool, verb say.Text, ask func(tasks []*tree.Task) schedule.Request) (result ScheduleResult, err error) {
	preview := func(tx *tasks.Tx) (ScheduleResult, error) {
		boardIDs, all, err := tasksOn(tx, boards)
		if err != nil {
			return ScheduleResult{}, err
		}
		network, err := NetworkOf(tx, boardIDs, all)
		if err != nil {
			return ScheduleResult{}, err
		}
		changes, err := network.Plan(ask(all))
		result := ScheduleResult{Changes: make([]tasks.DateChange, len(changes))}
		for i, c := range changes {
			result.Changes[i] = tasks.DateChange{Number: c.Number, Start: c.Start.String(), Due: c.Due.String(), Pushed: c.Pushed}
		}
		return result, err
	}
	if dryRun {
		return tasks.Read(db, preview)
	}
	outcome, err := db.Write(func(tx *tasks.Tx) (_ say.Text, err error) {
		if result, err = preview(tx); err != nil {
			return say.Text{}, err
		}
		return say.New("%s %s", "%s%s", verb, tasks.CountTasks(len(result.Changes))), tx.SetDates(result.Changes)
	})
	result.Step = outcome.Step
	return result, err
}

// tasksOn lists the tasks of some boards in outline order. It passes over a board that is in the trash.
func tasksOn(tx *tasks.Tx, references []string) (boardIDs []string, all []*tree.Task, _ error) {
	chosen := map[string]bool{}
	for _, reference := range references {
		board, err := tx.FindBoard(reference)
		if err != nil && !errors.Is(err, tasks.ErrBoardGone) {
			return nil, nil, err
		}
		chosen[board.ID] = true
	}
	boards, err := tx.Boards()
	for _, board := range boards {
		if chosen[board.ID] {
			nodes, err := tx.Nodes([]string{board.ID}, false)
			if err != nil {
				return nil, nil, err
			}
			boardIDs, all = append(boardIDs, board.ID), append(all, tree.Flatten(tree.Build(nodes))...)
		}
	}
	return boardIDs, all, err
}

// NetworkOf holds the tasks of some boards, and those of every board that they are linked with.
func NetworkOf(tx *tasks.Tx, boardIDs []string, own []*tree.Task) (*schedule.Network, error) {
	all, links, err := linkedTasks(tx, boardIDs, own)
	if err != nil {
		return nil, err
	}
	tasks := make([]schedule.Task, len(all))
	for i, t := range all {
		tasks[i] = schedule.Task{
			Number: t.Number, Parent: t.Parent, Done: t.Done,
			Start: day.Parse(t.Start), Due: day.Parse(t.Due), Days: values.WorkingDays(t.Estimate),
		}
	}
	week, err := tx.Week()
	return schedule.NewNetwork(tasks, links, calendarOf(week)), err
}

// linkedTasks follows blocking relations, in either direction, until they lead to no further board.
func linkedTasks(tx *tasks.Tx, boardIDs []string, tasks []*tree.Task) ([]*tree.Task, []graph.Link, error) {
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
	known := tree.SetOf(tree.Numbers(tasks))
	further, err := tx.BoardsOf(slices.DeleteFunc(ends, func(number int) bool { return known[number] }))
	further = slices.DeleteFunc(further, func(id string) bool { return slices.Contains(boardIDs, id) })
	if err != nil || len(further) == 0 {
		return tasks, links, err
	}
	nodes, err := tx.Nodes(further, false)
	if err != nil {
		return nil, nil, err
	}
	// The others go first, so that they never hold up the outline order.
	return linkedTasks(tx, slices.Concat(boardIDs, further), append(tree.Flatten(tree.Build(nodes)), tasks...))
}

// calendarOf tells working days from others.
func calendarOf(week tasks.Week) schedule.Calendar {
	calendar := schedule.Calendar{Weekdays: week.Workdays, Exceptions: map[day.Day]bool{}}
	for _, date := range week.DaysOff {
		calendar.Exceptions[day.Parse(date)] = false
	}
	for _, date := range week.ExtraDays {
		calendar.Exceptions[day.Parse(date)] = true
	}
	return calendar
}
