package values

import (
	"math"
	"regexp"
	"strconv"
	"time"

	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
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

const (
	minutesInHour = 60
	minutesInDay  = 8 * minutesInHour
	longestDays   = 10000
)

var (
	estimatePart  = regexp.MustCompile(`^(\d+(?:\.\d+)?)\s*(\pL*)\s*`)
	minutesInUnit = map[string]float64{
		"": 1, "m": 1, "min": 1, "mins": 1, "minute": 1, "minutes": 1, "分": 1, "分钟": 1,
		"h": minutesInHour, "hr": minutesInHour, "hrs": minutesInHour, "hour": minutesInHour, "hours": minutesInHour,
		"时": minutesInHour, "小时": minutesInHour,
		"d": minutesInDay, "day": minutesInDay, "days": minutesInDay, "天": minutesInDay,
	}
)

// Estimate reads a length of work, such as "3d", "1h 30m" or "90", as minutes. A day is eight hours.
func Estimate(text string) (int, error) {
	minutes := 0.0
	for rest := Plain(text); rest != ""; {
		part := estimatePart.FindStringSubmatch(rest)
		if part == nil || minutesInUnit[part[2]] == 0 || part[2] == "" && part[0] != rest {
			return 0, fault.Invalid.New(
				"%s is not an estimate. Write it as 3d, 4h or 90m.",
				"%s不是有效的预估。请写成 3d、4h 或 90m（也可用天、小时、分钟）。", say.Quote(text))
		}
		amount, _ := strconv.ParseFloat(part[1], 64) // Too many digits give +Inf, which the limit refuses.
		minutes += amount * minutesInUnit[part[2]]
		rest = rest[len(part[0]):]
	}
	if minutes > longestDays*minutesInDay {
		return 0, fault.Limit.New("An estimate can be at most %d days.", "预估最多 %d 天。", longestDays)
	}
	return int(math.Round(minutes)), nil
}

// WorkingDays rounds an estimate up to whole days.
func WorkingDays(minutes int) int { return (minutes + minutesInDay - 1) / minutesInDay }

// FormatEstimate writes minutes as Estimate reads them, in the largest unit that is exact.
func FormatEstimate(minutes int) string {
	switch {
	case minutes%minutesInDay == 0:
		return strconv.Itoa(minutes/minutesInDay) + "d"
	case minutes%minutesInHour == 0:
		return strconv.Itoa(minutes/minutesInHour) + "h"
	}
	return strconv.Itoa(minutes) + "m"
}
