package planning

import (
	"cmp"
	"slices"

	"slipway/app/internal/planning/schedule"
	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const mostAtOnce = 100

// ScheduleRequest says how to date a board's open leaves.
type ScheduleRequest struct {
	Board string `json:"board"`
	// From is the first day; "" is today.
	From string `json:"from,omitempty"`
	// AtOnce is how many unassigned tasks are worked on together; 0 is one. The board remembers it for its forecast.
	AtOnce int `json:"atOnce,omitempty"`
	// Everything re-dates the open tasks that have dates too.
	Everything bool `json:"everything,omitempty"`
	DryRun     bool `json:"dryRun,omitempty"`
}

// ScheduleResult lists the tasks whose dates change, in outline order.
type ScheduleResult struct {
	Step    store.Step         `json:"step"`
	Changes []tasks.DateChange `json:"changes"`
	// Ends is the last day of all the open work, including what keeps its dates.
	Ends string `json:"ends,omitempty"`
	// Milestones are those whose last task ends on another day than before.
	Milestones []MovedMilestone `json:"milestones,omitempty"`
	// Overruns are the parents that are due before their subtasks now end.
	Overruns []Overrun `json:"overruns,omitempty"`
	// Blockers is for a push. It has the tasks that end after one of the moved tasks, which they block, has started.
	Blockers []int `json:"blockers,omitempty"`
}

// MovedMilestone says when a milestone's last task ends, and how many working days that is after its date.
type MovedMilestone struct {
	Name     string `json:"name"`
	Ends     string `json:"ends"`
	LateDays int    `json:"lateDays"`
}

// Overrun is a parent whose subtasks end after its due date.
type Overrun struct {
	Number int    `json:"number"`
	Due    string `json:"due"`
	Ends   string `json:"ends"`
}

// Schedule dates open leaves on working days: never before their prerequisites end, and one at a time for each person.
func Schedule(db *tasks.DB, request ScheduleRequest) (ScheduleResult, error) {
	if request.AtOnce < 0 || request.AtOnce > mostAtOnce {
		return ScheduleResult{}, fault.Invalid.New("From 1 to %d tasks can be worked on at once.", "同时进行的任务数须在 1 到 %d 之间。", mostAtOnce)
	}
	return redate(db, request.DryRun, say.New("Scheduled", "已排期"), func(tx *tasks.Tx) (*plan, ScheduleResult, error) {
		from, err := firstDay(tx, request.From)
		if err != nil {
			return nil, ScheduleResult{}, err
		}
		board, err := tx.FindBoard(request.Board)
		if err != nil {
			return nil, ScheduleResult{}, err
		}
		if !request.DryRun && max(1, board.AtOnce) != max(1, request.AtOnce) {
			if err := tx.SetAtOnce(board, request.AtOnce); err != nil {
				return nil, ScheduleResult{}, err
			}
		}
		p, err := planOfBoard(tx, board.ID)
		if err != nil {
			return nil, ScheduleResult{}, err
		}
		result, err := p.report(func() ([]schedule.Change, error) {
			return p.Plan(schedule.Request{From: from, AtOnce: request.AtOnce, Everything: request.Everything})
		})
		return p, result, err
	})
}

// PushRequest names tasks that have moved.
type PushRequest struct {
	Numbers []int `json:"numbers"`
	DryRun  bool  `json:"dryRun,omitempty"`
}

// PushDependents moves the whole chain of tasks that these run into, on any board.
func PushDependents(db *tasks.DB, request PushRequest) (ScheduleResult, error) {
	return redate(db, request.DryRun, say.New("Pushed", "已顺延"), func(tx *tasks.Tx) (*plan, ScheduleResult, error) {
		boardIDs, err := liveBoardsOf(tx, request.Numbers)
		if err != nil {
			return nil, ScheduleResult{}, err
		}
		p, err := loadPlan(tx, boardIDs)
		if err != nil {
			return nil, ScheduleResult{}, err
		}
		result, err := p.report(func() ([]schedule.Change, error) { return p.Push(request.Numbers) })
		result.Blockers = p.Overlapped(request.Numbers)
		return p, result, err
	})
}

func liveBoardsOf(tx *tasks.Tx, numbers []int) (boardIDs []string, _ error) {
	theirs, err := tx.BoardsOf(numbers)
	live, noBoards := tx.Boards()
	for _, board := range live {
		if slices.Contains(theirs, board.ID) {
			boardIDs = append(boardIDs, board.ID)
		}
	}
	return boardIDs, cmp.Or(err, noBoards)
}

// report changes the plan's dates, and says what came of it.
func (p *plan) report(change func() ([]schedule.Change, error)) (ScheduleResult, error) {
	endsBefore := p.MilestoneEnds()
	changes, err := change()
	result := ScheduleResult{Changes: make([]tasks.DateChange, len(changes)), Ends: p.End().String()}
	for i, c := range changes {
		result.Changes[i] = tasks.DateChange{Number: c.Number, Start: c.Start.String(), Due: c.Due.String(), Pushed: c.Pushed}
	}
	ends := p.MilestoneEnds()
	for _, m := range p.milestones {
		if end := ends[m.dates]; end != 0 && end != endsBefore[m.dates] {
			result.Milestones = append(result.Milestones, MovedMilestone{m.Name, end.String(), p.lateDays(m, end)})
		}
	}
	for _, o := range p.Overruns(changes) {
		result.Overruns = append(result.Overruns, Overrun{o.Number, o.Due.String(), o.Ends.String()})
	}
	return result, err
}

// redate works out new dates and, unless it is a dry run, stores them.
func redate(db *tasks.DB, dryRun bool, verb say.Text, workOut func(*tasks.Tx) (*plan, ScheduleResult, error)) (result ScheduleResult, err error) {
	if dryRun {
		return tasks.Read(db, func(tx *tasks.Tx) (ScheduleResult, error) {
			_, result, err := workOut(tx)
			return result, err
		})
	}
	outcome, err := db.Write(func(tx *tasks.Tx) (_ say.Text, err error) {
		var p *plan
		if p, result, err = workOut(tx); err != nil {
			return say.Text{}, err
		}
		var scheduled []store.KeptDates
		for _, t := range p.NewlyScheduled() {
			scheduled = append(scheduled, store.KeptDates{Task: t.Number, Start: t.Start.String(), Due: t.Due.String(), Day: t.ScheduledFrom.String()})
		}
		if err := tx.SaveScheduledDates(scheduled); err != nil {
			return say.Text{}, err
		}
		return say.New("%s %s", "%s%s", verb, tasks.CountTasks(len(result.Changes))), tx.SetDates(result.Changes)
	})
	result.Step = outcome.Step
	return result, err
}
