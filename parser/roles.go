package parser

import (
	"slipway/internal/say"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// assignRoles makes each item a task, a note or a wrapper: by the rules first, and then as the user chose.
func (p *planner) assignRoles() {
	literal := p.Literal
	if !literal {
		p.applyRules()
		if literal = len(p.items) > 0 && p.countTasks() == 0; literal {
			p.warn(0, say.New(
				"Nothing here looks like work, so every heading and item is taken as a task.",
				"没有找到像是任务的内容，因此所有标题和条目都作为任务。"))
		}
	}
	for i := range p.all {
		it := &p.all[i]
		if literal {
			it.role, it.reason = RoleTask, it.kindName()
		}
		if it.choice.Role != "" {
			it.chosen = it.choice
		} else if it.parent != nil {
			it.chosen = it.parent.chosen
		}
		if it.chosen != nil && (it.chosen.Role != it.role || it.chosen == it.choice) {
			it.role, it.reason = it.chosen.Role, isChosen
		}
	}
}

func (p *planner) countTasks() (count int) {
	for i := range p.items {
		if p.items[i].role == RoleTask {
			count++
		}
	}
	return count
}

func (p *planner) applyRules() {
	isChecklist := p.gatherFacts()
	for i := range p.all {
		it := &p.all[i]
		if above := it.parent; above != nil {
			it.inContext, it.inNonGoal, it.inLane = above.inContext, above.inNonGoal, above.inLane || above.IsLane
			it.underTask = above.underTask || above.role == RoleTask
		}
		if it == p.section {
			it.inContext, it.inNonGoal = false, false
			if it.class.Has(words.Context | words.NonGoal | words.Field | words.Trace) {
				it.class = 0
			}
		}
		it.role, it.reason = it.judge(isChecklist)
	}
	for i := len(p.all) - 1; i >= 0; i-- {
		it := &p.all[i]
		if it.role == RoleWrapper && !it.hasTask && !it.IsLane {
			it.role, it.reason = RoleNote, isEmptyGeneric
		}
		if it.parent != nil && (it.hasTask || it.role == RoleTask) {
			it.parent.hasTask = true
		}
	}
}

// judge gives an item its role, and notes what that means for the items beneath it.
func (it *item) judge(isChecklist bool) (Role, *say.Text) {
	switch {
	case it.IsLane:
		it.inContext, it.inNonGoal = false, false
		return RoleWrapper, isLane
	case it.inLane && !it.underBox:
		return RoleTask, it.kindName()
	case it.inNonGoal || it.class.Has(words.NonGoal):
		it.inNonGoal = true
		return RoleNote, isNonGoal
	case it.Box != marker.NoBox:
		return RoleTask, isCheckbox
	case it.underBox && !it.hasBox:
		return RoleNote, isBoxDetail
	}
	if reason := it.contextReason(); reason != nil {
		if it.inContext = true; it.hasBox || it.hasWork {
			return RoleWrapper, reason
		}
		return RoleNote, reason
	}
	it.inContext = false
	switch {
	case isChecklist && !it.hasBox:
		return RoleNote, isUnboxed
	case it.class.Has(words.Wrapper) && !it.standsAlone():
		return RoleWrapper, isGeneric
	}
	return RoleTask, it.kindName()
}

// standsAlone is true of a generic name that wraps nothing and may be work itself: a section such as
// "Requirements" with no task above to keep its prose in, or a bare name such as "Checklist".
func (it *item) standsAlone() bool {
	if it.class.Has(words.Work) {
		return !it.IsBranch() && !it.underTask
	}
	return !it.IsBranch() && !it.HasText
}

// contextReason says why an item explains the work instead of being work, or is nil.
func (it *item) contextReason() *say.Text {
	switch {
	case it.class.Has(words.Context):
		return isContext
	case it.class.Has(words.Trace) || it.isPreview:
		return isTrace
	case it.class.Has(words.Field):
		return isProperty
	case !it.inContext || it.isPlainlyWork() || it.hasWork || it.hasBox:
		return nil
	}
	return isContext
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
