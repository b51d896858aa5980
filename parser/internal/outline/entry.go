package outline

import (
	"slices"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
	"strings"
	"unicode"
	"unicode/utf8"
)

// entry is a block on its way into the outline.
type entry struct {
	blocks.Block
	lead   marker.Lead
	indent int

	previous *entry // the one whose number this one continues
	parent   *entry // the one whose number this one extends
	until    int    // the line of the last entry that continues or extends this one
	series   string // the "phase" of "Phase 2"
	node     *Node
	depth    int  // its place among the open entries
	doubtful bool // its number has yet to be shown to be one
	resumed  bool // a later entry continues its number
	section  bool // it serves as a heading: text at the margin and other lists after it are its own
	leadIn   bool // a label that heads only the list right after it
	nested   bool // it is beneath a real heading
}

func (e *entry) number() *marker.Number { return e.lead.Ordinal() }

func (e *entry) isBullet() bool { return e.lead.Bullet != 0 }

// isHeading is true of a real heading, and of a numbered line that took the place of one.
func (e *entry) isHeading() bool { return e.Level > 0 }

func entriesOf(document *blocks.Document) []*entry {
	all, entries := make([]entry, len(document.Blocks)), make([]*entry, len(document.Blocks))
	for i, block := range document.Blocks {
		e, line := &all[i], document.Lines[block.First]
		e.Block, e.indent, entries[i] = block, blocks.Indent(line), e
		switch e.Kind {
		case blocks.Heading:
			e.lead = marker.Parse(headingText(document.Lines[e.First : e.Last+1]))
			e.lead.Bullet = 0
		case blocks.Item:
			if !blocks.IsContentsLine(line) {
				e.lead = marker.Parse(line)
				e.findUnderline(document, i)
			}
		}
	}
	dropShellComments(entries)
	return entries
}

// dropShellComments makes text of a "# comment" in the middle of a paragraph, in a document
// whose sections are numbered lines. Such a document is not Markdown, and has no fences around its code.
func dropShellComments(entries []*entry) {
	isNumbered := false
	for i, e := range entries {
		if e.Kind != blocks.Heading {
			isNumbered = isNumbered || e.Kind == blocks.Item && e.number().Style == marker.Dotted && e.looksLikeSection()
			continue
		}
		if !isNumbered || e.Level != 1 || i+1 == len(entries) || entries[i-1].Last+1 < e.First ||
			entries[i+1].Kind != blocks.Paragraph || entries[i+1].First > e.First+1 {
			return
		}
		e.Kind, e.Level, e.lead = blocks.Paragraph, 0, marker.Lead{}
	}
}

func headingText(lines []string) string {
	if len(lines) > 1 {
		return strings.Join(lines[:len(lines)-1], " ")
	}
	text := strings.TrimSpace(strings.TrimLeft(lines[0], " \t#"))
	if open := strings.TrimRight(text, "#"); open == "" || strings.HasSuffix(open, " ") {
		return open
	}
	return text
}

// findUnderline makes a heading of "1. Scope" over a row of "=" or "-", where CommonMark sees a list.
func (e *entry) findUnderline(document *blocks.Document, index int) {
	if e.indent > 0 || e.isBullet() || e.lead.Box != marker.NoBox || e.First+1 == len(document.Lines) {
		return
	}
	below := strings.TrimRight(document.Lines[e.First+1], " ")
	switch {
	case len(below) <= len("---"):
	case strings.Trim(below, "=") == "":
		e.Kind, e.Level = blocks.Heading, 1
	case strings.Trim(below, "-") == "" && (index == 0 || blocks.IsBlank(document.Lines[e.First-1])):
		e.Kind, e.Level = blocks.Heading, 2
	}
}

// settle decides which candidates are items and labels, and joins the others to the text above them.
func settle(entries []*entry, lines []string, isKanban bool) []*entry {
	for _, e := range entries {
		if e.doubtful {
			e.lead.Unnumber()
		}
		if e.Kind == blocks.Item && !e.lead.Starts() {
			e.Kind = blocks.Paragraph
		}
	}
	var next, nextNode *entry
	for _, e := range slices.Backward(entries) {
		if e.Kind == blocks.Label && (isKanban || !e.headsList(strings.TrimSpace(lines[e.First]), next, nextNode)) {
			e.Kind = blocks.Paragraph
		}
		if next = e; e.Kind == blocks.Item || e.Kind == blocks.Label || e.Kind == blocks.Heading {
			nextNode = e
		}
	}
	settled := entries[:0]
	for _, e := range entries {
		if n := len(settled); n > 0 && e.Kind == blocks.Paragraph && settled[n-1].Last+1 == e.First &&
			(settled[n-1].Kind == blocks.Paragraph || settled[n-1].Kind == blocks.Item) {
			settled[n-1].Last = e.Last
		} else {
			settled = append(settled, e)
		}
	}
	return settled
}

// headsList reports whether a label is followed by a list. One such as "Phase 2: …" is so plainly
// a heading that text and bold lines may come between.
func (e *entry) headsList(line string, next, nextNode *entry) bool {
	if e.series, _ = words.Series(line); e.series != "" {
		return nextNode != nil && (nextNode.startsList() || nextNode.Kind == blocks.Label && nextNode.series == "")
	}
	e.leadIn = !blocks.IsBoldLine(line)
	return e.First == e.Last && next != nil && next.startsList()
}

func (e *entry) startsList() bool {
	return e.Kind == blocks.Item && (!e.looksLikeSection() || e.previous == nil && e.parent == nil && e.number().Style == marker.ID)
}

// looksLikeSection reports whether a line is numbered in a way that lists are not.
func (e *entry) looksLikeSection() bool {
	if e.isBullet() || e.lead.Box != marker.NoBox || e.indent > 1 {
		return false
	}
	switch number := e.number(); number.Style {
	case marker.Dotted, marker.Bare, marker.Han, marker.HanEnclosed, marker.Chapter, marker.Section, marker.UpperRoman, marker.ID:
		return true
	default:
		return e.lead.Bold || strings.HasSuffix(number.Text, ".0")
	}
}

func (e *entry) isMarkdownNumber() bool {
	style := e.lead.Number.Style
	return !e.lead.Bold && (style == marker.Decimal || style == marker.Paren)
}

func startsInLowerCase(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}
