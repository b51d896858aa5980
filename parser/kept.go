package parser

import (
	"slices"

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

// replan plans a document so that the items at the given lines are its tasks, and no others.
func (o *Outline) replan(options Options, taskLines []int) (*planner, error) {
	today, err := o.planner(options)
	if err != nil {
		return nil, err
	}
	today.weigh()
	if today.finish(); taskLines == nil || slices.Equal(today.taskLines(), slices.Sorted(slices.Values(taskLines))) {
		return today, nil
	}
	p := newPlanner(today.document, options)
	_ = p.chooseSection() // It has just been found.
	p.weigh()
	for i := range p.all {
		if today.all[i].settledRole() != unsettled {
			p.all[i].kept = keptNote
		}
	}
	for _, line := range taskLines {
		if it := p.itemAt(line); it != nil {
			it.kept = keptTask
		}
	}
	p.finish()
	return p, nil
}

func (p *planner) taskLines() (lines []int) {
	for i := range p.items {
		if p.items[i].task != nil {
			lines = append(lines, p.items[i].Line)
		}
	}
	return lines
}

// settledRole leaves a merged or folded item open, as it is a task again once its twin or its depth is gone.
func (it *item) settledRole() keptRole {
	switch it.role {
	case RoleMerged, RoleFolded:
		return unsettled
	case RoleTask:
		return keptTask
	}
	return keptNote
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
		if before != nil && (!isEdited[i] || before.IsWork == it.IsWork) && old.isPlanned(before) {
			it.kept = before.settledRole()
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
