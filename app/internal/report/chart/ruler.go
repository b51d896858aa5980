package chart

import (
	"strconv"
	"time"

	"slipway/internal/day"
)

// ruler names the months and, where there is room, the Mondays. Over many years it names only the years.
func (c *ganttCanvas) ruler() {
	const leastWeek, leastMonth = 22, 12
	right := c.x(c.days.Last + 1)
	c.add(`<path %s d="M0 %dH%.1fM0 %.1fH%.1f"/>`, faint.stroke(), rulerHeight, right, c.bottom, right)
	layout, months := c.Month, 1
	if 30*c.dayWidth < leastMonth {
		layout, months = "2006", 12
	}
	first, free := c.days.First.Time(), c.left
	for at := time.Date(first.Year(), first.Month()-(first.Month()-1)%time.Month(months), 1, 0, 0, 0, 0, time.UTC); c.x(day.Of(at)) < right && at.Year() <= day.Last.Time().Year(); at = at.AddDate(0, months, 0) {
		x, name := max(c.left, c.x(day.Of(at))), at.Format(layout)
		// A month that starts before the chart gives way to the next.
		isCut := x == c.left && c.x(day.Of(at.AddDate(0, months, 0))) < x+widthOf(name)+8
		if x >= free && !isCut && x+widthOf(name) < right {
			c.add(`<path %s d="M%.1f 20V%.1f"/>`, faint.stroke(), x, c.bottom)
			c.text(x+4, 31, ink, "", name)
			free = x + widthOf(name) + 8
		}
	}
	for d := c.days.First; 7*c.dayWidth >= leastWeek && c.x(d)+16 < right; d++ {
		if d.Weekday() == time.Monday {
			c.add(`<path %s opacity="0.5" d="M%.1f 38V%.1f"/>`, faint.stroke(), c.x(d), c.bottom)
			c.text(c.x(d)+3, 48, soft, "", strconv.Itoa(d.Time().Day()))
		}
	}
}

// marks draws today, and each milestone at the end of its day.
func (c *ganttCanvas) marks() {
	isShown := func(d day.Day) bool { return c.days.First <= d && d <= c.days.Last }
	if isShown(c.Today) {
		c.add(`<path %s d="M%.1f %dV%.1f"/>`, accent.stroke(), c.x(c.Today)+c.dayWidth/2, rulerHeight, c.bottom)
	}
	labels := shelf{width: c.x(c.days.Last + 1)}
	for _, m := range c.Milestones {
		if !isShown(m.Day) {
			continue
		}
		x, name := c.x(m.Day+1), fitted(m.Label, longestMilestoneLabel)
		c.add(`<path %s stroke-dasharray="4 3" d="M%.1f 16V%.1f"><title>%s</title></path>`, m.colour().stroke(), x, c.bottom, escaped(m.Label))
		if anchor := labels.place(x, name); anchor != "" {
			c.text(x, 11, m.colour(), `font-weight="600" text-anchor="`+anchor+`"`, name)
		}
	}
}
