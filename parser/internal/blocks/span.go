package blocks

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var kindSpan = ast.NewNodeKind("Span")

// spanNode is a block whose last line is known when it opens.
type spanNode struct {
	ast.BaseBlock
	last int
}

func (n *spanNode) Kind() ast.NodeKind { return kindSpan }

func (n *spanNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// span makes a goldmark block parser of a syntax that is recognised by looking ahead.
type span struct {
	finder  *finder
	trigger []byte
	// measure returns how many of the lines form a block, or 0.
	measure func(lines []string) int
}

func (s span) Trigger() []byte             { return s.trigger }
func (s span) CanInterruptParagraph() bool { return true }
func (s span) CanAcceptIndentedLine() bool { return false }

func (s span) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	index, _, fresh := s.finder.line(reader)
	if !fresh {
		return nil, parser.NoChildren
	}
	count := s.measure(s.finder.Lines[index:])
	if count == 0 {
		return nil, parser.NoChildren
	}
	return &spanNode{last: index + count - 1}, parser.NoChildren
}

func (s span) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if index, _ := reader.Position(); index > node.(*spanNode).last {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

func (s span) Close(ast.Node, text.Reader, parser.Context) {}
