package sheet

import (
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/lazy"
)

var (
	timeOfDay = lazy.MustCompile(`(?:t|,? +(?:at +)?)(?:[上下]午 ?)?\d{1,2}:\d\d.*$`)
	weekday   = lazy.MustCompile(`^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +|\s*\(?(?:星期|周).\)?`)
)

// readings returns the day that a cell means in each of day.Orders, or "" where it means none.
// The day is the one written, whatever time and zone follow it.
func readings(cell string) (days [3]string) {
	for i, d := range day.Readings(dateIn(cell)) {
		days[i] = d.String()
	}
	return days
}

// dateIn drops a cell's weekday and time.
func dateIn(cell string) string {
	return strings.TrimSpace(weekday.ReplaceAllString(timeOfDay.ReplaceAllString(values.Plain(values.OneLine(cell)), ""), ""))
}

// calendar reads a table's dates, all in one order.
type calendar struct {
	// possible marks the day.Orders that are still open.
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
		for i, date := range c.days[cell] {
			c.possible[i] = c.possible[i] && (date != "" || c.days[cell] == [3]string{})
		}
	}
	isMixed := c.possible == [3]bool{}
	for i, order := range day.Orders {
		c.possible[i] = order == chosen || chosen == "" && (c.possible[i] || isMixed)
	}
	return c
}

// meanings returns the different days that a cell may be.
func (c calendar) meanings(cell string) (days []string) {
	for i, date := range c.days[cell] {
		if c.possible[i] && date != "" && !slices.Contains(days, date) {
			days = append(days, date)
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
	for i, date := range c.days[cell] {
		if c.possible[i] && date != "" {
			doubt.Readings = append(doubt.Readings, DateReading{day.Orders[i], date})
		}
	}
	return doubt
}
