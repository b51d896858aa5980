package parser

import (
	"slices"

	"slipway/internal/say"
	"slipway/parser/internal/evidence"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
)

// weigh makes each item a task or a note, by the document alone.
func (p *planner) weigh() {
	if !p.Literal {
		p.applyEvidence()
	}
	if p.Literal || p.countTasks() == 0 && !slices.ContainsFunc(p.items, func(it item) bool { return it.IsChosen }) {
		if p.applyLiteral() && !p.Literal {
			p.warn(0, say.New(
				"Nothing here looks like work, so every heading and item is taken as a task.",
				"没有找到像是任务的内容，因此所有标题和条目都作为任务。"))
		}
	}
}

// assignRoles overrides the evidence with the roles of the last sync, and those with the user's choices.
func (p *planner) assignRoles() {
	p.applyKept()
	p.findWrappers()
	p.applyChoices()
}

func (p *planner) countTasks() (count int) {
	for i := range p.items {
		if p.items[i].role == RoleTask {
			count++
		}
	}
	return count
}

func (p *planner) applyEvidence() {
	request := evidence.Request{IsWork: map[string]bool{}}
	if p.section != nil {
		request.Section = p.section.Node
	}
	for _, choice := range p.Names {
		request.IsWork[evidence.Key(choice.Name)] = choice.Role == RoleTask
	}
	for i, verdict := range evidence.Judge(p.document, request) {
		it := &p.all[i]
		if it.Verdict, it.role, it.reason = verdict, RoleNote, verdict.Reason; verdict.IsWork {
			it.role = RoleTask
		}
		if it.reason == nil {
			it.reason = it.kindName()
		}
	}
}

// applyLiteral reports whether it made any task. A table of other things is no list of items.
func (p *planner) applyLiteral() (found bool) {
	for i := range p.all {
		it := &p.all[i]
		it.Verdict, it.role, it.reason = evidence.Verdict{}, RoleNote, it.kindName()
		if it.Table == nil || it.Table.IsOfWork() {
			it.role, it.IsWork, found = RoleTask, true, true
		}
	}
	return found
}

// findWrappers dissolves the notes that have tasks beneath them.
func (p *planner) findWrappers() {
	for i := len(p.all) - 1; i >= 0; i-- {
		it := &p.all[i]
		switch {
		case it.role == RoleTask:
		case it.hasTask || it.IsLane:
			it.role = RoleWrapper
		case it.IsGeneric:
			it.reason = isEmptyGeneric
		}
		if it.parent != nil && (it.hasTask || it.role == RoleTask) {
			it.parent.hasTask = true
		}
	}
}

func (p *planner) applyChoices() {
	for i := range p.all {
		it := &p.all[i]
		if it.choice.Role != "" {
			it.chosen = it.choice
		} else if it.parent != nil {
			it.chosen = it.parent.chosen
		}
		if it.chosen == nil {
			continue
		}
		if it.IsDoubted = false; it.chosen == it.choice || it.chosen.Role != it.role && it.kept == unsettled {
			it.role, it.reason = it.chosen.Role, isChosen
		}
	}
}

func (it *item) kindName() *say.Text {
	switch {
	case it.Box != marker.NoBox:
		return isCheckbox
	case it.IsSection:
		return isHeading
	case it.Kind == outline.Row:
		return isTableRow
	}
	return isItem
}
