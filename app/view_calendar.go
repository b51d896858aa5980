package app

import "slipway/app/internal/tree"

// Calendar holds a board's tasks by day, in outline order.
type Calendar struct {
	// Days has each task on its due date, or on its start if it has only that.
	Days map[string][]int `json:"days"`
	// Undated are the open tasks with no date at or beneath them.
	Undated []int `json:"undated"`
}

// GetCalendar returns every day at once, so that a page can turn in the middle of a drag.
func (s *Service) GetCalendar(request BoardRequest) (Calendar, error) {
	return read(s, func(w *work) (Calendar, error) {
		_, roots, err := w.boardTree(request.Board)
		calendar := Calendar{Days: map[string][]int{}, Undated: []int{}}
		for _, task := range tree.Flatten(roots) {
			if task.Dated() {
				calendar.Days[task.Last] = append(calendar.Days[task.Last], task.Number)
			} else if task.Last == "" && !task.Done() {
				calendar.Undated = append(calendar.Undated, task.Number)
			}
		}
		return calendar, err
	})
}
