package sheet

import (
	"encoding/csv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

// Without this mark, Excel reads a file in the system's old encoding.
const byteOrderMark = "\ufeff"

// formula is text that a spreadsheet would compute, or that looks as if it had been guarded against that.
var formula = lazy.MustCompile(`^'*\s*[=+\-@]`)

func guard(cell string) string {
	if formula.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && formula.MatchString(cell) {
		return cell[1:]
	}
	return cell
}

func ownHeader(language say.Language) (header []string) {
	for _, h := range headings {
		header = append(header, h.names.First().In(language))
	}
	return header
}

func isOwnHeader(header []string) bool {
	header = header[:min(len(header), len(headings))]
	return slices.Equal(header, ownHeader(say.English)) || slices.Equal(header, ownHeader(say.Chinese))
}

// Export is tasks as a table, with their text as it is.
type Export struct {
	Columns []ExportColumn
	Rows    []ExportRow
}

// ExportColumn has a kind, so that a workbook can give its cells a type.
type ExportColumn struct {
	Name string
	Kind Kind
}

// ExportRow is a task. Its level counts from 0.
type ExportRow struct {
	Level int
	Cells []string
}

// Kind is what the cells of a column hold.
type Kind int

// The kinds of column. A Day is YYYY-MM-DD, an Instant is in ISO 8601, and a Length is an estimate such as 90m.
const (
	Text Kind = iota
	Title
	Number
	Day
	Instant
	Length
)

var kindsByRole = map[string]Kind{
	id: Number, parent: Number, title: Title, start: Day, due: Day, created: Instant, completed: Instant, estimate: Length, numberField: Number,
}

// Tabulate gives a row to each task that matched.
func Tabulate(tasks listing.Listing, language say.Language) (table Export) {
	columns := slices.Clone(headings)
	for _, h := range optionalHeadings {
		used := false
		tasks.EachMatch(func(task *listing.Task, _ int) { used = used || optionalCells(task)[h.role] != "" })
		if used {
			columns = append(columns, h)
		}
	}
	for _, h := range columns {
		table.Columns = append(table.Columns, ExportColumn{h.names.First().In(language), kindsByRole[h.role]})
	}
	for _, field := range tasks.Fields {
		name := say.New("%s (%s)", "%s（%s）", field.Name, fieldKinds[field.Kind]).In(language)
		table.Columns = append(table.Columns, ExportColumn{name, kindsByRole[field.Kind]})
	}
	levels := map[int]int{0: -1}
	tasks.EachMatch(func(task *listing.Task, above int) {
		levels[task.Number] = levels[above] + 1
		row, cells := ExportRow{Level: levels[task.Number]}, cellsOf(task, above, language)
		for _, h := range columns {
			row.Cells = append(row.Cells, cells[h.role])
		}
		for _, field := range tasks.Fields {
			row.Cells = append(row.Cells, task.Values[field])
		}
		table.Rows = append(table.Rows, row)
	})
	return table
}

// Write gives a table as CSV. Read takes it back.
func Write(tasks listing.Listing, language say.Language) (string, error) {
	table, rows := Tabulate(tasks, language), [][]string{nil}
	for _, column := range table.Columns {
		rows[0] = append(rows[0], guard(column.Name))
	}
	for _, row := range table.Rows {
		for i, column := range table.Columns {
			if column.Kind != Number {
				row.Cells[i] = guard(row.Cells[i])
			}
		}
		rows = append(rows, row.Cells)
	}
	text, err := inCSV(rows)
	return byteOrderMark + text, err
}

func inCSV(rows [][]string) (string, error) {
	var out strings.Builder
	writer := csv.NewWriter(&out)
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return out.String(), err
}

func cellsOf(task *listing.Task, above int, language say.Language) map[string]string {
	cells := map[string]string{
		id: strconv.Itoa(task.Number), title: task.Title, marker: task.Marker, description: task.Description,
		board: task.Board, list: task.List, priority: vocab.PriorityNames[task.Priority].First().In(language), start: task.Start, due: task.Due,
		repeat: task.Repeat, labels: values.JoinNames(task.Labels), created: task.CreatedAt, completed: task.CompletedAt,
		done: say.New("no", "否").In(language),
	}
	maps.Copy(cells, optionalCells(task))
	if task.Cancelled {
		cells[done] = vocab.StatusNames[vocab.Cancelled].First().In(language)
	} else if task.Done() {
		cells[done] = say.New("yes", "是").In(language)
	}
	if above != 0 {
		cells[parent] = strconv.Itoa(above)
	}
	if task.Estimate > 0 {
		cells[estimate] = values.FormatEstimate(task.Estimate)
	}
	var blockers []string
	for _, number := range task.BlockedBy {
		blockers = append(blockers, strconv.Itoa(number))
	}
	cells[after] = strings.Join(blockers, "; ") // "1, 2" could be taken for a number.
	return cells
}

func optionalCells(task *listing.Task) map[string]string {
	var fromParent []string
	if task.Assignee != "" && task.AssigneeID == "" {
		fromParent = append(fromParent, task.Assignee)
	}
	if task.Milestone != "" && task.MilestoneID == "" {
		fromParent = append(fromParent, task.Milestone)
	}
	return map[string]string{
		assignee: values.JoinNames([]string{task.Assignee}), milestone: task.Milestone, outsideKey: task.OutsideKey, link: task.Link,
		inherited: values.JoinNames(fromParent),
	}
}
