package views

import (
	"cmp"
	"slices"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/vocab"
)

// Share is one bar of a breakdown.
type Share struct {
	// Key is the id of a list, a label or a person, a priority, or "none". Only those with an id have a name and a colour.
	Key   string `json:"key"`
	Name  string `json:"name"`
	Color string `json:"color"`
	Tasks Figure `json:"tasks"`
}

// unset is how a filter asks for no priority, or no label.
const unset = "none"

func (c *statistics) share(set int, part filter.Term, name, color string) Share {
	return Share{part.Values[0], name, color, c.figure(append(slices.Clone(countedSets[set]), part)...)}
}

// byList has a share for each column that a view of these boards has.
func (c *statistics) byList() []Share {
	columns, places := c.columns()
	shares := make([]Share, len(columns))
	namesakes := make([][]string, len(columns))
	for _, list := range c.Lists {
		namesakes[places[list.ID]] = append(namesakes[places[list.ID]], list.ID)
	}
	for i, list := range columns {
		shares[i] = c.share(tasksInView, filter.Term{Key: "list", Values: namesakes[i]}, list.Name, list.Color)
	}
	for task := range c.members(tasksInView) {
		shares[places[task.ListID]].Tasks.Count++
	}
	return shares
}

func (c *statistics) byPriority() (shares []Share) {
	priorities := append(slices.Clone(vocab.Priorities), unset)
	for _, priority := range priorities {
		shares = append(shares, c.share(openTasks, term("priority", priority), "", ""))
	}
	for task := range c.members(openTasks) {
		shares[slices.Index(priorities, cmp.Or(task.Priority, unset))].Tasks.Count++
	}
	return shares
}

// byLabel has the labels in use, the commonest first, and then the tasks with none.
func (c *statistics) byLabel() []Share {
	counts, unlabelled := map[string]int{}, c.share(openTasks, term("label", unset), "", "")
	for task := range c.members(openTasks) {
		if len(task.LabelIDs) == 0 {
			unlabelled.Tasks.Count++
		}
		for _, id := range task.LabelIDs {
			counts[id]++
		}
	}
	var shares []Share
	for _, label := range c.Labels {
		share := c.share(openTasks, term("label", label.ID), label.Name, label.Color)
		if share.Tasks.Count = counts[label.ID]; share.Tasks.Count > 0 {
			shares = append(shares, share)
		}
	}
	slices.SortStableFunc(shares, commonestFirst)
	return append(shares, unlabelled)
}

// byPerson has those who have open tasks, the busiest first, and then the tasks that nobody has.
func (c *statistics) byPerson(tx *tasks.Tx) ([]Share, error) {
	shares := []Share{}
	if len(c.People) == 0 {
		return shares, nil
	}
	nodes, err := tx.Nodes(c.BoardIDs, false)
	counts := map[string]int{}
	for _, task := range tree.Flatten(tree.Build(nodes)) {
		if !task.Done {
			counts[cmp.Or(task.AssigneeID, unset)]++
		}
	}
	share := func(key, name, color string) Share {
		share := c.share(openTasks, term("assignee", key), name, color)
		share.Tasks.Count = counts[key]
		return share
	}
	for _, person := range c.People {
		if counts[person.ID] > 0 {
			shares = append(shares, share(person.ID, person.Name, person.Color))
		}
	}
	if len(shares) == 0 {
		return shares, err
	}
	slices.SortStableFunc(shares, commonestFirst)
	return append(shares, share(unset, "", "")), err
}

func commonestFirst(a, b Share) int { return b.Tasks.Count - a.Tasks.Count }

// BoardProgress says how many of a board's leaves are Done.
type BoardProgress struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Color  string `json:"color"`
	Leaves Figure `json:"leaves"`
	Done   int    `json:"done"`
}

func (c *statistics) progress() []BoardProgress {
	boards := make([]BoardProgress, len(c.Boards))
	for i, board := range c.Boards {
		leaves := Figure{Query: Query{Boards: []string{board.ID}, Filter: countedSets[leafTasks]}}
		boards[i] = BoardProgress{ID: board.ID, Name: board.Name, Color: board.Color, Leaves: leaves}
	}
	places := c.BoardPlaces()
	for task := range c.members(leafTasks) {
		board := &boards[places[task.ListID]-1]
		if board.Leaves.Count++; task.Passes(doneTasks) {
			board.Done++
		}
	}
	return boards
}
