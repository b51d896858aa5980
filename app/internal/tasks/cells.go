package tasks

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// CellsRequest fills cells of the table with text, as it was typed there or pasted from a spreadsheet.
type CellsRequest struct {
	// Columns are "list", "assignee", "milestone", "priority", "start", "due", "estimate", "labels", or "field:" and a field's name.
	Columns []string  `json:"columns"`
	Rows    []CellRow `json:"rows"`
}

// CellRow has a task's text for each column. An empty one clears the cell.
type CellRow struct {
	Number int      `json:"number"`
	Texts  []string `json:"texts"`
}

// SetCells changes all of the cells or none.
func SetCells(tx *Tx, request CellsRequest) (say.Text, error) {
	numbers, texts := make([]int, len(request.Rows)), map[int][]string{}
	for i, row := range request.Rows {
		if numbers[i], texts[row.Number] = row.Number, row.Texts; len(row.Texts) != len(request.Columns) {
			return say.Text{}, fault.Invalid.New("Each row needs one text for each column.", "每一行都须为每一列提供文本。")
		}
	}
	if slices.Equal(request.Columns, []string{"list"}) && len(numbers) == 1 {
		if _, err := tx.markOrRetractTick(numbers, TaskFields{}, Move{List: values.OneLine(request.Rows[0].Texts[0])}, nil); err != nil {
			return say.Text{}, err
		}
	}
	name, err := tx.eachTask(numbers, tx.liveTask, func(task *store.Task) error {
		return aboutTask(task, tx.setCells(task, request.Columns, texts[task.Number]))
	})
	return say.New("Changed %s", "已修改%s", name), err
}

func (tx *Tx) setCells(task *store.Task, columns, texts []string) (err error) {
	fields, to := TaskFields{Values: map[string]string{}}, Move{}
	for i, column := range columns {
		text := values.OneLine(texts[i])
		if values.IsNoValue(text) && !slices.Contains([]string{"list", "labels"}, column) && !strings.HasPrefix(column, "field:") {
			text = ""
		}
		switch column {
		case "list":
			to.List = text
		case "assignee":
			fields.Assignee, err = &text, tx.requireOnePerson(text)
		case "milestone":
			fields.Milestone = &text
		case "priority":
			fields.Priority = new(cmp.Or(vocab.PriorityOf(text), text))
		case "start":
			err = Set(&fields.Start, &text, tx.dayInCell)
		case "due":
			err = Set(&fields.Due, &text, tx.dayInCell)
		case "estimate":
			fields.Estimate, err = &text, requireUnit(text)
		case "labels":
			fields.Labels = append([]string{}, values.SplitNames(text)...) // Empty, unlike nil, clears.
		default:
			fields.Values[strings.TrimPrefix(column, "field:")] = text
		}
		if err != nil {
			return err
		}
	}
	if fields.Due != nil && fields.Start == nil {
		if fields, err = withDue(fields, task, *fields.Due, false); err != nil {
			return err
		}
	}
	_, err = tx.edit(task, fields, to)
	return err
}

// dayInCell also reads a date as a spreadsheet shows it, if that can mean only one day.
func (tx *Tx) dayInCell(text string) (*string, error) {
	written, notADay := tx.ReadDay(text)
	if notADay == nil {
		return &written, nil
	}
	readings := day.Readings(text)
	meant := slices.Compact(slices.DeleteFunc(append(readings[:], day.ReadSpelled(text)), func(d day.Day) bool { return d == 0 }))
	switch len(meant) {
	case 0:
		return nil, notADay
	case 1:
		return new(meant[0].String()), nil
	}
	return nil, fault.Invalid.New("%s could be %s or %s. Write the year first.", "%s可能是 %s，也可能是 %s。请把年份写在前面。", say.Quote(text), meant[0], meant[1])
}

// requireUnit refuses a bare number, which is minutes to a script but days, hours or points in a spreadsheet.
func requireUnit(estimate string) error {
	if amount, err := strconv.ParseFloat(values.Plain(estimate), 64); err == nil && amount > 0 {
		return fault.Invalid.New("%[1]s needs a unit. Write %[2]sd for days, or %[2]sh for hours.", "%[1]s缺少单位。请写成 %[2]s天 或 %[2]s小时。", say.Quote(estimate), estimate)
	}
	return nil
}

// requireOnePerson keeps a list of names, or a stray key, from becoming a new person.
func (tx *Tx) requireOnePerson(text string) error {
	switch _, unknown := tx.FindPerson(text); {
	case unknown == nil, text == "":
		return nil
	case len(values.SplitNames(text)) > 1:
		return fault.Invalid.New("%s names several people, and a task has one assignee.", "%s包含多人，而一个任务只能有一位负责人。", say.Quote(text))
	case !strings.ContainsFunc(text, unicode.IsLetter):
		return unknown
	}
	return nil
}
