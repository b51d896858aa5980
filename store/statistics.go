package store

import (
	"fmt"
	"strings"
	"time"
)

// Facts are the part of a task that it is counted by.
type Facts struct {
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
