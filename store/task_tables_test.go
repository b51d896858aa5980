package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// unregistered lists the columns that refer to tasks, by a foreign key or by their name, and that the registry lacks.
func unregistered(t *testing.T, s *Store) (columns []string) {
	check(t, s.Read(func(tx *Tx) (err error) {
		columns, err = queryValues[string](tx, `SELECT format('%s.%s %d', t.name, c.name, c.pk - 1)
			FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name != 'tasks' AND (
				c.name = 'task' OR c.name GLOB '*_task' OR c.name IN (SELECT "from" FROM pragma_foreign_key_list(t.name) WHERE "table" = 'tasks'))`)
		return err
	}))
	for _, table := range ownedTables {
		for _, r := range table.references {
			column := fmt.Sprintf("%s.%s %d", table.name, r.column, r.place)
			if !slices.Contains(columns, column) {
				t.Errorf("the schema has no %s", column)
			}
			columns = slices.DeleteFunc(columns, func(c string) bool { return c == column })
		}
	}
	for _, name := range slices.Concat(derivedTables, expiringTables) {
		columns = slices.DeleteFunc(columns, func(c string) bool { return strings.HasPrefix(c, name+".task ") })
	}
	return columns
}

func TestEveryTableThatRefersToTasksIsRegistered(t *testing.T) {
	if missing := unregistered(t, openAt(t, newPath(t))); len(missing) > 0 {
		t.Errorf("add these columns, with their places in the key, to task_tables.go: %q", missing)
	}
	for _, table := range ownedTables {
		if table.copy == "" || table.history == "" || len(table.rules) > 0 && table.touchedBoards == "" || slices.Contains(unjournalled, table.name) {
			t.Errorf("%s must be journalled, and say how it is copied, what its history is, and where its rules can break", table.name)
		}
	}
	for _, name := range slices.Concat(derivedTables, expiringTables) {
		if !slices.Contains(unjournalled, name) {
			t.Errorf("%s is journalled, so it belongs in ownedTables", name)
		}
	}
}

func TestANewTableThatRefersToTasksIsNoticed(t *testing.T) {
	s := must(open(newPath(t), Options{}, append(migrations(), `CREATE TABLE moods (owner INTEGER PRIMARY KEY REFERENCES tasks)`)))
	defer s.Close()
	if missing := unregistered(t, s); !slices.Equal(missing, []string{"moods.owner 0"}) {
		t.Errorf("got %q", missing)
	}
}

func TestCopiesGetLabelsValuesAndTheRelationsAmongThem(t *testing.T) {
	path := newPath(t)
	check(t, must(Open(path, Options{})).Close())
	copyAndList := func(tx *Tx) error {
		for range 5 {
			check(t, tx.InsertTask(&Task{BoardID: "board"}))
		}
		check(t, tx.exec(`INSERT INTO boards (id, name, color, starred, position, created_at, trashed_at) VALUES ('board', '', '', 0, '', '', '');
			INSERT INTO task_labels VALUES (1, 'soil'), (3, 'water');
			INSERT INTO field_values VALUES (1, 'stage', 'design', 0), (2, 'points', NULL, 2.5);
			INSERT INTO relations VALUES (1, 'blocks', 2), (2, 'blocks', 3), (3, 'relates', 1)`))
		check(t, tx.CopyTaskData(map[int]int{1: 4, 2: 5}))
		got, err := queryValues[string](tx, `SELECT concat_ws(' ', task, label_id) FROM task_labels WHERE task > 3
			UNION ALL SELECT concat_ws(' ', task, field_id, option_id, amount) FROM field_values WHERE task > 3
			UNION ALL SELECT concat_ws(' ', from_task, kind, to_task) FROM relations WHERE max(from_task, to_task) > 3 ORDER BY 1`)
		if want := []string{"4 blocks 5", "4 soil", "4 stage design 0.0", "5 points 2.5"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		return err
	}
	// This connection checks no foreign keys, so the rows need no lists, labels or fields.
	check(t, withConnection(path, "", func(db *sql.DB) error { return transact(db, copyAndList) }))
}
