package store

import (
	"fmt"
	"slices"
)

// Event is one line of a task's history.
type Event struct {
	At     string `json:"at"`
	Origin string `json:"origin"`
	// Field is title, description, list, board, parent, priority, start, due, estimate, repeat, assignee, milestone, waiting, claim, done,
	// key, url, cancelled, outdated, archived, trashed, label, unlabel, link, unlink, value or unvalue. Readers add created or imported.
	Field string `json:"field"`
	// Value is what the field became, with lists, boards, labels, people and milestones by name; "" if it was cleared.
	// For a custom field it reads "Stage: Build", or "Stage" once that is cleared.
	Value string `json:"value"`
	// Was is the value before, in the same form. It is "" if there was none, or if a release that kept none made the change.
	Was string `json:"was,omitempty"`
}

// History returns what has happened to a task since it was created, newest first.
func (tx *Tx) History(number int) ([]Event, error) {
	return queryRows(tx, func(e *Event) []any { return []any{&e.At, &e.Origin, &e.Field, &e.Value, &e.Was} },
		`SELECT at, origin, field, value, was FROM history WHERE task = ? AND field != 'was done' ORDER BY step DESC, id`, number)
}

// FormerCompletion returns when a task had been finished, if a change of its list's kind reopened it and it has not moved since.
func (tx *Tx) FormerCompletion(number int) (string, error) {
	return queryValue[string](tx, `SELECT iif(field = 'was done', value, '') FROM history
		WHERE task = ? AND field IN ('list', 'done', 'was done') ORDER BY step DESC, id DESC LIMIT 1`, number)
}

// WasCancelled reports whether the closing that FormerCompletion returns was a cancellation.
func (tx *Tx) WasCancelled(number int) (bool, error) {
	return queryValue[bool](tx, `SELECT count(*) FROM history WHERE task = ?1 AND field = 'cancelled'
		AND step = (SELECT max(step) FROM history WHERE task = ?1 AND field = 'was done')`, number)
}

// recordHistory derives a step's history from its changes.
func (tx *Tx) recordHistory(step int) error {
	after, err := tx.hideRetracted(step)
	if err != nil {
		return err
	}
	// Most steps need few of these statements, and compiling one costs more than running it.
	changed, err := queryValues[string](tx, `SELECT DISTINCT tbl FROM changes WHERE step = ?1 AND (tbl != 'tasks' OR new IS NOT NULL)`, step)
	if err != nil {
		return err
	}
	var statements []string
	if slices.Contains(changed, "tasks") {
		statements = []string{recordEdits, recordFormerCompletions}
	}
	for _, t := range ownedTables {
		if t.history != nothing && slices.Contains(changed, t.name) {
			statements = append(statements, t.history)
		}
	}
	return tx.execEach(statements, step, after)
}

// named words a column's value for the history.
func named(value string) string {
	return fmt.Sprintf(`CASE field
		WHEN 'list' THEN coalesce((SELECT name FROM lists WHERE lists.id = %[1]s), '')
		WHEN 'board' THEN coalesce((SELECT name FROM boards WHERE boards.id = %[1]s), '')
		WHEN 'assignee' THEN coalesce((SELECT name FROM people WHERE people.id = %[1]s), '')
		WHEN 'milestone' THEN coalesce((SELECT name FROM milestones WHERE milestones.id = %[1]s), '')
		WHEN 'outdated' THEN coalesce(nullif(%[1]s, '') ->> 'version', '')
		WHEN 'description' THEN ''
		ELSE coalesce(nullif(%[1]s, 0), '') END`, value)
}

