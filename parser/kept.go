package parser

import (
	"slipway/parser/internal/marker"
)

// keptRole is what the last sync says of an item. It outranks the evidence, so that neither an edit
// elsewhere in the document nor a later parser adds or removes a task.
type keptRole uint8

const (
	unsettled keptRole = iota
	keptTask
	keptNote
)

func (p *planner) applyKept() {
	for i := range p.all {
		switch it := &p.all[i]; {
		case it.kept == keptTask && it.role != RoleTask:
			it.role, it.reason = RoleTask, isKept
		case it.kept == keptNote && it.role == RoleTask:
			it.role, it.reason = RoleNote, isKept
		}
	}
}

// keepTasks makes tasks of the items at these lines. Of the others, those that would be tasks of their own
// become notes, and those that are merged or folded stay so.
func (p *planner) keepTasks(lines []int, otherwise *Plan) {
	for _, row := range otherwise.Rows {
		if row.Role != RoleMerged && row.Role != RoleFolded {
			p.itemAt(row.Line).kept = keptNote
		}
	}
	for _, line := range lines {
		if it := p.itemAt(line); it != nil {
			it.kept = keptTask
		}
	}
}

// keepRoles gives each item the role that it had in the old version, unless an edit to it, or to a
// heading above it, has changed what the evidence says. Was gives the old line of each new one.
func (p *planner) keepRoles(old *planner, was map[int]int) {
	isEdited := make([]bool, len(p.all))
	for i := range p.all {
		it := &p.all[i]
		before := old.itemAt(was[it.Line])
		isEdited[i] = before == nil || it.differsFrom(before) || it.parent != nil && isEdited[it.parent.Index] ||
			before.parent.line() != was[it.parent.line()]
		if before != nil && (!isEdited[i] || before.IsWork == it.IsWork) {
			it.kept = before.kept
		}
	}
}

func (it *item) differsFrom(old *item) bool {
	return it.Source != old.Source || (it.Box == marker.NoBox) != (old.Box == marker.NoBox) ||
		it.IsBranch() != old.IsBranch() || it.Prose != old.Prose && !it.IsBranch()
}

func (it *item) line() int {
	if it == nil {
		return 0
	}
	return it.Line
}
