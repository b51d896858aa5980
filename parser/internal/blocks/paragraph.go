package blocks

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// paragraph is goldmark's paragraph, except that it doesn't gather its lines.
type paragraph struct{ parser.BlockParser }

func newParagraph() paragraph { return paragraph{parser.NewParagraphParser()} }

func (p paragraph) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if p.Continue(nil, reader, pc) == parser.Close {
		return nil, parser.NoChildren
	}
	return ast.NewParagraph(), parser.NoChildren
}

func (paragraph) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if line, _ := reader.PeekLine(); util.IsBlank(line) {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

// opener is a paragraph that needs no blank line before it.
type opener struct{ paragraph }

func (opener) CanInterruptParagraph() bool { return true }
