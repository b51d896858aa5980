package outline

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// entry is a block on its way into the outline.
type entry struct {
	blocks.Block
	lead   *marker.Lead // noLead, unless it is a heading or an item
	indent int

	previous   *entry // the one whose number this one continues
	parent     *entry // the one whose number this one extends
	until      int    // the line of the last entry that continues or extends this one
	series     string // the "phase" of "Phase 2"
	node       *Node
	depth      int  // its place among the open entries
	doubtful   bool // its number has yet to be shown to be one
	resumed    bool // a later entry continues its number
	section    bool // it serves as a heading: text at the margin and other lists after it are its own
	leadIn     bool // a label that heads only the list right after it
	isFeature  bool // a paragraph that was made a label
	isContents bool // the heading of a table of contents
	nested     bool // it is beneath a real heading
}

var noLead = new(marker.Lead)

func (e *entry) number() *marker.Number { return e.lead.Ordinal() }

func (e *entry) isBullet() bool { return e.lead.Bullet != 0 }

// isHeading is true of a real heading, and of a numbered line that took the place of one.
func (e *entry) isHeading() bool { return e.Level > 0 }

func entriesOf(document *blocks.Document, verbatim bool) []*entry {
	all, entries := make([]entry, len(document.Blocks)), make([]*entry, len(document.Blocks))
	leads := make([]marker.Lead, 0, document.Items)
	for i, block := range document.Blocks {
		e, line := &all[i], document.Lines[block.First]
		e.Block, e.indent, e.lead, entries[i] = block, blocks.Indent(line), noLead, e
		switch {
		case verbatim && e.Kind == blocks.Heading:
			e.lead = &marker.Lead{Rest: headingText(document.Lines[e.First : e.Last+1])}
		case verbatim && e.Kind == blocks.Item:
			e.lead = new(parseVerbatim(line))
		case e.Kind == blocks.Heading:
			leads = append(leads, marker.Parse(headingText(document.Lines[e.First:e.Last+1])))
			e.lead = &leads[len(leads)-1]
			e.lead.Bullet = 0
		case e.Kind == blocks.Item && !blocks.IsContentsLine(line):
			leads = append(leads, marker.Parse(line))
			e.lead = &leads[len(leads)-1]
			e.findUnderline(document, i)
		case e.Kind == blocks.Label:
			line = strings.TrimSpace(line)
			e.series, _ = words.Series(line)
			e.leadIn = e.series == "" && !blocks.IsBoldLine(line)
		}
	}
	dropShellComments(entries)
	dropContents(entries)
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
		e.becomeText()
	}
}

func (e *entry) becomeText() { e.Kind, e.Level, e.lead = blocks.Paragraph, 0, noLead }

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
