package outline

import (
	"slices"
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// addRow returns nil for a row with no title, such as one that only divides the table.
func (b *builder) addRow(t *table, title int, row blocks.Row) *Node {
	if title >= len(row.Cells) {
		return nil
	}
	lead := marker.Parse(strings.ReplaceAll(row.Cells[title], "\n", " "))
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
		case i == title || cell == "" || i < len(t.classes) && node.readCell(t.classes[i], cell):
		case i < len(t.names) && t.names[i] != "":
			others = append(others, "**"+t.names[i]+"**: "+cell)
		default:
			others = append(others, cell)
		}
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

var ticks = []string{"✅", "✔", "✔️", "✓", "☑", "[x]", "[X]", "100%"}

// isMarker reports whether a cell numbers its row. A "Requirement" column may hold ids too.
func isMarker(value string, column words.Class) bool {
	return strings.ContainsAny(value, "0123456789") && (column.Has(words.IDColumn) || marker.IDLength(value) == len(value))
}

// readCell fills a field from a cell, and reports whether the field says all that the cell does.
func (n *Node) readCell(column words.Class, cell string) bool {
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
		n.Finished = n.Finished || words.Exact(value).Has(words.Done) || slices.Contains(ticks, value)
		return false
	}
	return n.SetProperty(column, value) && !hasLink
}
