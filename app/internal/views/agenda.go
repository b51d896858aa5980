package views

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/vocab"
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
	found, err := Select(tx, Query{})
	if err != nil {
		return nil, err
	}
	_, lastOfWeek := clock.Week()
	today, weekEnd := clock.Today().Format(time.DateOnly), lastOfWeek.Format(time.DateOnly)

	// There are few days and priorities, so dealing tasks out to them is quicker than sorting.
	dealt, datedBeneath := map[slot][]Row{}, openDatesBeneath(found.all)
	for _, t := range found.all {
		if !t.Done && (t.Dated() || !datedBeneath[t.Number]) {
			at := slotOf(t, today)
			dealt[at] = append(dealt[at], Row{Number: t.Number})
		}
	}
	slots := slices.SortedFunc(maps.Keys(dealt), func(a, b slot) int { return cmp.Or(cmp.Compare(a.day, b.day), a.priority-b.priority) })
	take := func(key string, belongs func(day string) bool) RowGroup {
		var parts [][]Row
		for ; len(slots) > 0 && belongs(slots[0].day); slots = slots[1:] {
			parts = append(parts, dealt[slots[0]])
		}
		if parts == nil {
			return RowGroup{Key: key, Rows: []Row{}}
		}
		return RowGroup{Key: key, Rows: slices.Concat(parts...)}
	}
	return []RowGroup{
		take("overdue", func(day string) bool { return day < today }),
		take("today", func(day string) bool { return day == today }),
		take("week", func(day string) bool { return day <= weekEnd }),
		take("later", func(day string) bool { return day != never }),
		take("undated", func(string) bool { return true }),
	}, nil
}

// never sorts after every day.
const never = "never"

// slot is a task's place in the agenda. No priority comes after all the others.
type slot struct {
	day      string
	priority int
}

func slotOf(t *tree.Task, today string) slot {
	at := slot{cmp.Or(t.Due, never), slices.Index(vocab.Priorities, t.Priority)}
	if t.Due == "" && t.Start != "" {
		at.day = max(t.Start, today)
	}
	if at.priority < 0 {
		at.priority = len(vocab.Priorities)
	}
	return at
}
