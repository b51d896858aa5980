package store

import "fmt"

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

// atAndAbove selects the numbers in ?1, and those of all the tasks above them. Some may come twice.
const atAndAbove = `(WITH RECURSIVE above (number) AS (
		SELECT tasks.parent FROM json_each(?1) CROSS JOIN tasks ON number = value UNION SELECT parent FROM above CROSS JOIN tasks USING (number))
	SELECT number FROM above UNION ALL SELECT value FROM json_each(?1))`

// NodesDownTo returns some tasks and all those above them.
func (tx *Tx) NodesDownTo(numbers []int) ([]Node, error) {
	return tx.nodes(`tasks WHERE number IN `+atAndAbove, jsonArray(numbers))
}

func (tx *Tx) nodes(from string, args ...any) ([]Node, error) {
	return queryPacked(tx, func(c *cells) Node {
		return Node{c.whole(), c.whole(), c.whole(), c.text(), c.text(), c.text(), c.text(), c.text(), c.text(), c.whole() == 1}
	}, `number, coalesce(parent, 0), estimate, list_id, rank, position, priority, start, due, completed_at != ''`, from, args...)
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
