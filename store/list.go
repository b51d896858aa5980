package store

import "slipway/internal/fault"

// The kinds of list. A task is done exactly while it is in a list of KindDone.
const (
	KindTodo  = "todo"
	KindDoing = "doing"
	KindDone  = "done"
)

// List is a column of a board.
type List struct {
	ID        string `db:"id" json:"id"`
	BoardID   string `db:"board_id" json:"boardId"`
	Name      string `db:"name" json:"name"`
	Kind      string `db:"kind" json:"kind"`
	Color     string `db:"color" json:"color"`
	Starred   bool   `db:"starred" json:"starred"`
	WIPLimit  int    `db:"wip_limit" json:"wipLimit"`
	Position  string `db:"position" json:"-"`
	TrashedAt string `db:"trashed_at" json:"-"`
}

var listRecord = newRecord[List]("lists")

// Done reports whether the tasks in the list are finished.
func (l List) Done() bool { return l.Kind == KindDone }

// Lists returns a board's lists that are not in the trash, in order.
func (tx *Tx) Lists(boardID string) ([]List, error) {
	return listRecord.all(tx, `WHERE board_id = ? AND trashed_at = '' ORDER BY position, id`, boardID)
}

// List returns one list, even from the trash.
func (tx *Tx) List(id string) (List, error) {
	missing := fault.NotFound.New("That list no longer exists.", "该列表已不存在。")
	return listRecord.first(tx, missing, `WHERE id = ?`, id)
}

// InsertList adds a list at a place on its board, and fills in its id.
func (tx *Tx) InsertList(list *List, place Place) (err error) {
	list.ID = newID()
	if list.Position, err = tx.Key(ListOrder(list.BoardID), place); err != nil {
		return err
	}
	_, err = listRecord.insert(tx, list)
	return err
}

// SaveList writes a changed list.
func (tx *Tx) SaveList(list List) error {
	return listRecord.update(tx, nil, &list)
}
