package report

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"

	"slipway/app/internal/planning"
	"slipway/app/internal/report/chart"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/store"
)

const (
	// A milestone further off than this would squeeze the past into a corner of the burn-up.
	furthestAhead = 120
	// The report's Gantt chart goes as deep as it can in two pages.
	rowsInPage, mostPlanRows = 36, 72
)

var errNoDates = fault.Invalid.New("No task has a date yet, so there is no plan to draw.", "任务都还没有日期，无法绘制计划。")

func burnUpChart(b views.BurnUp, w words) chart.BurnUp {
	first, last := b.Days[0], b.Days[len(b.Days)-1]
	c := chart.BurnUp{
		First: day.Parse(first.Day), Name: w.day, Today: w.say("Today", "今天"),
		WithDay:    func(label string, d day.Day) string { return w.say("%s, %s", "%s，%s", label, w.day(d)) },
		ScopeLabel: w.say("Scope %d", "范围 %d", last.Scope), DoneLabel: w.say("Done %d", "已完成 %d", last.Done),
		Description: w.say("Since %s, the scope has gone from %d to %d, and the tasks done from %d to %d.",
			"自%s以来，范围从 %d 个任务变为 %d 个，已完成的任务从 %d 个变为 %d 个。", w.day(day.Parse(first.Day)), first.Scope, last.Scope, first.Done, last.Done),
	}
	for _, d := range b.Days {
		c.Scope, c.Done = append(c.Scope, d.Scope), append(c.Done, d.Done)
	}
	for _, version := range b.Versions {
		if _, tasks, _ := growth(version); tasks != 0 && !b.Filtered {
			c.Changes = append(c.Changes, chart.Mark{Day: version.Day, Label: w.say("Version %d: %+d", "第 %d 版：%+d", version.Number, tasks)})
		}
	}
	done := last.Done
	for _, m := range slices.SortedStableFunc(slices.Values(b.Milestones), func(a, b planning.MilestoneForecast) int { return cmp.Compare(a.Forecast, b.Forecast) }) {
		due, ends := day.Parse(m.Milestone.Due), day.Parse(m.Forecast)
		if due >= c.First && due <= w.today+furthestAhead {
			c.Milestones = append(c.Milestones, chart.Mark{Day: due, Label: m.Milestone.Name, Late: m.LateDays > 0})
		}
		if done += m.Tasks - m.Done; ends >= w.today && ends <= w.today+furthestAhead && !b.Filtered {
			c.Forecast = append(c.Forecast, chart.Point{Day: ends, Count: done})
		}
	}
	return c
}

func planOf(tx *tasks.Tx, query views.Query, w words) (plan chart.Gantt, err error) {
	gantt, err := views.GetGantt(tx, views.GanttRequest{Query: query})
	if err != nil {
		return plan, err
	}
	rows := gantt.Groups[0].Rows
	numbers := make([]int, len(rows))
	for i, row := range rows {
		numbers[i] = row.Number
	}
	cards, noCards := cardsOf(tx, numbers)
	names, noNames := tx.Names()
	milestones, noMilestones := views.Forecasts(tx, query)
	plan = chart.Gantt{Today: w.today, Month: w.say("Jan 2006", "2006年1月")}
	for _, row := range rows {
		plan.Rows = append(plan.Rows, planRow(row, cards[row.Number], names, w.today))
	}
	for _, link := range gantt.Links {
		if link.Kind == store.Blocks {
			plan.Links = append(plan.Links, chart.Link{From: link.From, To: link.To, Conflict: link.Conflict})
		}
	}
	for _, m := range milestones {
		if m.Milestone.Due != "" {
			plan.Milestones = append(plan.Milestones, chart.Mark{Day: day.Parse(m.Milestone.Due), Label: m.Milestone.Name, Late: m.LateDays > 0})
		}
	}
	if undated := len(gantt.Groups[1].Rows); undated > 0 {
		plan.Note = w.say("Not shown: %s with no date.", "未显示 %s，因为没有日期。", countTasks(undated))
	}
	return plan, cmp.Or(noCards, noNames, noMilestones)
}

func planRow(row views.Row, card store.Card, names map[string]string, today day.Day) chart.Row {
	r := chart.Row{
		Number: row.Number, Level: row.Level, Title: titleOf(card), Person: names[card.AssigneeID],
		Span: chart.Span{First: day.Parse(row.First), Last: day.Parse(row.Last)}, Summary: card.Leaves > 0, Cancelled: card.Cancelled,
		Late: card.LateLeaves > 0 || !card.Done && card.Due != "" && day.Parse(card.Due) < today,
	}
	if r.Progress = float64(card.DoneLeaves) / float64(max(card.Leaves, 1)); card.Done {
		r.Progress = 1
	}
	if row.Baseline != nil && row.Baseline.Slip != 0 {
		r.Baseline, r.Slip = chart.Span{First: day.Parse(row.Baseline.First), Last: day.Parse(row.Baseline.Last)}, fmt.Sprintf("%+d", row.Baseline.Slip)
	}
	return r
}

// planFigure comes in pages, as a browser can't break one picture across two.
func (w writer) planFigure() (figure, error) {
	plan, err := planOf(w.tx, w.Query, w.words)
	f := figure{Title: w.say("The plan", "计划"), Note: plan.Note}
	rows := upperRows(plan.Rows)
	if hidden := len(plan.Rows) - len(rows); hidden > 0 {
		f.Note = w.sentences(w.say("For lack of room, the chart leaves out %s.", "篇幅所限，图中省略了 %s。", countTasks(hidden)), plan.Note)
	}
	plan.Rows, plan.Note, plan.Description = rows, "", f.Title
	for _, page := range plan.DrawPages(chart.Paper, rowsInPage) {
		f.Pages = append(f.Pages, template.HTML(page))
	}
	return f, err
}

// upperRows keeps as many whole levels as fit.
func upperRows(rows []chart.Row) []chart.Row {
	for rows = slices.Clone(rows); len(rows) > mostPlanRows; {
		deepest := slices.MaxFunc(rows, func(a, b chart.Row) int { return a.Level - b.Level }).Level
		if deepest == 0 {
			return rows[:mostPlanRows]
		}
		rows = slices.DeleteFunc(rows, func(r chart.Row) bool { return r.Level == deepest })
	}
	return rows
}
