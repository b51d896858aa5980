package blocks

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"slipway/internal/fault"
)

// The limits on a document's structure.
const (
	MaxItems  = 100_000
	MaxLevels = 64
)

// The refusals of a document that is over a limit.
var (
	ErrTooMany = fault.Limit.New(
		"The document has more than 100,000 headings and items. Import it in parts.",
		"文档的标题和条目超过 100,000 个，请分批导入。")
	ErrTooDeep = fault.Limit.New(
		"The document is nested more than %d levels deep. Flatten its deepest list.",
		"文档的嵌套超过 %d 层，请减少最深列表的层级。", MaxLevels)
)

// countItem enforces the limits while goldmark works, since its time grows with the square of the nesting.
func (f *finder) countItem(parent ast.Node) {
	levels := 0
	for node := parent; node != nil; node = node.Parent() {
		if node.Kind() == ast.KindList {
			levels++
		}
	}
	f.Items++
	if levels > MaxLevels {
		f.err = ErrTooDeep
	} else if f.Items > MaxItems {
		f.err = ErrTooMany
	}
}

// reader passes over the lines that goldmark needn't see: all that follow a refusal, and all but the
// last of a run of blank ones, each of which it would offer to every open list.
type reader struct {
	text.Reader
	finder *finder
}

func (r *reader) AdvanceLine() {
	lines := r.finder.Lines
	for {
		r.Reader.AdvanceLine()
		at, segment := r.Position()
		if segment.Stop == len(r.Source()) || r.finder.err == nil && (!IsBlank(lines[at]) || !IsBlank(lines[at+1])) {
			return
		}
	}
}
