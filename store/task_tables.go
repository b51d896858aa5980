package store

import (
	"encoding/json"
	"fmt"
	"strings"

	"slipway/internal/say"
)

// An ownedTable holds a part of a task that is no column of it. Purge, copy, check and history know it only from here.
type ownedTable struct {
	name string
	// references are the columns that hold a task's number.
	references []reference
	// copy gives copies the rows of their originals. It may read the table "copies (original, copy)".
	copy string
	// history derives events from the changes of step ?1 that come after change ?2.
	history string
	forms   []form
	rules   []rule
	// touchedBoards selects the boards on which step ?1 may have broken those rules.
	touchedBoards string
}

// A reference is a column of the primary key. The journal knows it by its place in that key, from 0.
type reference struct {
	column string
	place  int
}

// nothing says that a table's rows are not copied, or have no history.
const nothing = "nothing"

const notADay = `date(%[1]s) IS NOT %[1]s`

// ownedTables, derivedTables and expiringTables together name every table that refers to tasks. A test holds them to the schema.
var ownedTables = []ownedTable{
	{
		name:       "task_labels",
		references: []reference{{"task", 0}},
		copy:       `INSERT INTO task_labels (task, label_id) SELECT copy, label_id FROM copies CROSS JOIN task_labels ON task = original`,
		history:    recordLabels,
	},
	{
		name:       "field_values",
		references: []reference{{"task", 0}},
		copy: `INSERT INTO field_values (task, field_id, option_id, amount)
			SELECT copy, field_id, option_id, amount FROM copies CROSS JOIN field_values ON task = original`,
		history: recordValues,
		forms: []form{
			{say.New("a number within the limit", "范围内的数字"), `abs(%[1]s) >= 1e15`, "field_values.amount"},
			{
				say.New("one of its field's options", "该字段的选项"), `%[1]s IS NOT NULL AND field_id IS NOT (SELECT field_id FROM options WHERE id = %[1]s)`,
				"field_values.option_id",
			},
		},
		rules: []rule{
			{say.New("a value is in a field of its task's board", "字段值属于任务所在看板的字段"), `
				SELECT 1 FROM fields f CROSS JOIN field_values v ON v.field_id = f.id CROSS JOIN tasks t ON t.number = v.task
				WHERE f.board_id IN (SELECT value FROM json_each(?1)) AND t.board_id != f.board_id`},
		},
		touchedBoards: `SELECT board_id FROM changes CROSS JOIN fields ON fields.id = row ->> 1 WHERE step = ?1 AND tbl = 'field_values'`,
	},
	{
		name:       "relations",
		references: []reference{{"from_task", 0}, {"to_task", 2}},
		copy: `INSERT INTO relations (from_task, kind, to_task) SELECT a.copy, kind, b.copy
			FROM copies a CROSS JOIN relations ON from_task = a.original CROSS JOIN copies b ON to_task = b.original WHERE ` + bothLive,
		history: recordRelations,
	},
	{
		name:       "comments",
		references: []reference{{"task", 0}},
		copy:       nothing,
		history:    nothing,
		forms:      []form{{say.New("a time", "时间"), notATime, "comments.at comments.edited_at"}},
	},
	{
		name:       "scheduled_dates",
		references: []reference{{"task", 0}},
		copy: `INSERT INTO scheduled_dates (task, start, due, first_day)
			SELECT copy, start, due, first_day FROM copies CROSS JOIN scheduled_dates ON task = original`,
		history: nothing,
		forms:   []form{{say.New("a day", "日期"), notADay, "scheduled_dates.start scheduled_dates.due scheduled_dates.first_day"}},
	},
	{
		name:       "baselines",
		references: []reference{{"task", 0}},
		copy:       nothing,
		history:    nothing,
		forms:      []form{{say.New("a day", "日期"), notADay, "baselines.start baselines.due baselines.saved_on"}},
	},
	attachmentsTable,
}

var (
	// derivedTables are not journalled, so a trigger deletes a task's rows with it, through undo too. Their column is "task".
	derivedTables = []string{"search", "history"}
	// expiringTables keep a task's rows for a few days, whatever becomes of it.
	expiringTables = []string{"reminded"}
)

// CopyTaskData gives new tasks what their originals hold in other tables: labels, values, and the relations whose ends
// were both copied. The map leads from the number of each original to that of its copy, which must be on the same board.
func (tx *Tx) CopyTaskData(copies map[int]int) error {
	const withCopies = `WITH copies (original, copy) AS MATERIALIZED (SELECT CAST(key AS INTEGER), value FROM json_each(?1)) `
	object, err := json.Marshal(copies)
	if err != nil {
		return err
	}
	for _, t := range ownedTables {
		if t.copy == nothing {
			continue
		}
		if err := tx.exec(withCopies+t.copy, string(object)); err != nil {
			return err
		}
	}
	return nil
}

// deleteOwnedRows returns the statements that delete the rows of the tasks that a query selects.
func deleteOwnedRows(tasks string) (statements []string) {
	for _, t := range ownedTables {
		for _, r := range t.references {
			statements = append(statements, fmt.Sprintf(`DELETE FROM %s WHERE %s IN %s`, t.name, r.column, tasks))
		}
	}
	return statements
}

// isChangeToOwnedRow returns a condition on the table of changes: the row belongs to one of the tasks that a query selects.
func isChangeToOwnedRow(tasks string) string {
	var conditions []string
	for _, t := range ownedTables {
		for _, r := range t.references {
			conditions = append(conditions, fmt.Sprintf(`tbl = '%s' AND row ->> %d IN %s`, t.name, r.place, tasks))
		}
	}
	return `(` + strings.Join(conditions, ` OR `) + `)`
}
