package blocks

import (
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// LongestHeader bounds the header of a table of requirements, whose names every row repeats.
const LongestHeader = 400

// tabTable is a table of requirements pasted from a spreadsheet or a word processor.
// Only its header tells it from other lines with tabs in them.
func tabTable(f *finder) span {
	return span{f, nil, func(lines []string) int {
		if !isTabHeader(lines[0]) {
			return 0
		}
		const mostLinesInCell = 6
		count := 0
		for i := 1; i < len(lines) && i-count <= mostLinesInCell && !endsTabTable(lines[i]); i++ {
			if strings.Contains(lines[i], "\t") {
				count = i + 1
			}
		}
		return count
	}}
}

func isTabHeader(line string) bool {
	if len(line) > LongestHeader || !strings.Contains(strings.TrimSpace(line), "\t") || IsContentsLine(line) {
		return false
	}
	if lead := marker.Parse(line); lead.Starts() {
		return false
	}
	var all words.Class
	plans := 0
	for _, name := range tabCells(line) {
		class := words.Exact(name)
		if all |= class; class.Has(words.PlanColumn) {
			plans++
		}
	}
	return all.Has(words.TitleColumn|words.DetailColumn) || all.Has(words.NameColumn) && plans > 1
}

func endsTabTable(line string) bool {
	if IsBlank(line) || strings.HasPrefix(line, "##") {
		return true
	}
	// A line of a cell may be numbered "1." or bulleted, but not like a section, and not as "•<tab>".
	lead := marker.Parse(line)
	style := lead.Number.Style
	isSection := style == marker.Dotted || style == marker.Han || style == marker.Chapter
	isPastedBullet := lead.Bullet != 0 && strings.Contains(line, "\t")
	return (isSection || isPastedBullet) && !strings.Contains(lead.Rest, "\t")
}

func tabCells(line string) []string {
	cells := strings.Split(line, "\t")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// tabRows puts rows together again, since a line break inside a cell arrives as a new line.
func (d *Document) tabRows(table Block) []Row {
	columns := len(d.Header(table))
	var rows []Row
	for i := table.First + 1; i <= table.Last; i++ {
		cells := tabCells(d.Lines[i])
		if len(rows) == 0 || !continuesRow(rows[len(rows)-1].Cells, cells, columns) {
			rows = append(rows, Row{i, i, cells})
			continue
		}
		row := &rows[len(rows)-1]
		row.Cells[len(row.Cells)-1] += "\n" + cells[0]
		row.Cells, row.Last = append(row.Cells, cells[1:]...), i
	}
	return rows
}

func continuesRow(row, cells []string, columns int) bool {
	if len(cells) == 1 {
		return true
	}
	lead := marker.Parse(cells[0])
	return len(row)+len(cells)-1 <= columns && (len(cells) < len(row) || lead.Starts() && lead.Rest != "")
}
