package store

import "encoding/json"

// inView is true of a task that is neither trashed nor archived.
const inView = `trashed_with = '' AND archived_with = ''`

// Card is what a view shows of a task. It has no description, so that many can be sent.
type Card struct {
	Number   int    `json:"number"`
	ID       string `json:"id"`
	BoardID  string `json:"boardId"`
	ListID   string `json:"listId"`
	Parent   int    `json:"parent"`
	Title    string `json:"title"`
	Marker   string `json:"marker"`
	Priority string `json:"priority"`
	Start    string `json:"start"`
	Due      string `json:"due"`
	Estimate int    `json:"estimate"`
	Repeat   string `json:"repeat"`
	// AssigneeID and MilestoneID may be inherited, and then the flags after them are set.
	AssigneeID        string   `json:"assigneeId"`
	MilestoneID       string   `json:"milestoneId"`
	InheritsAssignee  bool     `json:"inheritsAssignee"`
	InheritsMilestone bool     `json:"inheritsMilestone"`
	LabelIDs          []string `json:"labelIds"`
	Values            []Value  `json:"values"`
	// Waiting is the reason for which an open task, or one above it, waits. ClaimedBy is the agent that works on it.
	Waiting         string `json:"waiting"`
	InheritsWaiting bool   `json:"inheritsWaiting"`
	ClaimedBy       string `json:"claimedBy"`
	Comments        int    `json:"comments"`
	// OutsideKey is what another tracker calls it, and Link a web address.
	OutsideKey string `json:"outsideKey"`
	Link       string `json:"link"`
	// BlockedBy lists an open task's open prerequisites, its own and its ancestors'.
	BlockedBy []int `json:"blockedBy"`
	Done      bool  `json:"done"`
	Cancelled bool  `json:"cancelled"`
	Archived  bool  `json:"archived"`
	Trashed   bool  `json:"trashed"`
	// Removed and Conflicted are what a sync left for the user to decide.
	Removed    bool `json:"removed"`
	Conflicted bool `json:"conflicted"`
	// Outdated is true if its document changed it after it was finished.
	Outdated bool `json:"outdated"`

	// The rest sums up its subtasks, at every level, that are in view or were archived with it. A cancelled one is no leaf.

	Leaves       int `json:"leaves"`
	DoneLeaves   int `json:"doneLeaves"`
	OpenSubtasks int `json:"openSubtasks"`
	// StartedLeaves and LateLeaves are in progress and overdue. Work is the total estimate, its own included.
	StartedLeaves int `json:"startedLeaves"`
	LateLeaves    int `json:"lateLeaves"`
	Work          int `json:"work"`
	// SpanStart and SpanDue are the first and last of their dates.
	SpanStart string `json:"spanStart"`
	SpanDue   string `json:"spanDue"`

	ConflictedBeneath Marked `json:"conflictedBeneath"`
	RemovedBeneath    Marked `json:"removedBeneath"`
	OutdatedBeneath   Marked `json:"outdatedBeneath"`
}

// Marked counts the subtasks that have one of a sync's marks. First is the lowest of their numbers.
type Marked struct {
	Count int `json:"count"`
	First int `json:"first"`
}

// Cards returns the cards of those tasks that exist, in no particular order. It leaves out what takes a tree
// to work out: whatever is inherited, the work, and the subtasks that are started, late or outdated.
func (tx *Tx) Cards(numbers []int) ([]Card, error) {
	return queryRows(tx, func(c *Card) []any {
		return []any{
			&c.Number, &c.ID, &c.BoardID, &c.ListID, &c.Parent, &c.Title, &c.Marker, &c.Priority, &c.Start, &c.Due, &c.Estimate, &c.Repeat,
			&c.AssigneeID, &c.MilestoneID, &c.Cancelled, &c.Outdated, &c.Waiting, &c.InheritsWaiting, &c.ClaimedBy, &c.Comments, &c.OutsideKey, &c.Link,
			fromJSON{&c.LabelIDs},
			fromJSON{&c.Values},
			fromJSON{&c.BlockedBy},
			&c.Done, &c.Archived, &c.Trashed, &c.Removed, &c.Conflicted,
			&c.Leaves, &c.DoneLeaves, &c.OpenSubtasks, &c.SpanStart, &c.SpanDue,
			&c.ConflictedBeneath.Count, &c.ConflictedBeneath.First, &c.RemovedBeneath.Count, &c.RemovedBeneath.First,
		}
	}, cardsQuery, jsonArray(numbers))
}

