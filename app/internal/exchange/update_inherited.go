package exchange

import (
	"slices"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/values"
	"slipway/internal/say"
)

// inherited is what the file gives a row's subtasks.
type inherited struct {
	assignee, milestone string
	// follows has the fields in which the row itself goes by its parent.
	follows imported.Given
	// inPlace is true if the file moves neither the row nor any above it.
	inPlace bool
}

// follow is for a task that stays under its parent. A cell that the user left alone then says nothing of its own.
func (i *inherited) follow(fields imported.Given, above inherited) {
	if i.follows = fields; fields&imported.GivenAssignee != 0 {
		i.assignee = above.assignee
	}
	if fields&imported.GivenMilestone != 0 {
		i.milestone = above.milestone
	}
}

// inheritable is a field that subtasks inherit.
type inheritable struct {
	name   string
	given  imported.Given
	inRow  func(*imported.Task) string
	inTask func(*listing.Task) (value string, isInherited bool)
}

var (
	assigneeField = inheritable{
		name: "assignee", given: imported.GivenAssignee,
		inRow:  func(row *imported.Task) string { return row.Assignee },
		inTask: func(task *listing.Task) (string, bool) { return task.Assignee, task.AssigneeID == "" },
	}
	milestoneField = inheritable{
		name: "milestone", given: imported.GivenMilestone,
		inRow:  func(row *imported.Task) string { return row.Milestone },
		inTask: func(task *listing.Task) (string, bool) { return task.Milestone, task.MilestoneID == "" },
	}
)

// compareInherited goes by whom and what a task has in effect. A task that gets another parent keeps the value in its row.
// In another tool's table each row speaks for itself, so there that also holds if the row above it changes.
func (c *comparison) compareInherited(next *change, task *listing.Task, has inherited) {
	compare := func(field inheritable, wanted string) *string {
		own := field.inRow(next.source)
		present, isInherited := field.inTask(task)
		switch {
		case !next.source.Gives(field.given) || has.follows&field.given != 0:
		case !values.SameName(wanted, present) && (wanted != "" || !isInherited):
			next.note(field.name, present, wanted)
			return &own
		case own != "" && isInherited && (next.parent != nil || !c.update.byNumber && c.rows[task.Parent] != nil):
			return &own
		case own == "" && (wanted != "" || has.inPlace && c.staysAbove(task, field)):
			c.warnOfBlanked(next.source, present)
		}
		return nil
	}
	next.fields.Assignee = compare(assigneeField, has.assignee)
	next.fields.Milestone = compare(milestoneField, has.milestone)
}

// staysAbove reports whether the file leaves a field alone in the task that this one inherits it from.
func (c *comparison) staysAbove(task *listing.Task, field inheritable) bool {
	for _, above := range c.ancestors(task.Number) {
		if value, isInherited := field.inTask(c.tasks[above]); !isInherited {
			row := c.rows[above]
			return row == nil || !row.Gives(field.given) || values.SameName(field.inRow(row), value)
		}
	}
	return false
}

// warnOfBlanked is for a blank cell that can't clear its field. It is no surprise unless the export had a name there.
func (c *comparison) warnOfBlanked(row *imported.Task, name string) {
	if slices.ContainsFunc(row.Disowned, func(exported string) bool { return values.SameName(exported, name) }) {
		c.report.WarnOf(row, say.New("%s comes from a parent task, so a blank cell doesn't clear it. Change or clear it there.",
			"%s继承自父任务，留空不会将其清除，请在父任务上修改或清除。", say.Quote(name)))
	}
}
