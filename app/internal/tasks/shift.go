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
	// Subtasks moves everything beneath them too.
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
			if !shifted[task.Number] && !task.Trashed() && task.ArchivedWith == root.ArchivedWith {
				shifted[task.Number], err = true, cmp.Or(err, shift(request.Days, &task.Start, &task.Due))
			}
		}
		if err != nil {
			return err
		}
		return tx.SaveTasks(tasks...)
	})
	return say.New("Rescheduled %s", "已调整%s的日期", name), err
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
