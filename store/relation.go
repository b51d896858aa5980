package store

import (
	"cmp"
	"maps"
	"slices"

	"slipway/internal/graph"
)

// The kinds of relation. Only Blocks makes a task wait.
const (
	Blocks     = "blocks"
	Relates    = "relates"
	Duplicates = "duplicates"
)

// Relation reads "From blocks To", "From relates to To" or "From duplicates To".
type Relation struct {
	From int    `db:"from_task" json:"from"`
	Kind string `db:"kind" json:"kind"`
	To   int    `db:"to_task" json:"to"`
}

var (
	relationRecord = newRecord[Relation]("relations")
	relationCells  = []cell[Relation]{
		{`from_task`, func(r *Relation, text string) { r.From = parseInt(text) }},
		{`kind`, func(r *Relation, text string) { r.Kind = text }},
		{`to_task`, func(r *Relation, text string) { r.To = parseInt(text) }},
	}
)

const (
	onLiveBoard = `board_id IN (SELECT id FROM boards WHERE trashed_at = '')`
	isLive      = ` AND trashed_with = '' AND ` + onLiveBoard
	// bothLive hides a relation while either end is in the trash.
	bothLive = `EXISTS (SELECT 1 FROM tasks WHERE number = from_task` + isLive + `) AND EXISTS (SELECT 1 FROM tasks WHERE number = to_task` + isLive + `)`
	// stillBlocks is true of a relation whose blocker is open and in view.
	stillBlocks = `kind = 'blocks' AND EXISTS (
		SELECT 1 FROM tasks WHERE number = from_task AND completed_at = '' AND ` + inView + ` AND ` + onLiveBoard + `)`
	onTheBoards = `(SELECT number FROM tasks WHERE board_id IN (SELECT value FROM json_each(?1)))`
)

// waiting selects the tasks that have, or lie beneath a task that has, an open prerequisite or a reason to wait.
// It looks for prerequisites only at the tasks that a query selects.
func waiting(lookingAt string) string {
	return `(WITH RECURSIVE held (number) AS (
			SELECT to_task FROM relations WHERE to_task IN ` + lookingAt + ` AND ` + stillBlocks + `
			UNION SELECT number FROM tasks INDEXED BY tasks_that_wait WHERE waiting != ''
			UNION SELECT t.number FROM held CROSS JOIN tasks t ON t.parent = held.number)
		SELECT number FROM held)`
}

var isBlocked = `(completed_at = '' AND number IN ` + waiting(onTheBoards) + `)`

// Waiting returns those of some tasks that would be blocked if they were open. It may name their relatives too.
func (tx *Tx) Waiting(tasks []Task) ([]int, error) {
	numbers, given := make([]int, len(tasks)), make(map[int]bool, len(tasks))
	for i, task := range tasks {
		numbers[i], given[task.Number] = task.Number, true
	}
	// In a listing of a whole board, no ancestor has to be looked up.
	var cutOff []int
	for _, task := range tasks {
		if task.Parent != 0 && !given[task.Parent] {
			cutOff = append(cutOff, task.Number)
		}
	}
	lookingAt := `(SELECT number FROM ` + atAndAbove + ` UNION ALL SELECT value FROM json_each(?2))`
	return queryNumbers(tx, waiting(lookingAt), jsonArray(cutOff), jsonArray(numbers))
}

// RelationsOf returns the relations at either end of which a task is.
func (tx *Tx) RelationsOf(number int) ([]Relation, error) {
	return relationRecord.all(tx, `WHERE (from_task = ?1 OR to_task = ?1) AND `+bothLive+` ORDER BY kind, to_task = ?1, from_task, to_task`, number)
}

// RelationsOn returns the relations that have an end on one of these boards. They must not be changed.
func (tx *Tx) RelationsOn(boardIDs ...string) ([]Relation, error) {
	return Cached(tx, "relations "+jsonArray(boardIDs), func() ([]Relation, error) {
		own, err := queryNumbers(tx, `tasks INDEXED BY tasks_by_board WHERE board_id IN (SELECT value FROM json_each(?))`+isLive, jsonArray(boardIDs))
		if err != nil || len(own) == 0 {
			return nil, err
		}
		// Reading a range of numbers is far quicker than looking up each task.
		relations, err := queryPacked(tx, relationCells, `relations WHERE from_task BETWEEN ?1 AND ?2 OR to_task BETWEEN ?1 AND ?2`, slices.Min(own), slices.Max(own))
		if err != nil {
			return nil, err
		}
		live := setOf(own)
		relations = slices.DeleteFunc(relations, func(r Relation) bool { return !live[r.From] && !live[r.To] })
		var elsewhere []int
		for _, r := range relations {
			if !live[r.From] || !live[r.To] {
				elsewhere = append(elsewhere, r.From, r.To)
			}
		}
		others, err := queryNumbers(tx, `json_each(?) CROSS JOIN tasks ON number = value`+isLive, jsonArray(elsewhere))
		maps.Copy(live, setOf(others))
		relations = slices.DeleteFunc(relations, func(r Relation) bool { return !live[r.From] || !live[r.To] })
		slices.SortFunc(relations, func(a, b Relation) int { return cmp.Or(a.From-b.From, cmp.Compare(a.Kind, b.Kind), a.To-b.To) })
		return relations, err
	})
}

// BoardsOf returns the ids of the boards that some tasks are on.
func (tx *Tx) BoardsOf(numbers []int) ([]string, error) {
	return queryValues[string](tx, `SELECT DISTINCT board_id FROM json_each(?) CROSS JOIN tasks ON number = value`, jsonArray(numbers))
}

// InsertRelation does nothing if the relation exists.
func (tx *Tx) InsertRelation(r Relation) error {
	return tx.exec(`INSERT OR IGNORE INTO relations (from_task, kind, to_task) VALUES (?, ?, ?)`, r.From, r.Kind, r.To)
}

// DeleteRelation removes one relation.
func (tx *Tx) DeleteRelation(r Relation) error {
	return tx.exec(`DELETE FROM relations WHERE from_task = ? AND kind = ? AND to_task = ?`, r.From, r.Kind, r.To)
}

// BlockingGraph holds every blocking relation, and the tasks above their ends. Trashed tasks count,
// so that restoring one can never close a cycle.
func (tx *Tx) BlockingGraph() (*graph.Graph, error) {
	links, err := queryRows(tx, func(l *graph.Link) []any { return []any{&l.From, &l.To} },
		`SELECT from_task, to_task FROM relations WHERE kind = 'blocks'`)
	if err != nil {
		return nil, err
	}
	rows, err := queryRows(tx, func(row *[2]int) []any { return []any{&row[0], &row[1]} }, `
		WITH RECURSIVE involved (number) AS (
			SELECT from_task FROM relations WHERE kind = 'blocks' UNION SELECT to_task FROM relations WHERE kind = 'blocks'
			UNION SELECT parent FROM involved CROSS JOIN tasks USING (number))
		SELECT number, coalesce(parent, 0) FROM involved CROSS JOIN tasks USING (number)`)
	numbers, parents := make([]int, len(rows)), make(map[int]int, len(rows))
	for i, row := range rows {
		numbers[i], parents[row[0]] = row[0], row[1]
	}
	return graph.New(numbers, func(number int) int { return parents[number] }, links), err
}
