package store

import "fmt"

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

const isStarted = `list_id IN (SELECT id FROM lists WHERE kind = 'doing')`

var nodeCells = []cell[Node]{
	{`number`, func(n *Node, text string) { n.Number = parseInt(text) }},
	{`coalesce(parent, 0)`, func(n *Node, text string) { n.Parent = parseInt(text) }},
	{`estimate`, func(n *Node, text string) { n.Estimate = parseInt(text) }},
	{`list_id`, func(n *Node, text string) { n.ListID = text }},
	{`rank`, func(n *Node, text string) { n.Rank = text }},
	{`position`, func(n *Node, text string) { n.Position = text }},
	{`priority`, func(n *Node, text string) { n.Priority = text }},
	{`start`, func(n *Node, text string) { n.Start = text }},
	{`due`, func(n *Node, text string) { n.Due = text }},
	{`completed_at != ''`, func(n *Node, text string) { n.Done = text == "1" }},
	{`cancelled`, func(n *Node, text string) { n.Cancelled = text == "1" }},
	{`source_removed`, func(n *Node, text string) { n.Removed = text == "1" }},
	{`outdated != ''`, func(n *Node, text string) { n.Outdated = text == "1" }},
	{isStarted, func(n *Node, text string) { n.Started = text == "1" }},
	{`coalesce(assignee_id, '')`, func(n *Node, text string) { n.AssigneeID = text }},
	{`coalesce(milestone_id, '')`, func(n *Node, text string) { n.MilestoneID = text }},
}

// Nodes returns the tasks on some boards that are not in the trash, in no particular order.
func (tx *Tx) Nodes(boardIDs []string, archived bool) ([]Node, error) {
	var all []Node
	for _, id := range boardIDs {
		nodes, err := cached(tx, fmt.Sprint("nodes ", id, archived), func() ([]Node, error) {
			where := Filter{BoardIDs: []string{id}, Archived: archived}.where()
			return queryPacked(tx, nodeCells, `tasks INDEXED BY tasks_by_board WHERE `+where.condition, where.args...)
		})
		if err != nil {
			return nil, err
		}
		all = append(all, nodes...)
	}
	return all, nil
}

// atAndAbove selects the numbers in ?1, and those of all the tasks above them. Some may come twice.
const atAndAbove = `(WITH RECURSIVE above (number) AS (
		SELECT tasks.parent FROM json_each(?1) CROSS JOIN tasks ON number = value UNION SELECT parent FROM above CROSS JOIN tasks USING (number))
	SELECT number FROM above UNION ALL SELECT value FROM json_each(?1))`

// NodesDownTo returns some tasks and all those above them.
func (tx *Tx) NodesDownTo(numbers []int) ([]Node, error) {
	return queryPacked(tx, nodeCells, `tasks WHERE number IN `+atAndAbove, jsonArray(numbers))
}

// NodesBeneath returns a task and its subtasks, at every level, that are in view or were archived with it.
func (tx *Tx) NodesBeneath(number int) ([]Node, error) {
	return queryPacked(tx, nodeCells, `(WITH RECURSIVE beneath (member, archive) AS (
			SELECT number, archived_with FROM tasks WHERE number = ?
			UNION ALL SELECT number, archive FROM beneath CROSS JOIN tasks ON parent = member WHERE trashed_with = '' AND archived_with = archive)
		SELECT member FROM beneath) CROSS JOIN tasks ON number = member`, number)
}

// ChildNodes returns the direct subtasks that a task shows.
func (tx *Tx) ChildNodes(task *Task) ([]Node, error) {
	return queryPacked(tx, nodeCells, `tasks WHERE parent = ? AND trashed_with = ? AND archived_with = ?`, task.Number, task.TrashedWith, task.ArchivedWith)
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
