package parser

import (
	"cmp"
	"slices"
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// findMentions finds the items of a roadmap or a summary that only repeat a task, by its id or its whole text.
func (p *planner) findMentions() {
	var candidates []*item
	for i := range p.items {
		if it := &p.items[i]; it.mayBeMention() {
			candidates = append(candidates, it)
		}
	}
	if candidates == nil {
		return
	}
	tasks := p.tasksNamedBy(candidates)
	// Two parts of a product may well share a few items, so a section counts only if a fair share of it repeats.
	const fairShare = 4
	surplus := map[*outline.Node]int{}
	for _, it := range candidates {
		if surplus[it.Summary]--; tasks[it.nameKey()] != nil {
			surplus[it.Summary] += fairShare
		}
	}
	for _, it := range candidates {
		if task := tasks[it.nameKey()]; task != nil && task.Finished == it.Finished && (it.HasID || surplus[it.Summary] >= 0) {
			it.mentions, it.role, it.reason = task, RoleMerged, sameAs(task.Line)
		}
	}
	p.dropEmptiedStages()
}

// mayBeMention is false of a checkbox, which is always a task, and of an item with more beneath it.
func (it *item) mayBeMention() bool {
	return it.Summary != nil && it.role == RoleTask && !it.IsBranch() && !it.HasText && it.Box == marker.NoBox &&
		it.kept != keptTask && it.choice == noChoice
}

func (it *item) nameKey() string {
	if it.HasID {
		return "#" + it.Marker
	}
	return words.Fold(it.Text)
}

// tasksNamedBy has the tasks outside summaries that no other shares its id or its text with. It passes over
// those whose title is not even roughly a candidate's, since folding every text would be slow.
func (p *planner) tasksNamedBy(candidates []*item) map[string]*item {
	var seen [1 << 12]bool
	for _, it := range candidates {
		seen[it.roughTitle()] = true
	}
	tasks := map[string]*item{}
	add := func(key string, it *item) {
		if _, taken := tasks[key]; taken {
			it = nil
		}
		tasks[key] = it
	}
	for i := range p.items {
		if it := &p.items[i]; it.role == RoleTask && it.Summary == nil {
			if seen[it.roughTitle()] {
				add(words.Fold(it.Text), it)
			}
			if it.HasID {
				add(it.nameKey(), it)
			}
		}
	}
	return tasks
}

// roughTitle is the same for two titles that differ only in case.
func (it *item) roughTitle() int {
	return (len(it.Title)*61 + int(it.Title[len(it.Title)/2]|0x20)*7 + int(it.Title[len(it.Title)-1]|0x20)) % (1 << 12)
}

// dropEmptiedStages makes a note of a phase that had nothing but mentions in it.
func (p *planner) dropEmptiedStages() {
	for i := len(p.items) - 1; i >= 0; i-- {
		it := &p.items[i]
		if it.role != RoleTask || !it.IsBranch() || it.HasText || it.kept == keptTask || it.chosen != nil || it.Box != marker.NoBox {
			continue
		}
		isEmptied := true
		for child := it.Index + 1; child < it.End && isEmptied; child = p.all[child].End {
			isEmptied = p.all[child].mentions != nil
		}
		if isEmptied {
			it.role, it.reason = RoleNote, isEmptyGeneric
		}
	}
}

// mention is how a task's description tells of an item that repeats it: where that stands, and what it says.
func (it *item) mention() string {
	var titles []string
	for above := it.parent; above != nil; above = above.parent {
		titles = append(titles, above.Title)
	}
	slices.Reverse(titles)
	said := strings.TrimSpace(it.Marker + " " + it.Source)
	return paragraphs(mentionSign+strings.Join(titles, " › "), paragraphs(said, it.Cells))
}

const mentionSign = "↪ "

// absorbMentions gives each task the fields that only its mentions state.
func (p *planner) absorbMentions() {
	for i := range p.items {
		it := &p.items[i]
		if it.mentions == nil {
			continue
		}
		it.host = it.mentions.host
		it.host.task.Priority = cmp.Or(it.host.task.Priority, it.priority())
		it.host.task.absorbFacts(it)
	}
}
