package sheet

import (
	"slices"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
)

// fieldsByRole has what a column can change in an update.
var fieldsByRole = map[string]imported.Given{
	title: imported.GivenTitle, description: imported.GivenDescription, list: imported.GivenList, priority: imported.GivenPriority,
	done: imported.GivenDone, completed: imported.GivenDone, start: imported.GivenStart, due: imported.GivenDue,
	estimate: imported.GivenEstimate, repeat: imported.GivenRepeat, labels: imported.GivenLabels, after: imported.GivenAfter,
	assignee: imported.GivenAssignee, milestone: imported.GivenMilestone, marker: imported.GivenMarker, link: imported.GivenLink,
	parent: imported.GivenParent, level: imported.GivenParent, group: imported.GivenParent,
}

// noteGiven tells an update which fields each row speaks of. A blank cell clears its field, but a task always has a title and a list.
func (r *reader) noteGiven() {
	if !r.updates {
		return
	}
	var columns imported.Given
	for i, column := range r.columns {
		switch columns |= fieldsByRole[column.Role]; column.Role {
		case text:
			r.DetailNames = append(r.DetailNames, column.Name)
		case selectField, numberField:
			for _, board := range r.boards {
				board.fieldFor(i, column) // A column that is blank throughout clears its field too.
			}
		}
	}
	r.IsOwn = r.isOwn
	r.MayBeNumbers = r.isOwn || r.profile.tool == "" && r.hasLastingIDs() && slices.Contains([]string{"id", "number", "编号", ""}, r.idHeader())
	fromParent := slices.IndexFunc(r.columns, func(c Column) bool { return slices.Contains(inheritedHeading.All(), strings.TrimSpace(c.Name)) })
	for _, e := range r.entries {
		if e.source != nil { // A group or a checklist item has no row of its own.
			e.Given, e.RowID = r.givenBy(e, columns), keyOf(e.id)
			e.noteInherited(values.SplitNames(r.cell(*e.source, fromParent)))
			if name := r.cellOf(*e.source, board); r.oneBoard && name != "" && !slices.Contains(r.IgnoredBoards, name) {
				r.IgnoredBoards = append(r.IgnoredBoards, name)
			}
		}
	}
}

// noteInherited marks the cells that still hold what the task inherited when it was exported.
func (e *entry) noteInherited(names []string) {
	for _, name := range names {
		if values.SameName(name, e.Assignee) {
			e.Inherited |= imported.GivenAssignee
		}
		if values.SameName(name, e.Milestone) {
			e.Inherited |= imported.GivenMilestone
		}
		if !values.SameName(name, e.Assignee) && !values.SameName(name, e.Milestone) {
			e.Disowned = append(e.Disowned, name)
		}
	}
}

func (r *reader) givenBy(e *entry, columns imported.Given) imported.Given {
	given := columns &^ e.unread
	if e.Title == "" {
		given &^= imported.GivenTitle
	}
	if e.List == nil {
		given &^= imported.GivenList
	}
	if e.ticked {
		given |= imported.GivenDone | imported.GivenTick
	}
	if e.ticked && r.has(completed) && e.Done == (r.cellOf(*e.source, completed) != "") {
		given |= imported.GivenOldTick
	}
	if e.level > 0 && !r.has(parent) {
		given |= imported.GivenParent
	}
	return given
}

// noteUnread keeps a cell that can't be read from clearing its field.
func (r *reader) noteUnread(e *entry, index int) {
	if column := r.columns[index]; column.Role == numberField && r.updates {
		e.UnreadFields = append(e.UnreadFields, e.board.fieldFor(index, column))
	} else {
		e.unread |= fieldsByRole[column.Role]
	}
}
