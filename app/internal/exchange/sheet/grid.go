package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/internal/say"
)

// Grid is a sheet of a workbook: its cells as text, and the layout that a CSV file would lose. Places count from 0.
type Grid struct {
	Rows [][]string
	// Indents has the cells that are indented, by row and column. Outline has the levels of the rows that are grouped.
	Indents map[[2]int]int
	Outline map[int]int
	Merges  []Merge
}

// Merge is a block of cells that are shown as one. Its value is in the first.
type Merge struct{ Top, Left, Bottom, Right int }

// ReadGrid is Read for a sheet. It changes the grid's cells.
func ReadGrid(grid Grid, options TableOptions, oneBoard bool, now time.Time) (*imported.File, *Table, error) {
	r := reader{File: &imported.File{}, oneBoard: oneBoard, now: now, grid: &grid}
	return r.read(grid.Rows, grid.layout(options.HeaderRow), options)
}

func (g Grid) layout(headerRow int) layout {
	if headerRow == 0 {
		return headerAmong(g.Rows[:min(len(g.Rows), headerWithin)])
	} else if headerRow < 0 || headerRow > len(g.Rows) {
		return layout{}
	}
	return layoutOf(g.Rows[headerRow-1], headerRow-1)
}

// NamesTitles reports whether a sheet's header has a column of titles, as that of a cover or a legend has not.
func (g Grid) NamesTitles() bool {
	found := g.layout(0)
	if found.width == 0 {
		return false
	}
	r := reader{columns: namedColumns(g.Rows[found.header], len(g.Rows[found.header]))}
	r.findTiers()
	return r.has(title)
}

// findMergedGroups takes a column before the titles as their groups, if its cells are merged down the rows and it has no other use.
func (r *reader) findMergedGroups(headerRow int) {
	titles := slices.IndexFunc(r.columns, hasRole(title))
	for _, m := range r.grid.Merges {
		if m.Top >= headerRow && m.Bottom > m.Top && m.Left < titles && r.columns[m.Left].Role == text {
			r.columns[m.Left].Role = group
		}
	}
}

// readLayout turns merges and indents into what a plain table would say, once the columns have their roles.
func (r *reader) readLayout() {
	titles := slices.IndexFunc(r.columns, hasRole(title))
	if titles < 0 {
		return
	}
	banners := map[int]bool{}
	for _, m := range r.grid.Merges {
		first, found := slices.BinarySearchFunc(r.rows, m.Top+1, func(row row, number int) int { return row.number - number })
		if !found || m.Left >= len(r.columns) {
			continue
		}
		top, value := &r.rows[first], cellAt(r.rows[first].cells, m.Left)
		if m.Left <= titles && titles <= m.Right && m.Left < m.Right && r.columns[m.Left].Role != group && layoutOf(top.cells, 0).width == 1 {
			top.set(m.Left, "")
			top.set(titles, value)
			banners[top.number] = true
		}
		for i := first + 1; i < len(r.rows) && r.rows[i].number <= m.Bottom+1; i++ {
			if m.Left == titles {
				r.rows[i].continues = true
			} else if !isBlank(cellAt(r.rows[i].cells, titles)) || r.columns[m.Left].Role == group {
				r.rows[i].set(m.Left, value)
			}
		}
	}
	if !r.has(parent) && !r.has(level) {
		r.readIndents(titles, banners)
	}
}

// readIndents gives rows their levels. A row that is merged across the table heads those beneath it.
func (r *reader) readIndents(titles int, banners map[int]bool) {
	depths, distinct := make([][3]int, len(r.rows)), map[[3]int]bool{}
	for i, row := range r.rows {
		cell := cellAt(row.cells, titles)
		depths[i] = [3]int{r.grid.Outline[row.number-1], r.grid.Indents[[2]int{row.number - 1, titles}], len(cell) - len(strings.TrimLeft(cell, " \u3000\u00a0"))}
		if depths[i][2] == 1 { // One space is a slip.
			depths[i][2] = 0
		}
		if banners[row.number] {
			depths[i][0] = -1
		}
		distinct[depths[i]] = true
	}
	compare := func(a, b [3]int) int { return cmp.Or(a[0]-b[0], a[1]-b[1], a[2]-b[2]) }
	if order := slices.SortedFunc(maps.Keys(distinct), compare); len(order) > 1 {
		for i := range r.rows {
			place, _ := slices.BinarySearchFunc(order, depths[i], compare)
			r.rows[i].level = place + 1
		}
	}
}

// continueTask adds a row that shares its title's cell with the one above to the description of that task.
func (r *reader) continueTask(e *entry, row row) {
	for i, column := range r.columns {
		switch cell := r.cell(row, i); {
		case cell == "" || slices.Contains([]string{id, group, skip}, column.Role):
		case column.Role == description:
			e.Description = imported.Paragraphs(e.Description, cell)
		default:
			e.Description = imported.WithDetail(e.Description, column.Name, cell)
		}
	}
	r.Count(say.New("Rows that share a merged title join that task’s description", "与上一行合并了标题的行已并入该任务的描述"), 1)
}
