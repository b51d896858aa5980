package outline

import (
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// addLabel puts a label one level below the nearest real heading or numbered section.
// "Phase 2" is the sibling of "Phase 1" however that was written.
func (b *builder) addLabel(e *entry) {
	said := phrase.Read(b.lines[e.First])
	depth := 0
	for i, above := range b.open {
		if e.series != "" && above.series == e.series {
			depth, e.Level = i, above.Level
			break
		}
		if above.Kind == blocks.Label && !b.holdsLabel(above, e, said.Title) {
			break
		}
		if above.section || above.until > e.First {
			depth = i + 1
		}
	}
	b.closeFrom(depth)
	e.section = true
	b.push(e, Label, &said)
	b.addPassage(Passage{Node: e.node, IsTitle: true}, e.First, e.First)
	if e.First < e.Last {
		b.addPassage(Passage{Node: e.node}, e.First+1, e.Last)
	}
}

// holdsLabel reports whether a label goes inside an open one. "Phase 2" takes in the bold lines that
// divide it, but once it has a list of its own, only generic ones such as "**Deliverables**".
func (b *builder) holdsLabel(above, e *entry, title string) bool {
	if above.series == "" {
		return e.leadIn && !above.leadIn
	}
	first := above.node.Index + 1
	hasList := first < len(b.Nodes) && b.Nodes[first].Kind != Label
	return !hasList || above.isHeading() || words.Section(title) != 0
}