const cardsQuery = `
	WITH RECURSIVE beneath (root, number, archived_with, done, cancelled, first, last, conflicted, removed) AS (
		SELECT number, number, archived_with, NULL, NULL, NULL, NULL, NULL, NULL FROM tasks WHERE number IN (SELECT value FROM json_each(?1))
		UNION ALL
		SELECT root, t.number, t.archived_with, t.completed_at != '', t.cancelled,
			coalesce(nullif(t.start, ''), nullif(t.due, '')), coalesce(nullif(t.due, ''), nullif(t.start, '')),
			iif(t.conflicts != '', t.number, NULL), iif(t.source_removed, t.number, NULL)
		FROM beneath CROSS JOIN tasks t ON t.parent = beneath.number
		WHERE t.trashed_with = '' AND t.archived_with = beneath.archived_with
	), above (root, number) AS (
		SELECT value, value FROM json_each(?1) UNION SELECT root, parent FROM above CROSS JOIN tasks USING (number)
	), blockers AS (
		SELECT root, json_group_array(DISTINCT from_task) AS numbers
		FROM above CROSS JOIN relations ON to_task = above.number WHERE ` + stillBlocks + ` GROUP BY root
	), reasons AS (
		SELECT root, max(waiting) AS reason FROM above CROSS JOIN tasks USING (number) WHERE waiting != '' GROUP BY root
	), marked AS (
		SELECT *, number != root AND NOT cancelled AND NOT EXISTS (
			SELECT 1 FROM tasks t WHERE t.parent = beneath.number AND t.trashed_with = '' AND t.archived_with = beneath.archived_with
		) AS leaf FROM beneath
	), sums AS (
		SELECT root, sum(leaf) AS leaves, sum(leaf AND done) AS done_leaves, sum(done IS FALSE) AS open,
			coalesce(min(first) FILTER (WHERE NOT cancelled), '') AS first, coalesce(max(last) FILTER (WHERE NOT cancelled), '') AS last,
			count(conflicted) AS conflicted, coalesce(min(conflicted), 0) AS first_conflicted,
			count(removed) AS removed, coalesce(min(removed), 0) AS first_removed
		FROM marked GROUP BY root
	)
	SELECT number, id, board_id, list_id, coalesce(parent, 0), title, marker, priority, start, due, estimate, repeat,
		coalesce(assignee_id, ''), coalesce(milestone_id, ''), cancelled, outdated != '',
		coalesce(nullif(waiting, ''), iif(completed_at = '', reason, NULL), ''), waiting = '' AND reason IS NOT NULL, claimed_by,
		(SELECT count(*) FROM comments WHERE task = number), outside_key, link,
		(SELECT json_group_array(label_id ORDER BY name) FROM task_labels JOIN labels ON labels.id = label_id WHERE task = number),
		(SELECT json_group_array(json_object('field', field_id, 'option', coalesce(option_id, ''), 'amount', amount)) FROM field_values WHERE task = number),
		iif(completed_at = '', coalesce(numbers, '[]'), '[]'),
		completed_at != '', archived_with != '', trashed_with != '', source_removed, conflicts != '', leaves, done_leaves, open, first, last,
		conflicted, first_conflicted, removed, first_removed
	FROM sums LEFT JOIN blockers USING (root) LEFT JOIN reasons USING (root) CROSS JOIN tasks ON number = root`

// ArchivedCards returns the numbers of the tasks that the user archived on a board, newest first.
func (tx *Tx) ArchivedCards(boardID string) ([]int, error) {
	return queryValues[int](tx, `SELECT number FROM tasks WHERE board_id = ? AND archived_with = id AND trashed_with = ''
		ORDER BY archived_at DESC, number`, boardID)
}

// Subtasks returns the numbers of the subtasks that a task shows, in order.
func (tx *Tx) Subtasks(task *Task) ([]int, error) {
	return queryValues[int](tx, `SELECT number FROM tasks WHERE parent = ? AND trashed_with = ? AND archived_with = ?
		ORDER BY rank, number`, task.Number, task.TrashedWith, task.ArchivedWith)
}

// fromJSON scans a JSON column into what it points at.
type fromJSON struct{ target any }

func (j fromJSON) Scan(value any) error {
	text, _ := value.(string)
	return json.Unmarshal([]byte(text), j.target)
}
