package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// link ties each numbered entry to the one that it continues or extends. A doubtful number that
// finds no such neighbour is prose, as in "1.5 million users".
func link(entries []*entry) {
	l := linker{waiting: map[place][]*entry{}, latest: map[string]*entry{}, lastChild: map[string]*entry{}}
	var before *entry
	for _, e := range entries {
		switch e.number().Style {
		case marker.None:
		case marker.Dotted, marker.ID:
			l.linkDotted(e)
		default:
			l.linkCounted(e, before != nil && before.Kind == blocks.Label && !before.leadIn)
		}
		if before = e; e.Kind == blocks.Heading {
			l.heading = e.First
		}
	}
}

// place is a position in a sequence. Headings count apart from the lists between them.
type place struct {
	style         marker.Style
	bold, heading bool
	indent, value int32
}

type linker struct {
	waiting   map[place][]*entry // the entries that nothing continues yet, innermost last
	latest    map[string]*entry  // by the number's path
	lastChild map[string]*entry  // by the path of the number's parent
	dotted    *entry             // the latest dotted number that is surely one
	heading   int                // the line of the latest heading
}

func (l *linker) linkCounted(e *entry, afterLabel bool) {
	number := e.number()
	if roman, ok := number.Roman(); ok && len(l.waiting[placeOf(e, -1)]) == 0 {
		*number = roman
	}
	// A sentence may happen to wrap just before "3. and so".
	mayBeWrapped := e.Interrupts && e.isMarkdownNumber() && number.Value > 1 && startsInLowerCase(e.lead.Rest)
	e.doubtful = (number.Doubtful || mayBeWrapped) && e.lead.Box == marker.NoBox
	if number.Style == marker.Bare && !mayBeBareNumbered(e) {
		e.doubtful = true
		return
	}
	before := placeOf(e, -1)
	if queue := l.waiting[before]; len(queue) > 0 {
		previous := queue[len(queue)-1]
		l.waiting[before] = queue[:len(queue)-1]
		if before.heading || previous.First >= l.heading {
			previous.doubtful, e.doubtful = false, false
			if !afterLabel {
				e.follow(previous)
			}
		}
	}
	l.waiting[placeOf(e, 0)] = append(l.waiting[placeOf(e, 0)], e)
	l.latest[number.Path] = e
}

func placeOf(e *entry, offset int) place {
	number := e.number()
	isArabic := number.Style == marker.Decimal || number.Style == marker.Bare || number.Style == marker.Comma
	return place{
		style: number.Style, bold: e.lead.Bold && e.Kind != blocks.Heading, heading: isArabic && e.Kind == blocks.Heading,
		indent: int32(e.indent / 2), value: int32(number.Value + offset),
	}
}

// mayBeBareNumbered reports whether "2 Scope" looks more like a heading than "2 eggs" does.
func mayBeBareNumbered(e *entry) bool {
	const longest = 80
	rest := e.lead.Rest
	return !e.isBullet() && !startsInLowerCase(rest) && len(rest) <= longest && !words.EndsInFullStop(rest)
}

func (e *entry) follow(previous *entry) {
	e.previous, previous.resumed = previous, true
	if !previous.isBullet() {
		previous.until = max(previous.until, e.First)
	}
}

func (l *linker) linkDotted(e *entry) {
	number := e.number()
	path := number.Parent()
	if path != "" {
		e.parent = l.latest[path]
		sibling := l.lastChild[path]
		if sibling != nil && sibling.number().Value < number.Value {
			e.previous, e.parent = sibling, sibling.parent
		}
	}
	if e.doubtful = number.Doubtful && !l.fits(e); e.doubtful {
		// The next number may yet vouch for it, but it must not come between two that fit.
		if e.previous == nil || e.previous.doubtful {
			l.latest[number.Path], l.lastChild[path] = e, e
		}
		e.previous, e.parent = nil, nil
		return
	}
	l.latest[number.Path], l.lastChild[path] = e, e
	if number.Style == marker.Dotted {
		l.dotted = e
	}
	if e.previous != nil {
		e.previous.doubtful = false
	}
	for above := e.parent; above != nil; above = above.parent {
		above.doubtful, above.until = false, max(above.until, e.First)
	}
}

// fits reports whether a bare dotted number, or an id with no colon, belongs with those around it.
func (l *linker) fits(e *entry) bool {
	number := e.number()
	isProse := startsInLowerCase(e.lead.Rest)
	switch {
	case e.lead.Box != marker.NoBox || e.lead.Bold:
		return true
	case number.Style == marker.ID:
		return e.isBullet() || !isProse
	case e.Kind == blocks.Heading && !isProse:
		return true
	case e.previous != nil:
		return e.previous.number().Value == number.Value-1 && (e.previous.doubtful || l.isCurrent(e.previous))
	case e.parent != nil:
		return number.Value <= 1
	}
	return number.Value == 1 && !isProse && (strings.Trim(number.Path, "1.") == "" || l.dotted != nil)
}

// isCurrent reports whether the numbering is still at e or beneath it.
func (l *linker) isCurrent(e *entry) bool {
	if l.dotted == nil || l.dotted == e || e.Kind == blocks.Heading {
		return true
	}
	return l.dotted.number().Extends(e.number()) || e.parent != nil && e.parent.until >= l.dotted.First
}
