package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

func (b *builder) addHeading(e *entry) {
	said := b.read(e.lead, e.lead.Rest)
	if said.Title == "" {
		b.addText(e, e.First, e.Last)
		return
	}
	b.closeFrom(b.headingDepth(e))
	e.section = true
	e.series, _ = words.Series(said.Title)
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
		if above.isHeading() && above.Level < e.Level {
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

// findTitle takes the document's title out of the outline, so that what is beneath it moves up a level.
func (b *builder) findTitle() {
	if len(b.Nodes) == 0 || !b.isTitle(b.Nodes[0]) {
		b.Title = b.titleLine()
		return
	}
	title := b.Nodes[0]
	b.Title, b.Nodes = title.Title, b.Nodes[1:]
	for _, node := range b.Nodes {
		node.Index, node.End = node.Index-1, node.End-1
		if node.Parent == title {
			node.Parent = nil
		}
	}
	saysMore := title.Body != "" || title.Marker != "" || title.Text != title.Title
	passages := b.Passages[:0]
	for _, passage := range b.Passages {
		if passage.Node == title {
			if passage.IsTitle && !saysMore {
				continue
			}
			passage.Node, passage.IsTitle = nil, false
		}
		passages = append(passages, passage)
	}
	b.Passages = passages
}

func (b *builder) isTitle(first *Node) bool {
	if first.Kind == Item || first.Kind == Row || first.IsLane || len(b.Nodes) == 1 {
		return false
	}
	switch isH1 := len(b.h1s) > 0 && b.h1s[0].node == first; {
	case isH1 && len(b.h1s) == 1:
		return !first.Class.Has(words.NonGoal)
	case isH1 && !first.IsBranch():
		return first.Marker == "" && !first.Class.Has(words.Context)
	}
	return first.Marker == "" && first.Class == 0 && words.NamesDocument(first.Title)
}

// titleLine is the first line of a plain text, if that names the document. It stays in the notes too.
func (b *builder) titleLine() string {
	if len(b.entries) == 0 || b.entries[0].Kind != blocks.Paragraph {
		return ""
	}
	line := strings.TrimSpace(b.lines[b.entries[0].First])
	if words.EndsInFullStop(line) || words.EndsInColon(line) || !words.NamesDocument(line) {
		return ""
	}
	return phrase.Read(line).Title
}
