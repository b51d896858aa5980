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
	// verdicts has a 1 or a 0 for each filter of the census.
	verdicts string
}

// Passes reports whether the task matches the filter at that index of the census.
func (f *Facts) Passes(filter int) bool { return f.verdicts[filter] == '1' }

// Census tries several filters in one pass over the tasks of some boards, archived ones included.
// The filters' own boards are ignored, and the result must not be changed.
func (tx *Tx) Census(boardIDs []string, filters []Filter) ([]Facts, error) {
	where := Filter{BoardIDs: boardIDs, Archived: true}.where()
	verdicts := make([]string, len(filters))
	for i, filter := range filters {
		// In a CASE, SQLite stops at the first condition that fails.
		verdicts[i] = `CASE WHEN ` + where.passes(filter) + ` THEN '1' ELSE '0' END`
	}
	columns := `list_id, priority, coalesce((SELECT group_concat(label_id, ' ') FROM task_labels WHERE task = number), ''),
		created_at, completed_at, concat(` + strings.Join(verdicts, ", ") + `)`
	from := `tasks INDEXED BY tasks_by_board LEFT JOIN search ON search.task = number WHERE ` + where.condition
	return remembered(tx, fmt.Sprint(columns, where.args), func() ([]Facts, error) {
		return queryPacked(tx, func(c *cells) Facts {
			return Facts{c.text(), c.text(), strings.Fields(c.text()), instant(c.text()), instant(c.text()), c.text()}
		}, columns, from, where.args...)
	})
}

func instant(text string) (at time.Time) {
	if text != "" {
		at, _ = time.Parse(time.RFC3339, text) // Time wrote it.
	}
	return at
}
