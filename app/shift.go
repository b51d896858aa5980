package app

import (
	"slipway/app/internal/schedule"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// ShiftRequest moves a task by whole days.
type ShiftRequest struct {
	Number int `json:"number"`
	Days   int `json:"days"`
	// Subtasks moves everything beneath it too.
	Subtasks bool `json:"subtasks,omitempty"`
}

// ShiftDates moves a task's start and due date together, so that it keeps its length.
func (s *Service) ShiftDates(request ShiftRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		root, err := w.liveTask(request.Number)
		tasks := []*store.Task{root}
		if err == nil && request.Subtasks {
			tasks, err = w.Subtree(root.Number)
		}
		if err != nil {
			return say.Text{}, err
		}
		for _, task := range tasks {
			if task.Trashed() || task.ArchivedWith != root.ArchivedWith {
				continue
			}
			if err := shift(request.Days, &task.Start, &task.Due); err != nil {
				return say.Text{}, err
			}
		}
		return say.New("Rescheduled %s", "已调整%s的日期", say.Quote(root.Title)), w.SaveTasks(tasks...)
	})
}

func shift(days int, dates ...*string) error {
	for _, date := range dates {
		if *date == "" {
			continue
		}
		day := schedule.ParseDay(*date) + schedule.Day(days)
		if !day.Writable() {
			return fault.Limit.New("Dates go from the year 1000 to 9999.", "日期须在 1000 年到 9999 年之间。")
		}
		*date = day.String()
	}
	return nil
}
