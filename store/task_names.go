package store

// TaskNames is what another tool's file can know a task by. It is far smaller than a Task, as an import reads one for each.
type TaskNames struct {
	Number, Parent                        int
	Title, Marker, SourcePath, SourceText string
	Trashed, HasSource                    bool
}

// OutlineOfNames is Outline for finding duplicates.
func (tx *Tx) OutlineOfNames(boardID string) ([]TaskNames, error) {
	return queryRows(tx, func(t *TaskNames) []any {
		return []any{&t.Number, &t.Parent, &t.Title, &t.Marker, &t.SourcePath, &t.SourceText, &t.Trashed, &t.HasSource}
	}, `SELECT number, coalesce(parent, 0), title, marker, source_path, source_text, trashed_with != '', source_id IS NOT NULL
		FROM (`+outlineFrom(`parent IS NULL AND board_id = ?1`)+`) CROSS JOIN tasks USING (number) ORDER BY path`, boardID)
}

// TaskKey is what a row of a table can name a task by.
type TaskKey struct {
	Number                             int
	ID, BoardID, Key, Title, CreatedAt string
	Trashed                            bool
}

// TaskKeys returns those of every task on a board that is not in the trash. The tasks in the trash come last.
// The first release kept an outside key only as the marker of a task that has no document.
func (tx *Tx) TaskKeys() ([]TaskKey, error) {
	return queryRows(tx, func(t *TaskKey) []any {
		return []any{&t.Number, &t.ID, &t.BoardID, &t.Key, &t.Title, &t.CreatedAt, &t.Trashed}
	}, `SELECT number, id, board_id, iif(outside_key = '' AND source_id IS NULL, marker, outside_key), title, created_at, trashed_with != ''
		FROM tasks WHERE board_id IN (SELECT id FROM boards WHERE trashed_at = '') ORDER BY trashed_with != '', number`)
}
