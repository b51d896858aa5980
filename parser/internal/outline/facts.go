package outline

import (
	"slices"
	"strings"

	"slipway/internal/day"
	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// IsCancelled reports whether the work won't be done.
func (n *Node) IsCancelled() bool { return n.Status == vocab.Cancelled }

// readState reads what a box such as "[/]", a strike-through or a closing remark says of work that is not finished.
func (n *Node) readState(lead *marker.Lead) {
	switch {
	case n.Finished:
	case phrase.IsStruck(n.Source), lead.Box != marker.NoBox && phrase.HasCancelDate(n.Source):
		n.SetStatus(vocab.Cancelled)
	case n.ReadClosingStatus():
	case lead.Underway:
		n.SetStatus(vocab.Doing)
	}
}

// setFact fills a field from a name and its value. A box outranks a status that says done.
func (n *Node) setFact(name fact.Name, value string) (complete bool) {
	if name.Kind == fact.Assignee && !name.IsHeader && namesRoles.MatchString(n.Title) {
		return false
	}
	complete = n.SetFact(name, value)
	n.Finished = n.Finished || n.Status == vocab.Done && n.Box == marker.NoBox
	return complete
}

// namesRoles matches a title beneath which "Owner" is one of the product's roles.
var namesRoles = lazy.MustCompile(`(?i)\b(?:roles|personas|user types)$|角色$`)

// betweenProperties parts a line such as "Owner: Ana | Estimate: 3d".
var betweenProperties = lazy.MustCompile(` [|·•] |[;；｜]|\x{3000}`)

// factIn returns the name in a line such as "**Owner**: Ana", and its value as plain text.
func factIn(line string) (fact.Name, string) {
	const longest = 40
	label, _, found := words.CutColon(line[:min(len(line), longest)])
	if !found {
		return fact.Name{}, ""
	}
	name := fact.Label(strings.Trim(label, " \t*_"))
	if name.Kind == 0 {
		return name, ""
	}
	_, value, _ := words.CutColon(phrase.Plain(line))
	return name, value
}

// readPropertyTable gives the open node the fields in a table of two columns, which has a name and a value in each row.
// It reports whether the table has no other rows.
func (b *builder) readPropertyTable(e *entry) (isOnlyProperties bool) {
	header, node := b.document.Header(e.Block), b.owner()
	if node == nil || len(header) != 2 || b.Verbatim || words.Header(phrase.Plain(header[0])).Has(words.TitleColumn) {
		return false
	}
	isOnlyProperties = true
	for i, row := range append([]blocks.Row{{Cells: header}}, b.document.Rows(e.Block)...) {
		if len(row.Cells) != 2 {
			isOnlyProperties = false
			continue
		}
		name, value := strings.TrimRight(phrase.Plain(row.Cells[0]), ":："), phrase.Plain(row.Cells[1])
		switch class, label := words.Exact(name), fact.Label(name); {
		case class.Has(phrase.Property):
			node.SetProperty(class, value)
		case label.Kind != 0:
			node.setFact(label, value)
		case i > 0:
			isOnlyProperties = false
		}
	}
	return isOnlyProperties
}

// Milestone is a row of a table that gives milestones their dates.
type Milestone struct {
	Name, Due string
	Line      int
}

var dateColumn = vocab.NewNames("Date, Target, When, ETA, Planned date, Release date, Delivery date", "日期, 时间, 目标日期, 计划日期, 计划时间, 完成时间, 预计完成时间, 交付时间")

// readMilestones notes the dates in a table that has a row for each milestone, and no column of tasks.
func (b *builder) readMilestones(e *entry) {
	columns := b.columns[b.lines[e.First]]
	named := slices.IndexFunc(columns, func(c column) bool { return c.fact.Kind == fact.Milestone })
	dated := slices.IndexFunc(columns, func(c column) bool {
		return c.class.Has(words.DueName) || slices.ContainsFunc(dateColumn.All(), func(name string) bool { return strings.EqualFold(name, c.name) })
	})
	if named < 0 || dated < 0 || named > 0 && slices.ContainsFunc(columns, func(c column) bool { return c.class.Has(words.TitleColumn) }) {
		return
	}
	for _, row := range b.document.Rows(e.Block) {
		if max(named, dated) >= len(row.Cells) {
			continue
		}
		name, _ := columns[named].fact.Milestone(phrase.Plain(row.Cells[named]))
		cell := phrase.Plain(row.Cells[dated])
		// After the first day of a range there are more digits.
		if written, due := day.Cut(cell); name != "" && due != 0 && !strings.ContainsAny(cell[len(written):], "0123456789") {
			b.Milestones = append(b.Milestones, Milestone{name, due.String(), row.First + 1})
		}
	}
}
