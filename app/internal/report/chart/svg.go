// Package chart draws the burn-up and the Gantt chart as SVG.
package chart

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"slipway/internal/day"
)

// Mark is a labelled day, such as a milestone's.
type Mark struct {
	Day   day.Day
	Label string
	Late  bool
}

// A colour is one of the window's tokens. A shape has its value, which any program can read, and a class by which a page can replace that.
type colour struct{ token, value string }

var (
	ink    = colour{"ink", "#1a2220"}
	soft   = colour{"soft", "#55615e"}
	faint  = colour{"line", "#dfe3e1"}
	paper  = colour{"raised", "#fff"}
	accent = colour{"accent", "#0b7268"}
	red    = colour{"red", "#ad322b"}
)

func (c colour) fill() string { return fmt.Sprintf(`class="fill-%s" fill="%s"`, c.token, c.value) }

func (c colour) stroke() string {
	return fmt.Sprintf(`class="stroke-%s" stroke="%s" fill="none"`, c.token, c.value)
}

func (m Mark) colour() colour {
	if m.Late {
		return red
	}
	return soft
}

type canvas struct{ strings.Builder }

func (c *canvas) add(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // A Builder never fails.
	return out.String()
}

// columnWidth is a generous guess in pixels, as the reader's font is not known. A Chinese character takes two columns.
const columnWidth = 6.4

func widthOf(text string) float64 { return columnWidth * float64(runewidth.StringWidth(text)) }

func fitted(text string, width float64) string {
	return runewidth.Truncate(text, max(1, int(width/columnWidth)), "…")
}

// A shelf gives out room for labels on one line, first come first served.
type shelf struct {
	width float64
	taken [][2]float64
}

// place centres a label on x, or ends it there at an edge. It returns the text-anchor, or "" if there is no room.
func (s *shelf) place(x float64, label string) string {
	const gap = 6
	width := widthOf(label)
	anchor, left := "middle", x-width/2
	if left < 0 {
		anchor, left = "start", x
	} else if left+width > s.width {
		anchor, left = "end", x-width
	}
	for _, other := range s.taken {
		if left < other[1]+gap && other[0] < left+width+gap {
			return ""
		}
	}
	s.taken = append(s.taken, [2]float64{left, left + width})
	return anchor
}
