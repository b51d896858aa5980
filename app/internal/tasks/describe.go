package tasks

import (
	"slipway/app/internal/tree"
	"slipway/store"
)

// Task is a task as scripts see it, with names in place of ids.
type Task struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Board  string `json:"board"`
	List   string `json:"list"`
	Parent *int   `json:"parent"`
	Title  string `json:"title"`
	Marker string `json:"marker"`
	Done   bool   `json:"done"`
	// Cancelled is true if it was closed as "won't do". It is then Done too.
	Cancelled  bool   `json:"cancelled"`
	Blocked    bool   `json:"blocked"`
	Priority   string `json:"priority"`
	Start      string `json:"start"`
	Due        string `json:"due"`
	Estimate   int    `json:"estimate"`
	Repeat     string `json:"repeat"`
	OutsideKey string `json:"outsideKey"`
	Link       string `json:"link"`
	// Assignee and Milestone may be inherited.
	Assignee  string `json:"assignee"`
	Milestone string `json:"milestone"`
	// Waiting is its own reason to wait, and ClaimedBy the agent that works on it.
	Waiting   string   `json:"waiting"`
	ClaimedBy string   `json:"claimedBy"`
	Labels    []string `json:"labels"`
	// Fields has an option's name or a number for each custom field that is set, by the field's name.
	Fields    map[string]any `json:"fields"`
	Created   string         `json:"created"`
	Updated   string         `json:"updated"`
	Completed string         `json:"completed"`
	Archived  bool           `json:"archived"`
	Trashed   bool           `json:"trashed"`
	// Removed is true if a sync found its item gone from the document.
	Removed bool `json:"removed"`
	// Outdated is true if its document changed it after it was finished.
	Outdated bool `json:"outdated"`
}

// GetTasks returns tasks in the order asked, even those in the trash.
func GetTasks(tx *Tx, request NumbersRequest) ([]Task, error) {
	for _, number := range request.Numbers {
		if _, err := tx.Task(number); err != nil {
			return nil, err
		}
	}
	return tx.Describe(request.Numbers)
}

// Describe returns tasks as scripts see them.
func (tx *Tx) Describe(numbers []int) ([]Task, error) {
	stored, err := tx.Summaries(numbers)
	if err != nil {
		return nil, err
	}
	labels, err := tx.TaskLabels(numbers)
	if err != nil {
		return nil, err
	}
	held, err := tx.Values(numbers)
	if err != nil {
		return nil, err
	}
	names, err := tx.Names()
	if err != nil {
		return nil, err
	}
	waiting, err := tx.Waiting(stored)
	if err != nil {
		return nil, err
	}
	nodes := make([]store.Node, len(stored))
	for i, t := range stored {
		nodes[i] = store.Node{Number: t.Number, Parent: t.Parent, AssigneeID: t.AssigneeID, MilestoneID: t.MilestoneID}
	}
	if err := tx.Inherit(nodes); err != nil {
		return nil, err
	}
	waits := tree.SetOf(waiting)
	tasks, fields := make([]Task, len(stored)), map[int]map[string]any{}
	for i, t := range stored {
		tasks[i] = Task{
			ID: t.ID, Number: t.Number, Board: names[t.BoardID], List: names[t.ListID], Title: t.Title, Marker: t.Marker,
			Done: t.Done(), Priority: t.Priority, Start: t.Start, Due: t.Due, Estimate: t.Estimate, Repeat: t.Repeat, Labels: []string{},
			Waiting: t.Waiting, ClaimedBy: t.ClaimedBy,
			Cancelled: t.Cancelled, Outdated: t.Outdated != "", Assignee: names[nodes[i].AssigneeID], Milestone: names[nodes[i].MilestoneID],
			OutsideKey: t.OutsideKey, Link: t.Link,
			Created: t.CreatedAt, Updated: t.UpdatedAt, Completed: t.CompletedAt, Archived: t.Archived(), Trashed: t.Trashed(), Removed: t.SourceRemoved,
		}
		if fields[t.Number] == nil {
			fields[t.Number] = map[string]any{}
		}
		tasks[i].Fields = fields[t.Number]
		tasks[i].Blocked = waits[t.Number] && !t.Done() && !t.Trashed()
		if t.Parent != 0 {
			tasks[i].Parent = new(t.Parent)
		}
		for _, id := range labels[t.Number] {
			tasks[i].Labels = append(tasks[i].Labels, names[id])
		}
	}
	for _, value := range held {
		if value.OptionID != "" {
			fields[value.Task][names[value.FieldID]] = names[value.OptionID]
		} else {
			fields[value.Task][names[value.FieldID]] = value.Amount
		}
	}
	return tasks, nil
}
