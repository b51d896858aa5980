package rewrite

import (
	"cmp"
	"strings"

	"golang.org/x/text/width"

	"slipway/internal/vocab"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// cells returns the text of each cell in a row's first line, without the spaces around it. Any other node has none.
func (d *Document) cells(node *outline.Node) (cells []span) {
	if node.Kind != outline.Row {
		return nil
	}
	line, start, border := d.line(node.Line), d.start(node.Line), borderOf(node)
	from := 0
	if rest := strings.TrimLeft(line, " \t"); border == '|' && strings.HasPrefix(rest, "|") {
		from = len(line) - len(rest) + 1
	}
	for i := from; i <= len(line); i++ {
		switch {
		case i < len(line)-1 && line[i] == '\\':
			i++
		case i == len(line) && border == '|' && strings.TrimSpace(line[from:]) == "":
		case i == len(line) || line[i] == border:
			cell := line[from:i]
			text := strings.TrimSpace(cell)
			at := start + from + cmp.Or(strings.Index(cell, text), min(len(cell)-len(strings.TrimLeft(cell, " ")), 1))
			cells, from = append(cells, span{at, at + len(text)}), i+1
		}
	}
	return cells
}

func borderOf(row *outline.Node) byte {
	if row.Table.HasTabs {
		return '\t'
	}
	return '|'
}

func (d *Document) statusCell(node *outline.Node) (_ span, found bool) {
	if node.Kind != outline.Row {
		return span{}, false
	}
	cells, column := d.cells(node), node.Table.StatusColumn()
	if column < 0 || column >= len(cells) {
		return span{}, false
	}
	return cells[column], true
}

// fillCell keeps the borders of a padded table in line, as far as the cell has room.
func (d *Document) fillCell(cell span, text string) []Splice {
	if d.text[cell.from:cell.to] == text {
		return nil
	}
	rest := d.text[cell.to:]
	padding := len(rest) - len(strings.TrimLeft(rest, " "))
	switch isCell := strings.HasPrefix(rest[padding:], "|"); {
	case isCell && padding > 1:
		cell.to += padding - 1
		text = padded(text, widthOf(d.text[cell.from:cell.to]))
	case isCell && padding == 0 && cell.from == cell.to && d.text[cell.from-1] == ' ':
		text += " "
	}
	return []Splice{cell.replace(text, inWords)}
}

func widthOf(text string) (columns int) {
	for _, r := range text {
		if columns++; width.LookupRune(r).Kind() == width.EastAsianWide || width.LookupRune(r).Kind() == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}

func padded(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-widthOf(text), 0))
}

// row writes an item with the borders of the pattern's model, and with its padding if it has any.
func (d *Document) row(p pattern, item Item) string {
	cells, line := d.cells(p.model), d.line(p.model.Line)
	columns := p.model.Table.Columns()
	texts := make([]string, len(columns))
	isPadded := strings.Contains(strings.ReplaceAll(line, "|  |", "| |"), "  |")
	for i, column := range columns {
		var present string
		if i < len(cells) {
			present = d.text[cells[i].from:cells[i].to]
		}
		texts[i] = d.cell(p, item, i, column, present)
		if isPadded && i < len(cells) {
			after := d.text[cells[i].to:d.end(p.model.Line)]
			texts[i] = padded(texts[i], widthOf(present)+len(after)-len(strings.TrimLeft(after, " "))-1)
		}
	}
	switch indent := d.formOf(p.model).margin; {
	case p.model.Table.HasTabs:
		return strings.Join(texts, "\t")
	case !strings.HasPrefix(line[len(indent):], "|") && texts[0] != "" && texts[len(texts)-1] != "":
		return indent + strings.Join(texts, " | ")
	case !strings.Contains(line, "| "):
		return indent + "|" + strings.Join(texts, "|") + "|"
	default:
		return indent + "| " + strings.Join(texts, " | ") + " |"
	}
}

func (d *Document) cell(p pattern, item Item, index int, column outline.Column, present string) string {
	text := func(value string) string { return d.markdownOf(value, value, p.model) }
	switch {
	case index == p.model.TitleCell:
		return d.words(p, item)
	case index == p.model.Table.StatusColumn():
		return d.customs.word(p.model.Table, item.Status, column.Name, present)
	case p.model.Marker != "" && strings.Trim(present, "*`.、) ") == p.model.Marker:
		return strings.Replace(present, p.model.Marker, p.id, 1)
	case column.Fact.Kind == fact.Assignee:
		return text(item.Assignee)
	case column.Fact.Kind == fact.Milestone:
		return text(item.Milestone)
	case column.Fact.Kind == fact.Estimate && item.Estimate > 0:
		return vocab.FormatEstimate(item.Estimate)
	case column.Class.Has(words.StartName):
		return item.Start
	case column.Class.Has(words.DueName):
		return item.Due
	case column.Class.Has(words.PriorityName) && item.Priority != "":
		return priorityLike(present, item.Priority)
	}
	return ""
}

// priorityLike writes a priority as a level, such as P1, unless the model has a word there.
func priorityLike(present, priority string) string {
	names := vocab.PriorityNames[priority]
	switch {
	case present == "" || strings.ContainsAny(present, "01234"):
		return names.EN[1]
	case strings.ContainsFunc(present, words.IsHan):
		return names.ZH[0]
	}
	return strings.ToUpper(names.EN[0][:1]) + names.EN[0][1:]
}
