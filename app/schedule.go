package app

import (
	"cmp"
	"time"

	"slipway/app/internal/schedule"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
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
	Step    store.Step   `json:"step"`
	Changes []DateChange `json:"changes"`
}

// DateChange is a task's new dates.
type DateChange struct {
	Number int    `json:"number"`
	Start  string `json:"start"`
	Due    string `json:"due"`
	// Pushed marks a task that had dates, and makes way for one that blocks it.
	Pushed bool `json:"pushed,omitempty"`
}

// Schedule dates open leaves in outline order, on working days, never before their prerequisites end.
func (s *Service) Schedule(request ScheduleRequest) (ScheduleResult, error) {
	from, err := values.Day(request.From)
	if err != nil {
		return ScheduleResult{}, err
	}
	if request.AtOnce < 0 || request.AtOnce > mostAtOnce {
		return ScheduleResult{}, fault.Invalid.New("From 1 to %d tasks can be worked on at once.", "同时进行的任务数须在 1 到 %d 之间。", mostAtOnce)
	}
	return s.redate(request.Board, request.DryRun, say.New("Scheduled", "已排期"), func(roots []*tree.Task) schedule.Request {
		return schedule.Request{
			Candidates: tree.Numbers(tree.Flatten(roots)), Everything: request.Everything,
			From: schedule.ParseDay(cmp.Or(from, s.now().Format(time.DateOnly))), AtOnce: request.AtOnce,
		}
	})
}

// PushRequest names tasks that have moved, and the board of one of them.
type PushRequest struct {
	Board   string `json:"board"`
	Numbers []int  `json:"numbers"`
	DryRun  bool   `json:"dryRun,omitempty"`
}

// PushDependents moves the whole chain of tasks that these run into, on any board.
func (s *Service) PushDependents(request PushRequest) (ScheduleResult, error) {
	return s.redate(request.Board, request.DryRun, say.New("Pushed", "已顺延"), func([]*tree.Task) schedule.Request {
		return schedule.Request{Moved: request.Numbers}
	})
}

// redate plans a board's dates as asked and, unless it is a dry run, stores them.
func (s *Service) redate(board string, dryRun bool, verb say.Text, ask func(roots []*tree.Task) schedule.Request) (result ScheduleResult, err error) {
	preview := func(w *work) (ScheduleResult, error) {
		found, roots, err := w.boardTree(board)
		if err != nil {
			return ScheduleResult{}, err
		}
		network, err := w.network(found.ID, roots)
		if err != nil {
			return ScheduleResult{}, err
		}
		changes, err := network.Plan(ask(roots))
		result := ScheduleResult{Changes: make([]DateChange, len(changes))}
		for i, c := range changes {
			result.Changes[i] = DateChange{c.Number, c.Start.String(), c.Due.String(), c.Pushed}
		}
		return result, err
	}
	if dryRun {
		return read(s, preview)
	}
	outcome, err := s.write(func(w *work) (_ say.Text, err error) {
		if result, err = preview(w); err != nil {
			return say.Text{}, err
		}
		return say.New("%s %s", "%s%s", verb, countTasks(len(result.Changes))), w.applyDates(result.Changes)
	})
	result.Step = outcome.Step
	return result, err
}

func (w *work) applyDates(changes []DateChange) error {
	numbers := make([]int, len(changes))
	for i, change := range changes {
		numbers[i] = change.Number
	}
	tasks, err := w.Tasks(numbers)
	if err != nil {
		return err
	}
	for i, task := range tasks {
		task.Start, task.Due = changes[i].Start, changes[i].Due
	}
	return w.SaveTasks(tasks...)
}

// network holds a board's tasks, and those of every board that they are linked with.
func (w *work) network(boardID string, roots []*tree.Task) (*schedule.Network, error) {
	boards, err := w.LinkedBoards(boardID)
	if err != nil {
		return nil, err
	}
	all := tree.Flatten(roots)
	for _, id := range boards {
		if id == boardID {
			continue
		}
		nodes, err := w.Nodes(id)
		if err != nil {
			return nil, err
		}
		all = append(tree.Flatten(tree.Build(nodes)), all...) // First, so that they never hold up the outline order.
	}
	tasks := make([]schedule.Task, len(all))
	for i, t := range all {
		tasks[i] = schedule.Task{
			Number: t.Number, Parent: t.Parent, Done: t.Done(),
			Start: schedule.ParseDay(t.Start), Due: schedule.ParseDay(t.Due), Days: values.WorkingDays(t.Estimate),
		}
	}
	relations, err := w.RelationsOn(boards...)
	if err != nil {
		return nil, err
	}
	var links []graph.Link
	for _, r := range relations {
		if r.Kind == store.Blocks {
			links = append(links, graph.Link{From: r.From, To: r.To})
		}
	}
	week, err := w.week()
	return schedule.NewNetwork(tasks, links, week.calendar()), err
}
