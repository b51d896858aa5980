package store

import "slipway/internal/fault"

// Task is a row of the tasks table, whose comments explain the fields.
type Task struct {
	Number         int    `db:"number,null"`
	ID             string `db:"id"`
	BoardID        string `db:"board_id"`
	ListID         string `db:"list_id"`
	PreviousListID string `db:"previous_list_id,null"`
	Parent         int    `db:"parent,null"`
	Rank           string `db:"rank"`
	Position       string `db:"position"`
	Title          string `db:"title"`
	Marker         string `db:"marker"`
	Priority       string `db:"priority"`
	Start          string `db:"start"`
	Due            string `db:"due"`
	Estimate       int    `db:"estimate"`
	AssigneeID     string `db:"assignee_id,null"`
	MilestoneID    string `db:"milestone_id,null"`
	Waiting        string `db:"waiting"`
	ClaimedBy      string `db:"claimed_by"`
	ClaimKey       string `db:"claim_key"`
	Repeat         string `db:"repeat"`
	RepeatDay      int    `db:"repeat_day"`
	Series         string `db:"series"`
	Origin         string `db:"origin"`
	CreatedAt      string `db:"created_at"`
	UpdatedAt      string `db:"updated_at"`
	CompletedAt    string `db:"completed_at"`
	Cancelled      bool   `db:"cancelled"`
	ArchivedWith   string `db:"archived_with"`
	ArchivedAt     string `db:"archived_at"`
	TrashedWith    string `db:"trashed_with"`
	TrashedAt      string `db:"trashed_at"`
	SourceID       string `db:"source_id,null"`
	SourceRemoved  bool   `db:"source_removed"`
	Conflicts      string `db:"conflicts"`
	Outdated       string `db:"outdated"`
	OutsideKey     string `db:"outside_key"`
	Link           string `db:"link"`
	SourcePath     string `db:"source_path"`
	SourceText     string `db:"source_text"`
	Description    string `db:"description"`

	// stored is the row as last read or written, so that saving writes only what changed.
	stored *Task
}

var taskRecord = newRecord[Task]("tasks")

// Done reports whether the task is in a done list.
func (t *Task) Done() bool { return t.CompletedAt != "" }

// Archived reports whether the task, or one above it, was archived.
func (t *Task) Archived() bool { return t.ArchivedWith != "" }

// Trashed reports whether the task, one above it or its list was trashed. A trashed board doesn't count.
func (t *Task) Trashed() bool { return t.TrashedWith != "" }

func (t *Task) remember() {
	stored := *t
	stored.stored = nil
	t.stored = &stored
}

// Task returns one task, even from the trash.
func (tx *Tx) Task(number int) (*Task, error) {
	tasks, err := tx.tasks(`tasks WHERE number = ?`, number)
	if err != nil {
		return nil, err
	}
	if len(tasks) == 0 {
		return nil, fault.NotFound.New("There is no task #%d.", "任务 #%d 不存在。", number)
	}
	return tasks[0], nil
}

// Tasks returns the tasks with these numbers, in the same order.
func (tx *Tx) Tasks(numbers []int) ([]*Task, error) {
	return tx.tasks(`json_each(?) wanted CROSS JOIN tasks ON wanted.value = number ORDER BY wanted.key`, jsonArray(numbers))
}

// Subtree returns a task and then all beneath it in outline order, trashed and archived ones too.
func (tx *Tx) Subtree(number int) ([]*Task, error) {
	return tx.outline(`number = ?1`, number)
}

// Outline returns all of a board's tasks in outline order, trashed and archived ones too.
func (tx *Tx) Outline(boardID string) ([]*Task, error) {
	return tx.outline(`parent IS NULL AND board_id = ?1`, boardID)
}

func (tx *Tx) outline(roots string, argument any) ([]*Task, error) {
	return tx.tasks(`(`+outlineFrom(roots)+`) CROSS JOIN tasks USING (number) ORDER BY path`, argument)
}

// outlineFrom selects the number of each task at or beneath the roots, and a path that sorts in outline order.
func outlineFrom(roots string) string {
	return `WITH RECURSIVE outline (number, path) AS (
			SELECT number, format('%s %010d', rank, number) FROM tasks WHERE ` + roots + `
			UNION ALL SELECT t.number, format('%s%s %010d', path, t.rank, t.number)
			FROM outline CROSS JOIN tasks t ON t.parent = outline.number)
		SELECT number, path FROM outline`
}

// Ancestors returns the tasks above a task, the top-level one first.
func (tx *Tx) Ancestors(number int) ([]*Task, error) {
	return tx.tasks(`(WITH RECURSIVE above (number, height) AS (
			SELECT parent, 1 FROM tasks WHERE number = ?
			UNION ALL SELECT t.parent, height + 1 FROM above CROSS JOIN tasks t USING (number))
		SELECT * FROM above) CROSS JOIN tasks USING (number) ORDER BY height DESC`, number)
}

// TasksInList returns a list's tasks at every level, trashed and archived ones too, in column order.
func (tx *Tx) TasksInList(listID string) ([]*Task, error) {
	return tx.tasks(`tasks WHERE list_id = ? ORDER BY position, number`, listID)
}

// TasksTrashedWith returns what went to the trash with a task or a list.
func (tx *Tx) TasksTrashedWith(id string) ([]*Task, error) {
	return tx.tasks(`tasks WHERE trashed_with = ? AND trashed_with != '' ORDER BY number`, id)
}

// tasks takes what follows FROM. CROSS JOIN fixes the order of a join; left to itself, SQLite scans every task.
func (tx *Tx) tasks(clauses string, args ...any) ([]*Task, error) {
	rows, err := taskRecord.from(tx, clauses, args...)
	tasks := make([]*Task, len(rows))
	for i := range rows {
		tasks[i] = &rows[i]
		tasks[i].remember()
	}
	return tasks, err
}

// InsertTask adds a task, and fills in its number, id, origin and times.
func (tx *Tx) InsertTask(task *Task) error {
	task.CreatedAt, task.UpdatedAt = tx.Now(), tx.Now()
	return tx.InsertDatedTask(task)
}

// InsertDatedTask adds a task that comes with its times. If it has one for the archive or the
// trash and no group there, it starts its own.
func (tx *Tx) InsertDatedTask(task *Task) (err error) {
	task.Number, task.ID, task.Origin = 0, newID(), tx.action.Origin
	if task.ArchivedAt != "" && !task.Archived() {
		task.ArchivedWith = task.ID
	}
	if task.TrashedAt != "" && !task.Trashed() {
		task.TrashedWith = task.ID
	}
	task.Number, err = taskRecord.insert(tx, task)
	task.remember()
	return err
}

// SaveTasks writes what changed in tasks that this transaction read. Reordering or renumbering alone is not an update.
func (tx *Tx) SaveTasks(tasks ...*Task) error {
	for _, task := range tasks {
		unordered := *task
		unordered.Rank, unordered.Position, unordered.stored = task.stored.Rank, task.stored.Position, nil
		unordered.Marker, unordered.SourcePath = task.stored.Marker, task.stored.SourcePath
		if unordered != *task.stored {
			task.UpdatedAt = tx.Now()
		}
		if err := taskRecord.update(tx, task.stored, task); err != nil {
			return err
		}
		task.remember()
	}
	return nil
}

// ClaimedTasks returns the open tasks that agents have claimed, on any board.
func (tx *Tx) ClaimedTasks() ([]*Task, error) {
	return tx.tasks(`tasks INDEXED BY tasks_by_claim WHERE claim_key != '' AND ` + inView)
}
