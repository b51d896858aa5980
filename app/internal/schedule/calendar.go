package schedule

import (
	"slices"
	"time"
)

// Day counts calendar days, with no time zone. Every real one is above 0, which stands for none.
type Day int

const (
	secondsInDay = 24 * 60 * 60
	unixEpoch    = Day(719163) // So that 1 January of year 1, a Monday, is day 1.
)

// The days that can be written as YYYY-MM-DD.
var firstDay, lastDay = ParseDay("1000-01-01"), ParseDay("9999-12-31")

// ParseDay reads YYYY-MM-DD, and anything else as none.
func ParseDay(text string) Day {
	if text == "" {
		return 0
	}
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0
	}
	return unixEpoch + Day(date.Unix()/secondsInDay)
}

func (d Day) String() string {
	if d == 0 {
		return ""
	}
	return time.Unix(int64(d-unixEpoch)*secondsInDay, 0).UTC().Format(time.DateOnly)
}

// Writable reports whether the day has a year of four digits.
func (d Day) Writable() bool { return d >= firstDay && d <= lastDay }

// Calendar knows which days are worked. At least one weekday must be.
type Calendar struct {
	// Weekdays count from 0 for Sunday.
	Weekdays []int
	// Exceptions are days off (false) and extra working days (true).
	Exceptions map[Day]bool
}

func (c Calendar) works(day Day) bool {
	if works, excepted := c.Exceptions[day]; excepted {
		return works
	}
	return slices.Contains(c.Weekdays, int(day%7))
}

// advance returns the first working day from a day on, and then n working days further.
func (c Calendar) advance(day Day, n int) Day {
	for ; day <= lastDay; day++ {
		if !c.works(day) {
			continue
		}
		if n--; n < 0 {
			break
		}
	}
	return day
}

// between counts the working days from one day up to, but not including, another.
func (c Calendar) between(from, to Day) (n int) {
	for day := from; day < to; day++ {
		if c.works(day) {
			n++
		}
	}
	return n
}
