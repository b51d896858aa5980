package blocks

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// paragraph is goldmark's paragraph, except that it doesn't gather its lines. Two nodes take turns for
// all of them, since goldmark looks only at the one that opens and the one that this closes.
type paragraph struct {
	parser.BlockParser
	latest, spare *ast.Paragraph
}

func newParagraph() *paragraph {
	return &paragraph{parser.NewParagraphParser(), ast.NewParagraph(), ast.NewParagraph()}
}

func (p *paragraph) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if p.Continue(nil, reader, pc) == parser.Close {
		return nil, parser.NoChildren
	}
	p.latest, p.spare = p.spare, p.latest
	return p.latest, parser.NoChildren
}

func (*paragraph) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if line, _ := reader.PeekLine(); util.IsBlank(line) {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

// opener is a paragraph that needs no blank line before it.
type opener struct{ *paragraph }

func (opener) CanInterruptParagraph() bool { return true }

// itemText is the paragraph after a list item's bullet. It goes first to spare the other syntaxes a look.
type itemText struct {
	*paragraph
	finder *finder
}

func (t itemText) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if _, _, fresh := t.finder.line(reader); fresh {
		return nil, parser.NoChildren
	}
	return t.paragraph.Open(parent, reader, pc)
}
