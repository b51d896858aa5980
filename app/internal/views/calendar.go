package views

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
)

// Calendar holds the matching tasks by day. Having no tree, it shows none for their subtasks' sake.
type Calendar struct {
	// Days has each task on its due date, or on its start if it has only that.
	Days map[string][]int `json:"days"`
	// Undated are the open tasks with no date, and no open subtask that has one.
	Undated []int `json:"undated"`
	Match   Match `json:"match"`
}

// GetCalendar returns every day at once, so that a page can turn in the middle of a drag.
func GetCalendar(tx *tasks.Tx, query Query) (Calendar, error) {
	found, err := Select(tx, query)
	if err != nil {
		return Calendar{}, err
	}
	calendar := Calendar{Days: map[string][]int{}, Undated: []int{}, Match: found.match()}
	tasks := slices.DeleteFunc(tree.Flatten(found.Roots), func(t *tree.Task) bool { return t.Context })
	slices.SortStableFunc(tasks, found.Compare)
	datedBeneath := openDatesBeneath(found.all)
	for _, task := range tasks {
		if task.Dated() {
			calendar.Days[task.Last] = append(calendar.Days[task.Last], task.Number)
		} else if !task.Done && !datedBeneath[task.Number] {
			calendar.Undated = append(calendar.Undated, task.Number)
		}
	}
	return calendar, nil
}

// openDatesBeneath marks the tasks that have an open subtask with a date, at any level. It takes them in outline order.
func openDatesBeneath(all []*tree.Task) map[int]bool {
	marked := map[int]bool{}
	for _, t := range slices.Backward(all) {
		if marked[t.Number] || t.Dated() && !t.Done {
			marked[t.Parent] = true
		}
	}
	return marked
}
