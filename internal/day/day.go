// Package day is the calendar day: its type, the ways in which people write one, and the order of a task's dates.
package day

import "time"

// Day counts calendar days, with no time zone. Every real one is above 0, which stands for none.
type Day int

const (
	secondsInDay = 24 * 60 * 60
	unixEpoch    = Day(719163) // So that 1 January of year 1, a Monday, is day 1.
)

// First and Last bound the days whose year has four digits.
var (
	First = Date(1000, time.January, 1)
	Last  = Date(9999, time.December, 31)
)

// Of returns the day of an instant, in that instant's own time zone.
func Of(at time.Time) Day {
	_, offset := at.Zone()
	return Day((at.Unix() + int64(offset) + int64(unixEpoch)*secondsInDay) / secondsInDay)
}

// Date returns none for a day that is not in the calendar, such as 30 February.
func Date(year int, month time.Month, day int) Day {
	at := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if year < 1 || at.Month() != month || at.Day() != day {
		return 0
	}
	return Of(at)
}

// Parse reads YYYY-MM-DD, as days are stored, and anything else as none.
func Parse(text string) Day {
	if text == "" {
		return 0 // Most dates are unset, and an error would be allocated for each.
	}
	at, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0
	}
	return Of(at)
}

// String writes YYYY-MM-DD, or "" for none.
func (d Day) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// Time is the day's midnight in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d-unixEpoch)*secondsInDay, 0).UTC() }

// Weekday is the day of the week.
func (d Day) Weekday() time.Weekday { return time.Weekday(d % 7) }

// Writable reports whether the day has a year of four digits.
func (d Day) Writable() bool { return d >= First && d <= Last }

// InOrder reports whether a task may have both of these stored dates: either is unset, or the start is not after the due date.
func InOrder(start, due string) bool { return due == "" || start <= due }
