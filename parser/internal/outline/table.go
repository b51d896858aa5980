package outline

import (
	"slices"
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// table is the header of a table.
type table struct {
	names   []string
	classes []words.Class
	header  string // Markdown: the two lines that a row needs above it when it is kept as text
}

// addTable makes an item of each row of a table of requirements. Any other table is text.
func (b *builder) addTable(e *entry) {
	t, rows := b.tableOf(e), b.document.Rows(e.Block)
	title := t.titleColumn(rows)
	if title < 0 {
		b.addText(e, e.First, e.Last)
		return
	}
	b.closeAround(e.indent, e.First)
	if e.Kind == blocks.TabTable {
		b.addPassage(Passage{Node: b.owner(), strip: e.indent}, e.First, e.First)
	}
	var latest *Node
	for _, row := range rows {
		passage := Passage{Node: b.owner(), strip: e.indent, form: tableRow, table: t}
		if e.Kind == blocks.TabTable {
			passage.head = pipeRow(row.Cells)
		}
		if node := b.addRow(t, title, row); node != nil {
			node.nestAfter(latest)
			passage.Node, passage.IsTitle, latest = node, true, node
		}
		if b.addPassage(passage, row.First, row.Last); b.err != nil {
			return
		}
	}
}

// tableOf reads a table's header, once for all the tables that share it.
func (b *builder) tableOf(e *entry) *table {
	line := b.lines[e.First]
	if t, known := b.tables[line]; known {
		return t
	}
	t, cells := new(table), b.document.Header(e.Block)
	b.tables[line] = t
	if t.header = pipeRow(cells); len(t.header) > blocks.LongestHeader {
		return t
	}
	t.header += "\n" + strings.Repeat("|---", len(cells)) + "|"
	for _, cell := range cells {
		name := phrase.Plain(cell)
		class := words.Exact(name)
		if name == "#" {
			class = words.IDColumn
		}
		t.names, t.classes = append(t.names, name), append(t.classes, class)
	}
	return t
}

// titleColumn finds the column that holds the rows' titles, or returns -1.
func (t *table) titleColumn(rows []blocks.Row) int {
	if len(rows) == 0 {
		return -1
	}
	first := func(column int) string {
		if column < 0 || column >= len(rows[0].Cells) {
			return ""
		}
		return strings.Trim(rows[0].Cells[column], "*` ")
	}
	title, id := t.column(words.TitleColumn), t.column(words.IDColumn)
	if title >= 0 && (first(title) == "" || marker.IDLength(first(title)) < len(first(title))) {
		return title
	}
	if detail := t.column(words.DetailColumn); detail >= 0 {
		return detail
	}
	// A plain "Name" will do beside priorities or the ids of requirements.
	isOfWork := title >= 0 || t.column(words.PriorityName) >= 0 || marker.IDClass(first(id)).Has(words.WorkID)
	if name := t.column(words.NameColumn); name >= 0 && isOfWork {
		return name
	}
	return title
}

func (t *table) column(class words.Class) int {
	return slices.IndexFunc(t.classes, func(c words.Class) bool { return c.Has(class) })
}

func pipeRow(cells []string) string {
	return "| " + strings.ReplaceAll(strings.Join(cells, " | "), "\n", " ") + " |"
}
