package store

import (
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
