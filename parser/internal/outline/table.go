package outline

import (
	"slices"
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// table is a table of requirements.
type table struct {
	names   []string
	classes []words.Class
	title   int    // the column that holds the titles
	header  string // Markdown: the two lines that a row needs above it when it is kept as text
}

// addTable makes an item of each row of a table of requirements. Any other table is text.
func (b *builder) addTable(e *entry) {
	t, known := b.tables[b.lines[e.First]]
	if !known {
		t = b.tableOf(e)
		b.tables[b.lines[e.First]] = t
	}
	var rows []blocks.Row
	if t != nil {
		rows = b.document.Rows(e.Block)
	}
	if len(rows) == 0 {
		b.addText(e, e.First, e.Last)
		return
	}
	b.closeAround(e.indent, e.First)
	if e.Kind == blocks.TabTable {
		b.addPassage(Passage{Node: b.owner(), strip: e.indent}, e.First, e.First)
	}
	for _, row := range rows {
		passage := Passage{Node: b.owner(), strip: e.indent, form: tableRow, header: t.header}
		if e.Kind == blocks.TabTable {
			passage.head = pipeRow(row.Cells)
		}
		if node := b.addRow(t, row); node != nil {
			passage.Node, passage.IsTitle = node, true
		}
		if b.addPassage(passage, row.First, row.Last); b.err != nil {
			return
		}
	}
}

// tableOf reads a table's header, and returns nil if no column holds titles.
func (b *builder) tableOf(e *entry) *table {
	if len(strings.Join(strings.Fields(b.lines[e.First]), " ")) > blocks.LongestHeader {
		return nil
	}
	t, cells := new(table), b.document.Header(e.Block)
	for _, cell := range cells {
		name := phrase.Plain(cell)
		class := words.Exact(name)
		if name == "#" {
			class = words.IDColumn
		}
		t.names, t.classes = append(t.names, name), append(t.classes, class)
	}
	if t.title = t.column(words.TitleColumn); t.title < 0 {
		t.title = t.column(words.DetailColumn)
	}
	if t.title < 0 {
		return nil
	}
	t.header = pipeRow(cells) + "\n" + strings.Repeat("|---", len(cells)) + "|"
	return t
}

func (t *table) column(class words.Class) int {
	return slices.IndexFunc(t.classes, func(c words.Class) bool { return c.Has(class) })
}

func pipeRow(cells []string) string {
	return "| " + strings.ReplaceAll(strings.Join(cells, " | "), "\n", " ") + " |"
}

// addRow returns nil for a row with no title, such as one that only divides the table.
func (b *builder) addRow(t *table, row blocks.Row) *Node {
	if t.title >= len(row.Cells) {
		return nil
	}
	lead := marker.Parse(strings.ReplaceAll(row.Cells[t.title], "\n", " "))
	if lead.Number.Doubtful {
		lead.Unnumber()
	}
	said := b.read(&lead, lead.Rest)
	if !words.HasLetter(said.Title) {
		return nil
	}
	node := b.newNode(Row, row.First, &said)
	node.mark(&lead)
	var others []string
	for i, cell := range row.Cells {
		switch {
		case i == t.title || cell == "" || i < len(t.classes) && node.readCell(t.classes[i], cell):
		case i < len(t.names) && t.names[i] != "":
			others = append(others, "**"+t.names[i]+"**: "+cell)
		default:
			others = append(others, cell)
		}
	}
	node.Cells = strings.Join(others, "\n\n")
	return node
}

// readCell fills a field from a cell, and reports whether the field says all that the cell does.
func (n *Node) readCell(column words.Class, cell string) bool {
	if !column.Has(words.IDColumn | words.StatusColumn | phrase.Property) {
		return false
	}
	const longestMarker = 32
	value := strings.TrimSpace(phrase.Plain(cell))
	hasLink := strings.Contains(cell, "](")
	switch {
	case column.Has(words.IDColumn):
		if n.Marker != "" || len(value) > longestMarker || strings.ContainsAny(value, " \n") || !strings.ContainsAny(value, "0123456789") {
			return false
		}
		n.Marker, n.HasID = strings.TrimRight(strings.Map(words.Narrow, value), ".、)"), words.HasLetter(value)
		return !hasLink
	case column.Has(words.StatusColumn):
		n.Finished = n.Finished || words.Exact(value).Has(words.Done) || slices.Contains([]string{"✅", "✔", "✔️", "✓", "☑", "[x]", "[X]", "100%"}, value)
		return false
	}
	return n.SetProperty(column, value) && !hasLink
}
