package recurrence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/say"
)

const (
	// lastOne is the Nth of a rule that counts from the end of the month.
	lastOne = -1
	// Every month has four of each weekday, and not always a fifth.
	mostWeeks, mostDays = 4, 31
)

var (
	ordinals = []string{"first", "second", "third", "fourth"}

	everyMonths = `(?:every|each) (?:(other|` + values.CountPattern + `) )?months?`
	monthsFirst = lazy.MustCompile(`^` + everyMonths + `,? (.+)$`)
	monthsLast  = lazy.MustCompile(`^(.+?),? (?:(?:of )?` + everyMonths + `|of the month|monthly)$`)
	nthDay      = lazy.MustCompile(`^(?:on |every )?(?:the )?(?:(\d\d?)(?:st|nd|rd|th)|(last|` + strings.Join(ordinals, "|") + `))(?: (\pL+))?$`)

	chineseMonths = lazy.MustCompile(`^每 ?(` + values.CountPattern + `)? ?个?月的? ?(.+?)(?:之前|以前|前)?$`)
	chineseNthDay = lazy.MustCompile(`^(?:(\d\d?|[一二三四五六七八九十]{1,3}) ?[号日]|(?:最后一|第 ?(\d\d?|[一二三四]) ?)个?(天|\pL{2,3})|月?[底末])$`)
)

// readMonthly reads a rule that names a day of the month, as "monthly on the 15th" and "first Monday" do.
func (r *Rule) readMonthly(text string) bool {
	if parts := chineseMonths.FindStringSubmatch(text); parts != nil {
		day := chineseNthDay.FindStringSubmatch(parts[2])
		return day != nil && r.setMonthly(parts[1], chineseOrdinal(day[1]+day[2]), day[3])
	}
	interval, day := "", text
	if parts := monthsFirst.FindStringSubmatch(text); parts != nil {
		interval, day = parts[1], parts[2]
	} else if parts := monthsLast.FindStringSubmatch(text); parts != nil {
		interval, day = parts[2], parts[1]
	}
	parts := nthDay.FindStringSubmatch(day)
	if parts == nil {
		return false
	}
	digits, word, noun := parts[1], parts[2], parts[3]
	// With no word of a month, "every 3rd day" and "every second Monday" are as likely to be intervals.
	if day == text && (word == "second" || word != "" && noun == "" || word != "last" && noun == "day") {
		return false
	}
	nth := cmp.Or(values.Count(digits), slices.Index(ordinals, word)+1)
	if word == "last" {
		nth = lastOne
	}
	return r.setMonthly(interval, nth, noun)
}

// chineseOrdinal reads "15" or "十五". No number at all is the last.
func chineseOrdinal(text string) int {
	if tens, ones, found := strings.Cut(text, "十"); found {
		return 10*values.Count(cmp.Or(tens, "1")) + values.Count(ones)
	} else if text == "" {
		return lastOne
	}
	return values.Count(text)
}

func (r *Rule) setMonthly(interval string, nth int, noun string) bool {
	most, weekdays := mostWeeks, []int(nil)
	if weekday, known := values.Weekday(noun); known {
		weekdays = []int{int(weekday)}
	} else if slices.Equal(groups[noun], mondayToFriday) {
		weekdays = mondayToFriday
	} else if most = mostDays; noun != "" && noun != "day" && noun != "天" {
		return false
	}
	if nth == 0 || nth > most {
		return false
	}
	r.Every, r.Unit, r.Nth, r.Weekdays = readInterval(interval), Month, nth, weekdays
	return true
}

// dayOfMonth is the rule's day in words, as in "the 3rd Thu".
func (r Rule) dayOfMonth() say.Text {
	nth := say.Text{EN: "the " + ordinal(r.Nth), ZH: fmt.Sprintf("第 %d 个", r.Nth)}
	if r.Nth == lastOne {
		nth = say.New("the last", "最后一个")
	}
	switch {
	case len(r.Weekdays) > 1:
		return say.New("%s weekday", "%s工作日", nth)
	case len(r.Weekdays) == 1:
		return say.New("%s %s", "%s%s", nth, r.weekdayNames())
	case r.Nth == lastOne:
		return say.New("the last day", "最后一天")
	}
	return say.Text{EN: nth.EN, ZH: fmt.Sprintf(" %d 号", r.Nth)}
}

func ordinal(n int) string {
	suffix := map[int]string{1: "st", 2: "nd", 3: "rd"}[n%10]
	if suffix == "" || n/10 == 1 {
		suffix = "th"
	}
	return fmt.Sprint(n, suffix)
}

// inMonth is the rule's day so many months after a day's own. A month that is too short gives its last.
func (r Rule) inMonth(from time.Time, months int) time.Time {
	var days []time.Time
	first := time.Date(from.Year(), from.Month()+time.Month(months), 1, 0, 0, 0, 0, time.UTC)
	for day := first; day.Month() == first.Month(); day = day.AddDate(0, 0, 1) {
		if r.allows(day) {
			days = append(days, day)
		}
	}
	if r.Nth == lastOne || r.Nth > len(days) {
		return days[len(days)-1]
	}
	return days[r.Nth-1]
}
