package store

// KeptDates are a task's dates as they once were.
type KeptDates struct {
	Task       int
	Start, Due string
	// Day is the first day of the schedule that gave them, or the day on which the baseline was saved.
	Day string
}

func keptCells(table, day string) []cell[KeptDates] {
	return []cell[KeptDates]{
		{`task`, func(k *KeptDates, text string) { k.Task = parseInt(text) }},
		{table + `.start`, func(k *KeptDates, text string) { k.Start = text }},
		{table + `.due`, func(k *KeptDates, text string) { k.Due = text }},
		{day, func(k *KeptDates, text string) { k.Day = text }},
	}
}

// keptOn returns a table's rows for the tasks in view on some boards. They must not be changed.
func (tx *Tx) keptOn(table, day string, boardIDs []string) (map[int]KeptDates, error) {
	return Cached(tx, table+jsonArray(boardIDs), func() (map[int]KeptDates, error) {
		rows, err := queryPacked(tx, keptCells(table, day), `json_each(?) CROSS JOIN tasks INDEXED BY tasks_by_board ON board_id = value
			CROSS JOIN `+table+` ON task = number WHERE `+inView, jsonArray(boardIDs))
		byTask := make(map[int]KeptDates, len(rows))
		for _, row := range rows {
			byTask[row.Task] = row
		}
		return byTask, err
	})
}

// keep leaves alone a row that already says the same, so that it adds nothing to the undo step.
func (tx *Tx) keep(table, day string, rows []KeptDates) error {
	query := `INSERT INTO ` + table + ` (task, start, due, ` + day + `) VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT DO UPDATE SET start = ?2, due = ?3, ` + day + ` = ?4 WHERE (start, due, ` + day + `) != (?2, ?3, ?4)`
	for _, row := range rows {
		if err := tx.exec(query, row.Task, row.Start, row.Due, row.Day); err != nil {
			return err
		}
	}
	return nil
}

// ScheduledDates returns the dates that a schedule last gave the tasks of some boards. A user may have changed them since.
func (tx *Tx) ScheduledDates(boardIDs []string) (map[int]KeptDates, error) {
	return tx.keptOn("scheduled_dates", "first_day", boardIDs)
}

// SaveScheduledDates notes the dates that a schedule has given some tasks.
func (tx *Tx) SaveScheduledDates(rows []KeptDates) error {
	return tx.keep("scheduled_dates", "first_day", rows)
}

// Baselines returns the saved dates of the tasks on some boards.
func (tx *Tx) Baselines(boardIDs []string) (map[int]KeptDates, error) {
	return tx.keptOn("baselines", "saved_on", boardIDs)
}

// SetBaseline replaces a board's baseline. With no rows, the board has none.
func (tx *Tx) SetBaseline(boardID string, rows []KeptDates) error {
	staying := make([]int, len(rows))
	for i, row := range rows {
		staying[i] = row.Task
	}
	err := tx.exec(`DELETE FROM baselines WHERE task IN (SELECT number FROM tasks WHERE board_id = ?)
		AND task NOT IN (SELECT value FROM json_each(?))`, boardID, jsonArray(staying))
	if err != nil {
		return err
	}
	return tx.keep("baselines", "saved_on", rows)
}

// LeaveBaseline takes tasks out of their board's baseline.
func (tx *Tx) LeaveBaseline(numbers []int) error {
	return tx.exec(`DELETE FROM baselines WHERE task IN (SELECT value FROM json_each(?))`, jsonArray(numbers))
}

// BoardsSharingPeople returns the live boards on which someone who has a task on a board has one too.
func (tx *Tx) BoardsSharingPeople(boardID string) ([]string, error) {
	const hasTask = `EXISTS (SELECT 1 FROM tasks INDEXED BY tasks_by_assignee WHERE assignee_id = people.id AND board_id = `
	return queryValues[string](tx, `SELECT DISTINCT boards.id FROM people CROSS JOIN boards
		WHERE boards.trashed_at = '' AND `+hasTask+`?) AND `+hasTask+`boards.id) ORDER BY 1`, boardID)
}
