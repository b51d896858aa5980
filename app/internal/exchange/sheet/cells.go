package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/recurrence"
	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// rounded is what a spreadsheet makes of a long number.
var rounded = lazy.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$`)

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
	case outsideKey:
		e.Key = cell
	case comment:
		r.readComment(e, cell)
	case subtasks:
		for _, name := range strings.FieldsFunc(cell, func(c rune) bool { return c == ';' || c == '；' || c == '\n' }) {
			if !isBlank(name) {
				r.add(&entry{Task: &imported.Task{Row: e.Row, Title: name}, board: e.board, group: e, isItem: true})
			}
		}
	case marker:
		e.Marker = cell
	case list:
		if r.isOwn || vocab.StatusOf(cell) != vocab.Cancelled { // In Slipway that is a state, and no list.
			e.List = e.board.listNamed(cell)
		}
	case labels:
		e.Labels = append(e.Labels, values.SplitNames(cell)...)
	case selectField:
		e.addValue(index, column, cell)
	case text:
		e.Description = imported.WithDetail(e.Description, column.Name, cell)
	case title, description, board, group, skip:
	default:
		if values.IsNoValue(cell) {
			return
		}
		if problem := r.readValue(e, index, cell); problem != (say.Text{}) {
			r.noteUnread(e, index)
			r.keepCell(e, column, cell, problem)
		}
	}
}

func isNot(en, zh string) say.Text { return say.Text{EN: "is not " + en, ZH: "不是" + zh} }

// readValue returns what is wrong with the cell, as the end of a sentence about it.
func (r *reader) readValue(e *entry, index int, cell string) (problem say.Text) {
	switch column := r.columns[index]; column.Role {
	case parent:
		e.parent = cell
	case after:
		e.after = append(e.after, cell)
	case assignee:
		people := values.SplitNames(cell)
		if e.Assignee = cmp.Or(people...); len(people) > 1 {
			r.keep(e, column.Name, cell)
			r.Warn(e.Row, say.New("%s under %s names several people, of whom the first gets the task.", "%[2]s列的%[1]s包含多人，任务只分配给第一位。", say.Quote(cell), say.Quote(column.Name)))
		}
	case link:
		var err error
		if e.Link, err = values.Link(cell); err != nil {
			return isNot("a web address", "网址")
		}
	case cancelled:
		r.readCancelled(e, cell)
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
	switch role {
	case start:
		e.Start = days[0]
	case due:
		e.Due = days[0]
	case created:
		e.Created = instantOf(cell, days[0])
	default:
		return r.complete(e, cell, instantOf(cell, days[0]))
	}
	return say.Text{}
}

// instantOf takes noon in UTC for a cell with no zone, as that is the same day nearly everywhere.
func instantOf(cell, day string) time.Time {
	return cmp.Or(imported.Instant(cell), imported.Instant(day+"T12:00:00Z"))
}

// signedComment is a day, a time, an author and a text, as Jira writes them.
var signedComment = lazy.MustCompile(`(?s)^([^;\n]*\d:\d\d[^;\n]*);([^;\n]*);(.*)`)

func (r *reader) readComment(e *entry, cell string) {
	comment := imported.Comment{Text: cell}
	if parts := signedComment.FindStringSubmatch(cell); parts != nil && r.profile.signsComments {
		comment.Author, comment.Text = parts[2], parts[3]
		if days := newCalendar(parts[1:2], "").meanings(parts[1]); len(days) == 1 {
			comment.At = instantOf(parts[1], days[0])
		}
	}
	if !isBlank(comment.Text) {
		e.Comments = append(e.Comments, comment)
	}
}

func (b *boardState) fieldFor(index int, column Column) *imported.Field {
	field := b.fields[index]
	if field == nil {
		field = &imported.Field{Name: cmp.Or(column.field, column.Name), Kind: column.Role}
		if named, _ := roleNamed(column.Name); named == selectField || named == numberField {
			field.Name, _ = cutRemark(column.Name)
		}
		b.fields[index], b.Fields = field, append(b.Fields, field)
	}
	return field
}

func (e *entry) addValue(index int, column Column, value string) {
	field := e.board.fieldFor(index, column)
	if field.Kind == store.FieldSelect {
		field.Options = append(field.Options, value)
	}
	e.Values = append(e.Values, imported.Value{Field: field, Text: value})
}

func (r *reader) keepCell(e *entry, column Column, cell string, problem say.Text) {
	r.keep(e, column.Name, cell)
	r.warnKept(e, say.New("%s under %s %s", "%[2]s列的%[1]s%[3]s", say.Quote(cell), say.Quote(column.Name), problem))
}

func (r *reader) keepAsText(e *entry, role, cell string, problem say.Text) {
	e.unread |= fieldsByRole[role]
	r.keep(e, r.columns[slices.IndexFunc(r.columns, hasRole(role))].Name, cell)
	r.warnKept(e, problem)
}

// keep sets a cell aside in an update, as a mistake in it must not change the description of a task that is there.
func (r *reader) keep(e *entry, name, cell string) {
	if r.updates {
		e.Unread = imported.WithDetail(e.Unread, name, cell)
	} else {
		e.Description = imported.WithDetail(e.Description, name, cell)
	}
}

func (r *reader) warnKept(e *entry, problem say.Text) {
	if r.updates {
		r.Warn(e.Row, say.New("%s, so that changes nothing. A new task keeps it in the description.", "%s，因此不会更改该字段；新任务会把它保留在描述中。", problem))
		return
	}
	r.Warn(e.Row, say.New("%s, so that stays in the description.", "%s，因此只保留在描述中。", problem))
}

// leadingPriority is a first word that what follows can't turn round, as "not" does in "Must not": a code such as P1,
// or a word with a harmless second one, or with a remark that is set off from it.
var leadingPriority = lazy.MustCompile(`^[^\pL\pN]*(?:(p\d)\b|(\pL+)(?:[ -](?:priority|prio|haves?|do|fix))?(?:$|[:(,]|\s+[^\pL\pN\s]))`)

// priorityOf also reads "High priority" and "P1 - High", by their first word.
func priorityOf(cell string) string {
	priority := vocab.PriorityOf(strings.TrimSuffix(vocab.Bare(cell), "优先级"))
	if parts := leadingPriority.FindStringSubmatch(values.Plain(cell)); priority == "" && parts != nil {
		return vocab.PriorityOf(cmp.Or(parts[1], parts[2]))
	}
	return priority
}
