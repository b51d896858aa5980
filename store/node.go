package store

import (
	"fmt"
	"strconv"
	"strings"
)

// Node is the part of a task that views are arranged by.
type Node struct {
	Number, Parent, Estimate int
	ListID, Rank, Position   string
	Priority, Start, Due     string
	Done                     bool
}

// Nodes returns the tasks on some boards that are not in the trash, in no particular order.
func (tx *Tx) Nodes(boardIDs []string, archived bool) ([]Node, error) {
	var all []Node
	for _, id := range boardIDs {
		nodes, err := remembered(tx, fmt.Sprint("nodes ", id, archived), func() ([]Node, error) {
			where := Filter{BoardIDs: []string{id}, Archived: archived}.where()
			return tx.nodes(`tasks INDEXED BY tasks_by_board WHERE `+where.condition, where.args...)
		})
		if err != nil {
			return nil, err
		}
		all = append(all, nodes...)
	}
	return all, nil
}

// NodesDownTo returns some tasks and all those above them.
func (tx *Tx) NodesDownTo(numbers []int) ([]Node, error) {
	return tx.nodes(`(WITH RECURSIVE above (number) AS (
			SELECT value FROM json_each(?) UNION SELECT parent FROM above CROSS JOIN tasks USING (number))
		SELECT number FROM above) CROSS JOIN tasks USING (number)`, jsonArray(numbers))
}

// nodes reads all rows as one text, since the driver spends more on each column than SQLite does on a row.
// None of these columns can hold a comma or a semicolon.
func (tx *Tx) nodes(from string, args ...any) ([]Node, error) {
	text, err := queryValue[string](tx, `SELECT coalesce(group_concat(concat_ws(',',
		number, coalesce(parent, 0), estimate, list_id, rank, position, priority, start, due, completed_at != ''), ';'), '') FROM `+from, args...)
	if err != nil || text == "" {
		return nil, err
	}
	nodes := make([]Node, 0, strings.Count(text, ";")+1)
	for row := range strings.SplitSeq(text, ";") {
		next := func() (cell string) {
			cell, row, _ = strings.Cut(row, ",")
			return cell
		}
		whole := func() int {
			n, _ := strconv.Atoi(next()) // The table is strict, so it is one.
			return n
		}
		nodes = append(nodes, Node{whole(), whole(), whole(), next(), next(), next(), next(), next(), next(), whole() == 1})
	}
	return nodes, nil
}

var sortTexts = map[string]string{"title": `fold(title)`, "created": `created_at`, "updated": `updated_at`}

// SortTexts returns what these tasks sort by under the key "title", "created" or "updated".
func (tx *Tx) SortTexts(key string, numbers []int) (map[int]string, error) {
	type row struct {
		number int
		text   string
	}
	rows, err := queryRows(tx, func(r *row) []any { return []any{&r.number, &r.text} },
		`SELECT number, `+sortTexts[key]+` FROM json_each(?) CROSS JOIN tasks ON number = value`, jsonArray(numbers))
	texts := make(map[int]string, len(rows))
	for _, r := range rows {
		texts[r.number] = r.text
	}
	return texts, err
}
