package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Node is the part of a task that views are arranged by.
type Node struct {
	Number, Parent, Estimate int
	ListID, Rank, Position   string
	Priority, Start, Due     string
	// AssigneeID and MilestoneID are its own, not those that it inherits.
	AssigneeID, MilestoneID string
	// Started is true in a list for work in progress. A Cancelled task is also Done.
	Started, Done, Cancelled bool
	// Removed and Outdated are what a sync found: that its item is gone, or changed after it was done.
	Removed, Outdated bool
}

// Withdrawn is true of an open task whose item has left its document. Unless the user keeps it, it is no work, like one that won't be done.
func (n *Node) Withdrawn() bool { return n.Removed && !n.Done }

// nodeRow is a Node, and the little more that statistics need.
type nodeRow struct {
	Node
	archivedWith, created, completed string
}

var nodeCells = []cell[nodeRow]{
	{`number`, func(n *nodeRow, text string) { n.Number = parseInt(text) }},
	{`coalesce(parent, 0)`, func(n *nodeRow, text string) { n.Parent = parseInt(text) }},
	{`estimate`, func(n *nodeRow, text string) { n.Estimate = parseInt(text) }},
	{`list_id`, func(n *nodeRow, text string) { n.ListID = text }},
	{`rank`, func(n *nodeRow, text string) { n.Rank = text }},
	{`position`, func(n *nodeRow, text string) { n.Position = text }},
	{`priority`, func(n *nodeRow, text string) { n.Priority = text }},
	{`start`, func(n *nodeRow, text string) { n.Start = text }},
	{`due`, func(n *nodeRow, text string) { n.Due = text }},
	{`created_at`, func(n *nodeRow, text string) { n.created = text }},
	{`completed_at`, func(n *nodeRow, text string) { n.completed, n.Done = text, text != "" }},
	{`cancelled`, func(n *nodeRow, text string) { n.Cancelled = text == "1" }},
	{`source_removed`, func(n *nodeRow, text string) { n.Removed = text == "1" }},
	{`outdated != ''`, func(n *nodeRow, text string) { n.Outdated = text == "1" }},
	{`assignee_id`, func(n *nodeRow, text string) { n.AssigneeID = text }},
	{`milestone_id`, func(n *nodeRow, text string) { n.MilestoneID = text }},
	{`archived_with`, func(n *nodeRow, text string) { n.archivedWith = text }},
}

// packedNode is the expression that the index tasks_as_nodes holds, so that reading a board touches no row of the table.
// Unlike concat_ws, printf is known to the older versions of SQLite in other tools.
var packedNode = `printf('%s` + strings.Repeat(`,%s`, len(nodeCells)-1) + `', ` + expressionsOf(nodeCells) + `)`

// boardNodes follows FROM, and takes the board's id.
func boardNodes(archived bool) string {
	const all = `tasks INDEXED BY tasks_as_nodes WHERE board_id = ? AND trashed_with = ''`
	if archived {
		return all
	}
	return all + ` AND archived_with = ''`
}

func (tx *Tx) nodes(from string, args ...any) ([]Node, error) {
	doing, noLists := Cached(tx, "doing lists", func() ([]string, error) {
		return queryValues[string](tx, `SELECT id FROM lists WHERE kind = 'doing' ORDER BY id`)
	})
	text, count, err := readPacked(tx, packedNode, from, args...)
	nodes := make([]Node, count)
	var row nodeRow
	for i := range nodes {
		text = unpack(text, nodeCells, &row)
		_, row.Started = slices.BinarySearch(doing, row.ListID)
		nodes[i] = row.Node
	}
	return nodes, cmp.Or(noLists, err)
}

// Nodes returns the tasks on some boards that are not in the trash, in no particular order. They must not be changed.
func (tx *Tx) Nodes(boardIDs []string, archived bool) (_ []Node, err error) {
	boards := make([][]Node, len(boardIDs))
	for i, id := range boardIDs {
		if boards[i], err = Cached(tx, fmt.Sprint("nodes ", id, archived), func() ([]Node, error) { return tx.nodes(boardNodes(archived), id) }); err != nil {
			return nil, err
		}
	}
	if len(boards) == 1 {
		return boards[0], nil
	}
	return slices.Concat(boards...), nil
}

// ClosedSubtasksInArchive returns those of a board whose parent is archived too, or still has a subtask in view.
func (tx *Tx) ClosedSubtasksInArchive(boardID string) ([]Node, error) {
	return tx.nodes(boardNodes(true)+` AND archived_with != '' AND completed_at != '' AND parent IS NOT NULL AND (archived_with != id
		OR EXISTS (SELECT 1 FROM tasks s WHERE s.parent = tasks.parent AND s.trashed_with = '' AND s.archived_with = ''))`, boardID)
}

// atAndAbove selects the numbers in ?1, and those of all the tasks above them. Some may come twice.
const atAndAbove = `(WITH RECURSIVE above (number) AS (
		SELECT tasks.parent FROM json_each(?1) CROSS JOIN tasks ON number = value UNION SELECT parent FROM above CROSS JOIN tasks USING (number))
	SELECT number FROM above UNION ALL SELECT value FROM json_each(?1))`

// NodesDownTo returns some tasks and all those above them.
func (tx *Tx) NodesDownTo(numbers []int) ([]Node, error) {
	return tx.nodes(`tasks WHERE number IN `+atAndAbove, jsonArray(numbers))
}

// NodesBeneath returns a task and its subtasks, at every level, that are in view or were archived with it.
func (tx *Tx) NodesBeneath(number int) ([]Node, error) {
	return tx.nodes(`(WITH RECURSIVE beneath (member, archive) AS (
			SELECT number, archived_with FROM tasks WHERE number = ?
			UNION ALL SELECT number, archive FROM beneath CROSS JOIN tasks ON parent = member WHERE trashed_with = '' AND archived_with = archive)
		SELECT member FROM beneath) CROSS JOIN tasks ON number = member`, number)
}

// ChildNodes returns the direct subtasks that a task shows.
func (tx *Tx) ChildNodes(task *Task) ([]Node, error) {
	return tx.nodes(`tasks WHERE parent = ? AND trashed_with = ? AND archived_with = ?`, task.Number, task.TrashedWith, task.ArchivedWith)
}

var sortTexts = map[string]string{"title": `fold(title)`, "created": `created_at`, "updated": `updated_at`}

// SortTexts returns what these tasks sort by under the key "title", "created" or "updated".
func (tx *Tx) SortTexts(key string, numbers []int) (map[int]string, error) {
	type row struct {
		number int
		text   string
	}
	rows, err := queryRows(tx, func(r *row) []any { return []any{&r.number, &r.text} },
		`SELECT number, `+sortTexts[key]+` FROM json_each(?) CROSS JOIN tasks ON number = value`, jsonArray(numbers))
	texts := make(map[int]string, len(rows))
	for _, r := range rows {
		texts[r.number] = r.text
	}
	return texts, err
}
