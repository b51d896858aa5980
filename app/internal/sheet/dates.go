package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/values"
)

// dateOrders are the ways to read a date such as 03/04/27.
var dateOrders = []string{"dmy", "mdy", "ymd"}

var (
	timeOfDay   = regexp.MustCompile(`(?:t|,? +(?:at +)?)(?:[上下]午 ?)?\d{1,2}:\d\d.*$`)
	weekday     = regexp.MustCompile(`^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +|\s*\(?(?:星期|周).\)?`)
	threeParts  = regexp.MustCompile(`^(\d{1,4})[-/.年 ] ?(\d{1,2})[-/.月 ] ?(\d{1,4})[.日号]?$`)
	dayFirst    = regexp.MustCompile(`^(\d{1,2})(?:st|nd|rd|th)?[-/. ]*(?:of )?([a-z]{3,9})[-/., ]*(\d\d|\d{4})$`)
	monthFirst  = regexp.MustCompile(`^([a-z]{3,9})[-/. ]*(\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\d\d|\d{4})$`)
	compact     = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	serialDay   = regexp.MustCompile(`^([3-6]\d{4})(?:[.,]\d+)?$`) // A cell that lost its format, from 1982 to 2091.
	serialEpoch = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
)

// readings returns the day that a cell means in each of dateOrders, or "" where it means none.
// The day is the one written, whatever time and zone follow it.
func readings(cell string) (days [3]string) {
	cell = dateIn(cell)
	var day string
	if p := threeParts.FindStringSubmatch(cell); p != nil && len(p[1]) < 4 && !strings.Contains(cell, "年") {
		return [3]string{dayOf(p[3], p[2], p[1]), dayOf(p[3], p[1], p[2]), dayOf(p[1], p[2], p[3])}
	} else if p != nil {
		day = dayOf(p[1], p[2], p[3])
	} else if p = compact.FindStringSubmatch(cell); p != nil {
		day = dayOf(p[1], p[2], p[3])
	} else if p = dayFirst.FindStringSubmatch(cell); p != nil {
		day = dayOf(p[3], monthNamed(p[2]), p[1])
	} else if p = monthFirst.FindStringSubmatch(cell); p != nil {
		day = dayOf(p[3], monthNamed(p[1]), p[2])
	} else if p = serialDay.FindStringSubmatch(cell); p != nil {
		serial, _ := strconv.Atoi(p[1]) // It is five digits.
		day = serialEpoch.AddDate(0, 0, serial).Format(time.DateOnly)
	}
	return [3]string{day, day, day}
}

// dateIn drops a cell's weekday and time.
func dateIn(cell string) string {
	return strings.TrimSpace(weekday.ReplaceAllString(timeOfDay.ReplaceAllString(values.Plain(values.OneLine(cell)), ""), ""))
}

func dayOf(year, month, day string) string {
	if short, err := time.Parse("06", year); err == nil {
		year = strconv.Itoa(short.Year())
	}
	checked, _ := values.Day(fmt.Sprint(year, "-", month, "-", day)) // The caller reports a cell that is no day.
	return checked
}

func monthNamed(name string) string {
	for month := time.January; month <= time.December; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), name) {
			return strconv.Itoa(int(month))
		}
	}
	return ""
}

// calendar reads a table's dates, all in one order.
type calendar struct {
	// possible marks the dateOrders that are still open.
	possible [3]bool
	chosen   string
	days     map[string][3]string
}

// newCalendar takes the order that was chosen, or else those in which every date is one.
// Where no order fits them all, a date is read only if it has one meaning.
func newCalendar(cells []string, chosen string) calendar {
	c := calendar{possible: [3]bool{true, true, true}, chosen: chosen, days: map[string][3]string{}}
	for _, cell := range cells {
		if _, seen := c.days[cell]; !seen {
			c.days[cell] = readings(cell)
		}
		for i, day := range c.days[cell] {
			c.possible[i] = c.possible[i] && (day != "" || c.days[cell] == [3]string{})
		}
	}
	isMixed := c.possible == [3]bool{}
	for i, order := range dateOrders {
		c.possible[i] = order == chosen || chosen == "" && (c.possible[i] || isMixed)
	}
	return c
}

// meanings returns the different days that a cell may be.
func (c calendar) meanings(cell string) (days []string) {
	for i, day := range c.days[cell] {
		if c.possible[i] && day != "" && !slices.Contains(days, day) {
			days = append(days, day)
		}
	}
	return days
}

// DateDoubt is the first date that could be more than one day.
type DateDoubt struct {
	Row      int           `json:"row"`
	Text     string        `json:"text"`
	Readings []DateReading `json:"readings"`
}

// DateReading is what a date means in one order.
type DateReading struct {
	Order string `json:"order"`
	Day   string `json:"day"`
}

func (c calendar) doubt(row int, cell string) *DateDoubt {
	if len(c.meanings(cell)) < 2 {
		return nil
	}
	doubt := &DateDoubt{Row: row, Text: cell}
	for i, day := range c.days[cell] {
		if c.possible[i] && day != "" {
			doubt.Readings = append(doubt.Readings, DateReading{dateOrders[i], day})
		}
	}
	return doubt
}
