package store

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"
)

// exportFormat marks an export. Its version is that of the schema, whose tables and columns it has.
const exportFormat = "slipway"

// An export has all tables but those that are derived or short-lived, and the journal.
var unexported = []string{"reminded", "file_writes", "search", "revision", "steps", "changes"}

// Export writes everything in the file as JSON, one row to a line.
func (tx *Tx) Export(to io.Writer, now time.Time) error {
	tables, err := readTables(tx, unexported)
	if err != nil {
		return err
	}
	head, err := queryValue[string](tx, `SELECT format('{"format": "%s", "version": %d, "exported": "%s", "changed": "%s", "lastTaskNumber": %d',
		?, user_version, ?, changed_at, (SELECT seq FROM sqlite_sequence WHERE name = 'tasks')) FROM pragma_user_version, revision`, exportFormat, Time(now))
	if err != nil {
		return err
	}
	out := bufio.NewWriter(to) // It keeps the first failure for Flush.
	_, _ = out.WriteString(head)
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		fmt.Fprintf(out, ",\n%q: [", name)
		if err := tx.exportRows(out, tables[name]); err != nil {
			return err
		}
		_, _ = out.WriteString("]")
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}

func (tx *Tx) exportRows(out io.Writer, t table) error {
	if t.name == chunksTable {
		return tx.exportChunks(out)
	}
	rows, err := tx.tx.Query(fmt.Sprintf(`SELECT json_object(%s) FROM "%s" ORDER BY %s`,
		joinEach(t.columns, `'%[1]s', "%[1]s"`, ", "), t.name, joinEach(t.key, `"%s"`, ", ")))
	if err != nil {
		return err
	}
	defer rows.Close()
	for separator := ""; rows.Next(); separator = "," {
		var row string
		if err := rows.Scan(&row); err != nil {
			return err
		}
		fmt.Fprint(out, separator, "\n  ", row)
	}
	return rows.Err()
}
