package chart

import (
	"fmt"
	"slices"
	"strings"

	"slipway/internal/day"
)

// BurnUp is the scope and the work done on each day from First, which ends today.
type BurnUp struct {
	First       day.Day
	Scope, Done []int
	// Forecast is how many tasks will be done on some later days, in their order.
	Forecast []Point
	// Changes explain steps in the scope.
	Changes, Milestones []Mark

	Name                                      func(day.Day) string
	WithDay                                   func(label string, d day.Day) string
	Today, ScopeLabel, DoneLabel, Description string
}

// Point is a count on a day.
type Point struct {
	Day   day.Day
	Count int
}

// The chart is as wide as its page, and its text keeps its size. Labels are spaced for the narrowest page, which is paper.
const (
	burnUpHeight          = 200
	plotTop, plotBottom   = 38, 178
	narrowestBurnUp       = 640
	longestMilestoneLabel = 220
)

type burnUpCanvas struct {
	canvas
	BurnUp
	today, last day.Day
	most        int
}

// x is in hundredths of the width.
func (c *burnUpCanvas) x(d day.Day) float64 {
	return 0.3 + 99.4*float64(d-c.First)/float64(c.last-c.First)
}

func (c *burnUpCanvas) y(count int) float64 {
	return plotBottom - (plotBottom-plotTop)*float64(count)/float64(c.most)
}

// Draw returns an SVG element for a page.
func (b BurnUp) Draw() string {
	c := &burnUpCanvas{BurnUp: b, today: b.First + day.Day(len(b.Scope)-1), most: max(1, slices.Max(b.Scope))}
	c.last = c.today
	for _, m := range b.Milestones {
		c.last = max(c.last, m.Day)
	}
	for _, p := range b.Forecast {
		c.last, c.most = max(c.last, p.Day), max(c.most, p.Count)
	}
	c.add(`<svg width="100%%" height="%d" font-size="11" role="img" aria-label="%s">`, burnUpHeight, escaped(b.Description))
	c.add(`<svg viewBox="0 0 100 %[1]d" preserveAspectRatio="none" width="100%%" height="%[1]d">`, burnUpHeight)
	c.lines()
	c.add(`</svg>`)
	c.labels()
	c.add(`</svg>`)
	return c.String()
}

func (c *burnUpCanvas) path(ink colour, style, steps string) {
	c.add(`<path %s %s vector-effect="non-scaling-stroke" stroke-linejoin="round" d="%s"/>`, ink.stroke(), style, steps)
}

func (c *burnUpCanvas) lines() {
	const dashed = `stroke-dasharray="4 3"`
	c.path(faint, "", fmt.Sprintf("M0 %dH100", plotBottom))
	for _, m := range c.Milestones {
		c.path(m.colour(), dashed, fmt.Sprintf("M%.2f 16V%d", c.x(m.Day), plotBottom))
	}
	var scope, done, forecast strings.Builder
	for i := range c.Scope {
		x := c.x(c.First + day.Day(i))
		fmt.Fprintf(&scope, "H%.2fV%.1f", x, c.y(c.Scope[i]))
		fmt.Fprintf(&done, " %.2f %.1f", x, c.y(c.Done[i]))
	}
	c.path(soft, "", fmt.Sprintf("M%.2f %.1f%sH%.2f", c.x(c.First), c.y(c.Scope[0]), scope.String(), c.x(c.last)))
	c.path(accent, `stroke-width="2"`, "M"+done.String())
	for _, p := range c.Forecast {
		fmt.Fprintf(&forecast, " %.2f %.1f", c.x(p.Day), c.y(p.Count))
	}
	c.path(accent, dashed, fmt.Sprintf("M%.2f %.1f%s", c.x(c.today), c.y(c.Done[len(c.Done)-1]), forecast.String()))
}

func (c *burnUpCanvas) label(on *shelf, d day.Day, y float64, ink colour, text string) {
	if anchor := on.place(c.x(d)*on.width/100, text); anchor != "" {
		c.add(`<text x="%.2f%%" y="%.1f" text-anchor="%s" %s>%s</text>`, c.x(d), y, anchor, ink.fill(), escaped(text))
	}
}

// milestoneLabels have dates if there is room for them all. Where even the names collide, a late milestone is the one to name.
func (c *burnUpCanvas) milestoneLabels() []Mark {
	var dated, late, others []Mark
	trial, allFit := &shelf{width: narrowestBurnUp}, true
	for _, m := range c.Milestones {
		whole := Mark{m.Day, fitted(c.WithDay(m.Label, m.Day), longestMilestoneLabel), m.Late}
		dated, allFit = append(dated, whole), allFit && trial.place(c.x(m.Day)*trial.width/100, whole.Label) != ""
		if m.Label = fitted(m.Label, longestMilestoneLabel); m.Late {
			late = append(late, m)
		} else {
			others = append(others, m)
		}
	}
	if allFit {
		return dated
	}
	return append(late, others...)
}

func (c *burnUpCanvas) labels() {
	top, middle, bottom := &shelf{width: narrowestBurnUp}, &shelf{width: narrowestBurnUp}, &shelf{width: narrowestBurnUp}
	for _, m := range c.milestoneLabels() {
		c.label(top, m.Day, 11, m.colour(), m.Label)
	}
	scope, done := c.y(c.Scope[len(c.Scope)-1]), c.y(c.Done[len(c.Done)-1])
	c.label(middle, c.last, scope-6, soft, c.ScopeLabel+"\u2002") // The space keeps it off a milestone's line.
	for _, change := range slices.Backward(c.Changes) {
		i := change.Day - c.First
		c.label(middle, change.Day, c.y(max(c.Scope[i], c.Scope[max(i-1, 0)]))-6, soft, change.Label)
	}
	// Close to the scope, the label goes beneath its line.
	if done -= 7; done-scope < 12 && done < plotBottom-30 {
		done += 23
	}
	c.label(&shelf{width: narrowestBurnUp}, c.today, done, accent, c.DoneLabel)
	c.label(bottom, c.today, burnUpHeight-6, soft, c.Today)
	c.label(bottom, c.First, burnUpHeight-6, soft, c.Name(c.First))
	c.label(bottom, c.last, burnUpHeight-6, soft, c.Name(c.last))
}
