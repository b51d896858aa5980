// Package outline nests a document's headings and items, and gives every other line to one of them.
package outline

import (
	"slices"
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// Kind is how a node is written.
type Kind uint8

// The kinds of node.
const (
	Heading Kind = iota
	Label        // a bold line, or one such as "Phase 2: …", that heads a list
	Item
	Row // of a table of requirements
)

// Node is a heading or an item.
type Node struct {
	phrase.Phrase
	Parent        *Node
	Index         int // in Outline.Nodes
	End           int // the Index just past its last descendant
	Line, EndLine int // of its own source, from 1
	LastLine      int // of its whole subtree
	Marker        string
	Cells         string      // Markdown: the other cells of a table's row
	Class         words.Class // what its name says about it
	Kind          Kind
	Box           marker.Box
	Finished      bool // its box is ticked, or its status means done
	HasID         bool // the marker is an id, which identifies, and not a number, which only counts
	IsSection     bool // a heading, or a line that serves as one
	HasText       bool // there is text beneath its title
	IsInSeries    bool // a heading such as "Phase 2: …"
	IsLane        bool // a list of a Markdown kanban board
	Hang          int  // how far its content is indented when it is kept as text
}

// IsBranch reports whether there are nodes beneath n.
func (n *Node) IsBranch() bool { return n.End > n.Index+1 }

// Outline is a document's structure. Nothing changes it once it is read.
type Outline struct {
	Title    string
	Nodes    []*Node   // in document order
	Passages []Passage // all of the document's text, in order
}

// Read finds the outline of a text.
func Read(text string) (*Outline, error) {
	document, err := blocks.Find(text)
	if err != nil {
		return nil, err
	}
	b := newBuilder(document)
	for i, e := range b.entries {
		if b.add(e, b.entries[i+1:]); b.err != nil {
			return nil, b.err
		}
	}
	b.closeFrom(0)
	b.findTitle()
	b.findLastLines()
	outline := b.Outline // a copy, so that the builder can be freed
	return &outline, nil
}

// findLastLines goes from the leaves up, since a section's own text may come after its last child.
func (o *Outline) findLastLines() {
	for _, node := range slices.Backward(o.Nodes) {
		node.LastLine = max(node.LastLine, node.EndLine)
		if node.Parent != nil {
			node.Parent.LastLine = max(node.Parent.LastLine, node.LastLine)
		}
	}
}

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
	tables     map[string]*table      // by their header line
	sections   map[string]words.Class // by their name
	kanban     bool
	err        error
}

func newBuilder(document *blocks.Document) *builder {
	b := &builder{
		document: document, lines: document.Lines, entries: entriesOf(document), references: referencesIn(document),
		ranks: map[style]int{}, tables: map[string]*table{}, sections: map[string]words.Class{},
	}
	link(b.entries)
	b.kanban = b.isKanban()
	b.entries = settle(b.entries, b.kanban)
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
		b.spare = make([]Node, min(len(b.Nodes)+8, 512))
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
	e.node.mark(e.lead)
	e.depth = len(b.open)
	b.open = append(b.open, e)
}

func (n *Node) mark(lead *marker.Lead) {
	n.Marker, n.HasID, n.Box = lead.Marker(), lead.ID.Style != marker.None, lead.Box
	n.Finished = lead.Box == marker.Ticked
	if lead.Optional {
		n.AddLabel("optional")
	}
}

// closeFrom ends the open nodes at this depth and deeper.
func (b *builder) closeFrom(depth int) {
	for _, e := range b.open[depth:] {
		e.node.End, e.node.IsSection, e.node.IsInSeries = len(b.Nodes), e.section, e.series != ""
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
