package blocks

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"slipway/parser/internal/marker"
)

// markedLine starts an item where CommonMark sees none: at "1.1", "一、", "FR-4:" or "•",
// and at a Markdown bullet that is indented too far.
type markedLine struct {
	opener
	finder *finder
}

func (markedLine) CanAcceptIndentedLine() bool { return true }

func (m markedLine) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line, fresh := m.finder.line(reader)
	if !fresh {
		return nil, parser.NoChildren
	}
	lead := marker.Parse(line)
	if !lead.Starts() || lead.Rest == "" || m.isCode(line, &lead, parent, pc) {
		return nil, parser.NoChildren
	}
	return m.opener.Open(parent, reader, pc)
}

// isCode tells indented code from an item that a word processor has indented.
func (m markedLine) isCode(line string, lead *marker.Lead, parent ast.Node, pc parser.Context) bool {
	if pc.BlockIndent() < tabStop || inParagraph(pc) {
		return false
	}
	last := m.finder.last()
	followsPastedItem := last.Kind == Item && (parent.Kind() != ast.KindListItem || isDotted(m.finder.Lines[last.First]))
	isPasted := lead.Bullet != marker.Markdown && line[0] == '\t' &&
		(lead.Bullet != 0 || strings.Contains(strings.TrimSpace(line), "\t"))
	return !followsPastedItem && !isPasted
}

func isDotted(line string) bool {
	lead := marker.Parse(line)
	return lead.Bullet == 0 && lead.Number.Style == marker.Dotted
}

// IsContentsLine reports whether a line ends in a page number, after a tab or a row of dots.
func IsContentsLine(line string) bool {
	line = strings.TrimRight(line, " ")
	entry := strings.TrimRightFunc(line, func(r rune) bool { return '0' <= r && r <= '9' })
	if entry == line || len(line)-len(entry) > 4 {
		return false
	}
	entry = strings.TrimRight(entry, " ")
	return strings.HasSuffix(entry, "\t") || strings.HasSuffix(entry, "....") || strings.HasSuffix(entry, "……")
}
