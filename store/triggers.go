package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// unjournalled tables are not undone. Every other table is, with no code of its own.
var unjournalled = []string{"preferences", "reminded", "file_writes", "search", "revision", "steps", "changes", "history", chunksTable}

// table is a table as the schema describes it.
type table struct {
	name    string
	key     []string
	columns []string
}

// setUpJournal prepares the writer's connection, before its first write.
// All triggers are temporary, so the file holds none, and migrations need not know of them.
func (s *Store) setUpJournal() error {
	var ready bool
	err := s.writer.QueryRow(`SELECT count(*) FROM temp.sqlite_schema WHERE name = 'recording'`).Scan(&ready)
	if err != nil || ready {
		return err
	}
	return transact(s.writer, func(tx *Tx) error {
		if s.tables, err = readTables(tx, unjournalled); err != nil {
			return err
		}
		return tx.exec(`CREATE TEMP TABLE recording (step INTEGER); INSERT INTO recording VALUES (NULL);` + derivedTriggers + noteForgottenReferences)
	})
}

// noteTriggers finds out which tables have their triggers. A rollback takes away those that were made since.
func (tx *Tx) noteTriggers() error {
	names, err := queryValues[string](tx, `SELECT tbl_name FROM temp.sqlite_schema WHERE name = 'journal_' || tbl_name || '_inserted'`)
	tx.untriggered = maps.Clone(tx.tables)
	for _, name := range names {
		delete(tx.untriggered, name)
	}
	return err
}

// installTriggers comes before a statement is compiled, and serves each table that it names. No statement can change any other
// journalled table. Making every table's triggers at once would be a third of a short command's work.
func (tx *Tx) installTriggers(query string) error {
	if strings.HasPrefix(query, "SELECT") {
		return nil
	}
	for name, t := range tx.untriggered {
		if !strings.Contains(query, name) {
			continue
		}
		if _, err := tx.tx.Exec(t.triggers()); err != nil {
			return err
		}
		delete(tx.untriggered, name)
	}
	return nil
}

// recordAs files the changes that follow under a step.
func (tx *Tx) recordAs(step int) error {
	return tx.exec(`UPDATE recording SET step = ?`, step)
}

func readTables(tx *Tx, except []string) (map[string]table, error) {
	type schemaColumn struct {
		table, name string
		key         bool
	}
	columns, err := queryRows(tx, func(c *schemaColumn) []any { return []any{&c.table, &c.name, &c.key} },
		`SELECT t.name, c.name, c.pk > 0 FROM main.sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid`)
	tables := map[string]table{}
	for _, c := range columns {
		if slices.Contains(except, c.table) {
			continue
		}
		t := tables[c.table]
		t.name = c.table
		t.columns = append(t.columns, c.name)
		if c.key {
			t.key = append(t.key, c.name)
		}
		tables[c.table] = t
	}
	return tables, err
}

func (t table) triggers() string {
	return fmt.Sprintf(`
		CREATE TEMP TRIGGER "journal_%[1]s_inserted" AFTER INSERT ON main."%[1]s" BEGIN
			INSERT INTO changes (step, tbl, row) VALUES (%[2]s, '%[1]s', json_array(%[3]s));
		END;
		CREATE TEMP TRIGGER "journal_%[1]s_deleted" AFTER DELETE ON main."%[1]s" BEGIN
			INSERT INTO changes (step, tbl, row, old) VALUES (%[2]s, '%[1]s', json_array(%[4]s), json_object(%[5]s));
		END;
		CREATE TEMP TRIGGER "journal_%[1]s_updated" AFTER UPDATE ON main."%[1]s" BEGIN
			INSERT INTO changes (step, tbl, row, old, new)
			SELECT %[2]s, '%[1]s', json_array(%[4]s), json_group_object(name, was), json_group_object(name, now)
			FROM (%[6]s) HAVING count(*) > 0;
		END;`,
		t.name,
		`(SELECT step FROM recording)`,
		joinEach(t.key, `NEW."%s"`, ", "),
		joinEach(t.key, `OLD."%s"`, ", "),
		joinEach(t.columns, `'%[1]s', OLD."%[1]s"`, ", "),
		joinEach(t.columns, `SELECT '%[1]s' AS name, OLD."%[1]s" AS was, NEW."%[1]s" AS now WHERE OLD."%[1]s" IS NOT NEW."%[1]s"`, " UNION ALL "),
	)
}

// derivedTriggers keep what is computed from tasks in step with them, through undo too.
var derivedTriggers = `
	CREATE TEMP TRIGGER search_inserted AFTER INSERT ON main.tasks BEGIN ` + indexTask + ` END;
	CREATE TEMP TRIGGER search_updated AFTER UPDATE OF marker, outside_key, title, description ON main.tasks BEGIN ` + indexTask + ` END;
	CREATE TEMP TRIGGER comment_inserted AFTER INSERT ON main.comments BEGIN ` + indexTaskOf("NEW") + ` END;
	CREATE TEMP TRIGGER comment_updated AFTER UPDATE OF text ON main.comments BEGIN ` + indexTaskOf("NEW") + ` END;
	CREATE TEMP TRIGGER comment_deleted AFTER DELETE ON main.comments BEGIN ` + indexTaskOf("OLD") + ` END;
	CREATE TEMP TRIGGER derived_deleted AFTER DELETE ON main.tasks BEGIN
		` + joinEach(derivedTables, `DELETE FROM %s WHERE task = OLD.number;`, " ") + `
	END;`

// searchRow is the entry in the table "search" of the task with that alias.
func searchRow(task string) string {
	return fmt.Sprintf(`%[1]s.number, fold(%[1]s.title), fold(concat_ws(char(10), %[1]s.title, %[1]s.marker, nullif(%[1]s.outside_key, ''), %[1]s.description,
		(SELECT group_concat(text, char(10)) FROM comments WHERE task = %[1]s.number)))`, task)
}

var indexTask = `REPLACE INTO search VALUES (` + searchRow("NEW") + `);`

func indexTaskOf(comment string) string {
	return `REPLACE INTO search SELECT ` + searchRow("tasks") + ` FROM tasks WHERE number = ` + comment + `.task;`
}

func joinEach(names []string, pattern, separator string) string {
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = fmt.Sprintf(pattern, name)
	}
	return strings.Join(parts, separator)
}
