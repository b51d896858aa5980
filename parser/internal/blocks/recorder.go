package blocks

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// recorder notes where the blocks of one syntax start.
type recorder struct {
	parser.BlockParser
	finder *finder
	kind   Kind
}

func (r *recorder) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if r.finder.err != nil {
		return nil, parser.NoChildren
	}
	node, state := r.BlockParser.Open(parent, reader, pc)
	if node != nil {
		line, _ := reader.Position()
		r.record(node, parent, line, pc)
		// Of the blocks before this one, goldmark looks only at the last.
		if parent.ChildCount() > 2 {
			parent.RemoveChild(parent, parent.FirstChild())
		}
	}
	return node, state
}

// Close drops the block's text, which leaves goldmark no inline markup to parse.
func (r *recorder) Close(node ast.Node, _ text.Reader, _ parser.Context) { node.Lines().Clear() }

func (r *recorder) record(node, parent ast.Node, line int, pc parser.Context) {
	f, block := r.finder, Block{First: line, Kind: r.kind}
	last, inList := f.last(), parent.Kind() == ast.KindListItem
	if heading, ok := node.(*ast.Heading); ok {
		block.Level = uint8(heading.Level)
	}
	if r.kind == Item || r.kind == Heading || r.kind == underline {
		f.countItem(parent)
	}
	switch {
	case r.kind == container, r.kind == underline && inList:
		return
	case r.kind == underline:
		last.Kind, last.Level = Heading, block.Level
		return
	case last.First == line:
		if node.IsRaw() { // an item that opens with code has no title
			last.Kind = Verbatim
		}
		return
	case inList && r.kind == Heading:
		block.Kind = Verbatim
	case inList && r.kind == Label:
		block.Kind = Paragraph
	case r.kind == Item:
		block.Interrupts = ast.IsParagraph(node) && inParagraph(pc)
	}
	f.Blocks = append(f.Blocks, block)
}

func inParagraph(pc parser.Context) bool { return ast.IsParagraph(pc.LastOpenedBlock().Node) }
