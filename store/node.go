package store

// Node is the part of a task that views are arranged by.
type Node struct {
	Number   int    `db:"number"`
	Parent   int    `db:"parent,null"`
	ListID   string `db:"list_id"`
	Rank     string `db:"rank"`
	Position string `db:"position"`
	Title    string `db:"title"`
	Priority string `db:"priority"`
	Start    string `db:"start"`
	Due      string `db:"due"`
	Estimate int    `db:"estimate"`
	// CompletedAt is "" while it is open.
	CompletedAt string `db:"completed_at"`
}

var nodeRecord = newRecord[Node]("tasks")

// Nodes returns a board's tasks that are neither trashed nor archived, in no particular order.
func (tx *Tx) Nodes(boardID string) ([]Node, error) {
	return nodeRecord.all(tx, `WHERE board_id = ? AND `+inView, boardID)
}
