package outline

import (
	"strings"

	"slipway/internal/vocab"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// addRow returns nil for a row with no title, such as one that only divides the table.
func (b *builder) addRow(t *Table, row blocks.Row, isHeader bool) *Node {
	title := t.title
	if t.NamesWork && (title >= len(row.Cells) || row.Cells[title] == "") {
		title = t.column(words.TitleColumn | words.DetailColumn) // a feature with no sub-feature
	}
	if isHeader || title >= len(row.Cells) {
		return nil
	}
	// In a table, a pipe is escaped even inside code.
	lead := marker.Parse(strings.ReplaceAll(strings.ReplaceAll(row.Cells[title], "\n", " "), `\|`, "|"))
	if lead.Number.Doubtful {
		lead.Unnumber()
	}
	said := b.read(&lead, lead.Rest)
	if !words.HasLetter(said.Title) {
		return nil
	}
	node := b.newNode(Row, row.First, &said)
	node.Table, node.TitleCell = t, title
	b.mark(node, &lead)
	var others []string
	for i, cell := range row.Cells {
		switch {
		case i == title || cell == "" || i < len(t.columns) && node.readCell(t.columns[i], cell):
		case i < len(t.columns) && t.columns[i].name != "":
			others = append(others, "**"+t.columns[i].name+"**: "+cell)
		default:
			others = append(others, cell)
		}
	}
	if node.HasID {
		node.Class = node.idClass()
	}
	node.Cells = strings.Join(others, "\n\n")
	return node
}

// nestAfter puts row 1.1 beneath row 1, given the row before it.
func (n *Node) nestAfter(before *Node) {
	for before != nil && before.Kind == Row && !n.extends(before) {
		before = before.Parent
	}
	if before == nil || before.Kind != Row {
		return
	}
	for n.Parent = before; before != nil && before.Kind == Row; before = before.Parent {
		before.End = n.End
	}
}

func (n *Node) extends(other *Node) bool {
	rest, ok := strings.CutPrefix(n.Marker, strings.TrimSuffix(other.Marker, ".0"))
	return ok && other.Marker != "" && n.Marker != other.Marker && strings.HasPrefix(rest, ".")
}

// isMarker reports whether a cell numbers its row. A "Requirement" column may hold ids too.
func isMarker(value string, column words.Class) bool {
	return strings.ContainsAny(value, "0123456789") && (column.Has(words.IDColumn) || marker.IDLength(value) == len(value))
}

// readCell fills a field from a cell, and reports whether the field says all that the cell does.
func (n *Node) readCell(c column, cell string) bool {
	column := c.class
	if c.fact.Kind != 0 && c.fact.Kind != fact.Status {
		return n.setFact(c.fact, phrase.Plain(cell)) && !strings.Contains(cell, "](")
	}
	if column.Has(words.Stage) && !words.HasLetter(cell) && strings.Contains(cell, ".") {
		column = words.IDColumn // "1.1" under Step
	}
	if !column.Has(words.IDColumn | words.TitleColumn | words.StatusColumn | phrase.Property) {
		return false
	}
	const longestMarker = 32
	value := strings.TrimSpace(phrase.Plain(cell))
	hasLink := strings.Contains(cell, "](")
	switch {
	case column.Has(words.IDColumn | words.TitleColumn):
		if n.Marker != "" || len(value) > longestMarker || strings.ContainsAny(value, " \n") || !isMarker(value, column) {
			return false
		}
		n.Marker, n.HasID = strings.TrimRight(strings.Map(words.Narrow, value), ".、)"), words.HasLetter(value)
		return !hasLink
	case column.Has(words.StatusColumn):
		n.Finished = n.Finished || phrase.IsDone(value)
		if status := c.fact.StatusOf(value); status == vocab.Doing || status == vocab.Cancelled {
			n.SetStatus(status)
		}
		return false
	}
	return n.SetProperty(column, value) && !hasLink
}
