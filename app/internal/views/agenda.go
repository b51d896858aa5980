package views

import (
	"slices"
	"time"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
)

// GetAgenda returns the open tasks of every board, at every level, by due date and then by priority.
// The groups are "overdue", "today", "week" for the rest of this week, "later" and "undated".
// A task with only a start is on that day, and is never overdue: once it has started, it is under today.
// An undated parent is left to its dated subtasks, while any of those is open.
func GetAgenda(tx *tasks.Tx) ([]RowGroup, error) {
	clock, err := tx.Clock()
	if err != nil {
		return nil, err
	}
	found, err := Select(tx, Query{Sort: "priority"})
	if err != nil {
		return nil, err
	}
	datedBeneath := openDatesBeneath(found.all)
	open := slices.DeleteFunc(found.all, func(t *tree.Task) bool { return t.Done || !t.Dated() && datedBeneath[t.Number] })
	slices.SortStableFunc(open, found.Compare)

	_, lastOfWeek := clock.Week()
	today, weekEnd := clock.Today().Format(time.DateOnly), lastOfWeek.Format(time.DateOnly)
	dayOf := func(t *tree.Task) string {
		if t.Due == "" && t.Start != "" {
			return max(t.Start, today)
		}
		return t.Due
	}
	slices.SortStableFunc(open, by(false, dayOf))
	take := func(key string, belongs func(due string) bool) RowGroup {
		group := RowGroup{Key: key, Rows: []Row{}}
		for ; len(open) > 0 && belongs(dayOf(open[0])); open = open[1:] {
			group.Rows = append(group.Rows, Row{Number: open[0].Number})
		}
		return group
	}
	return []RowGroup{
		take("overdue", func(due string) bool { return due != "" && due < today }),
		take("today", func(due string) bool { return due == today }),
		take("week", func(due string) bool { return due != "" && due <= weekEnd }),
		take("later", func(due string) bool { return due != "" }),
		take("undated", func(string) bool { return true }),
	}, nil
}
