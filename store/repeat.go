package store

// superseded is true of a task that has a later occurrence outside the trash.
const superseded = `EXISTS (SELECT 1 FROM tasks later WHERE later.series = iif(tasks.series = '', tasks.id, tasks.series)
	AND later.series != '' AND later.number > tasks.number AND later.trashed_with = '')`

// Superseded returns those of the tasks whose next occurrence has been made.
func (tx *Tx) Superseded(numbers []int) ([]int, error) {
	return queryValues[int](tx, `SELECT number FROM json_each(?) wanted CROSS JOIN tasks ON number = wanted.value WHERE `+superseded, jsonArray(numbers))
}

// Repeating returns the matching open tasks that have a rule, and are the last of their series.
func (tx *Tx) Repeating(filter Filter) ([]*Task, error) {
	where := filter.where()
	return tx.tasks(`tasks INDEXED BY tasks_that_repeat LEFT JOIN search ON search.task = number
		WHERE repeat != '' AND completed_at = '' AND archived_with = '' AND NOT `+superseded+` AND `+where.condition+` ORDER BY number`, where.args...)
}
