package parser

import (
	"cmp"

	"slipway/internal/say"
	"slipway/parser/internal/evidence"
	"slipway/parser/internal/outline"
)

// item is a node of the outline, with what one plan has decided about it.
type item struct {
	*outline.Node
	parent *item
	choice *Choice // never nil

	// From assignRoles.
	evidence.Verdict
	role    Role
	reason  *say.Text
	kept    keptRole
	hasTask bool    // there is a task beneath it
	chosen  *Choice // the user's choice of role for it, or for the nearest item above

	mentions *item // the task that it only repeats, in a roadmap or a summary

	// From makeTasks.
	task          *Task
	host          *item  // the task that it is, is merged into, or is text in. Nil for the plan's notes
	above         *item  // the task that it is a subtask of
	writer        *item  // the task or merged item whose text it is part of
	finishedAbove bool   // a heading above it says that it is done
	prioritised   *item  // the nearest heading with a priority, itself included
	lane          *item  // the kanban list that it is in
	path          string // the Path of its subtasks
	depth         int    // of its host, from 1
	level         int    // in the preview
	progress

	// From describe.
	text   *outline.Text
	margin int // its indentation when it is kept as text
}

// progress is whether an item is done, and what that adds to the task above it.
type progress struct {
	done, hasSubtasks bool
	cancelled         bool // it says so, or an item above it does
	anyDone, anyOpen  bool
}

var noChoice = new(Choice)

// title is what the user wants the item called.
func (it *item) title() string { return cmp.Or(it.choice.Title, it.Title) }
