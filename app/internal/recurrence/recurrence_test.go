package recurrence

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"slipway/internal/fault"
)

func TestRulesAreReadInBothLanguages(t *testing.T) {
	for want, spellings := range map[string]string{
		"":                               "| ",
		"daily":                          "daily|Every day|every 1 day|每天|每日| DAILY ",
		"weekly":                         "weekly|every week|每周|每星期|每个星期",
		"monthly":                        "monthly|every month|每月|每个月",
		"yearly":                         "yearly|annually|每年",
		"every 3 days":                   "every 3 days|every three days|每3天|每 ３ 天|每三天",
		"every 2 weeks":                  "every other week|fortnightly|每两周",
		"every 3 months":                 "quarterly|每 3 个月|每季度",
		"weekly on mon,thu":              "every mon,thu|every Thursday and Monday|weekly on Mondays, thurs|每周一、四|每周一四|每周一和周四|每星期一，星期四",
		"weekly on sun":                  "every sunday|每周日|每星期天",
		"weekly on tue":                  "every tues",
		"weekly on mon,tue,wed,thu,fri":  "weekdays|every weekday|工作日|每个工作日",
		"every 2 weeks on fri":           "every other friday|every 2 week on fri|每两周的周五",
		"every 10 days after completion": "every 10 days from completion|every 10 days when done|完成后每10天",
		"monthly on the 15th":            "every month on the 15th|every 15th|on the 15th|the 15th of every month|15th monthly|每月15号|每月 15 日|每个月的十五号",
		"monthly on the 1st":             "monthly on the first|on the first day of each month|每月1号|每月第一天",
		"monthly on the 22nd":            "每月二十二号",
		"monthly on the last day":        "on the last day of the month|every last day|每月最后一天|每月底|每月月末",
		"monthly on the 1st mon":         "first Monday|every first monday|the first Monday of every month|每月第一个周一|每月第1个星期一",
		"monthly on the 2nd tue":         "second Tuesday of the month|every 2nd tues",
		"monthly on the 3rd thu":         "every 3rd Thursday|monthly on the third thursday",
		"monthly on the last weekday":    "last weekday of the month|每月最后一个工作日",
		"every 3 months on the last fri": "quarterly on the last Friday|last friday of every 3 months|每3个月的最后一个周五",
		"monthly until 2027-06-30":       "monthly, until 2027/6/30|每月，直到2027年6月30日",
	} {
		for spelling := range strings.SplitSeq(spellings, "|") {
			if got, err := Canonical(spelling); got != want || err != nil {
				t.Errorf("%q: got %q, %v; want %q", spelling, got, err, want)
			}
		}
	}
}

func TestWhatIsNoRuleIsRefused(t *testing.T) {
	for _, text := range []string{
		"sometimes", "every", "every 0 days", "every 1000 days", "every -1 days", "every 1.5 days", "every 2 hours", "monthly on mon",
		"weekly on", "monthly on the 32nd", "monthly on the 0th", "every 5th monday", "every 3rd day", "every second", "every second monday", "every 3rd floor",
		"yearly on the 15th", "monthly on the 1st and 15th", "每月32号", "每月第五个周一", "daily until 2027-02-30", "daily until", "after completion", "每", "每三", "每周八", "每周的", "every day's",
	} {
		if rule, err := Parse(text); !fault.Invalid.Has(err) {
			t.Errorf("%q: got %v, %v", text, rule, err)
		}
	}
}

func TestARuleIsReadBackFromAllOfItsWordings(t *testing.T) {
	for seed := range 300 {
		rule := rapid.Custom(func(t *rapid.T) Rule {
			rule := Rule{
				Every: rapid.IntRange(1, mostUnits).Draw(t, "every"), Unit: rapid.SampledFrom([]string{Day, Week, Month, Year}).Draw(t, "unit"),
				AfterDone: rapid.Bool().Draw(t, "after"), Until: rapid.SampledFrom([]string{"", "2028-02-29"}).Draw(t, "until"),
			}
			for day := range 7 {
				if rule.Unit == Week && rapid.Bool().Draw(t, "day") {
					rule.Weekdays = append(rule.Weekdays, day)
				}
			}
			if rule.Unit == Month && rapid.Bool().Draw(t, "nth") {
				rule.Weekdays = rapid.SampledFrom([][]int{nil, {0}, {4}, mondayToFriday}).Draw(t, "among")
				if rule.Nth = rapid.SampledFrom([]int{lastOne, 1, 2, 3, 4}).Draw(t, "which"); rule.Weekdays == nil {
					rule.Nth = max(lastOne, rule.Nth*rapid.IntRange(1, 7).Draw(t, "times"))
				}
			}
			return rule
		}).Example(seed)
		for _, text := range []string{rule.String(), rule.Wording().EN, rule.Wording().ZH} {
			if got, err := Canonical(text); got != rule.String() {
				t.Errorf("%q: got %q, %v; want %q", text, got, err, rule)
			}
		}
	}
}

