package outline

import (
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// place closes what an item is not inside of, and notes whether the item serves as a section.
func (b *builder) place(e *entry) {
	floor := 0
	for i, above := range b.open {
		if above.isHeading() {
			floor = i + 1
		}
	}
	depth := b.itemDepth(e, floor)
	if depth > floor && b.endsLabel(e, depth) {
		b.closeFrom(depth - 1)
		depth = b.itemDepth(e, floor)
	}
	if depth < len(b.open) {
		sibling := b.open[depth]
		e.section = sibling.section && sibling.Kind != blocks.Label && styleOf(sibling) == styleOf(e)
		if sibling == e.previous {
			e.Level = sibling.Level
		}
	}
	b.closeFrom(depth)
	e.nested = floor > 0
	parent := b.top()
	e.section = e.section || e.isHeading() || e.looksLikeSection() && (parent == nil || !parent.isBullet())
	if parent != nil && parent.isHeadingOf(e) {
		parent.section = true
	}
	if style := styleOf(e); b.ranks[style] == 0 {
		b.ranks[style] = len(b.ranks) + 1
	}
}

// endsLabel reports whether an item that would go right beneath a label is past the label's list.
func (b *builder) endsLabel(e *entry, depth int) bool {
	label := b.open[depth-1]
	if label.Kind != blocks.Label || label.series != "" || label.node.Index == len(b.Nodes)-1 {
		return false
	}
	if depth < len(b.open) && styleOf(b.open[depth]) == styleOf(e) {
		restarts := e.number().Value == 1 && b.open[depth].number().Value > 1 && e.previous == nil
		return label.leadIn && restarts
	}
	return label.leadIn || e.looksLikeSection()
}

// isHeadingOf reports whether a numbered line at the margin heads its child, where a list item would only contain it.
func (e *entry) isHeadingOf(child *entry) bool {
	if e.isBullet() || e.indent > 1 {
		return false
	}
	isInLine := child.indent <= e.indent+1 && !child.isBullet()
	isMarkdown := child.lead.Bullet == marker.Markdown || e.isMarkdownNumber() && child.isMarkdownNumber()
	isPlainText := !child.nested && !isMarkdown
	return isInLine || isPlainText
}

// itemDepth places an item by its number if that says where, and otherwise by its indentation.
// Only a number that continues a heading's own takes it above the floor, out of that heading.
func (b *builder) itemDepth(e *entry, floor int) int {
	top := b.top()
	switch {
	case top != nil && top.Kind == blocks.Label && top.node.Index == len(b.Nodes)-1:
		return len(b.open)
	case b.isOpen(e.previous) && (e.previous.depth >= floor || !e.isBullet()):
		return e.previous.depth
	case b.isOpen(e.parent) && e.parent.depth+1 >= floor:
		return e.parent.depth + 1
	}
	depth := len(b.open)
	for depth > floor && b.open[depth-1].indent > e.indent && !b.open[depth-1].section {
		depth--
	}
	// Those in line with the item, give or take a ragged space, are told apart by how they are marked.
	from := depth
	for from > floor && b.open[from-1].indent+1 >= e.indent && b.open[from-1].Kind != blocks.Label {
		from--
	}
	return from + b.depthInLine(e, b.open[from:depth])
}

// style is how an item is marked.
type style struct {
	bullet rune
	number marker.Style
	bold   bool
}

func styleOf(e *entry) style {
	if e.isBullet() {
		return style{bullet: e.lead.Bullet}
	}
	return style{number: e.number().Style, bold: e.lead.Bold}
}

// depthInLine returns how many of the open items at its own indentation an item goes beneath.
func (b *builder) depthInLine(e *entry, line []*entry) int {
	if i := siblingIn(line, e); i >= 0 {
		return i
	}
	depth := len(line)
	for depth > 0 && !b.holds(line[depth-1], e) {
		depth--
	}
	return depth
}

// siblingIn finds the open item that is marked like e and that e comes after, or returns -1.
func siblingIn(line []*entry, e *entry) int {
	i := len(line) - 1
	for i >= 0 && styleOf(line[i]) != styleOf(e) {
		i--
	}
	if i < 0 || e.isBullet() {
		return outermostAlike(line, i, e)
	}
	number, last := e.number(), line[i].number()
	switch {
	case number.Extends(last):
		return -1
	case number.Style == marker.Dotted || number.Style == marker.ID:
		return outermostAlike(line, i, e)
	case number.Value == 1 && (last.Value > 1 || line[i].resumed):
		return -1 // the count restarts inside it, which "1. 1. 1." doesn't
	}
	return i
}

// outermostAlike goes from "FR-2.3" up to "FR-2", which is the sibling of "FR-3".
func outermostAlike(line []*entry, i int, e *entry) int {
	for i > 0 && styleOf(line[i-1]) == styleOf(e) && !e.number().Extends(line[i-1].number()) {
		i--
	}
	return i
}

// holds reports whether an item takes in one that follows at the same indentation, marked differently.
func (b *builder) holds(above, e *entry) bool {
	rank, seen := b.ranks[styleOf(e)]
	outranked := seen && rank < b.ranks[styleOf(above)]
	switch {
	case above.isBullet():
		// Only pasted bullets rank by their shape, and Word's "o" is a second level wherever it first appears.
		outranked = outranked && e.lead.Bullet != 'o'
		isPasted := above.lead.Bullet != marker.Markdown && e.lead.Bullet != marker.Markdown && above.lead.Box == marker.NoBox
		return isPasted && !outranked && (e.isBullet() || words.EndsInColon(above.node.Source))
	case !e.isBullet() && e.number().Succeeds(above.number()):
		return false
	case above.section || above.until > e.First:
		return true
	case outranked && !e.isBullet() && styleOf(above) != styleOf(e):
		return false
	}
	// The last item of a list doesn't take in another list that a blank line sets apart.
	return above.previous == nil || above.node.EndLine == e.First || words.EndsInColon(above.node.Source)
}
