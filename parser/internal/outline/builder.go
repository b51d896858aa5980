package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// builder is the state of one Read.
type builder struct {
	Outline
	document   *blocks.Document
	lines      []string
	entries    []*entry
	open       []*entry // the path from the top level to the latest node
	h1s        []*entry
	spare      []Node
	ranks      map[style]int // the order in which the styles first appear, from 1
	references references
	columns    map[string][]column    // by their header line
	repeats    map[string]int         // how many headings have each text
	sections   map[string]words.Class // by their name
	kanban     bool
	err        error
}

func newBuilder(document *blocks.Document) *builder {
	verbatim := cutVerbatimLine(document)
	b := &builder{
		document: document, lines: document.Lines, entries: entriesOf(document, verbatim), references: referencesIn(document),
		ranks: map[style]int{}, columns: map[string][]column{}, sections: map[string]words.Class{},
	}
	link(b.entries)
	b.Verbatim, b.kanban = verbatim, b.isKanban()
	b.entries = b.promoteParagraphs(settle(b.entries, b.kanban))
	b.Nodes = make([]*Node, 0, document.Items)
	b.Passages = make([]Passage, 0, len(b.entries)+len(b.entries)/4)
	return b
}

func (b *builder) add(e *entry, following []*entry) {
	switch e.Kind {
	case blocks.Heading:
		b.addHeading(e)
	case blocks.Label:
		b.addLabel(e)
	case blocks.Item:
		b.addItem(e, following)
	case blocks.PipeTable, blocks.TabTable:
		b.addTable(e)
	default:
		b.addText(e, e.First, e.Last)
	}
}

// newNode adds a node beneath the innermost open one.
func (b *builder) newNode(kind Kind, first int, said *phrase.Phrase) *Node {
	if len(b.Nodes) == blocks.MaxItems {
		b.err = blocks.ErrTooMany
	} else if len(b.open) >= blocks.MaxLevels {
		b.err = blocks.ErrTooDeep
	}
	if len(b.spare) == 0 {
		b.spare = make([]Node, max(b.document.Items-len(b.Nodes), 32))
	}
	node := &b.spare[0]
	b.spare = b.spare[1:]
	node.Phrase, node.Kind, node.Parent = *said, kind, b.owner()
	node.Index, node.End, node.Line = len(b.Nodes), len(b.Nodes)+1, first+1
	b.Nodes = append(b.Nodes, node)
	return node
}

// push makes a node of an entry, and opens it for what follows.
func (b *builder) push(e *entry, kind Kind, said *phrase.Phrase) {
	e.node = b.newNode(kind, e.First, said)
	b.mark(e.node, e.lead)
	e.node.IsCounted = e.lead.Number.Style != marker.None && !e.isBullet()
	e.depth = len(b.open)
	b.open = append(b.open, e)
}

// mark gives a node its marker, its box and its status.
func (b *builder) mark(n *Node, lead *marker.Lead) {
	n.Marker, n.HasID, n.Box = lead.Marker(), lead.ID.Style != marker.None, lead.Box
	if n.ID != "" && !n.HasID {
		n.Marker, n.HasID = n.ID, true
	}
	n.Finished = lead.Box == marker.Ticked || lead.Box == marker.NoBox && !b.Verbatim && n.ReadStatus(n.Kind != Item && n.Kind != Row)
	if !b.Verbatim {
		n.readState(lead)
	}
	if lead.Optional {
		n.AddLabel("optional")
	}
}

// closeFrom ends the open nodes at this depth and deeper.
func (b *builder) closeFrom(depth int) {
	for _, e := range b.open[depth:] {
		e.node.End, e.node.IsSection, e.node.Series = len(b.Nodes), e.section, e.series
		e.node.Class = b.classify(e)
	}
	b.open = b.open[:depth]
}

func (b *builder) top() *entry {
	if len(b.open) == 0 {
		return nil
	}
	return b.open[len(b.open)-1]
}

// owner is the innermost open node, or nil at the top level.
func (b *builder) owner() *Node {
	if top := b.top(); top != nil {
		return top.node
	}
	return nil
}

func (b *builder) isOpen(e *entry) bool {
	return e != nil && e.depth < len(b.open) && b.open[e.depth] == e
}

func (b *builder) isKanban() bool {
	if len(b.document.Blocks) == 0 || b.document.Blocks[0].Kind != blocks.FrontMatter {
		return false
	}
	for _, line := range b.lines[:b.document.Blocks[0].Last] {
		if strings.HasPrefix(line, "kanban-plugin:") {
			return true
		}
	}
	return false
}
