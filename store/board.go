package store

import "slipway/internal/fault"

// Board is a set of lists.
type Board struct {
	ID        string `db:"id" json:"id"`
	Name      string `db:"name" json:"name"`
	Color     string `db:"color" json:"color"`
	Starred   bool   `db:"starred" json:"starred"`
	Position  string `db:"position" json:"-"`
	CreatedAt string `db:"created_at" json:"created"`
	TrashedAt string `db:"trashed_at" json:"-"`
	// ParentsFollow makes a parent start with its first subtask, and finish with its last.
	ParentsFollow bool `db:"parents_follow" json:"parentsFollow"`
	// AtOnce is how many unassigned tasks are worked on together; 0 is one.
	AtOnce int `db:"at_once" json:"atOnce"`
}

var boardRecord = newRecord[Board]("boards")

// Boards returns the boards that are not in the trash, in order.
func (tx *Tx) Boards() ([]Board, error) {
	return boardRecord.all(tx, `WHERE trashed_at = '' ORDER BY position, id`)
}

// Board returns one board, even from the trash.
func (tx *Tx) Board(id string) (Board, error) {
	missing := fault.NotFound.New("That board no longer exists.", "该看板已不存在。")
	return boardRecord.first(tx, missing, `WHERE id = ?`, id)
}

// InsertBoard adds a board after the others, and fills in its id.
func (tx *Tx) InsertBoard(board *Board) (err error) {
	board.ID, board.CreatedAt = newID(), tx.Now()
	if board.Position, err = tx.Key(BoardOrder(), Place{}); err != nil {
		return err
	}
	_, err = boardRecord.insert(tx, board)
	return err
}

// SaveBoard writes a changed board.
func (tx *Tx) SaveBoard(board Board) error {
	return boardRecord.update(tx, nil, &board)
}

// Names returns the name of every board, list, label, field, option, person and milestone, by id.
func (tx *Tx) Names() (map[string]string, error) {
	rows, err := queryRows(tx, func(row *[2]string) []any { return []any{&row[0], &row[1]} },
		`SELECT id, name FROM boards UNION ALL SELECT id, name FROM lists UNION ALL SELECT id, name FROM labels
		UNION ALL SELECT id, name FROM fields UNION ALL SELECT id, name FROM options
		UNION ALL SELECT id, name FROM people UNION ALL SELECT id, name FROM milestones`)
	names := make(map[string]string, len(rows))
	for _, row := range rows {
		names[row[0]] = row[1]
	}
	return names, err
}
