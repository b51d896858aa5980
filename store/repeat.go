package store

import "cmp"

// superseded is true of a task that has a later occurrence outside the trash.
const superseded = `EXISTS (SELECT 1 FROM tasks later WHERE later.series = iif(tasks.series = '', tasks.id, tasks.series)
	AND later.series != '' AND later.number > tasks.number AND later.trashed_with = '' AND later.` + onLiveBoard + `)`

// Superseded reports whether a task's next occurrence has been made.
func (tx *Tx) Superseded(number int) (bool, error) {
	return queryValue[bool](tx, `SELECT `+superseded+` FROM tasks WHERE number = ?`, number)
}

// LaterOccurrences returns the tasks that came after one in its series, oldest first.
func (tx *Tx) LaterOccurrences(task *Task) ([]*Task, error) {
	return tx.tasks(`tasks WHERE series = ? AND series != '' AND number > ? ORDER BY number`, task.SeriesID(), task.Number)
}

// SeriesID is the same for all the occurrences of a task.
func (t *Task) SeriesID() string { return cmp.Or(t.Series, t.ID) }

// Repeating returns the matching open tasks that have a rule, and are the last of their series.
func (tx *Tx) Repeating(filter Filter) ([]*Task, error) {
	where := filter.where()
	return tx.tasks(`tasks INDEXED BY tasks_that_repeat LEFT JOIN search ON search.task = number
		WHERE repeat != '' AND completed_at = '' AND archived_with = '' AND NOT `+superseded+` AND `+where.condition+` ORDER BY number`, where.args...)
}
