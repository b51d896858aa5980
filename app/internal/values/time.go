package values

import (
	"time"

	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

// Day returns a calendar day as YYYY-MM-DD, or "" for none.
func Day(text string) (string, error) {
	if text = Plain(text); text == "" {
		return "", nil
	}
	if d := day.Read(text); d != 0 {
		return d.String(), nil
	}
	return "", fault.Invalid.New(
		"%s is not a date. Write a day that exists, as in 2027-03-15.",
		"%s不是有效的日期。请填写真实存在的日期，如 2027-03-15。", say.Quote(text))
}

// StartOfWeek returns the first day of the week that a day is in. Weekdays count from 0 for Sunday.
func StartOfWeek(from time.Time, firstWeekday int) time.Time {
	return from.AddDate(0, 0, -(int(from.Weekday())-firstWeekday+7)%7)
}

// OnOrAfter returns the first such weekday, counting from a day.
func OnOrAfter(from time.Time, weekday time.Weekday) time.Time {
	return from.AddDate(0, 0, int(weekday-from.Weekday()+7)%7)
}

// Estimate reads a length of work, such as "3d", "1h 30m" or "90", as minutes.
func Estimate(text string) (int, error) { return vocab.Estimate(text) }

// WorkingDays rounds an estimate up to whole days.
func WorkingDays(minutes int) int { return (minutes + vocab.MinutesInDay - 1) / vocab.MinutesInDay }

// FormatEstimate writes minutes as Estimate reads them.
func FormatEstimate(minutes int) string { return vocab.FormatEstimate(minutes) }
