package recurrence

import (
	"fmt"
	"strings"
	"time"
)

const shortestMonth = 28

var frequencies = map[string]string{Day: "DAILY", Week: "WEEKLY", Month: "MONTHLY", Year: "YEARLY"}

// RRule is the rule as iCalendar writes it (RFC 5545, 3.3.10), for a series whose tasks are each finished on time.
// It is "" if none would follow the given one.
func (r Rule) RRule(from Occurrence, firstWeekday int) string {
	if _, more := r.Next(from, from.Due, firstWeekday); !more {
		return ""
	}
	parts := []string{"FREQ=" + frequencies[r.Unit]}
	if r.Every > 1 {
		parts = append(parts, fmt.Sprint("INTERVAL=", r.Every))
	}
	if r.Until != "" {
		parts = append(parts, "UNTIL="+strings.ReplaceAll(r.Until, "-", ""))
	}
	return strings.Join(append(parts, r.rruleDays(from, firstWeekday)...), ";")
}

func (r Rule) rruleDays(from Occurrence, firstWeekday int) []string {
	switch {
	case r.Nth != 0 && len(r.Weekdays) == 1:
		return []string{fmt.Sprint("BYDAY=", r.Nth, weekdayCodes(r.Weekdays...))}
	case r.Nth != 0 && len(r.Weekdays) > 1:
		return []string{"BYDAY=" + weekdayCodes(r.Weekdays...), fmt.Sprint("BYSETPOS=", r.Nth)}
	case len(r.Weekdays) > 0:
		return []string{"BYDAY=" + weekdayCodes(r.Weekdays...), "WKST=" + weekdayCodes(firstWeekday)}
	case r.Nth != 0:
		return []string{byMonthDay(r.Nth)}
	case r.Unit == Month:
		return []string{byMonthDay(from.dayMeant())}
	case r.Unit == Year && from.Due.Month() == time.February && from.dayMeant() > shortestMonth:
		return []string{"BYMONTH=2", byMonthDay(lastOne)}
	}
	return nil
}

// byMonthDay spells out that a short month gives its last day. A calendar would else skip that month.
func byMonthDay(day int) string {
	switch day {
	case mostDays:
		return byMonthDay(lastOne)
	case 29:
		return "BYMONTHDAY=28,29;BYSETPOS=-1"
	case 30:
		return "BYMONTHDAY=28,29,30;BYSETPOS=-1"
	}
	return fmt.Sprint("BYMONTHDAY=", day)
}

func weekdayCodes(days ...int) string {
	codes := make([]string, len(days))
	for i, day := range days {
		codes[i] = strings.ToUpper(time.Weekday(day).String()[:2])
	}
	return strings.Join(codes, ",")
}
