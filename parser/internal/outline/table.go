package outline

import (
	"slices"
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// addTable makes an item of each row of a table that may be one of work. Any other table is text.
func (b *builder) addTable(e *entry) {
	t, rows, names := b.tableOf(e)
	b.closeAround(e.indent, e.First)
	if b.readMilestones(e); b.readPropertyTable(e) || t == nil {
		b.addText(e, e.First, e.Last)
		return
	}
	if e.Kind == blocks.TabTable {
		b.addPassage(Passage{Node: b.owner(), strip: e.indent}, e.First, e.First)
	}
	var latest *Node
	for i, row := range rows {
		passage := Passage{Node: b.owner(), strip: e.indent, form: tableRow, table: t}
		if e.Kind == blocks.TabTable {
			passage.head = pipeRow(row.Cells)
		}
		if node := b.addRow(t, row, i < names); node != nil {
			node.nestAfter(latest)
			passage.Node, passage.IsTitle, latest = node, true, node
		}
		if b.addPassage(passage, row.First, row.Last); b.err != nil {
			return
		}
	}
}

// tableOf returns nil for a table that is plainly of other things. Names is 1 if the first row is the real header.
func (b *builder) tableOf(e *entry) (t *Table, rows []blocks.Row, names int) {
	if len(b.lines[e.First]) > 4*blocks.LongestHeader {
		return nil, nil, 0
	}
	cells, key := b.document.Header(e.Block), b.lines[e.First]
	// Word processors export a table under an empty header.
	if !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) && e.First+2 < e.Last {
		rows = b.document.Rows(e.Block)
		cells, key, names = rows[0].Cells, b.lines[rows[0].First], 1
	}
	if len(pipeRow(cells)) > blocks.LongestHeader {
		return nil, nil, 0
	}
	if b.columns[key] == nil {
		b.columns[key] = columnsOf(cells)
	}
	t = &Table{columns: b.columns[key], HasTabs: e.Kind == blocks.TabTable}
	t.countColumns()
	isNamed := t.column(words.TitleColumn|words.DetailColumn|words.PriorityName) >= 0
	if !isNamed && (t.DataColumns > t.PlanColumns && t.column(words.IDColumn) < 0 || b.inContext()) && !b.hasWorkID(e) {
		return nil, nil, 0
	}
	if rows == nil {
		rows = b.document.Rows(e.Block)
	}
	if t.title = t.titleColumn(rows[names:]); t.title < 0 {
		return nil, nil, 0
	}
	class := t.columns[t.title].last
	t.NamesWork = class.Has(words.TitleColumn|words.DetailColumn) && !class.Has(words.TextColumn)
	t.countFigures(rows[names])
	t.header = pipeRow(cells) + "\n" + strings.Repeat("|---", len(cells)) + "|"
	if e.Kind == blocks.PipeTable {
		t.header = blocks.Dedent(b.lines[e.First], e.indent) + "\n" + blocks.Dedent(b.lines[e.First+1], e.indent)
	}
	return t, rows, names
}

// inContext reports whether the innermost heading is named like a context section.
func (b *builder) inContext() bool {
	top := b.top()
	return top != nil && top.node.Kind == Heading && b.sectionClass(top.node.Title).Has(words.Context)
}

// hasWorkID reports whether a table's last row starts with an id such as FR-9.
func (b *builder) hasWorkID(e *entry) bool {
	cell := strings.TrimLeft(b.lines[e.Last], "|*` \t")
	return marker.IDLength(cell) > 0 && marker.IDClass(cell).Has(words.WorkID)
}

func pipeRow(cells []string) string {
	return "| " + strings.ReplaceAll(strings.Join(cells, " | "), "\n", " ") + " |"
}
