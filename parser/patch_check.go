package parser

import (
	"slices"

	"slipway/internal/fault"
)

// attempt is a patch that has been read back.
type attempt struct {
	*Patch
	old, next *planner
	// failed has the edits that don't read as intended, and disturbs is set if an item with no edit reads differently.
	failed   map[*Edit]bool
	disturbs bool
}

func (p *Patcher) try(edits []*Edit) (*attempt, error) {
	splices := p.splices(edits)
	result := p.document.Apply(slices.Concat(splices...))
	a := &attempt{Patch: &Patch{Text: result.Text, Parts: map[*Edit]Part{}, result: result}, old: p.old, failed: map[*Edit]bool{}}
	lines := p.old.taskLines()
	for i := range lines {
		lines[i] = a.Line(lines[i])
	}
	for i, edit := range edits {
		if len(splices[i]) == 0 {
			continue
		}
		part := Part{Line: a.Line(edit.Line)}
		if part.Old, part.New = p.document.Show(splices[i]); edit.Kind == EditAdd {
			part.Line = result.Starts[i]
			lines = append(lines, part.Line)
		}
		a.Parts[edit] = part
	}
	a.moveOptions(p.options, edits)
	next, err := Read(a.Text)
	if err != nil {
		return nil, err
	}
	// A section that was imported by its title isn't found once that changes.
	if a.next, err = next.replan(a.Options, lines); fault.NotFound.Has(err) {
		a.disturbs = true
		return a, nil
	} else if err != nil {
		return nil, err
	}
	a.Plan = a.next.plan
	a.check(edits, len(lines))
	return a, nil
}

// moveOptions drops a corrected title once the document has a new one, and insists on an addition that is too deep to be a task.
func (a *attempt) moveOptions(old Options, edits []*Edit) {
	a.Options = old
	a.Options.Choices, a.Options.SectionLine = nil, a.Line(old.SectionLine)
	retitled, depths := map[int]bool{}, map[*Edit]int{}
	for _, edit := range edits {
		switch {
		case edit.Kind != EditAdd:
			retitled[edit.Line] = retitled[edit.Line] || edit.Kind == EditTitle
			continue
		case edit.Within != nil:
			depths[edit] = depths[edit.Within] + 1
		case edit.Beneath:
			depths[edit] = a.old.itemAt(edit.Line).depth + 1
		default:
			depths[edit] = a.old.itemAt(edit.Line).depth
		}
		if a.old.Depth > 0 && depths[edit] > a.old.Depth {
			a.Options.Choices = append(a.Options.Choices, Choice{Line: a.Parts[edit].Line, Role: RoleTask})
		}
	}
	if section := a.old.section; section != nil && retitled[section.Line] {
		a.Options.SectionLine = a.Line(section.Line)
	}
	for _, choice := range old.Choices {
		if retitled[choice.Line] {
			choice.Title = ""
		}
		choice.Line = a.Line(choice.Line)
		a.Options.Choices = append(a.Options.Choices, choice)
	}
}

// taskAt returns the item at a line of the new text, if it is a task.
func (a *attempt) taskAt(line int) *item {
	if it := a.next.itemAt(line); it != nil && it.task != nil {
		return it
	}
	return nil
}

func (a *attempt) check(edits []*Edit, wanted int) {
	edited, retitled := map[int][]*Edit{}, map[int]bool{}
	for _, edit := range edits {
		part, isWritten := a.Parts[edit]
		if !isWritten {
			continue
		}
		if edit.Kind != EditAdd {
			edited[edit.Line], retitled[edit.Line] = append(edited[edit.Line], edit), retitled[edit.Line] || edit.Kind == EditTitle
		}
		if it := a.taskAt(part.Line); it == nil || !a.fulfils(it, edit) {
			a.failed[edit] = true
		}
	}
	for i := range a.old.items {
		old := &a.old.items[i]
		if old.task == nil {
			continue
		}
		it := a.taskAt(a.Line(old.Line))
		if it != nil && it.above.line() == a.Line(old.above.line()) && keepsFields(old.task, it.task) && (retitled[old.Line] || it.task.Title == old.task.Title) {
			continue
		}
		// Of two edits to one item, only the search can tell which is to blame.
		if own := edited[old.Line]; len(own) == 1 {
			a.failed[own[0]] = true
		} else {
			a.disturbs = true
		}
	}
	for _, own := range edited {
		a.disturbs = a.disturbs || len(own) > 1 && slices.ContainsFunc(own, func(edit *Edit) bool { return a.failed[edit] })
	}
	a.disturbs = a.disturbs || len(a.failed) == 0 && len(a.next.taskLines()) != wanted
}

func (a *attempt) fulfils(it *item, edit *Edit) bool {
	switch {
	case edit.Kind == EditStatus:
		return isAsClosed(it.task, edit.Task)
	case edit.Kind == EditBox:
		return it.Finished == (edit.Task.Status() == Done)
	case !it.task.IsTitled(edit.Task.Title):
		return false
	case edit.Kind == EditTitle:
		return true
	case edit.Within != nil:
		return it.above.line() == a.Parts[edit.Within].Line
	case edit.Beneath:
		return it.above.line() == a.Line(edit.Line)
	}
	return it.above.line() == a.Line(a.old.itemAt(edit.Line).above.line())
}

// isAsClosed takes started work for open, as most boxes can't tell them apart.
func isAsClosed(a, b *Task) bool {
	return a.Status() == b.Status() || !a.Status().IsClosed() && !b.Status().IsClosed()
}

// lacksStatus is false of a parent with no box, whose status only follows from its subtasks.
func (a *attempt) lacksStatus(edit *Edit) bool {
	it := a.taskAt(a.Line(edit.Line))
	return !it.hasSubtasks && !isAsClosed(it.task, edit.Task)
}

func keepsFields(old, next *Task) bool {
	type fields struct {
		marker, priority, start, due, list, assignee, milestone string
		estimate                                                int
	}
	of := func(t *Task) fields {
		return fields{t.Marker, t.Priority, t.Start, t.Due, t.List, t.Assignee, t.Milestone, t.Estimate}
	}
	return of(old) == of(next) && slices.Equal(old.Labels, next.Labels)
}
