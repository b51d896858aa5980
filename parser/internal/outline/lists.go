package outline

import (
	"strings"

	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// List is a run of sibling items or rows, with no other text between them.
type List struct {
	// Intro is the plain text of the line that introduces it, such as "Fields:", or "".
	Intro string
	Items []*Node
}

// findLists groups the items, and notes what each node has beneath its title.
func (o *Outline) findLists() {
	open := make([]*List, len(o.Nodes)+1) // the latest list of each node, after that of the top level
	for i := range o.Passages {
		passage := &o.Passages[i]
		node := passage.Node
		if !passage.IsTitle {
			if open[node.slot()] = nil; node != nil {
				node.noteText(passage)
			}
			continue
		}
		list := &open[node.Parent.slot()]
		if node.Kind == Heading || node.Kind == Label {
			*list = nil
			continue
		}
		if *list == nil || !(*list).takes(node) {
			if *list = new(List); i > 0 {
				(*list).Intro = o.Passages[i-1].intro(node.Parent)
			}
		}
		node.List, (*list).Items = *list, append((*list).Items, node)
	}
}

func (n *Node) slot() int {
	if n == nil {
		return 0
	}
	return n.Index + 1
}

func (l *List) takes(n *Node) bool {
	return l.Items[0].Table == n.Table && l.Items[0].IsCounted == n.IsCounted
}

func (n *Node) noteText(passage *Passage) {
	switch {
	case passage.form == prose && n.Prose == "":
		n.Prose = strings.TrimSpace(passage.lines[0])
	case passage.form == verbatim || passage.form == tableRow:
		n.HasFigure = true
	}
}

// intro is the last line of a paragraph of the given node, if that ends in a colon or stands alone like a heading.
func (p *Passage) intro(owner *Node) string {
	const longestName = 60
	if p.IsTitle || p.form != prose || p.Node != owner {
		return ""
	}
	line := strings.TrimSpace(p.lines[len(p.lines)-1])
	if !words.EndsInColon(line) && (len(line) > longestName || words.EndsInFullStop(line) || strings.ContainsAny(line, ":：")) {
		return ""
	}
	return phrase.Plain(line)
}