var recordEdits = `
	WITH fields (name, field) AS (VALUES
		('title', 'title'), ('description', 'description'), ('list_id', 'list'), ('board_id', 'board'),
		('parent', 'parent'), ('priority', 'priority'), ('start', 'start'), ('due', 'due'), ('estimate', 'estimate'),
		('repeat', 'repeat'), ('assignee_id', 'assignee'), ('milestone_id', 'milestone'), ('cancelled', 'cancelled'), ('outdated', 'outdated'),
		('waiting', 'waiting'), ('claimed_by', 'claim'), ('outside_key', 'key'), ('link', 'url'),
		('completed_at', 'done'), ('archived_at', 'archived'), ('trashed_at', 'trashed'))
	INSERT INTO history (task, step, at, origin, field, value, was)
	SELECT row ->> 0, step, at, origin, field, ` + named(`edit.value`) + `, ` + named(`(old ->> edit.key)`) + `
	FROM steps CROSS JOIN changes ON step = steps.id CROSS JOIN json_each(new) edit CROSS JOIN fields ON fields.name = edit.key
	WHERE steps.id = ?1 AND changes.id > ?2 AND tbl = 'tasks' AND new IS NOT NULL
		AND NOT (field = 'done' AND edit.value != '' AND old ->> edit.key != '') -- The new verdict says it.
		AND NOT ((field = 'done' OR field IN ('cancelled', 'outdated', 'waiting', 'claim') AND edit.value IN (0, '')) AND new ->> 'list_id' IS NOT NULL) -- The move says it.`

// An open task has no time of completion, so the history keeps it for when the list is a done list again. It is no event.
const recordFormerCompletions = `
	INSERT INTO history (task, step, at, origin, field, value)
	SELECT row ->> 0, step, at, origin, 'was done', old ->> 'completed_at' FROM steps CROSS JOIN changes ON step = steps.id
	WHERE steps.id = ?1 AND changes.id > ?2 AND tbl = 'tasks' AND new ->> 'completed_at' = '' AND new ->> 'list_id' IS NULL`

// What a task is created with is no event.
const createdInStep = `(SELECT row ->> 0 FROM changes WHERE step = ?1 AND tbl = 'tasks' AND old IS NULL)`

const recordLabels = `
	INSERT INTO history (task, step, at, origin, field, value)
	SELECT row ->> 0, step, at, origin, iif(old IS NULL, 'label', 'unlabel'), name
	FROM steps CROSS JOIN changes ON step = steps.id CROSS JOIN labels ON labels.id = row ->> 1
	WHERE steps.id = ?1 AND changes.id > ?2 AND tbl = 'task_labels'
		AND row ->> 0 NOT IN ` + createdInStep

// Deleting a field or an option is no event for each of its tasks, and nor is a move to another board.
const recordValues = `
	INSERT INTO history (task, step, at, origin, field, value, was)
	SELECT row ->> 0, step, at, origin, iif(v.task IS NULL, 'unvalue', 'value'),
		concat_ws(': ', fields.name, coalesce(options.name, iif(v.task IS NULL, NULL, format('%.15g', v.amount)))),
		coalesce((SELECT name FROM options was WHERE was.id = old ->> 'option_id'), iif(old ->> 'amount' IS NULL, '', format('%.15g', old ->> 'amount')))
	FROM steps CROSS JOIN changes ON step = steps.id CROSS JOIN fields ON fields.id = row ->> 1
		LEFT JOIN field_values v ON v.task = row ->> 0 AND v.field_id = fields.id LEFT JOIN options ON options.id = v.option_id
	WHERE steps.id = ?1 AND changes.id > ?2 AND tbl = 'field_values' AND row ->> 0 NOT IN ` + createdInStep + `
		AND NOT EXISTS (SELECT 1 FROM changes WHERE step = ?1 AND (tbl = 'options' OR tbl = 'tasks' AND new ->> 'board_id' IS NOT NULL))`

// Both ends record a relation, each with the number of the other.
const recordRelations = `
	WITH ends (this, other) AS (VALUES (0, 2), (2, 0))
	INSERT INTO history (task, step, at, origin, field, value)
	SELECT row ->> this, step, at, origin, iif(old IS NULL, 'link', 'unlink'), row ->> other
	FROM steps CROSS JOIN changes ON step = steps.id CROSS JOIN ends
	WHERE steps.id = ?1 AND changes.id > ?2 AND tbl = 'relations' AND row ->> this NOT IN ` + createdInStep
