package store

// Comment is a dated remark on a task.
type Comment struct {
	Task int    `db:"task" json:"-"`
	ID   string `db:"id" json:"id"`
	At   string `db:"at" json:"at"`
	// EditedAt is "" until its text is changed.
	EditedAt string `db:"edited_at" json:"edited"`
	Origin   string `db:"origin" json:"origin"`
	// Author is the name of a person or an agent. It is "" for the user, while no person is "me".
	Author string `db:"author" json:"author"`
	Text   string `db:"text" json:"text"`
}

var commentRecord = newRecord[Comment]("comments")

// Comments returns those on a task, the oldest first.
func (tx *Tx) Comments(number int) ([]Comment, error) {
	return commentRecord.all(tx, `WHERE task = ? ORDER BY at, id`, number)
}

// InsertComment adds a comment, and fills in its id and origin. One with no time is made now.
func (tx *Tx) InsertComment(comment *Comment) error {
	comment.ID, comment.Origin = newID(), tx.action.Origin
	if comment.At == "" {
		comment.At = tx.Now()
	}
	_, err := commentRecord.insert(tx, comment)
	return err
}

// SetCommentText changes a comment, unless it already has that text.
func (tx *Tx) SetCommentText(comment Comment, text string) error {
	return tx.exec(`UPDATE comments SET text = ?3, edited_at = ?4 WHERE task = ?1 AND id = ?2 AND text != ?3`, comment.Task, comment.ID, text, tx.Now())
}

// DeleteComment removes one comment.
func (tx *Tx) DeleteComment(comment Comment) error {
	return tx.exec(`DELETE FROM comments WHERE task = ? AND id = ?`, comment.Task, comment.ID)
}

// RenameAuthor gives a person's comments their new name. It leaves alone those of an agent with the old one.
func (tx *Tx) RenameAuthor(from, to, agentOrigin string) error {
	return tx.exec(`UPDATE comments SET author = ?2 WHERE author = ?1 COLLATE NOCASE AND author != ?2 AND origin != ?3`, from, to, agentOrigin)
}

// Touch counts a change to something that belongs to a task as an update of the task.
func (tx *Tx) Touch(number int) error {
	return tx.exec(`UPDATE tasks SET updated_at = ? WHERE number = ?`, tx.Now(), number)
}

// Commented returns those of some tasks that have comments.
func (tx *Tx) Commented(numbers []int) ([]int, error) {
	return queryValues[int](tx, `SELECT DISTINCT task FROM comments WHERE task IN (SELECT value FROM json_each(?))`, jsonArray(numbers))
}