func TestSeriesThatAreFinishedOnTime(t *testing.T) {
	for _, c := range [][2]string{
		{"monthly", "2027-01-31 2027-02-28 2027-03-31 2027-04-30 2027-05-31"},
		{"monthly", "2028-01-30 2028-02-29 2028-03-30"},
		{"monthly", "2027-02-28 2027-03-28"},
		{"every 3 months", "2026-11-30 2027-02-28 2027-05-30"},
		{"yearly", "2028-02-29 2029-02-28 2030-02-28 2031-02-28 2032-02-29"},
		{"monthly on the last day", "2027-02-28 2027-03-31 2027-04-30"},
		{"monthly on the 30th", "2027-01-30 2027-02-28 2027-03-30"},
		{"monthly on the 15th", "2027-03-10 2027-03-15 2027-04-15"},
		{"first monday", "2027-03-02 2027-04-05 2027-05-03"},
		{"every 3rd thursday after completion", "2027-03-18 2027-04-15 2027-05-20"},
		{"quarterly on the last weekday", "2027-04-30 2027-07-30 2027-10-29 2028-01-31"},
		{"daily", "2028-02-28 2028-02-29 2028-03-01"},
		{"every 2 weeks on mon,thu", "2027-03-02 2027-03-04 2027-03-15 2027-03-18 2027-03-29"},
		{"every 2 weeks on sun,mon", "2027-03-01 2027-03-07 2027-03-15"},
		{"weekdays", "2026-12-31 2027-01-01 2027-01-04"},
		{"weekly until 2027-03-15", "2027-03-01 2027-03-08 2027-03-15 end"},
		{"yearly", "9998-06-01 9999-06-01 end"},
	} {
		rule, _ := Parse(c[0])
		days := strings.Fields(c[1])
		first, _ := time.Parse(time.DateOnly, days[0])
		at, got := Occurrence{Due: first}, days[0]
		for range days[1:] {
			var more bool
			if at, more = rule.Next(at, at.Due, 1); more {
				got += " " + at.Due.Format(time.DateOnly)
			} else {
				got += " end"
			}
		}
		if got != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestRulesAreWrittenForCalendars(t *testing.T) {
	for _, c := range [][3]string{
		{"every 3 days until 2027-06-30", "2027-03-01", "FREQ=DAILY;INTERVAL=3;UNTIL=20270630"},
		{"every 2 weeks on sun,thu", "2027-03-04", "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,TH;WKST=MO"},
		{"monthly", "2027-01-31", "FREQ=MONTHLY;BYMONTHDAY=-1"},
		{"monthly on the 15th", "2027-03-15", "FREQ=MONTHLY;BYMONTHDAY=15"},
		{"monthly on the 30th", "2027-02-28", "FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1"},
		{"monthly on the last day", "2027-02-28", "FREQ=MONTHLY;BYMONTHDAY=-1"},
		{"every 3rd thursday", "2027-03-18", "FREQ=MONTHLY;BYDAY=3TH"},
		{"last friday", "2027-03-26", "FREQ=MONTHLY;BYDAY=-1FR"},
		{"last weekday", "2027-03-31", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"},
		{"yearly", "2028-02-29", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1"},
		{"weekly until 2027-03-07", "2027-03-01", ""},
		{"", "2027-03-01", ""},
	} {
		rule, _ := Parse(c[0])
		due, _ := time.Parse(time.DateOnly, c[1])
		if got := rule.RRule(Occurrence{Due: due}, 1); got != c[2] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[2])
		}
	}
}
