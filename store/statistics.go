package store

import (
	"fmt"
	"strings"
	"time"
)

// Facts are the part of a task that it is counted by.
type Facts struct {
	Number           int
	ListID, Priority string
	LabelIDs         []string
	// Completed is zero while the task is open.
	Created, Completed time.Time
	Cancelled          bool
	// matches has a 1 or a 0 for each filter that was given to Census.
	matches string
}

// Passes reports whether the task matches the filter at that index of those given to Census.
func (f *Facts) Passes(filter int) bool { return f.matches[filter] == '1' }

// Census reads what statistics need. It tries several filters in one pass over the tasks of some boards,
// archived ones included. The filters' own boards are ignored, and the result must not be changed.
func (tx *Tx) Census(boardIDs []string, filters []Filter) ([]Facts, error) {
	where := Filter{BoardIDs: boardIDs, Archived: true}.where()
	matches := make([]string, len(filters))
	for i, filter := range filters {
		// In a CASE, SQLite stops at the first condition that fails.
		matches[i] = `CASE WHEN ` + where.passes(filter) + ` THEN '1' ELSE '0' END`
	}
	matched := `concat(` + strings.Join(matches, ", ") + `)`
	cells := []cell[Facts]{
		{`number`, func(f *Facts, text string) { f.Number = parseInt(text) }},
		{`list_id`, func(f *Facts, text string) { f.ListID = text }},
		{`priority`, func(f *Facts, text string) { f.Priority = text }},
		{`coalesce((SELECT group_concat(label_id, ' ') FROM task_labels WHERE task = number), '')`, func(f *Facts, text string) { f.LabelIDs = strings.Fields(text) }},
		{`created_at`, func(f *Facts, text string) { f.Created = instant(text) }},
		{`completed_at`, func(f *Facts, text string) { f.Completed = instant(text) }},
		{`cancelled`, func(f *Facts, text string) { f.Cancelled = text == "1" }},
		{matched, func(f *Facts, text string) { f.matches = text }},
	}
	from := `tasks INDEXED BY tasks_by_board LEFT JOIN search ON search.task = number WHERE ` + where.condition
	return cached(tx, fmt.Sprint("statistics ", matched, where.args), func() ([]Facts, error) {
		return queryPacked(tx, cells, from, where.args...)
	})
}

func instant(text string) (at time.Time) {
	if text != "" {
		at, _ = time.Parse(time.RFC3339, text) // Time wrote it.
	}
	return at
}

// Life is when a task came, and when it was closed and trashed. A time that has not come is zero.
type Life struct {
	Number, Parent              int
	Created, Completed, Trashed time.Time
	Cancelled, Matches          bool
}

// Lives reads every task of a filter's boards, archived and trashed ones included, and says which of them match.
func (tx *Tx) Lives(filter Filter) ([]Life, error) {
	where := &clause{}
	from := `tasks INDEXED BY tasks_by_board LEFT JOIN search ON search.task = number WHERE board_id IN ` + where.bindAll(filter.BoardIDs)
	filter.Archived = true
	return queryPacked(tx, []cell[Life]{
		{`number`, func(l *Life, text string) { l.Number = parseInt(text) }},
		{`coalesce(parent, 0)`, func(l *Life, text string) { l.Parent = parseInt(text) }},
		{`created_at`, func(l *Life, text string) { l.Created = instant(text) }},
		{`completed_at`, func(l *Life, text string) { l.Completed = instant(text) }},
		{`iif(trashed_with = '', '', coalesce((SELECT trashed_at FROM tasks chosen WHERE chosen.id = tasks.trashed_with),
			(SELECT trashed_at FROM lists WHERE lists.id = tasks.trashed_with), created_at))`, func(l *Life, text string) { l.Trashed = instant(text) }},
		{`cancelled`, func(l *Life, text string) { l.Cancelled = text == "1" }},
		{`CASE WHEN ` + where.passes(filter) + ` THEN 1 ELSE 0 END`, func(l *Life, text string) { l.Matches = text == "1" }},
	}, from, where.args...)
}
