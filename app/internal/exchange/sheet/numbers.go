package sheet

import (
	"cmp"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/say"
)

// marks is a set of decimal marks.
type marks int

const (
	point marks = 1 << iota
	comma
)

const spacers = ` '’\x{a0}\x{202f}\x{2009}`

var (
	digits       = lazy.MustCompile(`[.,]?\d(?:[\d.,` + spacers + `]*\d)?`)
	startsNumber = lazy.MustCompile(`^[+\-−]?[.,]?\d`)
	pointed      = lazy.MustCompile(`^(?:\d*|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[` + spacers + `]\d{3})+))(?:\.\d+)?$`)
	grouping     = lazy.MustCompile(`[,` + spacers + `]`)
	swapMarks    = strings.NewReplacer(".", ",", ",", ".")
)

// plainNumbers rewrites a cell's numbers with a point and no grouping. It returns "" if they don't fit the mark.
func plainNumbers(cell string, mark marks) string {
	fits := true
	plain := digits.ReplaceAllStringFunc(values.Plain(cell), func(number string) string {
		if mark == comma {
			number = swapMarks.Replace(number)
		}
		fits = fits && pointed.MatchString(number)
		return grouping.ReplaceAllString(number, "")
	})
	if !fits {
		return ""
	}
	return plain
}

// markOf returns the mark that a cell proves, if it fits only one.
func markOf(cell string) marks {
	if !strings.ContainsAny(cell, ".,．，") || !startsNumber.MatchString(values.Plain(cell)) {
		return 0
	}
	switch byPoint, byComma := plainNumbers(cell, point) != "", plainNumbers(cell, comma) != ""; {
	case byPoint == byComma:
		return 0
	case byPoint:
		return point
	}
	return comma
}

// findMarks gives each column the marks that its values prove, or else those of the whole table.
func (r *reader) findMarks() {
	var all marks
	for i := range r.columns {
		if column := &r.columns[i]; column.Role == numberField || column.Role == estimate {
			for _, row := range r.rows {
				column.marks |= markOf(r.cell(row, i))
			}
			all |= column.marks
		}
	}
	if r.isOwn || r.grid != nil {
		all = cmp.Or(all, point)
	}
	for i := range r.columns {
		r.columns[i].marks = cmp.Or(r.columns[i].marks, all)
	}
}

// plain gives a cell as package values reads it, or says why it can't.
func (c Column) plain(cell string) (text string, problem say.Text) {
	byPoint, byComma := plainNumbers(cell, point), plainNumbers(cell, comma)
	switch {
	case byPoint == byComma || byPoint == "" || byComma == "" || c.marks == point || !startsNumber.MatchString(byPoint):
		return cmp.Or(byPoint, byComma, cell), say.Text{}
	case c.marks == comma:
		return byComma, say.Text{}
	}
	return "", say.New("could be %s or %s, and the other numbers don't settle the decimal mark", "可能是 %s 或 %s，其他数字也无法确定小数点的写法", byPoint, byComma)
}

func (e *entry) readNumber(index int, column Column, cell string) (problem say.Text) {
	plain, problem := column.plain(cell)
	amount, err := values.Amount(plain)
	if err != nil {
		return cmp.Or(problem, isNot("a number such as 1200 or 2.5", "1200 或 2.5 这样的数字"))
	}
	e.addValue(index, column, values.FormatAmount(amount))
	return say.Text{}
}
