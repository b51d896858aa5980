package docx

import (
	"cmp"
	"slices"
	"strings"

	"slipway/internal/lazy"
)

const listLevels = 9

// numbering works out the bullets and numbers that Word draws, which are not in a paragraph's text.
type numbering struct{ lists map[string]*list }

// list is a w:num: a definition with its overrides.
type list struct {
	levels [listLevels]*element
	starts [listLevels]int
	// restarts marks the levels that start afresh at this list's first item.
	restarts [listLevels]bool
	counter  *counter
}

// counter is shared by the lists of one definition, which continue each other.
type counter struct {
	values  [listLevels]int
	started [listLevels]bool
}

// mark is what Word draws before a paragraph.
type mark struct {
	counter    *counter
	level      int
	definition *element
	isBullet   bool
	text       string
}

func readNumbering(root *element, styles styles) *numbering {
	definitions, definitionOf := map[string]*element{}, map[string]*element{}
	for _, definition := range root.named("abstractNum") {
		definitions[definition.attr("abstractNumId")] = definition
	}
	for _, num := range root.named("num") {
		definitionOf[num.attr("numId")] = definitions[num.child("abstractNumId").value()]
	}
	n, counters := &numbering{lists: map[string]*list{}}, map[*element]*counter{}
	for _, num := range root.named("num") {
		definition := definitionOf[num.attr("numId")]
		// A definition may only point at a list style, whose own list has the levels.
		if link := definition.child("numStyleLink"); link != nil {
			definition = cmp.Or(definitionOf[styles[link.value()].child("pPr", "numPr", "numId").value()], definition)
		}
		if counters[definition] == nil {
			counters[definition] = &counter{}
		}
		n.lists[num.attr("numId")] = newList(definition, num, counters[definition])
	}
	return n
}

func newList(definition, num *element, shared *counter) *list {
	l := &list{counter: shared}
	for _, level := range definition.named("lvl") {
		if i := numberOr(level.attr("ilvl"), -1); isLevel(i) {
			l.levels[i], l.starts[i] = level, level.child("start").number(0)
		}
	}
	for _, override := range num.named("lvlOverride") {
		if i := numberOr(override.attr("ilvl"), -1); isLevel(i) {
			l.levels[i] = cmp.Or(override.child("lvl"), l.levels[i])
			l.starts[i] = override.child("startOverride").number(override.child("lvl", "start").number(l.starts[i]))
			l.restarts[i] = override.child("startOverride") != nil
		}
	}
	return l
}

func isLevel(i int) bool { return 0 <= i && i < listLevels }

// next counts a paragraph, given with its styles. The zero mark means that it is in no list.
func (n *numbering) next(owners []*element) mark {
	id := inherited(owners, "pPr", "numPr", "numId").value()
	l := n.lists[id]
	if l == nil || id == "0" { // The id 0 takes away a style's numbering.
		return mark{}
	}
	level := l.levelOf(owners)
	if !isLevel(level) || l.levels[level] == nil {
		return mark{}
	}
	l.count(level)
	definition := l.levels[level]
	m := mark{counter: l.counter, level: level, definition: definition, text: definition.child("lvlText").value()}
	if m.isBullet = definition.child("numFmt").value() == "bullet"; !m.isBullet {
		m.text = strings.TrimSpace(l.label(definition))
	}
	return m
}

// levelOf takes the paragraph's own level, or else the one that is tied to its style.
func (l *list) levelOf(owners []*element) int {
	for _, owner := range owners {
		id := owner.attr("styleId")
		if i := slices.IndexFunc(l.levels[:], func(level *element) bool { return level.child("pStyle").value() == id }); i >= 0 && id != "" {
			return i
		}
		if level := owner.child("pPr", "numPr", "ilvl"); level != nil {
			return level.number(0)
		}
	}
	return 0
}

func (l *list) count(level int) {
	c := l.counter
	for i := range level + 1 {
		switch {
		case !c.started[i] || l.restarts[i] && i == level: // A level that is skipped counts as its first item.
			c.values[i], c.started[i], l.restarts[i] = l.starts[i], true, false
		case i == level:
			c.values[i]++
		}
	}
	for i := level + 1; i < listLevels; i++ {
		// lvlRestart names the deepest level, counted from 1, after which this one restarts.
		if level < l.levels[i].child("lvlRestart").number(i) {
			c.started[i] = false
		}
	}
}

var placeholder = lazy.MustCompile(`%[1-9]`)

// label fills in a pattern such as "%1.%2".
func (l *list) label(definition *element) string {
	return placeholder.ReplaceAllStringFunc(definition.child("lvlText").value(), func(match string) string {
		i := int(match[1] - '1')
		format := l.levels[i].child("numFmt").value()
		if definition.child("isLgl").isOn() && format != "decimalZero" {
			format = "decimal"
		}
		if !l.counter.started[i] {
			return numeral(l.starts[i], format)
		}
		return numeral(l.counter.values[i], format)
	})
}
