package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/words"
)

func (b *builder) addHeading(e *entry) {
	said := b.read(e.lead, e.lead.Rest)
	if said.Title == "" {
		b.addText(e, e.First, e.Last)
		return
	}
	depth := b.headingDepth(e)
	if depth < len(b.open) && b.belongsToSibling(said.Title, b.open[depth], e) {
		depth++
	}
	b.closeFrom(depth)
	e.section = true
	e.series, _ = words.Series(said.Title)
	e.isContents = !b.Verbatim && b.sectionClass(said.Title).Has(words.Contents)
	b.push(e, Heading, &said)
	if e.Level == 1 {
		b.h1s = append(b.h1s, e)
	}
	if e.Level == 2 && b.kanban {
		e.node.IsLane = true
	}
	last := e.Last
	if isUnderlinedItem := last > e.First+1 && isUnderline(b.lines[e.First+1]); isUnderlinedItem {
		last = e.First + 1
	}
	b.addPassage(Passage{Node: e.node, IsTitle: true}, e.First, last)
	if last < e.Last {
		b.addPassage(Passage{Node: e.node}, last+1, e.Last)
	}
}

func isUnderline(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && (strings.Trim(line, "=") == "" || strings.Trim(line, "-") == "")
}

// headingDepth places a heading by its level, unless its dotted number says otherwise.
func (b *builder) headingDepth(e *entry) int {
	depth := 0
	for i, above := range b.open {
		if above.isHeading() && above.Level < e.Level && !above.isContents {
			depth = i + 1
		}
	}
	switch {
	case b.isOpen(e.previous) && b.rejoins(e):
		return e.previous.depth
	case b.isOpen(e.parent):
		return max(depth, e.parent.depth+1)
	}
	return depth
}

// belongsToSibling reports whether a heading such as "Acceptance criteria" is part of the epic or story before it,
// although it has the same level. That shows in its coming again after the next one.
func (b *builder) belongsToSibling(title string, sibling, e *entry) bool {
	if sibling.series == "" && !sibling.node.HasID || sibling.Level != e.Level || !b.sectionClass(title).Has(words.Wrapper) {
		return false
	}
	if b.repeats == nil {
		b.repeats = map[string]int{}
		for _, other := range b.entries {
			if other.Kind == blocks.Heading {
				b.repeats[other.lead.Rest]++
			}
		}
	}
	return b.repeats[e.lead.Rest] > 1
}

// rejoins reports whether a heading is the sibling of the open one whose number it continues.
// A plain number one level down may be a subsection that only happens to come next, unless it ends a run such as "1.3".
func (b *builder) rejoins(e *entry) bool {
	if e.number().Parent() != "" {
		return true
	}
	if below := e.previous.depth + 1; e.Level == e.previous.Level+1 {
		return below < len(b.open) && b.open[below].parent == e.previous
	}
	return e.Level >= e.previous.Level
}
