package outline

import (
	"slices"
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// column is a table's column, as its header names it.
type column struct {
	name  string
	class words.Class // of its whole name
	hints words.Class // of the words in it, if the whole is not known
	last  words.Class // of the last of those
	fact  fact.Name
}

const titleClasses = words.TitleColumn | words.DetailColumn | words.NameColumn | words.TextColumn

func columnsOf(cells []string) []column {
	columns := make([]column, len(cells))
	for i, cell := range cells {
		c := &columns[i]
		c.name = phrase.Plain(cell)
		c.fact = fact.Header(c.name)
		if c.class = words.Header(c.name); c.name == "#" {
			c.class = words.IDColumn
		}
		c.hints, c.last = c.class, c.class
		if !c.class.Has(titleClasses | words.IDColumn | words.PlanColumn | words.DataColumn) {
			reading := words.Scan(c.name)
			c.hints, c.last = reading.Any, reading.Last
		}
	}
	return columns
}

// Table is what a table's header and cells say about its rows.
type Table struct {
	NamesWork bool // its titles are in a column such as Task or 功能
	// PlanColumns counts those such as Priority and Owner, and DataColumns those such as Type and Definition.
	PlanColumns, DataColumns int
	HasTabs                  bool // tabs part its cells, and not pipes

	columns []column
	title   int
	header  string // Markdown: the two lines that a row needs above it when it is kept as text
}

// IsOfWork reports whether the header alone marks a table as one of work.
func (t *Table) IsOfWork() bool { return t.NamesWork || t.PlanColumns > t.DataColumns }

// Column is what a writer needs to know of one.
type Column struct {
	Name  string
	Class words.Class
	Fact  fact.Name
}

// Columns lists them from the left.
func (t *Table) Columns() (columns []Column) {
	for _, c := range t.columns {
		columns = append(columns, Column{c.name, c.class, c.fact})
	}
	return columns
}

// StatusColumn returns the one that says how far each row has come, or -1. "Status" wins over "Progress" and "Done".
func (t *Table) StatusColumn() int {
	if i := slices.IndexFunc(t.columns, func(c column) bool { return c.fact.Kind == fact.Status }); i >= 0 {
		return i
	}
	return slices.IndexFunc(t.columns, func(c column) bool { return c.class.Has(words.StatusColumn) })
}

func (t *Table) countColumns() {
	for i, c := range t.columns {
		switch {
		case c.hints.Has(words.PlanColumn) || c.class.Has(phrase.Property|words.StatusColumn):
			t.PlanColumns++
		case c.last.Has(words.TitleColumn | words.DetailColumn):
		case c.hints.Has(words.DataColumn) && i == 0:
			t.DataColumns += 3 // The first column says what each row is.
		case c.hints.Has(words.DataColumn):
			t.DataColumns++
		}
	}
}

// countFigures takes a table whose first row is mostly numbers for one of statistics.
func (t *Table) countFigures(first blocks.Row) {
	figures := 0
	for _, cell := range first.Cells {
		if cell != "" && strings.Trim(cell, "0123456789.,%*~ ") == "" {
			figures++
		}
	}
	if figures > 2 && !t.NamesWork {
		t.DataColumns += figures
	}
}

func (t *Table) column(class words.Class) int {
	return slices.IndexFunc(t.columns, func(c column) bool { return c.last.Has(class) })
}

// titleColumn weighs each column's name and cells, and returns the one that best names the rows, or -1.
func (t *Table) titleColumn(rows []blocks.Row) int {
	const sample = 12
	rows = rows[:min(len(rows), sample)]
	best, bestScore := -1, 0
	if len(rows) == 0 {
		return best
	}
	for i, c := range t.columns {
		// The cells add at most 4, so most columns needn't be looked at.
		score := c.titleScore()
		if score == 0 || score+4 <= bestScore {
			continue
		}
		names := distinctNames(rows, i)
		// Of "Feature" and "Sub-feature", the second names the rows if the first doesn't tell them all apart.
		isFiner := best >= 0 && t.columns[best].class.Has(words.TitleColumn) && c.class.Has(words.TitleColumn)
		if score += 4 * names / len(rows); names > 0 && (score > bestScore || score == bestScore && isFiner) {
			best, bestScore = i, score
		}
	}
	return best
}

func (c column) titleScore() int {
	switch {
	case c.class.Has(words.TitleColumn):
		return 7
	case c.last.Has(words.NameColumn) && !c.class.Has(words.NameColumn): // "Module name"
		return 6
	case c.class.Has(words.DetailColumn), c.last.Has(words.TitleColumn):
		return 5
	case c.last.Has(words.NameColumn | words.DetailColumn):
		return 3
	case c.last.Has(words.TextColumn):
		return 2
	case c.hints.Has(words.IDColumn|words.StatusColumn|words.PlanColumn|words.DataColumn) || c.class.Has(phrase.Property):
		return 0
	}
	return 2
}

// distinctNames counts the different cells of a column that could be titles. It is 0 for a column of ids or dates.
func distinctNames(rows []blocks.Row, column int) int {
	var names []string
	others := 0
	for _, row := range rows {
		if column >= len(row.Cells) {
			continue
		}
		switch cell := strings.Trim(row.Cells[column], "*` "); {
		case cell == "" || slices.Contains(names, cell):
		case couldBeTitle(cell):
			names = append(names, cell)
		default:
			others++
		}
	}
	if others > len(names) {
		return 0
	}
	return len(names)
}

// couldBeTitle is false of an id, a figure, a day and a bare "Week 2".
func couldBeTitle(cell string) bool {
	const shortest = len("2027年12月31日")
	if !words.HasLetter(cell) || marker.IDLength(cell) == len(cell) {
		return false
	}
	if len(cell) > shortest || !strings.ContainsAny(cell, "0123456789一二三四五六七八九十") {
		return true
	}
	if series, rest := words.Series(cell); series != "" {
		return words.HasLetter(rest)
	}
	return len(strings.Trim(cell, "0123456789 .-~/第年月日周天vV")) > len("days")
}
