// Package outline nests a document's headings and items, and gives every other line to one of them.
package outline

import (
	"slices"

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
	Row // of a table that may be one of work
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
	Series        string      // the "phase" of a heading such as "Phase 2: …"
	Prose         string      // Markdown: the first line of prose beneath its title
	List          *List       // of an item or a row
	Table         *Table      // of a row
	TitleCell     int         // of a row
	Kind          Kind
	Box           marker.Box
	Finished      bool // its box is ticked, or its status means done
	HasID         bool // the marker is an id, which identifies, and not a number, which only counts
	IsSection     bool // a heading, or a line that serves as one
	HasText       bool // there is text beneath its title
	HasFigure     bool // some of that is code, a quotation or a table
	IsCounted     bool // it has a list number
	IsLane        bool // a list of a Markdown kanban board
	Hang          int  // how far its content is indented when it is kept as text
}

// IsBranch reports whether there are nodes beneath n.
func (n *Node) IsBranch() bool { return n.End > n.Index+1 }

// Outline is a document's structure. Nothing changes it once it is read.
type Outline struct {
	Title      string
	Nodes      []*Node   // in document order
	Passages   []Passage // all of the document's text, in order
	Milestones []Milestone
	Verbatim   bool // it starts with VerbatimLine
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
	b.findLists()
	outline := b.Outline // a copy, so that the builder can be freed
	return &outline, nil
}

// ReadAsList is Read, with each paragraph of the text, or each line of one, as an item.
func ReadAsList(text string, byLine bool) (*Outline, error) {
	document, err := blocks.Find(text)
	if err != nil {
		return nil, err
	}
	return Read(document.WithBullets(byLine))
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
