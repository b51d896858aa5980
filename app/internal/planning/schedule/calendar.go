package schedule

import (
	"slices"
	"sort"

	"slipway/internal/day"
)

// Calendar numbers the working days, so that counting them takes no longer for a long task than for a short one.
type Calendar struct {
	weekdays [7]bool
	// inWeekBefore counts a week's working days before each weekday, and has their total last.
	inWeekBefore [8]int
	// daysOff and extraDays are sorted, and hold only the days that depart from the usual week.
	daysOff, extraDays []day.Day
}

// NewCalendar takes at least one weekday, counted from 0 for Sunday. A day in both lists is worked.
func NewCalendar(weekdays []int, daysOff, extraDays []day.Day) *Calendar {
	c := &Calendar{}
	for weekday := range c.weekdays {
		c.weekdays[weekday] = slices.Contains(weekdays, weekday)
		if c.inWeekBefore[weekday+1] = c.inWeekBefore[weekday]; c.weekdays[weekday] {
			c.inWeekBefore[weekday+1]++
		}
	}
	c.daysOff = sortedDays(daysOff, func(date day.Day) bool { return c.weekdays[date.Weekday()] && !slices.Contains(extraDays, date) })
	c.extraDays = sortedDays(extraDays, func(date day.Day) bool { return !c.weekdays[date.Weekday()] })
	return c
}

// without returns the calendar of a person who has days off of their own.
func (c *Calendar) without(daysOff []day.Day) *Calendar {
	own := *c
	own.daysOff = sortedDays(slices.Concat(c.daysOff, daysOff), func(date day.Day) bool { return c.weekdays[date.Weekday()] })
	own.extraDays = sortedDays(c.extraDays, func(date day.Day) bool { return !slices.Contains(daysOff, date) })
	return &own
}

func sortedDays(days []day.Day, wanted func(day.Day) bool) []day.Day {
	kept := slices.DeleteFunc(slices.Clone(days), func(date day.Day) bool { return !wanted(date) })
	slices.Sort(kept)
	return slices.Compact(kept)
}

// index counts the working days before a day. A day off therefore has the index of the next working day.
func (c *Calendar) index(date day.Day) int {
	off, _ := slices.BinarySearch(c.daysOff, date)
	extra, _ := slices.BinarySearch(c.extraDays, date)
	return int(date/7)*c.inWeekBefore[7] + c.inWeekBefore[date.Weekday()] - off + extra
}

// day returns the working day with an index.
func (c *Calendar) day(index int) day.Day {
	// The usual week puts it in a range of days, which each exception widens.
	earliest := max(0, index-len(c.extraDays)) / c.inWeekBefore[7] * 7
	latest := ((index+len(c.daysOff))/c.inWeekBefore[7] + 1) * 7
	return day.Day(earliest + sort.Search(latest-earliest, func(i int) bool { return c.index(day.Day(earliest+i+1)) > index }))
}

// advance returns the first working day from a day on, and then n working days further.
func (c *Calendar) advance(date day.Day, n int) day.Day { return c.day(c.index(date) + max(n, 0)) }

// Count returns the number of working days from one day to another, both included.
func (c *Calendar) Count(first, last day.Day) int { return max(0, c.index(last+1)-c.index(first)) }

// Slip is how many working days a day is after the one that was planned, and is negative if it is before.
// A different day is at least one away, although only days off may lie between the two.
func (c *Calendar) Slip(planned, actual day.Day) int {
	switch {
	case actual > planned:
		return max(1, c.Count(planned+1, actual))
	case actual < planned:
		return -c.Slip(actual, planned)
	}
	return 0
}
