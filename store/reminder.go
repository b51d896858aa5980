package store

// Deadline is an open task's due date.
type Deadline struct {
	Number int
	Due    string
}

// DeadlinesUpTo returns those on live boards that are no later than a day, the latest first. The caller must not change them.
func (tx *Tx) DeadlinesUpTo(day string) ([]Deadline, error) {
	return Cached(tx, "deadlines "+day, func() ([]Deadline, error) {
		return queryRows(tx, func(d *Deadline) []any { return []any{&d.Number, &d.Due} },
			`SELECT number, due FROM tasks WHERE due != '' AND due <= ? AND completed_at = '' AND `+inView+` AND `+onLiveBoard+`
			ORDER BY due DESC, number`, day)
	})
}

// Unreminded returns those of the tasks that have had no reminder on a day.
func (tx *Tx) Unreminded(day string, numbers []int) ([]int, error) {
	return queryValues[int](tx, `SELECT value FROM json_each(?2) WHERE NOT EXISTS (SELECT 1 FROM reminded WHERE day = ?1 AND task = value)`,
		day, jsonArray(numbers))
}

// NoteReminders records a day's reminders, and returns those that no program had recorded before.
func (s *Store) NoteReminders(day string, numbers []int) (fresh []int, err error) {
	err = s.write(Action{}, func(tx *Tx) error {
		// The days next to it stay, as the clock goes back for someone who flies west.
		if err := tx.exec(`DELETE FROM reminded WHERE abs(julianday(day) - julianday(?)) > 2`, day); err != nil {
			return err
		}
		fresh, err = queryValues[int](tx, `INSERT OR IGNORE INTO reminded SELECT ?, value FROM json_each(?) RETURNING task`, day, jsonArray(numbers))
		return err
	})
	return fresh, err
}
