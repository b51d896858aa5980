package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Filter chooses tasks on some boards. All of its conditions must hold. Trashed tasks match only on request.
type Filter struct {
	BoardIDs   []string
	Conditions []Condition
	// Archived lets archived tasks match too.
	Archived bool
	// Everywhere takes in every board and the trash, whatever BoardIDs says.
	Everywhere bool
}

// Condition holds if any of its tests does or, if Not is set, if none does.
type Condition struct {
	Any []Test
	Not bool
}

// wantsOverdue marks the one condition that has an index, as the sidebar asks it of all boards after every change.
func (c Condition) wantsOverdue() bool {
	return !c.Not && len(c.Any) == 1 && c.Any[0].Kind == "overdue"
}

// Test is one question about a task. The table below says what each Kind reads of the rest.
type Test struct {
	Kind   string
	Values []string
	// Low and High are inclusive.
	Low, High any
}

// A subtask that went to the archive with its parent is still that parent's.
const ownSubtask = `child.parent = tasks.number AND child.trashed_with = '' AND child.archived_with = tasks.archived_with`

// A plus keeps SQLite to the primary key, where a task's few rows lie together.
const ownValues = `SELECT 1 FROM field_values WHERE task = number`

var testSQL = map[string]string{
	"open":      `completed_at = ''`,
	"done":      `completed_at != ''`,
	"cancelled": `cancelled`,
	"archived":  `archived_with != ''`,
	"removed":   `source_removed`,
	"conflict":  `conflicts != ''`,
	"outdated":  `outdated != ''`,
	"waiting":   `waiting != ''`,
	"claimed":   `claim_key != ''`,
	"blocked":   isBlocked,
	"ready": `completed_at = '' AND NOT ` + isBlocked + `
		AND NOT EXISTS (SELECT 1 FROM tasks child WHERE ` + ownSubtask + ` AND child.completed_at = '')`,
	"overdue": `completed_at = '' AND due != '' AND due < @low`,
	"top":     `parent IS NULL`,
	"leaf":    `NOT EXISTS (SELECT 1 FROM tasks child WHERE ` + ownSubtask + `)`,

	"word":     `instr(search.text, fold(@low)) OR number = @high OR ` + hasLabelWith(`fold(@low)`, `number`),
	"priority": `priority IN @values`,
	"board":    `board_id IN @values`,
	"list":     `list_id IN @values`,
	"label":    `EXISTS (SELECT 1 FROM task_labels WHERE task = number AND +label_id IN @values)`,
	"no label": `NOT EXISTS (SELECT 1 FROM task_labels WHERE task = number)`,

	"assignee":     `number IN ` + inheriting("assignee_id", `IN @values`),
	"no assignee":  `number NOT IN ` + inheriting("assignee_id", `IS NOT NULL`),
	"milestone":    `number IN ` + inheriting("milestone_id", `IN @values`),
	"no milestone": `number NOT IN ` + inheriting("milestone_id", `IS NOT NULL`),
	"estimate":     `estimate BETWEEN @low AND @high`,
	"parent":       `coalesce(parent, 0) = @low`,

	"start":     `start BETWEEN @low AND @high`,
	"due":       `due BETWEEN @low AND @high`,
	"created":   `created_at BETWEEN @low AND @high`,
	"updated":   `updated_at BETWEEN @low AND @high`,
	"completed": `completed_at BETWEEN @low AND @high`,

	"option":   `EXISTS (` + ownValues + ` AND +option_id IN @values)`,
	"amount":   `EXISTS (` + ownValues + ` AND +option_id IS NULL AND +amount BETWEEN @low AND @high AND +field_id IN @values)`,
	"no value": `NOT EXISTS (` + ownValues + ` AND +field_id IN @values)`,
}

// inheriting selects the tasks on the boards whose column passes a test, and those beneath them that inherit it.
func inheriting(column, test string) string {
	return fmt.Sprintf(`(WITH RECURSIVE heirs (heir) AS (
			SELECT number FROM tasks INDEXED BY tasks_by_%[3]s WHERE %[1]s %[2]s AND board_id IN (SELECT value FROM json_each(?1))
			UNION ALL SELECT t.number FROM heirs CROSS JOIN tasks t ON t.parent = heir WHERE t.%[1]s IS NULL)
		SELECT heir FROM heirs)`, column, test, strings.TrimSuffix(column, "_id"))
}

// hasLabelWith first asks whether any label at all holds the word, as most often none does.
func hasLabelWith(foldedWord, number string) string {
	labels := `(SELECT id FROM labels WHERE instr(fold(name), ` + foldedWord + `))`
	return `EXISTS ` + labels + ` AND EXISTS (SELECT 1 FROM task_labels own WHERE own.task = ` + number + ` AND +label_id IN ` + labels + `)`
}

// clause is a condition on tasks. The user's text is only ever in its arguments, and the first holds the boards.
type clause struct {
	condition string
	args      []any
}

func (c *clause) bind(value any) string {
	c.args = append(c.args, value)
	return fmt.Sprint("?", len(c.args))
}

func (c *clause) bindAll(values []string) string {
	return `(SELECT value FROM json_each(` + c.bind(jsonArray(values)) + `))`
}

func (f Filter) where() *clause {
	where := &clause{}
	place := `board_id IN ` + where.bindAll(f.BoardIDs) + ` AND trashed_with = ''`
	if f.Everywhere {
		place = `TRUE`
	}
	where.condition = place + ` AND ` + where.passes(f)
	return where
}

// passes is true of a task that meets a filter's conditions, whichever board it is on.
func (c *clause) passes(f Filter) string {
	var all []string
	if !f.Archived {
		all = append(all, `archived_with = ''`)
	}
	for _, condition := range f.Conditions {
		var alternatives []string
		for _, test := range condition.Any {
			filled := strings.NewReplacer("@values", c.bindAll(test.Values), "@low", c.bind(test.Low), "@high", c.bind(test.High))
			alternatives = append(alternatives, filled.Replace(testSQL[test.Kind]))
		}
		holds := cmp.Or(strings.Join(alternatives, " OR "), "FALSE")
		if !condition.wantsOverdue() { // In this form, SQLite looks for no index.
			holds = fmt.Sprintf(`(%s) IS %t`, holds, !condition.Not)
		}
		all = append(all, holds)
	}
	return cmp.Or(strings.Join(all, " AND "), "TRUE")
}

// Find returns the numbers of the matching tasks, in no particular order.
func (tx *Tx) Find(filter Filter) ([]int, error) {
	where, tasks := filter.where(), `tasks INDEXED BY tasks_by_board`
	if slices.ContainsFunc(filter.Conditions, Condition.wantsOverdue) {
		tasks = `tasks`
	}
	return queryNumbers(tx, tasks+` LEFT JOIN search ON search.task = number WHERE `+where.condition, where.args...)
}
