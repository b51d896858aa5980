package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"slipway/app/internal/foreign"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/store"
)

var (
	yesWords  = strings.Fields(`yes y true 1 x ✓ ✔ ✅ ☑ √ 100% 是`)
	noWords   = strings.Fields(`no n false 0 ☐ ✗ × 0% 否`)
	openNames = strings.Fields(`todo open new backlog pending notstarted incomplete notdone 待办 未完成 未开始 待处理`)
	// noValue is what people and programs write in a cell that has none.
	noValue    = []string{"-", "–", "—", "/", "n/a", "#n/a", "na", "nan", "null", "none", "no priority", "tbd", "无", "待定"}
	priorities = map[string]synonyms{
		"urgent": {"urgent, P0, critical, highest, blocker", "紧急, 最高"},
		"high":   {"high, P1, major, important, must", "高, 较高, 重要"},
		"medium": {"medium, P2, med, normal, should", "中, 普通, 一般"},
		"low":    {"low, P3, P4, lowest, minor, trivial, could", "低, 较低, 最低"},
	}
	// listed is one of several names in a cell. It is in quotes if it holds a separator.
	listed = regexp.MustCompile(`"((?:[^"]|"")+)"|[^` + listSeparators + `\s][^` + listSeparators + `]*`)
	// With three digits after it, a comma could as well separate thousands.
	decimalComma = regexp.MustCompile(`^([+-]?\d+),(\d{1,2}|\d{4,})(\D*)$`)
)

const listSeparators = ",;，；、\n"

// readCell takes a cell that is not blank. One that can't be read is reported, and kept in the description.
func (r *reader) readCell(e *entry, index int, cell string) {
	column := r.columns[index]
	switch column.Role {
	case id:
		e.id = cell
	case marker:
		e.Marker = cell
	case list:
		e.List = e.board.listNamed(cell)
	case labels:
		e.Labels = append(e.Labels, names(cell)...)
	case selectField:
		e.addValue(index, column, cell)
	case text:
		e.Description = foreign.WithDetail(e.Description, column.Name, cell)
	case title, description, board, skip:
	default:
		if slices.Contains(noValue, values.Plain(cell)) {
			return
		}
		if expected := r.readValue(e, index, cell); expected != (say.Text{}) {
			e.Description = foreign.WithDetail(e.Description, column.Name, cell)
			r.warnKept(e, say.New("%s under %s is not %s", "%[2]s列的%[1]s不是%[3]s", say.Quote(cell), say.Quote(column.Name), expected))
		}
	}
}

// readValue returns what the cell should have been, if it isn't.
func (r *reader) readValue(e *entry, index int, cell string) (expected say.Text) {
	column, readable := r.columns[index], true
	switch column.Role {
	case parent:
		e.parent = cell
	case after:
		e.after = append(e.after, names(cell)...)
	case priority:
		e.Priority = priorityOf(cell)
		readable, expected = e.Priority != "", say.New("a priority", "优先级")
	case estimate:
		e.Estimate, readable = estimateOf(cell, column.Name)
		expected = say.New("an estimate", "有效的预估")
	case numberField:
		amount, err := values.Amount(withPoint(cell))
		if readable, expected = err == nil, say.New("a number such as 1200 or 2.5", "1200 或 2.5 这样的数字"); readable {
			e.addValue(index, column, values.FormatAmount(amount))
		}
	case done:
		var isDone bool
		if isDone, readable = tickOf(cell); readable {
			e.Done, e.ticked = isDone, true
		} else {
			readable, expected = r.readDate(e, completed, cell), say.New("yes or no", "“是”或“否”")
		}
	default:
		readable, expected = r.readDate(e, column.Role, cell), say.New("a date", "有效的日期")
	}
	if readable {
		return say.Text{}
	}
	return expected
}

func (r *reader) readDate(e *entry, role, cell string) bool {
	days := r.calendar.meanings(cell)
	if len(days) != 1 {
		return false
	}
	// Without a zone, noon in UTC is the same day nearly everywhere.
	instant := func() time.Time { return cmp.Or(foreign.Instant(cell), foreign.Instant(days[0]+"T12:00:00Z")) }
	switch role {
	case start:
		e.Start = days[0]
	case due:
		e.Due = days[0]
	case created:
		e.Created = instant()
	default:
		e.Completed, e.Done = instant(), e.Done || !e.ticked
	}
	return true
}

func (e *entry) addValue(index int, column Column, value string) {
	field := e.board.fields[index]
	if field == nil {
		field = &foreign.Field{Name: column.Name, Kind: column.Role}
		if named, _ := roleNamed(column.Name); named == selectField || named == numberField {
			field.Name, _ = cutRemark(column.Name)
		}
		e.board.fields[index], e.board.Fields = field, append(e.board.Fields, field)
	}
	if field.Kind == store.FieldSelect {
		field.Options = append(field.Options, value)
	}
	e.Values = append(e.Values, foreign.Value{Field: field, Text: value})
}

func (r *reader) keepAsText(e *entry, role, cell string, problem say.Text) {
	e.Description = foreign.WithDetail(e.Description, r.columns[slices.IndexFunc(r.columns, hasRole(role))].Name, cell)
	r.warnKept(e, problem)
}

func (r *reader) warnKept(e *entry, problem say.Text) {
	r.Warn(e.Row, say.New("%s, so that stays in the description.", "%s，因此只保留在描述中。", problem))
}

func tickOf(cell string) (isDone, known bool) {
	word, kind := strings.Trim(values.Plain(cell), "[] \ufe0f"), foreign.KindOf(cell)
	isDone = slices.Contains(yesWords, word) || kind == store.KindDone
	return isDone, isDone || word == "" || slices.Contains(noWords, word) || kind == store.KindDoing || isOpenName(cell)
}

func isOpenName(name string) bool { return slices.Contains(openNames, foreign.Bare(name)) }

// priorityOf also reads "High priority" and "P1 - High", by their first word.
func priorityOf(cell string) string {
	first, _, _ := strings.Cut(cell, " ")
	return cmp.Or(prioritiesByName[strings.TrimSuffix(foreign.Bare(cell), "优先级")], prioritiesByName[foreign.Bare(first)])
}

var prioritiesByName = func() map[string]string {
	byName := map[string]string{}
	for priority, words := range priorities {
		words.each(func(name string, _ int) { byName[name] = priority })
	}
	return byName
}()

// estimateOf gives a bare number the unit in its heading, as in "Estimate (hours)".
func estimateOf(cell, heading string) (minutes int, readable bool) {
	_, unit := cutRemark(heading)
	minutes, err := values.Estimate(withPoint(cell) + unit)
	if err != nil {
		minutes, err = values.Estimate(withPoint(cell))
	}
	return minutes, err == nil
}

func withPoint(number string) string { return decimalComma.ReplaceAllString(number, "$1.$2$3") }

func names(cell string) (all []string) {
	for _, match := range listed.FindAllStringSubmatch(cell, -1) {
		all = append(all, strings.TrimSpace(cmp.Or(strings.ReplaceAll(match[1], `""`, `"`), match[0])))
	}
	return all
}
