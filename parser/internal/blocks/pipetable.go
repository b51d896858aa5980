package blocks

import (
	"strings"

	"slipway/parser/internal/marker"
)

// pipeTable is a table as GitHub writes it. goldmark's own extension drops the cells that a row has
// too many and pads the rows that have too few, which loses text and can take quadratic time.
func pipeTable(f *finder) span {
	return span{f, nil, func(lines []string) int {
		if len(lines) < 2 || !isDelimiterRow(lines[1]) || !isPipeRow(lines[0]) {
			return 0
		}
		count, indent := 2, Indent(lines[0])
		for count < len(lines) && isPipeRow(lines[count]) && Indent(lines[count]) >= indent-1 {
			count++
		}
		return count
	}}
}

func isDelimiterRow(line string) bool {
	return strings.Contains(line, "|") && strings.TrimLeft(line, "|-: \t") == "" && strings.Contains(line, "-")
}

func isPipeRow(line string) bool {
	line = strings.TrimSpace(line)
	bullet, _ := marker.CutBullet(line)
	return bullet == 0 && strings.Contains(line, "|") && !strings.HasPrefix(line, "##")
}

// Row is one row of a table.
type Row struct {
	First, Last int
	Cells       []string
}

// Header returns the names of a table's columns.
func (d *Document) Header(table Block) []string {
	if table.Kind == TabTable {
		return tabCells(d.Lines[table.First])
	}
	return pipeCells(d.Lines[table.First])
}

// Rows returns the rows below a table's header.
func (d *Document) Rows(table Block) []Row {
	if table.Kind == TabTable {
		return d.tabRows(table)
	}
	rows := make([]Row, 0, table.Last-table.First)
	for i := table.First + 2; i <= table.Last; i++ {
		rows = append(rows, Row{i, i, pipeCells(d.Lines[i])})
	}
	return rows
}

func pipeCells(line string) []string {
	line = strings.TrimPrefix(strings.TrimSpace(line), "|")
	cells := make([]string, 0, strings.Count(line, "|")+1)
	start := 0
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '|':
			cells = append(cells, strings.TrimSpace(line[start:i]))
			start = i + 1
		}
	}
	if start < len(line) {
		cells = append(cells, strings.TrimSpace(line[start:]))
	}
	return cells
}
