package chart

import (
	"cmp"
	"slices"

	"slipway/internal/day"
)

// Gantt is a plan to draw. The Title above it and the Note beneath can be left out.
type Gantt struct {
	Title, Note, Description string
	Rows                     []Row
	Links                    []Link
	Milestones               []Mark
	Today                    day.Day
	// Month is the layout in which the time package writes one.
	Month string
}

// Span is the days from First to Last. It is zero for none.
type Span struct{ First, Last day.Day }

// Row is one task. Progress is from 0 to 1.
type Row struct {
	Number, Level            int
	Title, Person, Slip      string
	Span, Baseline           Span
	Progress                 float64
	Summary, Late, Cancelled bool
}

// Link says that one task blocks another.
type Link struct {
	From, To int
	Conflict bool
}

// Size bounds the parts of a chart, in pixels. A day is as wide as the bars' bounds allow, up to a comfortable width.
type Size struct{ titles, leastBars, mostBars, margin float64 }

var (
	// Paper fits a printed page.
	Paper = Size{titles: 280, leastBars: 540, mostBars: 540}
	// Poster is a picture of its own.
	Poster = Size{titles: 480, leastBars: 640, mostBars: 1600, margin: 20}
)

const (
	rowHeight, rulerHeight, titleHeight = 24, 54, 32
	indent, widePixelsInDay             = 14, 20
	personWidth                         = 70
	fonts                               = `Inter, system-ui, 'PingFang SC', 'Microsoft YaHei UI', 'Noto Sans CJK SC', sans-serif`
)

type ganttCanvas struct {
	canvas
	Gantt
	days                   Span
	left, dayWidth, bottom float64
}

func (c *ganttCanvas) x(d day.Day) float64 { return c.left + c.dayWidth*float64(d-c.days.First) }

// Draw returns an SVG file, and its size in pixels.
func (g Gantt) Draw(size Size) (svg string, width, height int) { return g.draw(size, g.extent()) }

// DrawPages draws some rows at a time, all on the same axis.
func (g Gantt) DrawPages(size Size, rows int) (pages []string) {
	days := g.extent()
	for g.Rows = range slices.Chunk(g.Rows, rows) {
		svg, _, _ := g.draw(size, days)
		pages = append(pages, svg)
	}
	return pages
}

// extent takes in the milestones that are near the bars, and leaves a little room at both ends.
func (g Gantt) extent() Span {
	days := Span{day.Last, day.First}
	for _, row := range g.Rows {
		for _, span := range []Span{row.Span, row.Baseline} {
			days = Span{min(days.First, cmp.Or(span.First, day.Last)), max(days.Last, span.Last)}
		}
	}
	near := max(14, days.Last-days.First)
	for _, m := range g.Milestones {
		if m.Day > days.Last && m.Day <= days.Last+near {
			days.Last = m.Day
		}
	}
	return Span{days.First - 1 - near/50, days.Last + 2 + near/20}
}

func (g Gantt) draw(size Size, days Span) (svg string, width, height int) {
	count := float64(days.Last - days.First + 1)
	bars := min(max(widePixelsInDay*count, size.leastBars), size.mostBars)
	c := &ganttCanvas{Gantt: g, days: days, left: size.titles, dayWidth: bars / count, bottom: float64(rulerHeight + rowHeight*len(g.Rows))}
	top, below := size.margin, size.margin+1
	if g.Title != "" {
		top += titleHeight
	}
	if g.Note != "" {
		below += rowHeight
	}
	width, height = int(size.titles+bars+2*size.margin), int(top+c.bottom+below)
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" font-family="%[3]s" font-size="11" role="img" aria-label="%[4]s">`,
		width, height, fonts, escaped(cmp.Or(g.Title, g.Description)))
	c.add(`<rect width="%d" height="%d" %s/><g transform="translate(%.0f %.0f)">`, width, height, paper.fill(), size.margin, top)
	c.text(0, -14, ink, `font-size="16" font-weight="600"`, g.Title)
	c.text(0, c.bottom+18, soft, "", g.Note)
	c.ruler()
	c.links()
	for i, row := range g.Rows {
		c.row(row, middleOf(i))
	}
	c.marks()
	c.add(`</g></svg>`)
	return c.String(), width, height
}

func middleOf(row int) float64 { return rulerHeight + rowHeight*(float64(row)+0.5) }

func (c *ganttCanvas) text(x, y float64, ink colour, style, text string) {
	if text != "" {
		c.add(`<text x="%.1f" y="%.1f" %s %s>%s</text>`, x, y, ink.fill(), style, escaped(text))
	}
}

func (c *ganttCanvas) row(r Row, y float64) {
	style, titleInk, barInk, height := "", ink, accent, 12.0
	if r.Summary {
		style, height = `font-weight="600"`, 6
	}
	if r.Late {
		barInk = red
	}
	if r.Cancelled {
		style, titleInk, barInk, r.Progress = `text-decoration="line-through"`, soft, soft, 0
	}
	x, room := min(float64(r.Level*indent), c.left/3), c.left-10
	if r.Person != "" {
		c.text(room, y+4, soft, `text-anchor="end"`, fitted(r.Person, personWidth))
		room -= min(widthOf(r.Person), personWidth) + 6
	}
	c.add(`<g><title>%s</title>`, escaped(r.Title))
	c.text(x, y+4, titleInk, style, fitted(r.Title, room-x))
	if r.Baseline.First != 0 {
		c.bar(r.Baseline, y+8, 2, 1, soft.fill())
	}
	if r.Span.First != 0 {
		c.bar(r.Span, y, height, 1, barInk.fill()+` opacity="0.35"`)
		c.bar(r.Span, y, height, r.Progress, barInk.fill())
		c.text(c.x(r.Span.Last+1)+5, y+4, soft, "", r.Slip)
	}
	c.add(`</g>`)
}

func (c *ganttCanvas) bar(span Span, y, height, share float64, paint string) {
	if width := max(2, c.x(span.Last+1)-c.x(span.First)-1); share > 0 {
		c.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.0f" rx="2.5" %s/>`, c.x(span.First), y-height/2, width*share, height, paint)
	}
}

// links go from the end of a bar down, or up, to the start of the one that it blocks.
func (c *ganttCanvas) links() {
	places := map[int]int{}
	for i, row := range c.Rows {
		if row.Span.First != 0 {
			places[row.Number] = i
		}
	}
	for _, link := range c.Links {
		from, hasFrom := places[link.From]
		to, hasTo := places[link.To]
		if !hasFrom || !hasTo {
			continue
		}
		ink, start, end := Mark{Late: link.Conflict}.colour(), c.x(c.Rows[from].Span.Last+1)-1, c.x(c.Rows[to].Span.First)
		between := middleOf(to) - float64(cmp.Compare(to, from))*rowHeight/2
		c.add(`<path %s opacity="0.7" d="M%.1f %.1fh4V%.1fH%.1fV%.1fH%.1fm-3 -3l3 3l-3 3"/>`, ink.stroke(), start, middleOf(from), between, min(start+4, end-7), middleOf(to), end-1)
	}
}
