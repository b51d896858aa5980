package store

// View is a saved view. Its BoardID is "" if it spans boards.
type View struct {
	ID       string `db:"id"`
	BoardID  string `db:"board_id,null"`
	Name     string `db:"name"`
	Position string `db:"position"`
	Settings string `db:"settings"`
}

var viewRecord = newRecord[View]("views")

// Views returns the saved views in order, except those of a trashed board.
func (tx *Tx) Views() ([]View, error) {
	return viewRecord.all(tx, `WHERE board_id IS NULL OR `+onLiveBoard+` ORDER BY position, id`)
}

// InsertView adds a view at a place, and fills in its id.
func (tx *Tx) InsertView(view *View, place Place) (err error) {
	view.ID = newID()
	if view.Position, err = tx.Key(ViewOrder(), place); err != nil {
		return err
	}
	_, err = viewRecord.insert(tx, view)
	return err
}

// SaveView writes a changed view.
func (tx *Tx) SaveView(view View) error { return viewRecord.update(tx, nil, &view) }

// DeleteView removes a view.
func (tx *Tx) DeleteView(id string) error { return tx.exec(`DELETE FROM views WHERE id = ?`, id) }
