package outline

import (
	"slipway/parser/internal/blocks"
)

// addText gives lines that are no heading or item to the nearest node that they are inside of.
func (b *builder) addText(e *entry, first, last int) {
	if e.Kind != blocks.Comment {
		b.closeAround(e.indent, first)
	}
	passage := Passage{Node: b.owner(), strip: e.indent}
	top := b.top()
	if e.Kind != blocks.Paragraph && e.Kind != blocks.Item {
		passage.form = verbatim
	}
	switch e.Kind {
	case blocks.Rule:
		passage.form = rule
	case blocks.FrontMatter:
		passage.form = frontMatter
	case blocks.IndentedCode:
		// Under a pasted number, indentation marks the number's own text, as it does in a Markdown list.
		if top == nil || top.Kind != blocks.Item || top.isBullet() || top.isMarkdownNumber() {
			passage.strip = b.codeMargin(first, last)
		}
	}
	if top != nil && e.Kind != blocks.Rule {
		top.section = top.section || !top.isBullet() && e.indent <= top.indent && e.Kind != blocks.Comment
	}
	b.addPassage(passage, first, last)
}

// closeAround ends the items that a block at this indentation is outside of. An item whose
// numbering goes on further down stays open.
func (b *builder) closeAround(indent, line int) {
	depth := len(b.open)
	for ; depth > 0; depth-- {
		e := b.open[depth-1]
		if !e.leadIn && (e.section || e.until > line || indent > e.indent) {
			break
		}
	}
	b.closeFrom(depth)
}

// codeMargin is the indentation that a block of code has beyond the four columns that make it one.
func (b *builder) codeMargin(first, last int) int {
	least := blocks.Indent(b.lines[first])
	for _, line := range b.lines[first : last+1] {
		if !blocks.IsBlank(line) {
			least = min(least, blocks.Indent(line))
		}
	}
	return max(least-len("    "), 0)
}

func (b *builder) addPassage(passage Passage, first, last int) {
	passage.First, passage.lines = first+1, b.lines[first:last+1]
	if b.Verbatim && passage.form == verbatim {
		passage.unquote()
	}
	b.Passages = append(b.Passages, passage)
	node := passage.Node
	if node == nil || passage.form == rule {
		return
	}
	node.EndLine, node.HasText = last+1, !passage.IsTitle
	readProperties(&passage)
}
