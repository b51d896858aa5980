package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

var errChangedSince = errors.New("the data has changed since the step")

// editStamp changes with every edit. It must not make edits to different fields conflict.
const editStamp = "updated_at"

type change struct {
	table, row string
	old, new   sql.NullString
}

// reverse applies the opposite of each of a step's changes, last first. The triggers record
// that in their place, so reversing twice leads back.
func (tx *Tx) reverse(step int) error {
	changes, err := tx.changesOf(step)
	if err != nil {
		return err
	}
	if err := tx.exec(`DELETE FROM changes WHERE step = ?`, step); err != nil {
		return err
	}
	if err := tx.recordAs(step); err != nil {
		return err
	}
	return tx.applyOpposites(changes)
}

// changesOf returns a step's changes, last first.
func (tx *Tx) changesOf(step int) ([]change, error) {
	return queryRows(tx, func(c *change) []any { return []any{&c.table, &c.row, &c.old, &c.new} },
		`SELECT tbl, row, old, new FROM changes WHERE step = ? ORDER BY id DESC`, step)
}

func (tx *Tx) applyOpposites(changes []change) error {
	for _, c := range changes {
		if err := tx.expand(tx.tables[c.table], &c); err != nil {
			return err
		}
		query, err := tx.tables[c.table].opposite(c)
		if err != nil {
			return err
		}
		if err := tx.applyToOneRow(query, c); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) applyToOneRow(query string, c change) error {
	result, err := tx.run(query, c.row, c.old, c.new)
	if resultCode(err) == sqlite3.SQLITE_CONSTRAINT {
		return errChangedSince
	} else if err != nil {
		return err
	}
	count, err := result.RowsAffected()
	if err == nil && count != 1 {
		return errChangedSince
	}
	return err
}

// opposite returns the statement that reverses a change. It takes the change's row as ?1,
// its old values as ?2 and its new ones as ?3.
func (t table) opposite(c change) (string, error) {
	switch {
	case !c.old.Valid:
		return fmt.Sprintf(`DELETE FROM "%s" WHERE %s`, t.name, t.matchKey()), nil
	case !c.new.Valid:
		return fmt.Sprintf(`INSERT INTO "%s" (%s) VALUES (%s)`,
			t.name, joinEach(t.columns, `"%s"`, ", "), joinEach(t.columns, `?2 ->> '%s'`, ", ")), nil
	}
	return t.restoreColumns(c.old.String)
}

// restoreColumns matches the row only while the columns still hold what the step put there.
func (t table) restoreColumns(old string) (string, error) {
	var changed map[string]json.RawMessage
	if err := json.Unmarshal([]byte(old), &changed); err != nil {
		return "", err
	}
	var assignments []string
	conditions := []string{t.matchKey()}
	for _, column := range t.columns {
		if _, ok := changed[column]; !ok {
			continue
		}
		unchanged := fmt.Sprintf(`"%[1]s" IS ?3 ->> '%[1]s'`, column)
		assignments = append(assignments, fmt.Sprintf(`"%[1]s" = iif(%[2]s, ?2 ->> '%[1]s', "%[1]s")`, column, unchanged))
		if column != editStamp {
			conditions = append(conditions, unchanged)
		}
	}
	return fmt.Sprintf(`UPDATE "%s" SET %s WHERE %s`,
		t.name, strings.Join(assignments, ", "), strings.Join(conditions, " AND ")), nil
}

func (t table) matchKey() string {
	conditions := make([]string, len(t.key))
	for i, column := range t.key {
		conditions[i] = fmt.Sprintf(`"%s" = ?1 ->> %d`, column, i)
	}
	return strings.Join(conditions, " AND ")
}
