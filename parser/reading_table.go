package parser

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"slipway/internal/lazy"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/phrase"
)

// Column is one of a table whose rows are blocks.
type Column struct {
	Name string `json:"name"`
	// Width is that of its longest cell, up to widestColumn. A Chinese character counts as two.
	Width int `json:"width"`
}

const widestColumn = 40

// rowsOfWork has a text block for each row of the tables that some of the nodes are rows of, by its first line.
func rowsOfWork(text string, nodes []*outline.Node) (map[int]Block, error) {
	isNode := map[int]bool{}
	for _, node := range nodes {
		if node.Kind == outline.Row {
			isNode[node.Line] = true
		}
	}
	if len(isNode) == 0 {
		return nil, nil
	}
	document, err := blocks.Find(text)
	if err != nil {
		return nil, err
	}
	byLine := map[int]Block{}
	for _, table := range document.Blocks {
		if !table.IsTable() {
			continue
		}
		if rows := document.Rows(table); slices.ContainsFunc(rows, func(row blocks.Row) bool { return isNode[row.First+1] }) {
			header := blocks.Row{First: table.First, Last: rows[0].First - 1, Cells: document.Header(table)}
			// Word processors export a table under an empty header.
			if strings.Join(header.Cells, "") == "" && !isNode[rows[0].First+1] {
				header.Last, header.Cells, rows = rows[0].Last, rows[0].Cells, rows[1:]
			}
			for _, block := range blocksOfTable(header, rows) {
				byLine[block.Line] = block
			}
		}
	}
	return byLine, nil
}

// cellStart finds what Markdown would take for a heading, a list, a rule or a quote, were the cell not in a table.
var cellStart = lazy.MustCompile(`^(?:(\d+)([.)](?:\s|$))|(#+(?:\s|$)|[-+*](?:\s|$)|-+$|>))`)

func blocksOfTable(header blocks.Row, rows []blocks.Row) (all []Block) {
	columns := make([]Column, max(len(header.Cells), 1))
	for i, name := range header.Cells {
		columns[i].Name = phrase.Plain(name)
	}
	for _, row := range slices.Concat([]blocks.Row{header}, rows) {
		cells := make([]string, len(columns))
		for i, cell := range row.Cells {
			i = min(i, len(columns)-1) // The last column takes the cells that a row has too many.
			cells[i] = strings.TrimSpace(cells[i] + " " + cellStart.ReplaceAllString(strings.ReplaceAll(cell, `\|`, "|"), `$1\$2$3`))
			if columns[i].Width < widestColumn {
				columns[i].Width = max(columns[i].Width, min(runewidth.StringWidth(phrase.Plain(cell)), widestColumn))
			}
		}
		all = append(all, Block{Kind: "text", Line: row.First + 1, Last: row.Last + 1, Cells: cells, Columns: columns, Header: len(all) == 0})
	}
	return all
}
