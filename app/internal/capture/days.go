package capture

import (
	"regexp"
	"strings"
	"time"

	"slipway/app/internal/values"
)

// Calendar says what relative days are relative to.
type Calendar struct {
	// Today is a midnight in UTC.
	Today        time.Time
	FirstWeekday int
}

var daysFromToday = map[string]int{
	"today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2, "the day after tomorrow": 2,
	"今天": 0, "今日": 0, "今晚": 0, "明天": 1, "明日": 1, "明晚": 1, "后天": 2, "大后天": 3,
}

var (
	// deadline is what may stand around a day to say that it is one.
	deadline   = regexp.MustCompile(`^(?:due on|due by|due:?|by|on) |^截止[: ]?|(?:之前|以前|前|截止)$`)
	inSoLong   = regexp.MustCompile(`^in (` + values.CountPattern + `) (day|week|month)s?$|^(` + values.CountPattern + `) ?(天|周|个月)后$`)
	ofAWeek    = regexp.MustCompile(`^(this |next |本|这个?|下个?|下下)?(.+)$`)
	ordinal    = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
	dayOfMonth = regexp.MustCompile(`^the (\d\d?)(?:st|nd|rd|th)$|^(\d\d?)[号日]$`)
)

var (
	withYear    = []string{"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "2006年1月2号"}
	withoutYear = []string{"Jan 2", "January 2", "2 Jan", "2 January", "1月2日", "1月2号"}
)

// Day reads a whole phrase in lower case.
func (c Calendar) Day(phrase string) (time.Time, bool) {
	bare := deadline.ReplaceAllString(phrase, "")
	for _, read := range []func(string) (time.Time, bool){c.relative, c.weekday, c.date, c.ofMonth} {
		if day, ok := read(bare); ok {
			return day, true
		}
	}
	return time.Time{}, false
}

func (c Calendar) relative(phrase string) (time.Time, bool) {
	if days, known := daysFromToday[phrase]; known {
		return c.Today.AddDate(0, 0, days), true
	}
	if phrase == "next week" || phrase == "下周" {
		return c.inWeek(1, time.Monday), true
	}
	parts := inSoLong.FindStringSubmatch(phrase)
	if parts == nil {
		return time.Time{}, false
	}
	switch count := values.Count(parts[1] + parts[3]); parts[2] + parts[4] {
	case "day", "天":
		return c.Today.AddDate(0, 0, count), true
	case "week", "周":
		return c.Today.AddDate(0, 0, 7*count), true
	default:
		day := c.Today.AddDate(0, count, 0)
		if day.Day() != c.Today.Day() { // It ran over the end of a short month.
			day = day.AddDate(0, 0, -day.Day())
		}
		return day, true
	}
}

func (c Calendar) weekday(phrase string) (time.Time, bool) {
	parts := ofAWeek.FindStringSubmatch(phrase)
	if parts == nil {
		return time.Time{}, false
	}
	weekday, known := values.Weekday(parts[2])
	switch parts[1] {
	case "", "this ":
		return values.OnOrAfter(c.Today, weekday), known
	case "next ":
		return c.inWeek(1, weekday), known
	}
	return c.inWeek(strings.Count(parts[1], "下"), weekday), known
}

func (c Calendar) inWeek(weeksAhead int, weekday time.Weekday) time.Time {
	return values.OnOrAfter(values.StartOfWeek(c.Today, c.FirstWeekday), weekday).AddDate(0, 0, 7*weeksAhead)
}

// date takes one without a year to be the next such day. "3/4" could be either of two, and is none.
func (c Calendar) date(phrase string) (time.Time, bool) {
	if written, err := values.Day(phrase); err == nil {
		day, err := time.Parse(time.DateOnly, written)
		return day, err == nil
	}
	phrase = ordinal.ReplaceAllString(strings.Replace(phrase, ", ", " ", 1), "$1")
	for _, layout := range withYear {
		if day, err := time.Parse(layout, phrase); err == nil && day.Year() >= c.Today.Year()-1 {
			return day, true
		}
	}
	for _, layout := range withoutYear {
		if day, err := time.Parse(layout, phrase); err == nil {
			return c.coming(func(d time.Time) bool { return d.Month() == day.Month() && d.Day() == day.Day() }), true
		}
	}
	return time.Time{}, false
}

func (c Calendar) ofMonth(phrase string) (time.Time, bool) {
	parts := dayOfMonth.FindStringSubmatch(phrase)
	if parts == nil {
		return time.Time{}, false
	}
	day := values.Count(parts[1] + parts[2])
	if day < 1 || day > 31 {
		return time.Time{}, false
	}
	return c.coming(func(d time.Time) bool { return d.Day() == day }), true
}

func (c Calendar) coming(is func(time.Time) bool) time.Time {
	day := c.Today
	for !is(day) {
		day = day.AddDate(0, 0, 1)
	}
	return day
}
