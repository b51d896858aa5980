package docx

import (
	"slices"
	"strings"
)

// Word allows no more columns than this.
const widestSpan = 63

type cell struct {
	// column is where the cell starts in the table's grid.
	column int
	blocks []block
	// continues is true if the cell is merged with the one above it.
	continues bool
}

// table returns a table that Markdown can hold, or the content of one that only lays out the page.
func (r *reader) table(e *element) (blocks []block) {
	r.tableDepth++
	var rows [][]cell
	for _, row := range e.named("tr") {
		if cells := r.row(row); slices.ContainsFunc(cells, func(c cell) bool { return len(c.blocks) > 0 }) {
			rows = append(rows, cells)
		}
	}
	r.tableDepth--
	if isLayout(rows) {
		for _, c := range slices.Concat(rows...) {
			blocks = append(blocks, c.blocks...)
		}
		return blocks
	}
	// One cell across the top is the table's name. The names of the columns are below it.
	if len(rows[0]) == 1 && len(rows[1]) > 1 {
		blocks, rows = rows[0][0].blocks, rows[1:]
	}
	return append(blocks, block{kind: table, rows: withoutEmptyColumns(r.grid(rows))})
}

func (r *reader) row(row *element) (cells []cell) {
	column := min(max(row.child("trPr", "gridBefore").number(0), 0), widestSpan)
	for _, e := range row.named("tc") {
		merge := e.child("tcPr", "vMerge")
		cells = append(cells, cell{column, r.blocks(e), merge != nil && merge.value() != "restart"})
		column += min(max(e.child("tcPr", "gridSpan").number(1), 1), widestSpan)
	}
	return cells
}

// isLayout reports whether a table is a frame around content: a single column, or a single row with structure in it.
func isLayout(rows [][]cell) bool {
	hasStructure := func(c cell) bool {
		return slices.ContainsFunc(c.blocks, func(b block) bool { return b.kind == heading || b.kind == item || b.kind == table })
	}
	isOneColumn := !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) > 1 })
	return isOneColumn || len(rows) == 1 && slices.ContainsFunc(rows[0], hasStructure)
}

// grid writes each cell in its column. A cell that is merged downwards is repeated, as it is true of each row,
// unless it names a column.
func (r *reader) grid(rows [][]cell) (grid [][]string) {
	// Rows with equally many cells line up, even if uneven widths put them on different lines of the grid.
	isRegular := !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) != len(rows[0]) })
	above := map[int]string{}
	for i, row := range rows {
		var texts []string
		for _, c := range row {
			if i == 0 {
				for _, b := range c.blocks {
					unbold(b.spans)
				}
			}
			text := strings.Join(flatten(c.blocks), "<br>")
			if c.continues && text == "" && r.fits(len(above[c.column])) {
				text = above[c.column]
			}
			if i > 0 {
				above[c.column] = text
			}
			if gap := c.column - len(texts); !isRegular && r.fits(gap) {
				texts = append(texts, make([]string, gap)...)
			}
			texts = append(texts, text)
		}
		grid = append(grid, texts)
	}
	return grid
}

// withoutEmptyColumns also makes the first row as wide as the widest, since Markdown shows no more columns than that has.
func withoutEmptyColumns(grid [][]string) [][]string {
	used := map[int]bool{}
	for _, row := range grid {
		for column, text := range row {
			if text != "" {
				used[column] = true
			}
		}
	}
	for i, row := range grid {
		grid[i] = nil
		for column, text := range row {
			if used[column] {
				grid[i] = append(grid[i], text)
			}
		}
	}
	grid[0] = append(grid[0], make([]string, len(used)-len(grid[0]))...)
	return grid
}

// flatten writes blocks as lines with no structure of their own, for a cell or a note.
func flatten(blocks []block) (lines []string) {
	for _, b := range blocks {
		switch b.kind {
		case table:
			for _, row := range b.rows {
				lines = append(lines, strings.Join(slices.DeleteFunc(row, func(text string) bool { return text == "" }), " / "))
			}
		case picture:
			lines = append(lines, image(b))
		default:
			lead := words(escape(b.label), b.box)
			if lead == "" && b.kind == item {
				lead = "•"
			}
			lines = append(lines, withLead(lead, inlineLines(b.spans))...)
		}
	}
	return lines
}

func pipeTable(rows [][]string) (lines []string) {
	for i, row := range rows {
		for column, text := range row {
			row[column] = strings.ReplaceAll(text, "|", `\|`)
		}
		if lines = append(lines, "| "+strings.Join(row, " | ")+" |"); i == 0 {
			lines = append(lines, "|"+strings.Repeat("---|", len(row)))
		}
	}
	return lines
}
