package store

import "fmt"

// Activity is one thing that happened on a board: an event of a task's history, a comment, or the creation of tasks.
type Activity struct {
	Task  int   `json:"task"`
	Event Event `json:"event"`
	// Author is set for a comment, whose text is the event's value. Count is how many tasks were created together.
	Author string `json:"author"`
	Count  int    `json:"count"`
}

// ActivityFilter chooses some of a board's activity. Every part but the first three can be left out.
type ActivityFilter struct {
	BoardID string
	// From and To are times, and both are included.
	From, To string
	Origin   string
	// Person keeps to what happened to their tasks, and to the comments that they wrote.
	Person Person
	Most   int
}

// Activity returns what matches, the newest first. It leaves out the tasks in the trash, but for the step that put them there.
func (tx *Tx) Activity(f ActivityFilter) ([]Activity, error) {
	const within = `board_id = ?2 AND %[1]s >= ?3 AND %[1]s <= ?4 AND ?5 IN ('', %[2]s)`
	theirs := `?6 = '' OR number IN ` + inheriting("assignee_id", `= ?6`)
	return queryRows(tx, func(a *Activity) []any {
		return []any{&a.Task, &a.Event.At, &a.Event.Origin, &a.Event.Field, &a.Event.Value, &a.Event.Was, &a.Author, &a.Count}
	}, `SELECT * FROM (
			SELECT task, at, history.origin, field, value, was, '', 1 FROM history CROSS JOIN tasks ON number = task
			WHERE `+fmt.Sprintf(within, "at", "history.origin")+` AND (`+theirs+`) AND field != 'was done'
				AND (trashed_with = '' OR field = 'trashed' AND trashed_with = tasks.id)
			ORDER BY at DESC, history.id LIMIT ?9)
		UNION ALL
		SELECT task, at, comments.origin, 'comment', text, '', author, 1 FROM comments CROSS JOIN tasks ON number = task
		WHERE `+fmt.Sprintf(within, "at", "comments.origin")+` AND trashed_with = '' AND (`+theirs+` OR author = ?7 COLLATE NOCASE OR author = '' AND ?8)
		UNION ALL
		SELECT min(number), created_at, origin, 'created', '', '', '', count(*) FROM tasks
		WHERE `+fmt.Sprintf(within, "created_at", "origin")+` AND trashed_with = '' AND (`+theirs+`) GROUP BY created_at, origin
		ORDER BY 2 DESC LIMIT ?9`,
		jsonArray([]string{f.BoardID}), f.BoardID, f.From, f.To, f.Origin, f.Person.ID, f.Person.Name, f.Person.Me, f.Most)
}
