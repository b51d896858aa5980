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
	// All rows come as one text, for the reason given at nodes.
	query := `SELECT coalesce(group_concat(concat_ws(',', list_id, priority,
			coalesce((SELECT group_concat(label_id, ' ') FROM task_labels WHERE task = number), ''),
			created_at, completed_at, concat(` + strings.Join(verdicts, ", ") + `)), ';'), '')
		FROM tasks INDEXED BY tasks_by_board LEFT JOIN search ON search.task = number WHERE ` + where.condition
	return remembered(tx, fmt.Sprint(query, where.args), func() ([]Facts, error) {
		text, err := queryValue[string](tx, query, where.args...)
		if err != nil || text == "" {
			return nil, err
		}
		return parseFacts(text), nil
	})
}

func parseFacts(text string) []Facts {
	all := make([]Facts, 0, strings.Count(text, ";")+1)
	for row := range strings.SplitSeq(text, ";") {
		next := func() (cell string) {
			cell, row, _ = strings.Cut(row, ",")
			return cell
		}
		instant := func() (at time.Time) {
			if cell := next(); cell != "" {
				at, _ = time.Parse(time.RFC3339, cell) // Time wrote it.
			}
			return at
		}
		all = append(all, Facts{next(), next(), strings.Fields(next()), instant(), instant(), next()})
	}
	return all
}
