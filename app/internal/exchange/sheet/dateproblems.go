package sheet

import (
	"strings"

	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/internal/say"
)

const (
	monthWord   = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	monthNumber = `(?:0?[1-9]|1[0-2])`
)

// partialDates says what a date lacks. The first that matches counts.
var partialDates = []struct {
	shape lazy.Regexp
	lacks say.Text
}{
	// Excel writes March 2027 as Mar-27.
	{lazy.MustCompile(`^` + monthWord + `-\d\d$`), say.New("lacks its day or its year", "缺少日或年份")},
	{
		lazy.MustCompile(`^(?:\d{4}[-/.年] ?` + monthNumber + `月?份?|(?:` + monthWord + `|` + monthNumber + `)[-/., ]+\d{4})$`),
		say.New("has no day", "缺少具体的日"),
	},
	{
		lazy.MustCompile(`^(?:\d\d?[-/.月] ?\d\d?[.日号]?|\d\d?(?:st|nd|rd|th)?[-/. ]*(?:of )?` + monthWord + `|` + monthWord + `[-/. ]*\d\d?(?:st|nd|rd|th)?)$`),
		say.New("has no year", "缺少年份"),
	},
}

// problem says why a cell means no day.
func (c calendar) problem(cell string) say.Text {
	if c.days[cell] != [3]string{} && c.chosen != "" {
		return say.New("contradicts the date order %s", "与所选的日期顺序 %s 矛盾", c.chosen)
	}
	for _, partial := range partialDates {
		if partial.shape.MatchString(dateIn(cell)) {
			return partial.lacks
		}
	}
	return say.Text{}
}

// question asks only for what is in doubt.
func (d *DateDoubt) question() error {
	var orders, days []string
	for _, reading := range d.Readings {
		orders, days = append(orders, reading.Order), append(days, reading.Order+" = "+reading.Day)
	}
	what := say.New("whether the year is first or last", "年份在前还是在后")
	switch strings.Join(orders, " ") {
	case "dmy mdy":
		what = say.New("the order of day and month", "日和月的顺序")
	case "dmy mdy ymd":
		what = say.New("the order of day, month and year", "年、月、日的顺序")
	}
	return fault.Invalid.New("In row %d, %s could be more than one date. Choose %s (--date-order: %s).",
		"第 %d 行的%s可能是不同的日期。请指定%s（--date-order：%s）。", d.Row, say.Quote(d.Text), what, strings.Join(days, ", "))
}
