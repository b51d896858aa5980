package imported

import (
	"slices"

	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/parser"
)

// Report tells what was left out or changed. A warning's line is a row of a table.
type Report struct {
	warnings []parser.Warning
	tallies  []tally
}

type tally struct {
	what  say.Text
	count int
}

// Warn reports something about a row or, with 0, about the whole file.
func (r *Report) Warn(row int, message say.Text) {
	r.warnings = append(r.warnings, parser.Warning{Line: row, Message: message})
}

// WarnOf names the task, unless its row does.
func (r *Report) WarnOf(task *Task, message say.Text) {
	if task.Row == 0 {
		message = say.New("%s: %s", "%s：%s", say.Quote(task.Title), message)
	}
	r.Warn(task.Row, message)
}

// Count adds to a line of the report that ends in a number.
func (r *Report) Count(what say.Text, count int) {
	if i := slices.IndexFunc(r.tallies, func(t tally) bool { return t.what == what }); i >= 0 {
		r.tallies[i].count += count
	} else if count > 0 {
		r.tallies = append(r.tallies, tally{what, count})
	}
}

// LeaveOut counts things that are not imported.
func (r *Report) LeaveOut(en, zh string, count int) {
	r.Count(say.Text{EN: "Left out: " + en, ZH: "未导入：" + zh}, count)
}

// Warnings has the counts first, and then goes row by row.
func (r *Report) Warnings() []parser.Warning {
	all := make([]parser.Warning, 0, len(r.tallies)+len(r.warnings))
	for _, t := range r.tallies {
		all = append(all, parser.Warning{Message: say.New("%s (%d).", "%s（%d）。", t.what, t.count)})
	}
	all = append(all, r.warnings...)
	slices.SortStableFunc(all, func(a, b parser.Warning) int { return a.Line - b.Line })
	return all
}

// Copy returns a report that can grow apart from this one.
func (r *Report) Copy() Report { return Report{slices.Clone(r.warnings), slices.Clone(r.tallies)} }

// Day checks one of a task's dates. One that can't be read is reported, and kept in the description.
func (r *Report) Day(task *Task, text string) string {
	day, err := values.Day(text)
	if err != nil {
		r.WarnOf(task, say.New("%s is not a date, so it stays in the description.", "%s不是有效的日期，因此只保留在描述中。", say.Quote(text)))
		task.Description = Paragraphs(task.Description, text)
	}
	return day
}
