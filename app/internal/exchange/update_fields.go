package exchange

import (
	"slices"
	"strings"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/lazy"
)

// detailLine starts a paragraph that imported.WithDetail wrote.
var detailLine = lazy.MustCompile(`^\*\*([^\n]+?):\*\* `)

func (c *change) note(field, board, file string) {
	c.Fields = append(c.Fields, documents.Difference{Field: field, Board: board, Document: file})
}

// differs returns a field's new value, or nil if it stays.
func (c *change) differs(given bool, field, board, file string) *string {
	if !given || board == file {
		return nil
	}
	c.note(field, board, file)
	return &file
}

func inWords(names []string) string { return strings.Join(names, ", ") }

func estimateInWords(minutes int) string {
	if minutes == 0 {
		return ""
	}
	return values.FormatEstimate(minutes)
}

func (c *comparison) compareTexts(next *change, task *listing.Task) {
	row, fields, key := next.source, &next.fields, c.keyOf(next.source)
	fields.Title = next.differs(row.Gives(imported.GivenTitle), "title", task.Title, row.Title)
	fields.Description = next.differs(row.Gives(imported.GivenDescription), "description", task.Description, c.descriptionOf(row, task.Description))
	fields.Priority = next.differs(row.Gives(imported.GivenPriority), "priority", task.Priority, row.Priority)
	fields.Estimate = next.differs(row.Gives(imported.GivenEstimate), "estimate", estimateInWords(task.Estimate), estimateInWords(row.Estimate))
	fields.Repeat = next.differs(row.Gives(imported.GivenRepeat), "repeat", task.Repeat, row.Repeat)
	fields.Link = next.differs(row.Gives(imported.GivenLink), "link", task.Link, row.Link)
	fields.OutsideKey = next.differs(key != "" && !strings.EqualFold(key, task.OutsideKey), "key", task.OutsideKey, key)
	next.marker = next.differs(row.Gives(imported.GivenMarker), "marker", task.Marker, row.Marker)
}

// descriptionOf keeps the lines that an earlier import made of columns that this table lacks, or of cells that can't be read.
func (c *comparison) descriptionOf(row *imported.Task, present string) string {
	wanted, _ := c.target.splitValues(&imported.Task{Description: row.Description, Values: row.Values})
	paragraphs := paragraphsOf(present)
	for _, paragraph := range paragraphs {
		name := detailLine.FindStringSubmatch(paragraph)
		if name != nil && !strings.Contains(wanted, paragraph) &&
			(strings.Contains(row.Unread, paragraph) || !c.file.IsOwn && !slices.Contains(c.file.DetailNames, name[1])) {
			wanted = imported.Paragraphs(wanted, paragraph)
		}
	}
	others := paragraphsOf(wanted)
	if !c.file.IsOwn { // Its columns may have come in another order.
		slices.Sort(paragraphs)
		slices.Sort(others)
	}
	if slices.Equal(paragraphs, others) {
		return present
	}
	return wanted
}

func paragraphsOf(text string) []string {
	return strings.Split(strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)), "\n\n")
}

// compareDates lets the file's one date take the board's other along, as a task can't end before it starts.
func (c *change) compareDates(task *listing.Task) {
	start, due := task.Start, task.Due
	if c.source.Gives(imported.GivenStart) {
		start = c.source.Start
	}
	if c.source.Gives(imported.GivenDue) {
		due = c.source.Due
	}
	if !day.InOrder(start, due) && c.source.Gives(imported.GivenDue) {
		start = due
	} else if !day.InOrder(start, due) {
		due = start
	}
	c.fields.Start, c.fields.Due = c.differs(true, "start", task.Start, start), c.differs(true, "due", task.Due, due)
}

func (c *change) compareLabels(task *listing.Task) {
	folded := func(names []string) []string {
		return slices.Sorted(strings.SplitSeq(strings.ToLower(strings.Join(names, "\n")), "\n"))
	}
	if c.source.Gives(imported.GivenLabels) && !slices.Equal(folded(task.Labels), folded(c.source.Labels)) {
		c.fields.Labels = append([]string{}, c.source.Labels...) // Empty, unlike nil, clears.
		c.note("labels", inWords(task.Labels), inWords(c.source.Labels))
	}
}

func (c *comparison) compareValues(next *change, task *listing.Task) {
	next.fields.Values = map[string]string{}
	for _, source := range c.target.source.Fields {
		field := c.target.fields[source]
		if field == nil || next.source.Given == 0 || slices.Contains(next.source.UnreadFields, source) {
			continue
		}
		present, wanted := task.Values[listing.Field{Name: field.Name, Kind: field.Kind}], ""
		if i := slices.IndexFunc(next.source.Values, func(v imported.Value) bool { return v.Field == source }); i >= 0 {
			wanted = next.source.Values[i].Text
		}
		if !strings.EqualFold(present, wanted) {
			next.fields.Values[field.Name] = wanted
			next.note("field:"+field.Name, present, wanted)
		}
	}
}
