package views

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/vocab"
	"slipway/store"
)

// AgendaGroup is the tasks under one heading of the agenda.
type AgendaGroup struct {
	Key     string `json:"key"`
	Numbers []int  `json:"numbers"`
}

// GetAgenda is GetAgendaNumbers with a row for each task.
func GetAgenda(tx *tasks.Tx) ([]RowGroup, error) {
	agenda, err := GetAgendaNumbers(tx)
	groups := make([]RowGroup, len(agenda))
	for i, group := range agenda {
		groups[i] = RowGroup{Key: group.Key, Rows: make([]Row, len(group.Numbers))}
		for j, number := range group.Numbers {
			groups[i].Rows[j].Number = number
		}
	}
	return groups, err
}

// GetAgendaNumbers returns the open tasks of every board, at every level, by due date and then by priority.
// The groups are "overdue", "today", "week" for the rest of this week, "later" and "undated".
// A task with only a start is on that day, and is never overdue: once it has started, it is under today.
// An undated parent is left to its dated subtasks, while any of those is open.
func GetAgendaNumbers(tx *tasks.Tx) ([]AgendaGroup, error) {
	clock, noClock := tx.Clock()
	within, noScope := scopeOf(tx, nil)
	if err := cmp.Or(noClock, noScope); err != nil {
		return nil, err
	}
	_, lastOfWeek := clock.Week()
	today, weekEnd := clock.Today().Format(time.DateOnly), lastOfWeek.Format(time.DateOnly)

	// One board is dealt out while the next is read.
	boards := make([]map[slot][]int, len(within.BoardIDs))
	var dealing sync.WaitGroup
	for i, id := range within.BoardIDs {
		nodes, err := tx.Nodes([]string{id}, false)
		if err != nil {
			return nil, err
		}
		dealing.Go(func() { boards[i] = dealToSlots(nodes, today) })
	}
	dealing.Wait()
	dealt := map[slot][]int{}
	for _, board := range boards {
		for at, numbers := range board {
			dealt[at] = append(dealt[at], numbers...)
		}
	}
	slots := slices.SortedFunc(maps.Keys(dealt), func(a, b slot) int { return cmp.Or(cmp.Compare(a.day, b.day), a.priority-b.priority) })
	take := func(key string, belongs func(day string) bool) AgendaGroup {
		group := AgendaGroup{key, []int{}}
		for ; len(slots) > 0 && belongs(slots[0].day); slots = slots[1:] {
			group.Numbers = append(group.Numbers, dealt[slots[0]]...)
		}
		return group
	}
	return []AgendaGroup{
		take("overdue", func(day string) bool { return day < today }),
		take("today", func(day string) bool { return day == today }),
		take("week", func(day string) bool { return day <= weekEnd }),
		take("later", func(day string) bool { return day != never }),
		take("undated", func(string) bool { return true }),
	}, nil
}

// dealToSlots keeps the outline order. There are few days and priorities, so this is quicker than sorting.
func dealToSlots(nodes []store.Node, today string) map[slot][]int {
	all, dealt := tree.Flatten(tree.Build(nodes)), map[slot][]int{}
	datedBeneath := openDatesBeneath(all)
	for _, t := range all {
		if !t.Done && (t.Dated() || !datedBeneath[t.Number]) {
			at := slotOf(t, today)
			dealt[at] = append(dealt[at], t.Number)
		}
	}
	return dealt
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
