package store

import (
	"strings"
	"testing"
)

// If packedNode and the schema differed, reading would still be right, but several times slower.
func TestABoardIsReadFromItsIndexAlone(t *testing.T) {
	check(t, openAt(t, newPath(t)).Read(func(tx *Tx) error {
		for _, archived := range []bool{false, true} {
			plan := must(queryRows(tx, func(step *string) []any { return []any{new(int), new(int), new(int), step} },
				`EXPLAIN QUERY PLAN SELECT group_concat(`+packedNode+`) FROM `+boardNodes(archived), ""))
			if !strings.Contains(plan[0], "COVERING INDEX tasks_as_nodes") {
				t.Errorf("the plan is %q", plan)
			}
		}
		return nil
	}))
}
