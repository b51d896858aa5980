package docx

import (
	"strings"

	"slipway/internal/lazy"
)

// openItem is a list item that has been written, and the column at which its content starts.
type openItem struct {
	block
	column int
}

// Indents that differ by less than this, in twentieths of a point, look the same.
const indentSlack = 100

var boxMarkers = map[string]string{openBox: "[ ]", tickedBox: "[x]"}

var (
	markdownNumber = lazy.MustCompile(`^\d{1,9}[.)]$`)
	dottedNumber   = lazy.MustCompile(`^\d{1,2}(?:\.\d{1,3})+[.、)]?$`)
	// sectionNumber starts an item with no bullet before it, and the paragraphs after it are then its description.
	sectionNumber = lazy.MustCompile(`^(?:\d{1,3}[、）．]|[一二三四五六七八九十]+[、.．]|[(（](?:\d{1,2}|[一二三四五六七八九十]+)[)）]|第[\d一二三四五六七八九十]+[章节]|[①-⑳])$`)
	bareNumber    = lazy.MustCompile(`^(?:\d+|[A-Za-z]|[IVX]+|[ivx]+)$`)
	bareHan       = lazy.MustCompile(`^[一二三四五六七八九十]+$`)
)

// closed gives a bare number the punctuation that tells it from the first word of a sentence.
func closed(label string) string {
	switch {
	case bareNumber.MatchString(label):
		return label + "."
	case bareHan.MatchString(label):
		return label + "、"
	}
	return label
}

func (w *writer) item(b block) {
	lines := inlineLines(b.spans)
	if len(lines) == 0 {
		return
	}
	label := closed(b.label)
	isDotted := dottedNumber.MatchString(label) // Such a number says by itself where it belongs.
	depth := len(w.open)
	for len(w.open) > 0 && (isDotted || !w.open[len(w.open)-1].holds(b)) {
		w.open = w.open[:len(w.open)-1]
	}
	margin, box := w.margin(), boxMarkers[b.box]
	lead, hang := words("-", box, escape(label)), len("- ")
	switch {
	case markdownNumber.MatchString(label):
		lead, hang = words(label, box), len(label)+1
		// Right below a line of text, Markdown starts a list only at 1.
		w.afterItem = w.afterItem && (len(w.open) < depth || label[:len(label)-1] == "1")
	case isDotted || margin == "" && sectionNumber.MatchString(label):
		lead = words(label, box)
	}
	first := escapeAfterMarker(lines[0])
	lines = broken(lines, func(line string) string { return strings.Repeat(" ", hang) + escapeStart(line) })
	lines[0] = lead + " " + first + markerIf(len(lines) > 1, "  ")
	w.write(margin, lines, true)
	// The parser refuses a deeper list, and the margins would grow without end.
	if len(w.open) < deepest {
		w.open = append(w.open, openItem{b, len(margin) + hang})
	}
}

// holds reports whether an item is nested in this one. Levels count within one list, and indents between lists.
func (above openItem) holds(b block) bool {
	isSameList := b.list != nil && b.list == above.list
	if gap := b.indent - above.indent; (!isSameList || b.level == above.level) && max(gap, -gap) >= indentSlack {
		return gap > 0
	}
	return b.level > above.level
}

func (w *writer) margin() string {
	if len(w.open) == 0 {
		return ""
	}
	return strings.Repeat(" ", w.open[len(w.open)-1].column)
}

// closeLists closes the items that a paragraph is not part of. It is part of one that it is indented under,
// and of one whose sublist goes on after it.
func (w *writer) closeLists(b block, resumed *block) {
	for len(w.open) > 0 && !b.attached {
		above := w.open[len(w.open)-1]
		isUnder := b.indent >= indentSlack && b.indent > above.indent-indentSlack
		if isUnder || resumed != nil && resumed.list == above.list && resumed.level >= max(above.level, 1) {
			return
		}
		w.open = w.open[:len(w.open)-1]
	}
}

// resumedLists gives, for each block, the next item of an automatic list, unless a heading or a table comes first.
func resumedLists(blocks []block) []*block {
	resumed := make([]*block, len(blocks))
	var next *block
	for i := len(blocks) - 1; i >= 0; i-- {
		switch b := &blocks[i]; {
		case b.kind == item && b.list != nil && !dottedNumber.MatchString(b.label):
			next = b
		case b.kind == item || b.kind == heading || b.kind == title || b.kind == table:
			next = nil
		}
		resumed[i] = next
	}
	return resumed
}
