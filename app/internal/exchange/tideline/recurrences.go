package tideline

import (
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/recurrence"
)

// readRecurrences gives each rule to its live occurrence: the newest open card that it made, or else its first card.
func (r *reader) readRecurrences() {
	isOpen := func(task *imported.Task) bool { return task != nil && !task.Done && task.Trashed.IsZero() }
	newest := map[string]*imported.Task{}
	for _, card := range r.source.Cards {
		task, known := r.tasks[card.ID].Task, newest[card.RecurrenceID]
		if card.RecurrenceID != "" && isOpen(task) && (known == nil || !task.Created.Before(known.Created)) {
			newest[card.RecurrenceID] = task
		}
	}
	for _, source := range r.source.Recurrences {
		live := newest[source.ID]
		if live == nil {
			live = r.tasks[source.CardID].Task
		}
		switch rule := source.rule(); {
		case source.Enabled != nil && !*source.Enabled:
			r.LeaveOut("recurrences that are switched off", "已停用的重复规则", 1)
		case !isOpen(live):
			r.LeaveOut("recurrences with no open card", "没有未完成卡片的重复规则", 1)
		case rule == "":
			r.LeaveOut("recurrences that can't be read", "无法识别的重复规则", 1)
		default:
			live.Repeat = rule
		}
	}
}

// rule is "" if Slipway has none like it.
func (source repetition) rule() string {
	rule := recurrence.Rule{Every: 1}
	switch source.Frequency {
	case "daily":
		rule.Unit = recurrence.Day
	case "interval":
		rule.Unit, rule.Every = recurrence.Day, int(source.IntervalValue)
	case "monthly":
		rule.Unit = recurrence.Month
	case "weekly":
		rule.Unit = recurrence.Week
		for _, day := range source.Weekdays {
			if day < 0 || day > 6 {
				return ""
			}
			rule.Weekdays = append(rule.Weekdays, int(day))
		}
	}
	text, _ := recurrence.Canonical(rule.String())
	return text
}
