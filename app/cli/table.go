package cli

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
)

// printTable aligns cells by their width on screen, where a Chinese character takes two columns.
// A column that is empty in all rows is left out, header and all.
func (p *program) printTable(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], runewidth.StringWidth(cell))
		}
	}
	if header != nil {
		for i, name := range header {
			if widths[i] > 0 {
				widths[i] = max(widths[i], runewidth.StringWidth(name))
			}
		}
		rows = slices.Insert(rows, 0, header)
	}
	var table strings.Builder
	for _, row := range rows {
		owed := 0 // Padding waits for the next text, so that no line ends in it.
		for i, cell := range row {
			if widths[i] == 0 {
				continue
			}
			if cell != "" {
				table.WriteString(strings.Repeat(" ", owed))
				table.WriteString(cell)
				owed = 0
			}
			owed += widths[i] + 2 - runewidth.StringWidth(cell)
		}
		table.WriteByte('\n')
	}
	p.println(strings.TrimSuffix(table.String(), "\n"))
}

// outlineCell draws one line of a tree of tasks.
func outlineCell(level int, done bool, marker, title string) string {
	box := "[ ] "
	if done {
		box = "[x] "
	}
	return strings.Repeat("  ", level) + box + strings.TrimSpace(marker+" "+title)
}

func dateRange(start, due string) string {
	if start == "" {
		return due
	}
	return strings.TrimSpace(start + " → " + due)
}
