package tasks

import (
	"cmp"

	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// ShiftRequest moves tasks by whole days.
type ShiftRequest struct {
	Numbers []int `json:"numbers"`
	Days    int   `json:"days"`
	// Subtasks moves the open tasks beneath them too.
	Subtasks bool `json:"subtasks,omitempty"`
}

// ShiftDates moves each task's start and due date together, so that it keeps its length.
func ShiftDates(tx *Tx, request ShiftRequest) (say.Text, error) {
	shifted := map[int]bool{} // A subtask may be named with its parent.
	name, err := tx.eachTask(request.Numbers, tx.liveTask, func(root *store.Task) (err error) {
		tasks := []*store.Task{root}
		if request.Subtasks {
			tasks, err = tx.Subtree(root.Number)
		}
		for _, task := range tasks {
			stays := task.Trashed() || task.ArchivedWith != root.ArchivedWith || task.Done() && task.Number != root.Number
			if !shifted[task.Number] && !stays {
				shifted[task.Number], err = true, cmp.Or(err, shift(request.Days, &task.Start, &task.Due))
			}
		}
		if err != nil {
			return err
		}
		return tx.SaveTasks(tasks...)
	})
	return rescheduled(name), err
}

func shift(days int, dates ...*string) error {
	for _, date := range dates {
		if *date == "" {
			continue
		}
		shifted := day.Parse(*date) + day.Day(days)
		if !shifted.Writable() {
			return fault.Limit.New("Dates go from the year 1000 to 9999.", "日期须在 1000 年到 9999 年之间。")
		}
		*date = shifted.String()
	}
	return nil
}

// DueRequest makes tasks due on one day.
type DueRequest struct {
	Numbers []int `json:"numbers"`
	// Due is as in TaskFields.
	Due string `json:"due"`
	// KeepLength always moves a task's start along. Otherwise that moves only if it would be after the due date.
	KeepLength bool `json:"keepLength,omitempty"`
}

// SetDue is for a day that the user picks, where an edit would refuse a due date before the start.
func SetDue(tx *Tx, request DueRequest) (say.Text, error) {
	due, err := tx.ReadDay(request.Due)
	if err != nil {
		return say.Text{}, err
	}
	name, err := tx.eachTask(request.Numbers, tx.liveTask, func(task *store.Task) error {
		fields, err := withDue(TaskFields{}, task, due, request.KeepLength)
		if err == nil {
			_, err = tx.edit(task, fields, Move{})
		}
		return err
	})
	return rescheduled(name), err
}

func withDue(fields TaskFields, task *store.Task, due string, keepLength bool) (_ TaskFields, err error) {
	fields.Due = &due
	if start := task.Start; start != "" && due != "" && (keepLength || !day.InOrder(start, due)) {
		fields.Start, err = &start, shift(int(day.Parse(due)-day.Parse(cmp.Or(task.Due, start))), &start)
	}
	return fields, err
}

func rescheduled(name say.Text) say.Text {
	return say.New("Rescheduled %s", "已调整%s的日期", name)
}

// DateChange is a task's new dates.
type DateChange struct {
	Number int    `json:"number"`
	Start  string `json:"start"`
	Due    string `json:"due"`
	// Pushed marks a task that had dates, and makes way for one that blocks it.
	Pushed bool `json:"pushed,omitempty"`
}

// SetDates stores the dates that a schedule has worked out.
func (tx *Tx) SetDates(changes []DateChange) error {
	numbers := make([]int, len(changes))
	for i, change := range changes {
		numbers[i] = change.Number
	}
	tasks, err := tx.Tasks(numbers)
	if err != nil {
		return err
	}
	for i, task := range tasks {
		task.Start, task.Due = changes[i].Start, changes[i].Due
	}
	return tx.SaveTasks(tasks...)
}

// SetAtOnce has a board remember how many unassigned tasks are worked on together.
func (tx *Tx) SetAtOnce(board store.Board, atOnce int) error {
	board.AtOnce = atOnce
	return tx.SaveBoard(board)
}
