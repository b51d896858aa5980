package recurrence

import (
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/internal/say"
)

const mostUnits = 999

var (
	ending    = lazy.MustCompile(`[, ]*(?: until |直到|截至) ?(.+)$`)
	afterDone = lazy.MustCompile(`,? (?:(?:after|from) (?:completion|done)|when done)$|^完成后 ?`)
	period    = lazy.MustCompile(`^(?:every (?:(other|` + values.CountPattern + `) )?(day|week|month|year)s?\b|每 ?(` + values.CountPattern + `)? ?个?(天|日|周|星期|月|年))(?: on |的| |$)`)
	// numerals are as in 周一三五, which names three days.
	numerals   = lazy.MustCompile(`^(?:周|星期|礼拜)?([一二三四五六日天]+)$`)
	separators = lazy.MustCompile(` ?(?:, and|[,、/&和]| and ) ?| `)
)

var (
	chineseUnits = map[string]string{"天": Day, "日": Day, "周": Week, "星期": Week, "月": Month, "年": Year}
	adverbs      = map[string]string{
		"daily": "every day", "weekly": "every week", "fortnightly": "every 2 weeks", "monthly": "every month",
		"quarterly": "every 3 months", "yearly": "every year", "annually": "every year", "每季度": "every 3 months",
	}
	groups = map[string][]int{"weekday": mondayToFriday, "工作日": mondayToFriday, "weekend": {0, 6}, "周末": {0, 6}}
)

// Parse reads a rule in English or Chinese. An empty text is the zero Rule.
func Parse(written string) (rule Rule, err error) {
	text := values.OneLine(values.Plain(written))
	if text == "" {
		return rule, nil
	}
	if parts := ending.FindStringSubmatch(text); parts != nil {
		if rule.Until, err = values.Day(parts[1]); err != nil {
			return Rule{}, err
		}
		text = strings.TrimSuffix(text, parts[0])
	}
	rule.AfterDone = afterDone.MatchString(text)
	if !rule.readPeriod(afterDone.ReplaceAllString(text, "")) {
		return Rule{}, fault.Invalid.New(
			"%s is not a way to repeat. Write daily, weekly, monthly, yearly, “every 3 days”, “every mon,thu”, “monthly on the 15th” or “every first Monday”. “after completion” and “until 2027-06-30” can follow.",
			"无法识别重复规则%s。请写成每天、每周、每月、每年、“每 3 天”、“每周一、四”、“每月 15 号”或“每月第一个周一”；可在前面加“完成后”，在后面加“直到 2027-06-30”。", say.Quote(written))
	}
	if rule.Every < 1 || rule.Every > mostUnits {
		return Rule{}, fault.Invalid.New("The interval must be from 1 to %d.", "间隔须在 1 到 %d 之间。", mostUnits)
	}
	return rule, nil
}

// Canonical checks a rule, and returns it as it is stored.
func Canonical(written string) (string, error) {
	rule, err := Parse(written)
	return rule.String(), err
}

func (r *Rule) readPeriod(text string) bool {
	if word, _, _ := strings.Cut(text, " "); adverbs[word] != "" {
		text = adverbs[word] + text[len(word):]
	}
	if r.readMonthly(text) {
		return true
	}
	r.Every, r.Unit = 1, Week
	if parts := period.FindStringSubmatch(text); parts != nil {
		r.Every, r.Unit = readInterval(parts[1]+parts[3]), parts[2]+chineseUnits[parts[4]]
		days := text[len(parts[0]):]
		return days == "" && !strings.HasSuffix(text, "的") || r.Unit == Week && r.readWeekdays(days)
	}
	if days, found := strings.CutPrefix(text, "every other "); found {
		r.Every = 2
		return r.readWeekdays(days)
	}
	for _, every := range []string{"every ", "每个", "每逢", "每"} {
		if days, found := strings.CutPrefix(text, every); found {
			return r.readWeekdays(days)
		}
	}
	return slices.Contains([]string{"weekdays", "weekends", "工作日"}, text) && r.readWeekdays(text)
}

func readInterval(word string) int {
	switch word {
	case "":
		return 1
	case "other":
		return 2
	}
	return values.Count(word)
}

func (r *Rule) readWeekdays(text string) bool {
	for i, word := range separators.Split(text, -1) {
		singular := strings.TrimSuffix(word, "s")
		if day, known := values.Weekday(singular); known {
			r.Weekdays = append(r.Weekdays, int(day))
		} else if parts := numerals.FindStringSubmatch(word); parts != nil && (i > 0 || parts[0] != parts[1]) {
			for _, numeral := range parts[1] {
				day, _ := values.Weekday("周" + string(numeral))
				r.Weekdays = append(r.Weekdays, int(day))
			}
		} else if groups[singular] != nil {
			r.Weekdays = append(r.Weekdays, groups[singular]...)
		} else {
			return false
		}
	}
	slices.Sort(r.Weekdays)
	r.Weekdays = slices.Compact(r.Weekdays)
	return true
}
