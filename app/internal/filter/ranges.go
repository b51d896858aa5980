package filter

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/internal/say"
)

// Clock says what relative dates are relative to.
type Clock struct {
	// Now is in the user's time zone.
	Now          time.Time
	FirstWeekday int
}

// scale is something that a range can be of.
type scale[T any] struct {
	lowest, highest T
	// read returns the first and last value that one word stands for.
	read          func(string) (first, last T, err error)
	before, after func(T) T
}

// estimates are in minutes. A task that has none is in no range.
var estimates = scale[int]{
	lowest: 1, highest: math.MaxInt32,
	read: func(text string) (first, last int, err error) {
		minutes, err := values.Estimate(cmp.Or(text, "?"))
		return minutes, minutes, err
	},
	before: func(minutes int) int { return minutes - 1 },
	after:  func(minutes int) int { return minutes + 1 },
}

// between reads "x", "<x", "<=x", ">x", ">=x", "x..y", "x.." or "..y" as its inclusive ends.
func (s scale[T]) between(text string) (low, high T, err error) {
	if from, to, isRange := strings.Cut(text, ".."); isRange && text != ".." {
		return s.fromTo(from, to)
	}
	word := strings.TrimLeft(text, "<>=")
	first, last, err := s.read(word)
	switch strings.TrimSuffix(text, word) {
	case "", "=":
		return first, last, err
	case "<":
		return s.lowest, s.before(first), err
	case "<=":
		return s.lowest, last, err
	case ">":
		return s.after(last), s.highest, err
	case ">=":
		return first, s.highest, err
	}
	return low, high, fault.Invalid.New("Compare with <, <=, > or >=.", "请用 <、<=、> 或 >= 进行比较。")
}

func (s scale[T]) fromTo(from, to string) (low, high T, err error) {
	low, high = s.lowest, s.highest
	if from != "" {
		low, _, err = s.read(from)
	}
	if to != "" && err == nil {
		_, high, err = s.read(to)
	}
	return low, high, err
}

var errBackwards = fault.Invalid.New("A range goes from the lower value to the higher.", "范围须从小到大。")

func amounts(text string) (low, high float64, err error) {
	low, high, err = scale[float64]{
		lowest: -math.MaxFloat64, highest: math.MaxFloat64,
		read: func(word string) (float64, float64, error) {
			amount, err := values.Amount(word)
			return amount, amount, err
		},
		before: func(x float64) float64 { return math.Nextafter(x, math.Inf(-1)) },
		after:  func(x float64) float64 { return math.Nextafter(x, math.Inf(1)) },
	}.between(text)
	if err == nil && low > high {
		err = errBackwards
	}
	return low, high, err
}

// Days are counted at midnight UTC, where all have the same length. Every day that a task can have lies between these.
var (
	firstDay = time.Date(999, 1, 1, 0, 0, 0, 0, time.UTC)
	lastDay  = day.Last.Time()
)

// Today is the user's day, at midnight UTC.
func (c Clock) Today() time.Time { return day.Of(c.Now).Time() }

// DayOf is the user's day at some instant.
func (c Clock) DayOf(at time.Time) day.Day { return day.Of(at.In(c.Now.Location())) }

// Week returns the first and last day of this week.
func (c Clock) Week() (first, last time.Time) {
	first = values.StartOfWeek(c.Today(), c.FirstWeekday)
	return first, first.AddDate(0, 0, 6)
}

func (c Clock) days(text string) (low, high time.Time, err error) {
	return scale[time.Time]{
		lowest: firstDay, highest: lastDay, read: c.readDays,
		before: func(day time.Time) time.Time { return day.AddDate(0, 0, -1) },
		after:  func(day time.Time) time.Time { return day.AddDate(0, 0, 1) },
	}.between(text)
}

var (
	namedDays   = map[string]int{"today": 0, "tomorrow": 1, "yesterday": -1, "今天": 0, "明天": 1, "昨天": -1}
	relativeDay = lazy.MustCompile(`^([+-]\d{1,4})(d|w|天|周)$`)
)

// Relative reads a word such as "tomorrow" or "+7d".
func (c Clock) Relative(word string) (day time.Time, known bool) {
	offset, known := namedDays[word]
	if parts := relativeDay.FindStringSubmatch(word); parts != nil {
		offset, _ = strconv.Atoi(parts[1])
		if known = true; parts[2] == "w" || parts[2] == "周" {
			offset *= 7
		}
	}
	return c.Today().AddDate(0, 0, offset), known
}

func (c Clock) readDays(word string) (first, last time.Time, err error) {
	if word == "week" || word == "本周" {
		first, last = c.Week()
		return first, last, nil
	}
	if day, known := c.Relative(word); known {
		return day, day, nil
	}
	written := day.Read(values.Plain(word))
	if written == 0 {
		return first, first, fault.Invalid.New(
			"%s is not a date. Use today, tomorrow, yesterday, week, +7d, -2w or a day such as 2027-03-15.",
			"%s不是有效的日期。请使用 today、tomorrow、yesterday、week、+7d、-2w，或 2027-03-15 这样的日期。", say.Quote(word))
	}
	return written.Time(), written.Time(), nil
}

// midnight is when a day begins for the user. Where the clocks skip that hour, it begins at the change.
func (c Clock) midnight(day time.Time) time.Time {
	at := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, c.Now.Location())
	if at.Day() != day.Day() {
		_, at = at.ZoneBounds()
	}
	return at
}
