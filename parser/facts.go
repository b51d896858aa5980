package parser

import (
	"cmp"
	"slices"
	"strings"

	"slipway/internal/vocab"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// Milestone is one that a task belongs to, with the due date that a table gives it at some line.
type Milestone = outline.Milestone

// Status is how far a task has come.
type Status string

// The statuses.
const (
	Open      Status = "open"
	Started   Status = "started"
	Done      Status = "done"
	Cancelled Status = "cancelled"
)

// IsClosed is true of work that is done, or won't be.
func (s Status) IsClosed() bool { return s == Done || s == Cancelled }

// Status sums up the task's box and its other signs.
func (t *Task) Status() Status {
	switch {
	case t.Cancelled:
		return Cancelled
	case t.Done:
		return Done
	case t.Started:
		return Started
	}
	return Open
}

// fillFacts gives a task its own facts. On a board a subtask inherits its owner and its milestone, so they are
// handed down only from what is no task above it there.
func (p *planner) fillFacts(it *item, task *Task) {
	task.Assignee, task.Milestone, task.Estimate = it.Assignee, it.Milestone, it.Estimate
	task.Cancelled, task.Started = it.cancelled, it.Status == vocab.Doing && !it.done && !it.cancelled
	for above := it.parent; above != nil && (above != it.above || p.Mode == Sections); above = above.parent {
		task.Assignee, task.Milestone = cmp.Or(task.Assignee, above.Assignee), cmp.Or(task.Milestone, above.Milestone)
	}
}

// absorbFacts fills in what a task lacks from an item that repeats it.
func (t *Task) absorbFacts(repeat *item) {
	t.Assignee, t.Milestone = cmp.Or(t.Assignee, repeat.Assignee), cmp.Or(t.Milestone, repeat.Milestone)
	t.Estimate = cmp.Or(t.Estimate, repeat.Estimate)
}

// dateMilestones lists the dated milestones that some task belongs to. A roadmap alone creates none.
func (p *planner) dateMilestones() {
	if len(p.document.Milestones) == 0 {
		return
	}
	used := map[string]bool{}
	for i := range p.items {
		if task := p.items[i].task; task != nil && task.Milestone != "" {
			used[words.Fold(task.Milestone)] = true
		}
	}
	for _, milestone := range p.document.Milestones {
		if name := words.Fold(milestone.Name); used[name] {
			p.plan.Milestones, used[name] = append(p.plan.Milestones, milestone), false
		}
	}
}

// IsTitled reports whether the task's item says a title. It may say it with an id, fields or a full stop, which its own Title lacks.
// So does the title of a task from before owners and estimates were read, and one that was typed on the board.
func (t *Task) IsTitled(title string) bool {
	if title == t.Title {
		return true
	}
	source := phrase.Escape(title)
	if lead := marker.Parse(source); lead.ID.Text != "" && lead.ID.Text == t.Marker {
		source = lead.Rest
	}
	said := phrase.Read(source)
	isSame := said.Title == t.Title || said.ReadClosingStatus() && said.Title == t.Title
	return isSame && strings.Contains(t.Text, said.Text)
}

// IsDescribed reports whether a description is the task's, perhaps with the cells of owners and the like still in it.
func (t *Task) IsDescribed(description string) bool {
	return description == t.Description || slices.Equal(withoutFacts(description), withoutFacts(t.Description))
}

func withoutFacts(description string) []string {
	return slices.DeleteFunc(strings.Split(description, "\n\n"), func(paragraph string) bool {
		name, _, isCell := strings.Cut(paragraph, "**: ")
		kind := fact.Header(name).Kind
		return paragraph == "" || isCell && kind != 0 && kind != fact.Status
	})
}
