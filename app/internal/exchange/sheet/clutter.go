package sheet

import (
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

var (
	totalWords = strings.Fields(`total totals subtotal grandtotal sum summe gesamt 合计 总计 小计 共计 汇总`)
	// fence is what a chat or a wiki puts around a table.
	fence = lazy.MustCompile("^\\s*(?:`{3,}|~{3,})\\s*\\w*\\s*$")
)

func isFence(cells []string) bool { return fence.MatchString(cells[0]) && isBlankRow(cells[1:]) }

// dropTotals leaves out the rows that only add up others. An export has none, whatever its tasks are called.
func (r *reader) dropTotals() {
	r.rows = slices.DeleteFunc(r.rows, func(row row) bool {
		first := slices.IndexFunc(row.cells, func(cell string) bool { return !isBlank(cell) })
		if r.isOwn || !slices.Contains(totalWords, vocab.Bare(row.cells[first])) {
			return false
		}
		for i := first + 1; i < len(row.cells); i++ {
			if cell := r.cell(row, i); cell != "" && !values.IsNoValue(cell) && (!startsNumber.MatchString(strings.TrimLeft(cell, "$€£¥￥ ")) || holdsDates(r.columns[i])) {
				return false
			}
		}
		r.Warn(row.number, say.New("%s looks like a row of totals, and is left out.", "%s看起来是合计行，未导入。", say.Quote(r.cell(row, first))))
		return true
	})
}
