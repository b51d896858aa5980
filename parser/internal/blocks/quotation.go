package blocks

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// quotation is a block quote that isn't looked into. What is quoted is never a task, however it nests.
type quotation struct{ parser.BlockParser }

func (q quotation) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node, _ := q.BlockParser.Open(parent, reader, pc)
	return node, parser.NoChildren
}

func (q quotation) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	return q.BlockParser.Continue(node, reader, pc) &^ parser.HasChildren
}
