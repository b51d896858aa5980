package store

// Milestone is a date by which some of a board's tasks are due. With a start, it is a sprint.
type Milestone struct {
	ID      string `db:"id" json:"id"`
	BoardID string `db:"board_id" json:"boardId"`
	Name    string `db:"name" json:"name"`
	Start   string `db:"start" json:"start"`
	// Due is "" if an import gave only the name.
	Due string `db:"due" json:"due"`
	// FormerNames has one on each line.
	FormerNames string `db:"former_names" json:"-"`
}

var milestoneRecord = newRecord[Milestone]("milestones")

// Milestones returns those of a board, or for "" of every live board, the earliest first. Those with no date come last, oldest first.
func (tx *Tx) Milestones(boardID string) ([]Milestone, error) {
	return milestoneRecord.all(tx, `WHERE board_id = ?1 OR ?1 = '' AND `+onLiveBoard+` ORDER BY due = '', due, id`, boardID)
}

// InsertMilestone adds a milestone, and fills in its id.
func (tx *Tx) InsertMilestone(milestone *Milestone) error {
	milestone.ID = newID()
	_, err := milestoneRecord.insert(tx, milestone)
	return err
}

// SaveMilestone writes a changed milestone.
func (tx *Tx) SaveMilestone(milestone Milestone) error {
	return milestoneRecord.update(tx, nil, &milestone)
}

// DeleteMilestone takes a milestone off every task and removes it.
func (tx *Tx) DeleteMilestone(id string) error {
	return tx.execEach([]string{`UPDATE tasks SET milestone_id = NULL WHERE milestone_id = ?`, `DELETE FROM milestones WHERE id = ?`}, id)
}
