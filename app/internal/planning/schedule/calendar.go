package schedule

import (
	"slices"

	"slipway/internal/day"
)

// Calendar knows which days are worked. At least one weekday must be.
type Calendar struct {
	// Weekdays count from 0 for Sunday.
	Weekdays []int
	// Exceptions are days off (false) and extra working days (true).
	Exceptions map[day.Day]bool
}

func (c Calendar) works(date day.Day) bool {
	if works, excepted := c.Exceptions[date]; excepted {
		return works
	}
	return slices.Contains(c.Weekdays, int(date.Weekday()))
}

// advance returns the first working day from a day on, and then n working days further.
func (c Calendar) advance(date day.Day, n int) day.Day {
	for ; date <= day.Last; date++ {
		if !c.works(date) {
			continue
		}
		if n--; n < 0 {
			break
		}
	}
	return date
}

// between counts the working days from one day up to, but not including, another.
func (c Calendar) between(from, to day.Day) (n int) {
	for date := from; date < to; date++ {
		if c.works(date) {
			n++
		}
	}
	return n
}
