package vocab

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/internal/say"
)

// An estimate counts working time: a day is eight hours, and a week five days.
const (
	MinutesInHour = 60
	MinutesInDay  = 8 * MinutesInHour
	minutesInWeek = 5 * MinutesInDay
	longestDays   = 10000
)

var (
	estimatePart  = lazy.MustCompile(`^(\d+(?:\.\d+)?)\s*(\pL*)\s*`)
	half          = lazy.MustCompile(`^\s*半`)
	minutesInUnit = index(map[float64]Names{
		1:             NewNames("m, min, mins, minute, minutes", "分, 分钟"),
		MinutesInHour: NewNames("h, hr, hrs, hour, hours", "时, 小时, 个小时, 工时, 人时"),
		MinutesInDay:  NewNames("d, day, days", "天, 人天, 人日, 工作日, 个工作日"),
		minutesInWeek: NewNames("w, wk, wks, week, weeks", "周, 人周, 星期, 个星期"),
	})
)

// Estimate reads a length of work, such as "3d", "1h 30m", "2周" or "90", as minutes.
func Estimate(text string) (int, error) {
	minutes := 0.0
	for rest := strings.TrimSpace(half.ReplaceAllString(width.Fold.String(text), "0.5")); rest != ""; {
		part, unit := estimatePart.FindStringSubmatch(rest), 0.0
		if part != nil {
			if unit = minutesInUnit[Bare(part[2])]; part[2] == "" && part[0] == rest {
				unit = 1
			}
		}
		if unit == 0 {
			return 0, fault.Invalid.New(
				"%s is not an estimate. Write it as 3d, 4h, 90m or 2w.",
				"%s不是有效的预估。请写成 3d、4h、90m 或 2w（也可用天、小时、分钟、周）。", say.Quote(text))
		}
		amount, _ := strconv.ParseFloat(part[1], 64) // Too many digits give +Inf, which the limit refuses.
		minutes += amount * unit
		rest = rest[len(part[0]):]
	}
	if minutes > longestDays*MinutesInDay {
		return 0, fault.Limit.New("An estimate can be at most %d days.", "预估最多 %d 天。", longestDays)
	}
	return int(math.Round(minutes)), nil
}

// FormatEstimate writes minutes as Estimate reads them, in the largest of days, hours and minutes that is exact.
func FormatEstimate(minutes int) string {
	switch {
	case minutes%MinutesInDay == 0:
		return strconv.Itoa(minutes/MinutesInDay) + "d"
	case minutes%MinutesInHour == 0:
		return strconv.Itoa(minutes/MinutesInHour) + "h"
	}
	return strconv.Itoa(minutes) + "m"
}

// headerUnits find a unit in a column's name. 工期 counts days, and 工时 hours.
var headerUnits = []struct {
	unit  string
	named lazy.Regexp
}{
	{"m", lazy.MustCompile(`^(?:m|分)$|mins?$|minutes?|分钟`)},
	{"h", lazy.MustCompile(`^(?:h|时)$|hrs?$|hours?|[小工人]时`)},
	{"w", lazy.MustCompile(`^(?:w|周)$|wks?$|weeks?|人周`)},
	{"d", lazy.MustCompile(`^(?:d|日)$|days?|天|工作日|人日|工期`)},
}

// UnitIn returns the unit that a column's name gives to its bare numbers, as Estimate reads it, or "".
func UnitIn(header string) string {
	words := Bare(header)
	for _, u := range headerUnits {
		if u.named.MatchString(words) {
			return u.unit
		}
	}
	return ""
}
