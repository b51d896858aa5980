package store

// Catalog is everything with a name that a filter or a view can refer to. Nothing in it is in the trash.
type Catalog struct {
	Boards []Board
	// Lists and Fields go board by board.
	Lists  []List
	Fields []Field
	Labels []Label
	People []Person
	// Milestones go by their due dates.
	Milestones []Milestone
}

// Catalog returns it for all boards.
func (tx *Tx) Catalog() (c Catalog, err error) {
	if c.Boards, err = tx.Boards(); err != nil {
		return c, err
	}
	if c.Lists, err = listRecord.all(tx, `JOIN boards ON boards.id = board_id WHERE lists.trashed_at = '' AND boards.trashed_at = ''
		ORDER BY boards.position, boards.id, lists.position, lists.id`); err != nil {
		return c, err
	}
	if c.Fields, err = tx.Fields(); err != nil {
		return c, err
	}
	if c.People, err = tx.People(); err != nil {
		return c, err
	}
	if c.Milestones, err = tx.Milestones(""); err != nil {
		return c, err
	}
	c.Labels, err = tx.Labels()
	return c, err
}
