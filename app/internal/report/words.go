package report

import (
	"strconv"
	"strings"

	"slipway/app/internal/planning"
	"slipway/internal/day"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// words writes the phrases of a report in one language.
type words struct {
	language say.Language
	today    day.Day
}

func (w words) say(en, zh string, args ...any) string { return say.New(en, zh, args...).In(w.language) }

func countTasks(n int) say.Text { return say.Count(n, "task", "tasks", "个任务") }

func (w words) wontDo() string { return w.say("Won't do", "不做") }

func (w words) date(d day.Day) string {
	return d.Time().Format(w.say("Jan 2, 2006", "2006年1月2日"))
}

// day leaves out the year, if it is this one.
func (w words) day(d day.Day) string {
	if d.Time().Year() != w.today.Time().Year() {
		return w.date(d)
	}
	return d.Time().Format(w.say("Jan 2", "1月2日"))
}

// work writes a total in one unit, to a tenth of it.
func (w words) work(minutes int) string {
	size, one, many, zh := vocab.MinutesInDay, "day", "days", "天"
	if minutes < size {
		size, one, many, zh = vocab.MinutesInHour, "hour", "hours", "小时"
	}
	amount := strings.TrimSuffix(strconv.FormatFloat(float64(minutes)/float64(size), 'f', 1, 64), ".0")
	if amount == "1" {
		many = one
	}
	return amount + " " + w.say(many, zh)
}

func (w words) list(items []string) string { return strings.Join(items, w.say(", ", "、")) }

func (w words) sentences(all ...string) string {
	return strings.TrimSpace(strings.Join(all, w.say(" ", "")))
}

func (w words) boards(boards []store.Board) string {
	if len(boards) == 0 || len(boards) > 3 {
		return say.Count(len(boards), "board", "boards", "个看板").In(w.language)
	}
	names := make([]string, len(boards))
	for i, board := range boards {
		names[i] = board.Name
	}
	return w.list(names)
}

// verdict is a sentence with no full stop, as in "Beta is 3 working days late".
func (w words) verdict(m planning.MilestoneForecast) string {
	name := m.Milestone.Name
	switch {
	case m.Tasks == 0:
		return w.say("%s has no tasks", "%s 还没有任务", name)
	case m.Forecast == "":
		return w.say("%s is done", "%s 已完成", name)
	case m.Milestone.Due == "":
		return w.say("%s should end on %s", "%s 预计%s完成", name, w.day(day.Parse(m.Forecast)))
	case m.LateDays > 0:
		return w.say("%s is %s late", "%s 预计晚 %s", name, say.Count(m.LateDays, "working day", "working days", "个工作日"))
	}
	return w.say("%s is on time", "%s 可按期完成", name)
}

// grounds gives the figures behind a verdict.
func (w words) grounds(m planning.MilestoneForecast) string {
	var parts []string
	if m.Milestone.Due != "" {
		parts = append(parts, w.say("due %s", "%s截止", w.day(day.Parse(m.Milestone.Due))))
	}
	if m.Milestone.Due != "" && m.Forecast != "" {
		parts = append(parts, w.say("forecast %s", "预计%s完成", w.day(day.Parse(m.Forecast))))
	}
	if m.Tasks > 0 {
		parts = append(parts, w.say("%d of %d done", "已完成 %d/%d", m.Done, m.Tasks))
	}
	if m.Unestimated > 0 {
		parts = append(parts, w.say("%d with no estimate", "%d 个没有预估", m.Unestimated))
	}
	return strings.Join(parts, w.say(", ", "，"))
}
