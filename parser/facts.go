package parser

import (
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// facts are what an item's role depends on, beyond the item itself.
type facts struct {
	class     words.Class // its name's, with a doubtful one decided
	hasBox    bool        // it is a checkbox, or there is one beneath it
	hasWork   bool        // a section such as "Features" is beneath it
	hasTask   bool        // there is a task beneath it
	isPreview bool        // it only announces a section further down
	underTask bool
	underBox  bool
	inContext bool
	inNonGoal bool
	inLane    bool
	chosen    *Choice // the user's choice of role for it, or for the nearest item above
}

// gatherFacts looks at the whole document, and reports whether it is a checklist.
func (p *planner) gatherFacts() (isChecklist bool) {
	p.decideDoubts()
	p.findPreviews()
	for i := len(p.all) - 1; i >= 0; i-- {
		it := &p.all[i]
		it.hasBox = it.hasBox || it.Box != marker.NoBox
		if it.parent != nil && !it.class.Has(words.NonGoal) {
			it.parent.hasBox = it.parent.hasBox || it.hasBox
			it.parent.hasWork = it.parent.hasWork || it.hasWork || it.isPlainlyWork()
			if it.class.Has(words.WorkID) && !it.parent.class.Has(words.NonGoal) {
				it.parent.class &^= words.Context
			}
		}
	}
	boxes, others := 0, 0
	for i := range p.all {
		it := &p.all[i]
		it.underBox = it.parent != nil && (it.parent.underBox || it.parent.Box != marker.NoBox)
		switch {
		case it.Kind == outline.Heading || it.Kind == outline.Label:
		case it.Box != marker.NoBox:
			boxes++
		case !it.underBox:
			others++
		}
	}
	return boxes > others
}

// isPlainlyWork is true of a section such as "Features" and of a requirement such as "FR-1", which
// are work even inside a context section.
func (it *item) isPlainlyWork() bool {
	if it.class.Has(words.Work) && it.IsBranch() {
		return it.IsSection || strings.Contains(it.Marker, ".") // an indented "2.3 Features"
	}
	return it.class.Has(words.WorkID)
}

// decideDoubts makes context of a section such as "Users" or "Status" if it stands among context
// sections. Next to a feature, it is one too.
func (p *planner) decideDoubts() {
	for i := range p.all {
		p.all[i].class = p.all[i].Class
	}
	p.decideAmong(0, len(p.all))
	for i := range p.all {
		if it := &p.all[i]; it.IsBranch() && !it.class.Has(words.Work) {
			p.decideAmong(it.Index+1, it.End)
		}
	}
}

// decideAmong decides for each run of doubtful siblings by the sections on either side of it.
func (p *planner) decideAmong(first, end int) {
	var before *item
	for i := first; i < end; {
		run := i
		for i < end && p.all[i].class.Has(words.Doubtful) && !p.all[i].class.Has(words.Context) {
			i = p.all[i].End
		}
		var after *item
		if i < end {
			after = &p.all[i]
		}
		if run < i && isAmongContext(&p.all[run], before, after) {
			for ; run < i; run = p.all[run].End {
				p.all[run].class |= words.Context
			}
		}
		if after == nil {
			return
		}
		if i = after.End; after.IsSection {
			before = after
		}
	}
}

func isAmongContext(it, before, after *item) bool {
	if before == nil {
		return after != nil && (after.class.Has(words.Context|words.Work) || after.class.Has(words.Wrapper) && !it.IsBranch())
	}
	isFeature := func(it *item) bool { return it != nil && it.IsSection && !it.class.Has(words.Context|words.Wrapper) }
	isBesideContext := before.class.Has(words.Context) || after != nil && after.class.Has(words.Context)
	return isBesideContext && !isFeature(before) && !isFeature(after)
}

// findPreviews marks the items of a list such as "Epic 1: …, Epic 2: …" that have sections of their own further down.
func (p *planner) findPreviews() {
	sections := map[string]bool{}
	for i := len(p.all) - 1; i >= 0; i-- {
		it := &p.all[i]
		if it.IsInSeries {
			sections[words.Fold(it.Title)] = true
		} else if len(sections) > 0 && !it.IsBranch() {
			series, _ := words.Series(it.Title)
			it.isPreview = series != "" && sections[words.Fold(it.Title)]
		}
	}
}
