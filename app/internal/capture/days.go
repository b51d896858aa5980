package capture

import (
	"strings"
	"time"

	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/lazy"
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
	deadline   = lazy.MustCompile(`^(?:due on|due by|due:?|by|on) |^截止[: ]?|(?:之前|以前|前|截止)$`)
	inSoLong   = lazy.MustCompile(`^in (` + values.CountPattern + `) (day|week|month)s?$|^(` + values.CountPattern + `) ?(天|周|个月)后$`)
	ofAWeek    = lazy.MustCompile(`^(this |next |本|这个?|下个?|下下)?(.+)$`)
	ordinal    = lazy.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
	dayOfMonth = lazy.MustCompile(`^the (\d\d?)(?:st|nd|rd|th)$|^(\d\d?)[号日]$`)
)

var withoutYear = []string{"Jan 2", "January 2", "2 Jan", "2 January", "1月2日", "1月2号"}

// Day reads a whole phrase in lower case.
func (c Calendar) Day(phrase string) (time.Time, bool) {
	bare := deadline.ReplaceAllString(phrase, "")
	for _, read := range []func(string) (time.Time, bool){c.relative, c.weekday, c.date, c.ofMonth} {
		if date, ok := read(bare); ok {
			return date, true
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
		date := c.Today.AddDate(0, count, 0)
		if date.Day() != c.Today.Day() { // It ran over the end of a short month.
			date = date.AddDate(0, 0, -date.Day())
		}
		return date, true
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
	if d := day.Read(phrase); d != 0 {
		return d.Time(), true
	}
	if d := day.ReadSpelled(phrase); d != 0 && d.Time().Year() >= c.Today.Year()-1 { // Not "5 March 2000 copies".
		return d.Time(), true
	}
	phrase = ordinal.ReplaceAllString(strings.Replace(phrase, ", ", " ", 1), "$1")
	for _, layout := range withoutYear {
		if date, err := time.Parse(layout, phrase); err == nil {
			return c.coming(func(d time.Time) bool { return d.Month() == date.Month() && d.Day() == date.Day() }), true
		}
	}
	return time.Time{}, false
}

func (c Calendar) ofMonth(phrase string) (time.Time, bool) {
	parts := dayOfMonth.FindStringSubmatch(phrase)
	if parts == nil {
		return time.Time{}, false
	}
	date := values.Count(parts[1] + parts[2])
	if date < 1 || date > 31 {
		return time.Time{}, false
	}
	return c.coming(func(d time.Time) bool { return d.Day() == date }), true
}

func (c Calendar) coming(is func(time.Time) bool) time.Time {
	date := c.Today
	for !is(date) {
		date = date.AddDate(0, 0, 1)
	}
	return date
}
