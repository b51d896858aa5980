package sheet

import (
	"slices"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

var (
	yesWords = strings.Fields(`yes y true 1 x ✓ ✔ ✅ ☑ √ 100% 是 wahr ja vrai oui verdadero sí vero verdadeiro waar`)
	noWords  = strings.Fields(`no n false 0 ☐ ✗ × 0% 否 falsch nein faux non falso onwaar`)
	// eitherEnd has the headers that a plan puts over its deadlines, and a record over the days that work ended.
	eitherEnd = strings.Fields(`完成时间 完成日期 completiondate`)
	// sections are lists that a task stays in when it is done, so they say nothing of its state.
	sections = strings.Fields(`section sectioncolumn bucket bucketname 分组`)
)

// yesOrNo reads a cell that is only a tick, and no status.
func yesOrNo(cell string) (isYes, known bool) {
	word := strings.Trim(values.Plain(cell), "[] \ufe0f")
	isYes = slices.Contains(yesWords, word)
	return isYes, isYes || word == "" || slices.Contains(noWords, word)
}

func statusOf(cell string) (isDone, known bool) {
	status := vocab.StatusOf(cell)
	return status == vocab.Done || status == vocab.Cancelled, status != vocab.Unknown
}

func tickOf(cell string) (isDone, known bool) {
	if isDone, known = yesOrNo(cell); known {
		return isDone, true
	}
	return statusOf(cell)
}

// stateColumns returns the columns that can say whether a row is done, the weightiest first.
func (r *reader) stateColumns() (columns []int) {
	for _, role := range []string{done, list, text, selectField} {
		for i, column := range r.columns {
			if named, _ := roleNamed(column.Name); column.Role == role && (role == done || role == list || named == list) {
				columns = append(columns, i)
			}
		}
	}
	return columns
}

// stateOf is what a row says of itself, apart from its dates.
func (r *reader) stateOf(row row) (isDone, known bool) {
	for _, i := range r.states {
		read := statusOf
		if r.columns[i].Role == done {
			read = tickOf
		}
		cell := r.cell(row, i)
		if isDone, known = read(cell); known && cell != "" && (isDone || !slices.Contains(sections, bareHeader(r.columns[i].Name))) {
			return isDone, true
		}
	}
	return false, false
}

// isCancelled reports whether one of a row's states is "won't do".
func (r *reader) isCancelled(row row) bool {
	return slices.ContainsFunc(r.states, func(i int) bool { return vocab.StatusOf(r.cell(row, i)) == vocab.Cancelled })
}

// readCancelled takes a yes, a word such as "won't do", or the day on which that was decided. Any other resolution is none.
func (r *reader) readCancelled(e *entry, cell string) {
	isYes, _ := yesOrNo(cell)
	if days := r.calendar.meanings(cell); len(days) > 0 {
		isYes, e.Completed = true, instantOf(cell, days[0])
	}
	e.Cancelled = isYes || vocab.StatusOf(cell) == vocab.Cancelled
}

// pairEnds reads 完成时间 as the deadline where it stands beside 实际完成时间.
func (r *reader) pairEnds() {
	planned := slices.IndexFunc(r.columns, isEitherEnd)
	actual := slices.IndexFunc(r.columns, func(c Column) bool {
		named, _ := roleNamed(c.Name)
		return named == completed && !isEitherEnd(c)
	})
	if planned < 0 || actual < 0 || r.has(due) {
		return
	}
	if holder := slices.IndexFunc(r.columns, hasRole(completed)); holder >= 0 {
		r.columns[holder].Role = text
	}
	r.columns[planned].Role, r.columns[actual].Role = due, completed
}

func isEitherEnd(c Column) bool { return slices.Contains(eitherEnd, bareHeader(c.Name)) }

// settleEnd takes a table's only end date as the due date, unless each row that has one is done by then.
func (r *reader) settleEnd() {
	i := slices.IndexFunc(r.columns, hasRole(completed))
	if i < 0 || r.has(due) || r.columns[i].chosen || !isEitherEnd(r.columns[i]) {
		return
	}
	if slices.ContainsFunc(r.rows, func(row row) bool {
		isDone, _ := r.stateOf(row)
		cell := r.cell(row, i)
		return r.calendar.days[cell] != [3]string{} && (!isDone || r.isFuture(cell))
	}) {
		r.columns[i].Role = due
		r.Warn(0, say.New("%s is read as the due date, as not all of its rows are done.", "%s列按截止日期读取，因为并非各行都已完成。", say.Quote(r.columns[i].Name)))
	}
}

func (r *reader) isFuture(cell string) bool {
	days := r.calendar.meanings(cell)
	if instant := imported.Instant(cell); !instant.IsZero() {
		days = []string{instant.In(r.now.Location()).Format(time.DateOnly)}
	}
	return len(days) > 0 && slices.Min(days) > r.now.Format(time.DateOnly)
}

// complete ticks a task by the time of its completion, or returns why that can't be one.
func (r *reader) complete(e *entry, cell string, at time.Time) (problem say.Text) {
	if isDone, known := r.stateOf(*e.source); known && !isDone {
		if r.updates && r.isOwn {
			return say.Text{} // The row was reopened, and still has the time that it was exported with.
		}
		return say.New("can't be when an open task was completed", "不可能是未完成任务的完成时间")
	} else if r.isFuture(cell) {
		return say.New("is in the future and can't be when it was completed", "尚未到来，不可能是完成时间")
	}
	e.Completed, e.Done = at, true
	return say.Text{}
}
