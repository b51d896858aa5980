package blocks

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// comment narrows CommonMark's HTML blocks to comments and code. The others run to the next blank
// line, and would let a tag such as <PRD> or <details> hide the headings after it.
type comment struct{ parser.BlockParser }

func (c comment) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	start := strings.TrimLeft(string(line[:min(len(line), 16)]), " \t")
	for _, opening := range [...]string{"<!--", "<pre", "<script", "<style"} {
		if rest, ok := strings.CutPrefix(start, opening); ok && (opening == "<!--" || strings.IndexAny(rest, "> \n") == 0) {
			return c.BlockParser.Open(parent, reader, pc)
		}
	}
	return nil, parser.NoChildren
}

// loneTag is a tag alone on a line. It is a block of its own, and so no part of a title next to it.
func loneTag(f *finder) span {
	return span{f, []byte{'<'}, func(lines []string) int {
		line := strings.TrimSpace(lines[0])
		if strings.IndexByte(line, '>') == len(line)-1 && !strings.Contains(line, "://") {
			return 1
		}
		return 0
	}}
}
