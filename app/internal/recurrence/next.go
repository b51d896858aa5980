package recurrence

import (
	"slices"
	"time"

	"slipway/app/internal/values"
)

const lastYear = 9999

// Occurrence is when one task of a series is due. Days are midnights in UTC, so that no clock change moves them.
type Occurrence struct {
	Due time.Time
	// Meant is the day of the month that a short month made it miss, or 0.
	Meant int
}

// Next returns the occurrence after one that is finished on a day, unless the series has ended.
// Days and weeks that have passed are skipped. A month or a year is still owed.
func (r Rule) Next(last Occurrence, finished time.Time, firstWeekday int) (next Occurrence, ok bool) {
	// Done early, a chosen day would else come up again.
	if r.AfterDone && (len(r.Weekdays) == 0 && r.Nth == 0 || finished.After(last.Due)) {
		last = Occurrence{Due: finished}
	}
	switch r.Unit {
	case Month:
		if r.Nth == 0 {
			next = last.monthsLater(r.Every)
		} else if next.Due = r.inMonth(last.Due, 0); !next.Due.After(last.Due) {
			next.Due = r.inMonth(last.Due, r.Every)
		}
	case Year:
		next = last.monthsLater(12 * r.Every)
	case Day, Week:
		next.Due = r.dayAfter(last.Due, firstWeekday)
		for next.Due.Before(finished) {
			next.Due = r.dayAfter(next.Due, firstWeekday)
		}
	default:
		return next, false
	}
	return next, next.Due.Year() <= lastYear && (r.Until == "" || next.Due.Format(time.DateOnly) <= r.Until)
}

// First returns the first day, from one on, that a new task with this rule can be due.
func (r Rule) First(from time.Time) time.Time {
	for !r.allows(from) || r.Nth != 0 && !from.Equal(r.inMonth(from, 0)) {
		from = from.AddDate(0, 0, 1)
	}
	return from
}

func (r Rule) allows(day time.Time) bool {
	return len(r.Weekdays) == 0 || slices.Contains(r.Weekdays, int(day.Weekday()))
}

func (r Rule) dayAfter(day time.Time, firstWeekday int) time.Time {
	switch {
	case r.Unit == Day:
		return day.AddDate(0, 0, r.Every)
	case len(r.Weekdays) == 0:
		return day.AddDate(0, 0, 7*r.Every)
	}
	nextWeek := values.StartOfWeek(day, firstWeekday).AddDate(0, 0, 7)
	if next := r.First(day.AddDate(0, 0, 1)); next.Before(nextWeek) {
		return next
	}
	return r.First(nextWeek.AddDate(0, 0, 7*(r.Every-1)))
}

func (o Occurrence) dayMeant() int {
	year, month, day := o.Due.Date()
	if day == daysIn(year, month) { // Anywhere else, the user has moved it since.
		return max(day, o.Meant)
	}
	return day
}

func (o Occurrence) monthsLater(months int) Occurrence {
	year, month, day := o.Due.Year(), o.Due.Month()+time.Month(months), o.dayMeant()
	if last := daysIn(year, month); day > last {
		return Occurrence{time.Date(year, month, last, 0, 0, 0, 0, time.UTC), day}
	}
	return Occurrence{Due: time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
}

func daysIn(year int, month time.Month) int {
	return time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
}
