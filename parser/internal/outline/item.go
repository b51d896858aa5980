package outline

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

func (b *builder) addItem(e *entry, following []*entry) {
	source, last := b.itemTitle(e)
	said := b.read(e.lead, source)
	if said.Title == "" {
		b.addText(e, e.First, e.Last)
		return
	}
	b.place(e)
	b.push(e, Item, &said)
	b.addPassage(b.itemPassage(e), e.First, last)
	if last == e.Last {
		return
	}
	if next := last + 1; b.isDescription(e, next, following) {
		e.section = e.section || !e.nested && !e.isBullet() && e.indent == 0
		b.addPassage(Passage{Node: e.node, strip: blocks.Indent(b.lines[next])}, next, e.Last)
	} else {
		b.addText(&entry{indent: blocks.Indent(b.lines[next]), lead: noLead}, next, e.Last)
	}
}

// read finds the title in a source. A line that is only a marker, such as "## FR-4", is titled with that.
func (b *builder) read(lead *marker.Lead, source string) phrase.Phrase {
	if b.Verbatim {
		return phrase.ReadVerbatim(source)
	}
	said := phrase.Read(b.references.resolve(source))
	if said.Title == "" && (lead.ID.Text != "" || lead.Number.Style == marker.Chapter || lead.Number.Style == marker.Section) {
		return phrase.Read(lead.Marker())
	}
	return said
}

// itemTitle joins the lines of an item's title, and returns the last of them.
func (b *builder) itemTitle(e *entry) (source string, last int) {
	last = e.First
	for last < e.Last && b.continuesTitle(e, last+1) {
		last++
	}
	if last == e.First {
		return e.lead.Rest, last
	}
	return phrase.Join(append([]string{e.lead.Rest}, b.lines[e.First+1:last+1]...)), last
}

// continuesTitle reports whether a line is more of a title that was wrapped. After a name in bold
// or a forced line break, and before a field such as "Why:", the author meant a new line.
func (b *builder) continuesTitle(e *entry, index int) bool {
	line, above := b.lines[index], b.lines[index-1]
	if index == e.First+1 {
		above = e.lead.Rest
	}
	text := strings.TrimSpace(line)
	if blocks.Indent(line) <= e.indent {
		return e.lead.Bullet == marker.Markdown && startsInLowerCase(text) && fieldName(text) == 0
	}
	if strings.TrimSpace(above) == "" {
		return true
	}
	isBreak := strings.HasSuffix(above, "  ") || strings.HasSuffix(above, "<br>") || blocks.IsBoldLine(strings.TrimSpace(above))
	isBreak = isBreak || index == e.First+1 && startsSentenceUnder(above, text)
	return (!isBreak || startsInLowerCase(text)) && !isUnderline(text) && !strings.HasPrefix(text, "![") && fieldName(text) == 0
}

// startsSentenceUnder reports whether a line is a sentence of its own beneath a title. A title that was only
// wrapped fills most of its line, or breaks off after a comma or a word such as "the".
func startsSentenceUnder(title, line string) bool {
	const shortestWrapped = 56
	title = strings.TrimSpace(title)
	first, _ := utf8.DecodeRuneInString(line)
	last, _ := utf8.DecodeLastRuneInString(title)
	isSentence := unicode.IsUpper(first) && strings.Count(line, " ") > 2 || words.IsHan(first) && words.EndsInFullStop(line)
	breaksOff := strings.ContainsRune(",，、:：-(（/&+", last) || words.Word(title[strings.LastIndexByte(title, ' ')+1:]).Has(words.Particle)
	return isSentence && len(title) < shortestWrapped && !breaksOff
}

// isDescription reports whether the lines right after an item's title are its own, and not the section's.
func (b *builder) isDescription(e *entry, index int, following []*entry) bool {
	if blocks.Indent(b.lines[index]) > e.indent {
		return true
	}
	introduces := words.EndsInColon(b.lines[e.Last]) && len(following) > 0 && following[0].Kind == blocks.Item
	if e.isBullet() {
		return e.lead.Bullet == marker.Markdown && !introduces && blocks.Indent(b.lines[index]) == e.indent
	}
	// "Other steps:" between two lists that count alike ends the first.
	return !introduces || following[0].number().Style != e.number().Style || e.section || e.resumed
}

// itemPassage is an item's title as it is kept in a description: a Markdown list item, whatever it was pasted as.
func (b *builder) itemPassage(e *entry) Passage {
	passage := Passage{Node: e.node, IsTitle: true, strip: e.indent, form: listItem}
	if e.lead.Bullet == marker.Markdown {
		e.node.Hang = len("- ")
		return passage
	}
	line := strings.TrimSpace(b.lines[e.First])
	digits := len(line) - len(strings.TrimLeft(line, "0123456789"))
	switch bullet, rest := marker.CutBullet(line); {
	case bullet != 0:
		passage.head, e.node.Hang = "- "+rest, len("- ")
	case e.isMarkdownNumber() && digits > 0 && strings.IndexAny(line[digits+1:], " \t") == 0:
		e.node.Hang = digits + len(". ")
	case e.looksLikeSection():
		passage.form = prose
	default:
		passage.head, e.node.Hang = "- "+line, len("- ")
	}
	return passage
}
