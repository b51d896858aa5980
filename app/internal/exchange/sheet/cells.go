package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/recurrence"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

var (
	// noValue is what people and programs write in a cell that has none.
	noValue = []string{"-", "–", "—", "/", "n/a", "#n/a", "na", "nan", "null", "none", "no priority", "tbd", "无", "無", "待定"}
	// listed is one of several names in a cell. It is in quotes if it holds a separator.
	listed = regexp.MustCompile(`"((?:[^"]|"")+)"|[^` + listSeparators + `\s][^` + listSeparators + `]*`)
	// rounded is what a spreadsheet makes of a long number.
	rounded = regexp.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$`)
)

const listSeparators = ",;，；、\n"

// readCell takes a cell that is not blank. One that can't be read is reported, and kept in the description.
func (r *reader) readCell(e *entry, index int, cell string) {
	column := r.columns[index]
	switch column.Role {
	case id:
		if rounded.MatchString(cell) {
			r.keepCell(e, column, cell, say.New("is an id that a spreadsheet has rounded", "是被表格软件舍入过的编号"))
		} else {
			e.id = cell
		}
	case marker:
		e.Marker = cell
	case list:
		if r.isOwn || vocab.StatusOf(cell) != vocab.Cancelled { // In Slipway that is a state, and no list.
			e.List = e.board.listNamed(cell)
		}
	case labels:
		e.Labels = append(e.Labels, names(cell)...)
	case selectField:
		e.addValue(index, column, cell)
	case text:
		e.Description = imported.WithDetail(e.Description, column.Name, cell)
	case title, description, board, skip:
	default:
		if isNoValue(cell) {
			return
		}
		if problem := r.readValue(e, index, cell); problem != (say.Text{}) {
			r.keepCell(e, column, cell, problem)
		}
	}
}

func isNoValue(cell string) bool { return slices.Contains(noValue, values.Plain(cell)) }

func isNot(en, zh string) say.Text { return say.Text{EN: "is not " + en, ZH: "不是" + zh} }

// readValue returns what is wrong with the cell, as the end of a sentence about it.
func (r *reader) readValue(e *entry, index int, cell string) (problem say.Text) {
	switch column := r.columns[index]; column.Role {
	case parent:
		e.parent = cell
	case after:
		e.after = append(e.after, cell)
	case assignee:
		people := names(cell)
		if e.Assignee = cmp.Or(people...); len(people) > 1 {
			return say.New("names several people, of whom the first gets the task", "包含多人，任务只分配给第一位")
		}
	case milestone:
		e.Milestone = cell
	case level:
		depth, err := strconv.Atoi(keyOf(cell))
		if err != nil || depth < 0 {
			return isNot("a level such as 1 or 2", "1 或 2 这样的层级")
		}
		e.level = depth + 1
	case priority:
		if e.Priority = priorityOf(cell); e.Priority == "" {
			return isNot("a priority", "优先级")
		}
	case repeat:
		var err error
		if e.Repeat, err = recurrence.Canonical(cell); err != nil {
			return isNot("a way to repeat", "有效的重复规则")
		}
	case estimate:
		return r.readEstimate(e, column, cell)
	case numberField:
		return e.readNumber(index, column, cell)
	case done:
		isDone, known := tickOf(cell)
		if !known {
			return r.readDate(e, completed, cell, isNot("yes or no", "“是”或“否”"))
		}
		e.Done, e.ticked = isDone, true
	default:
		return r.readDate(e, column.Role, cell, isNot("a date", "有效的日期"))
	}
	return say.Text{}
}

func (r *reader) readDate(e *entry, role, cell string, otherwise say.Text) (problem say.Text) {
	days := r.calendar.meanings(cell)
	if len(days) != 1 {
		return cmp.Or(r.calendar.problem(cell), otherwise)
	}
	// Without a zone, noon in UTC is the same day nearly everywhere.
	instant := func() time.Time { return cmp.Or(imported.Instant(cell), imported.Instant(days[0]+"T12:00:00Z")) }
	switch role {
	case start:
		e.Start = days[0]
	case due:
		e.Due = days[0]
	case created:
		e.Created = instant()
	default:
		return r.complete(e, cell, instant())
	}
	return say.Text{}
}

func (e *entry) addValue(index int, column Column, value string) {
	field := e.board.fields[index]
	if field == nil {
		field = &imported.Field{Name: column.Name, Kind: column.Role}
		if named, _ := roleNamed(column.Name); named == selectField || named == numberField {
			field.Name, _ = cutRemark(column.Name)
		}
		e.board.fields[index], e.board.Fields = field, append(e.board.Fields, field)
	}
	if field.Kind == store.FieldSelect {
		field.Options = append(field.Options, value)
	}
	e.Values = append(e.Values, imported.Value{Field: field, Text: value})
}

func (r *reader) keepCell(e *entry, column Column, cell string, problem say.Text) {
	e.Description = imported.WithDetail(e.Description, column.Name, cell)
	r.warnKept(e, say.New("%s under %s %s", "%[2]s列的%[1]s%[3]s", say.Quote(cell), say.Quote(column.Name), problem))
}

func (r *reader) keepAsText(e *entry, role, cell string, problem say.Text) {
	e.Description = imported.WithDetail(e.Description, r.columns[slices.IndexFunc(r.columns, hasRole(role))].Name, cell)
	r.warnKept(e, problem)
}

func (r *reader) warnKept(e *entry, problem say.Text) {
	r.Warn(e.Row, say.New("%s, so that stays in the description.", "%s，因此只保留在描述中。", problem))
}

// leadingPriority is a first word that what follows can't turn round, as "not" does in "Must not": a code such as P1,
// or a word with a harmless second one, or with a remark that is set off from it.
var leadingPriority = regexp.MustCompile(`^[^\pL\pN]*(?:(p\d)\b|(\pL+)(?:[ -](?:priority|prio|haves?|do|fix))?(?:$|[:(,]|\s+[^\pL\pN\s]))`)

// priorityOf also reads "High priority" and "P1 - High", by their first word.
func priorityOf(cell string) string {
	priority := vocab.PriorityOf(strings.TrimSuffix(vocab.Bare(cell), "优先级"))
	if parts := leadingPriority.FindStringSubmatch(values.Plain(cell)); priority == "" && parts != nil {
		return vocab.PriorityOf(cmp.Or(parts[1], parts[2]))
	}
	return priority
}

func names(cell string) (all []string) {
	for _, match := range listed.FindAllStringSubmatch(cell, -1) {
		all = append(all, strings.TrimSpace(cmp.Or(strings.ReplaceAll(match[1], `""`, `"`), match[0])))
	}
	return all
}
