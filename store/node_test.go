package store

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"
)

// If packedNode and the schema differed, reading would still be right, but several times slower.
func TestABoardIsReadFromItsIndexAlone(t *testing.T) {
	check(t, openAt(t, newPath(t)).Read(func(tx *Tx) error {
		for _, archived := range []bool{false, true} {
			operands := must(queryRows(tx, func(p4 *sql.NullString) []any {
				return []any{new(any), new(any), new(any), new(any), new(any), p4, new(any), new(any)}
			}, `EXPLAIN SELECT group_concat(`+packedNode+`) FROM `+boardNodes(archived), ""))
			if steps := fmt.Sprint(operands); strings.Contains(steps, "printf") || !strings.Contains(steps, "group_concat") {
				t.Errorf("SQLite packs each row again: %s", steps)
			}
		}
		return nil
	}))
}
