package blocks

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"slipway/parser/internal/words"
)

const longestLabel = 200

// labelLine is a line that may head a list without being a heading: one in bold, one such as
// "Phase 2: Launch", or the name of a context section, such as "Non-goals:".
type labelLine struct {
	opener
	finder *finder
}

func (l labelLine) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line, fresh := l.finder.line(reader)
	line = strings.TrimSpace(line)
	if !fresh || len(line) > longestLabel || !IsBoldLine(line) && !isSeriesLine(line) && !isContextName(line) {
		return nil, parser.NoChildren
	}
	return l.opener.Open(parent, reader, pc)
}

// IsBoldLine reports whether a line is bold from end to end, but for a colon, emoji or a remark in parentheses.
func IsBoldLine(line string) bool {
	fence := "**"
	if strings.HasPrefix(line, "__") {
		fence = "__"
	}
	before, rest, _ := strings.Cut(line, fence)
	name, after, closed := strings.Cut(rest, fence)
	if !closed || words.HasLetter(before) {
		return false
	}
	if open := strings.IndexAny(after, "(（"); open >= 0 && strings.IndexAny(after, ")）") >= len(after)-len("）：") {
		after = after[:open]
	}
	return words.HasLetter(name) && !words.HasLetter(after) && !strings.ContainsAny(after, "0123456789")
}

func isSeriesLine(line string) bool {
	series, rest := words.Series(line)
	if rest = strings.TrimLeft(rest, " *"); series == "" || IsContentsLine(line) {
		return false
	}
	return rest == "" || strings.IndexAny(rest, ":：-–—(（、") == 0 || rest[0] > 'z' && !strings.ContainsAny(rest, "，。")
}

func isContextName(line string) bool {
	const longestName = 40
	if len(line) > longestName {
		return false
	}
	name, after, _ := words.CutColon(line)
	isSentence := strings.TrimRight(line, ".。0123456789") != line // "依赖 1.2"
	return after == "" && !isSentence && words.Section(name).Has(words.Context)
}
