// Package recurrence reads and writes the rules by which tasks repeat, and finds their next days.
package recurrence

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"slipway/app/internal/values"
	"slipway/internal/say"
)

// The units of a rule.
const (
	Day   = "day"
	Week  = "week"
	Month = "month"
	Year  = "year"
)

// Rule says how a task repeats. In the zero value it doesn't.
type Rule struct {
	Every int    `json:"every"`
	Unit  string `json:"unit"`
	// Weekdays count from 0 for Sunday, and are sorted. Only weeks have any, and months with an Nth.
	Weekdays []int `json:"weekdays,omitempty"`
	// Nth picks one of a month's days or, if there are Weekdays, one of those. It counts from 1, and -1 is the last.
	Nth int `json:"nth,omitempty"`
	// AfterDone counts from the day of finishing, in place of the due date.
	AfterDone bool `json:"afterDone"`
	// Until is the last day on which one can be due, or "".
	Until string `json:"until"`
}

var units = map[string]struct{ adverb, one, many string }{
	Day:   {"daily", "天", "天"},
	Week:  {"weekly", "周", "周"},
	Month: {"monthly", "月", "个月"},
	Year:  {"yearly", "年", "年"},
}

var mondayToFriday = []int{1, 2, 3, 4, 5}

// String is the rule as it is stored, and as scripts see it.
func (r Rule) String() string {
	text := units[r.Unit].adverb
	if r.Every > 1 {
		text = fmt.Sprintf("every %d %ss", r.Every, r.Unit)
	}
	if r.Nth != 0 {
		text += " on " + strings.ToLower(r.dayOfMonth().EN)
	} else if len(r.Weekdays) > 0 {
		text += " on " + strings.ToLower(strings.ReplaceAll(r.weekdayNames().EN, " ", ""))
	}
	if r.AfterDone {
		text += " after completion"
	}
	if r.Until != "" {
		text += " until " + r.Until
	}
	return text
}

// Wording is the rule for people. Parse reads it too.
func (r Rule) Wording() say.Text {
	text := say.Text{EN: "Every " + r.Unit, ZH: "每" + units[r.Unit].one}
	if r.Every > 1 {
		text = say.Text{EN: fmt.Sprintf("Every %d %ss", r.Every, r.Unit), ZH: fmt.Sprintf("每 %d %s", r.Every, units[r.Unit].many)}
	}
	switch {
	case r.Nth != 0 && r.Every == 1:
		text = say.New("%s on %s", "%s%s", text, r.dayOfMonth())
	case r.Nth != 0:
		text = say.New("%s on %s", "%s的%s", text, r.dayOfMonth())
	case r.Every == 1 && slices.Equal(r.Weekdays, mondayToFriday):
		text = say.New("Every weekday", "每个工作日")
	case r.Every == 1 && len(r.Weekdays) > 0:
		text = say.New("Every %s", "每%s", r.weekdayNames())
	case len(r.Weekdays) > 0:
		text = say.New("%s on %s", "%s的%s", text, r.weekdayNames())
	}
	if r.AfterDone {
		text = say.New("%s after completion", "完成后%s", text)
	}
	if r.Until != "" {
		text = say.New("%s until %s", "%s，直到 %s", text, r.Until)
	}
	return text
}

func (r Rule) weekdayNames() say.Text {
	var en, zh []string
	for _, day := range r.Weekdays {
		en, zh = append(en, time.Weekday(day).String()[:3]), append(zh, "周"+values.ChineseWeekdays[day])
	}
	return say.Text{EN: strings.Join(en, ", "), ZH: strings.Join(zh, "、")}
}
