package rewrite

import (
	"fmt"
	"strconv"
	"strings"

	"slipway/internal/vocab"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
)

// Item is a task to write. A row has cells for its fields, and any other item shows only its title and its status.
type Item struct {
	Title, Assignee, Milestone, Priority, Start, Due string
	Estimate                                         int
	Status                                           vocab.Status
	// NeedsBox gives a list item a box even if its neighbours have none.
	NeedsBox bool
}

// Adder adds items in outline order. It renumbers nothing, so an item of a numbered list goes to that list's end.
type Adder struct {
	*Document
	// highest has the last number in use after the letters of each id, or in the first column of a table.
	highest map[series]int
	places  map[placeKey]*Place
}

type series struct {
	table *outline.Table
	stem  string
}

type placeKey struct {
	node  *outline.Node
	where int
}

// Place is where the next of some siblings goes, and how it is written.
type Place struct {
	pattern
	// line is the one that the items follow or, with the rank linesBefore, precede.
	line, rank int
	// isNew is true until there is an item of this pattern, and isApart if that first one follows a blank line.
	isNew, isApart bool
	// isCounted is false in a list whose items all have the same number.
	isCounted bool
}

// NewAdder returns an Adder that has added nothing yet.
func (d *Document) NewAdder() *Adder {
	a := &Adder{Document: d, highest: map[series]int{}, places: map[placeKey]*Place{}}
	for _, node := range d.Nodes {
		if key, digits := seriesOf(node, node.Marker); digits != "" && (node.HasID || node.Kind == outline.Row) {
			value, _ := strconv.Atoi(digits)
			a.highest[key] = max(a.highest[key], value)
		}
	}
	return a
}

func seriesOf(model *outline.Node, id string) (key series, digits string) {
	id = strings.TrimRight(id, "abcdefghijklmnopqrstuvwxyz")
	if key.stem = strings.TrimRight(id, "0123456789"); !model.HasID {
		key.table = model.Table
	}
	return key, id[len(key.stem):]
}

// Beside returns the place after a sibling and all that is beneath it, or before it.
func (a *Adder) Beside(sibling *outline.Node, before bool) *Place {
	last, count, isCounted := a.endOfNumbers(sibling)
	if isCounted {
		sibling, before = last, false
	}
	key, place := placeKey{sibling, linesAfter}, &Place{line: sibling.LastLine, rank: rankAfter(sibling)}
	if before {
		key.where, place.line, place.rank = linesBefore, sibling.Line, linesBefore
	}
	if a.places[key] == nil {
		place.pattern, place.isCounted, a.places[key] = a.patternOf(sibling), isCounted, place
		if roman, ok := place.number.Roman(); ok && roman.Value == count {
			place.number = roman
		}
	}
	return a.places[key]
}

// rankAfter puts a new subtask before a new sibling of its parent, where both follow the same line.
func rankAfter(node *outline.Node) int {
	rank := linesAfter + 2*blocks.MaxLevels
	for ; node != nil; node = node.Parent {
		rank--
	}
	return rank
}

// endOfNumbers returns the last item that a node's numbering runs on to, and how many the list has up to there.
func (a *Adder) endOfNumbers(node *outline.Node) (last *outline.Node, count int, isCounted bool) {
	isNumbered := func(n *outline.Node) bool {
		return n != nil && (a.numberOf(n).Style != marker.None || n.Kind == outline.Row && n.Marker != "" && !n.HasID)
	}
	if !isNumbered(node) {
		return node, 0, false
	}
	var numbers []string
	first := node
	for i := node.Index - 1; i >= 0 && a.Nodes[i] != node.Parent; i-- {
		if earlier := a.Nodes[i]; isNumbered(earlier) && a.nextSibling(earlier) == first {
			first = earlier
		}
	}
	for next := first; isNumbered(next); next = a.nextSibling(next) {
		number := a.numberOf(next)
		if next.Index > node.Index && number.Value == 1 && a.numberOf(last).Value > 1 {
			break // Another list starts afresh.
		}
		last, numbers = next, append(numbers, number.Text)
	}
	isAllAlike := len(numbers) > 1 && numbers[0] != "" && numbers[0] == numbers[1]
	return last, len(numbers), !isAllAlike
}

// Beneath returns the place for the subtasks of a node that has none. They come before any heading beneath it.
func (a *Adder) Beneath(parent *outline.Node) *Place {
	key := placeKey{parent, inWords}
	if a.places[key] != nil {
		return a.places[key]
	}
	place := &Place{line: parent.LastLine, rank: rankAfter(parent) - 1, isNew: true, isCounted: true}
	for _, below := range a.Nodes[parent.Index+1 : parent.End] {
		if below.Kind == outline.Heading || below.Kind == outline.Label {
			place.line = min(place.line, below.Line-1)
		}
	}
	for a.isBlank(place.line) {
		place.line--
	}
	place.pattern, place.isApart = a.firstBeneath(a.patternOf(parent))
	place.isApart = place.isApart || parent.Kind != outline.Item && place.line > parent.Line
	a.places[key] = place
	return place
}

// Add writes an item at a place. It returns the place for that item's own subtasks.
func (a *Adder) Add(place *Place, item Item) (Splice, *Place) {
	isApart := place.isApart
	if !place.isNew {
		if isApart = place.isLoose; place.isCounted {
			place.lead, place.number = place.number.Next(place.lead)
		}
	}
	if place.isNew = false; place.id != "" {
		key, digits := seriesOf(place.model, place.id)
		a.highest[key]++
		place.id = fmt.Sprintf("%s%0*d", key.stem, len(digits), a.highest[key])
	}
	text, newline := a.words(place.pattern, item), a.newline(place.line)
	if place.model.Kind == outline.Row {
		text = a.row(place.pattern, item)
	}
	beneath := &Place{line: place.line, rank: place.rank, isNew: true, isCounted: true}
	beneath.pattern, beneath.isApart = a.firstBeneath(place.pattern)
	gap := newline
	if isApart {
		gap += newline
	}
	if place.rank == linesBefore {
		return insert(a.start(place.line), text+gap, place.rank), beneath
	}
	return insert(a.end(place.line), gap+text, place.rank), beneath
}
