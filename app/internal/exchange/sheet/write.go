package sheet

import (
	"encoding/csv"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

// Without this mark, Excel reads a file in the system's old encoding.
const byteOrderMark = "\ufeff"

// formula is text that a spreadsheet would compute, or that looks as if it had been guarded against that.
var formula = regexp.MustCompile(`^'*\s*[=+\-@]`)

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

// Write gives a row to each task that matched. Read takes it back.
func Write(tasks listing.Listing, language say.Language) (string, error) {
	header, columns := ownHeader(language), slices.Clone(headings)
	for _, h := range optionalHeadings {
		used := false
		tasks.EachMatch(func(task *listing.Task, _ int) { used = used || optionalCells(task)[h.role] != "" })
		if used {
			header, columns = append(header, h.names.First().In(language)), append(columns, h)
		}
	}
	for _, field := range tasks.Fields {
		header = append(header, guard(say.New("%s (%s)", "%s（%s）", field.Name, fieldKinds[field.Kind]).In(language)))
	}
	rows := [][]string{header}
	tasks.EachMatch(func(task *listing.Task, above int) {
		cells := cellsOf(task, above, language)
		var row []string
		for _, h := range columns {
			row = append(row, guard(cells[h.role]))
		}
		for _, field := range tasks.Fields {
			if value := task.Values[field]; field.Kind == numberField {
				row = append(row, value)
			} else {
				row = append(row, guard(value))
			}
		}
		rows = append(rows, row)
	})
	var out strings.Builder
	out.WriteString(byteOrderMark)
	writer := csv.NewWriter(&out)
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return out.String(), err
}

func cellsOf(task *listing.Task, above int, language say.Language) map[string]string {
	cells := map[string]string{
		id: strconv.Itoa(task.Number), title: task.Title, marker: task.Marker, description: task.Description,
		board: task.Board, list: task.List, priority: vocab.PriorityNames[task.Priority].First().In(language), start: task.Start, due: task.Due,
		repeat: task.Repeat, labels: joinNames(task.Labels), created: task.CreatedAt, completed: task.CompletedAt,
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
	return map[string]string{assignee: joinNames([]string{task.Assignee}), milestone: task.Milestone}
}

func joinNames(names []string) string {
	quoted := slices.Clone(names)
	for i, name := range names {
		if strings.ContainsAny(name, listSeparators+`"`) {
			quoted[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
		}
	}
	return strings.Join(quoted, ", ")
}
