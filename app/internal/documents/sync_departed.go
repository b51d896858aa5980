package documents

import (
	"slipway/parser"
	"slipway/store"
)

// sourceOptions is what a source keeps beside its text.
type sourceOptions struct {
	parser.Options
	// Departed has the items that left, by the id of their task. It is the base of the merge if one returns.
	Departed map[string]lastSeen `json:"departed,omitempty"`
	// HasFacts is false if it was imported before owners, estimates, milestones and statuses were read, so that its tasks may lack them.
	HasFacts bool `json:"hasFacts,omitempty"`
}

// lastSeen is the fields of an item that a sync merges.
type lastSeen struct {
	Title       string   `json:"title"`
	Description string   `json:"description,omitempty"`
	Priority    string   `json:"priority,omitempty"`
	Start       string   `json:"start,omitempty"`
	Due         string   `json:"due,omitempty"`
	List        string   `json:"list,omitempty"`
	Done        bool     `json:"done,omitempty"`
	Labels      []string `json:"labels,omitempty"`
	Assignee    string   `json:"assignee,omitempty"`
	Milestone   string   `json:"milestone,omitempty"`
	Estimate    int      `json:"estimate,omitempty"`
	Started     bool     `json:"started,omitempty"`
	Cancelled   bool     `json:"cancelled,omitempty"`
}

func lastSeenOf(t *parser.Task) lastSeen {
	return lastSeen{t.Title, t.Description, t.Priority, t.Start, t.Due, t.List, t.Done, t.Labels, t.Assignee, t.Milestone, t.Estimate, t.Started, t.Cancelled}
}

func (s lastSeen) item(marker string) *parser.Task {
	return &parser.Task{
		Title: s.Title, Marker: marker, Description: s.Description, Priority: s.Priority,
		Start: s.Start, Due: s.Due, List: s.List, Done: s.Done, Labels: s.Labels,
		Assignee: s.Assignee, Milestone: s.Milestone, Estimate: s.Estimate, Started: s.Started, Cancelled: s.Cancelled,
	}
}

// findDeparted lists the tasks whose items left in an earlier version. Each stands on the line that is minus its number.
func (job *syncJob) findDeparted() (departed []parser.Departed) {
	lineOf := map[int]int{}
	for _, item := range job.text.Items {
		if item.Number() > 0 {
			lineOf[item.Number()], _ = item.Lines()
		}
	}
	job.departed = map[int]*store.Task{}
	for _, task := range job.onBoard {
		if task.SourceID == job.source.ID && lineOf[task.Number] == 0 && !task.Trashed() {
			lineOf[task.Number], job.departed[-task.Number] = -task.Number, task
			departed = append(departed, parser.Departed{Marker: task.Marker, Text: task.SourceText, Line: -task.Number, Parent: lineOf[task.Parent]})
		}
	}
	return departed
}

// stillDeparted is what the next sync must know of the items that this version lacks.
func (job *syncJob) stillDeparted() map[string]lastSeen {
	departed := map[string]lastSeen{}
	for _, task := range job.departed {
		if seen, known := job.options.Departed[task.ID]; known {
			departed[task.ID] = seen
		}
	}
	for _, item := range job.items {
		if item.adopted {
			delete(departed, item.task.ID)
		}
	}
	for _, old := range job.old {
		if old.isRemoved() {
			departed[old.task.ID] = lastSeenOf(old.Task)
		}
	}
	return departed
}
