package docx

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	prose kind = iota
	title
	heading
	item
	quotation
	code
	picture
	footnote
	table
)

// block is a paragraph or a table.
type block struct {
	kind  kind
	spans []span
	// level is a heading's, from 1, or an item's in its list, from 0.
	level  int
	list   *counter
	indent int
	// label is the automatic number, as Word shows it.
	label, box string
	// attached is true of a note or a picture, which belongs to the paragraph before it.
	attached bool
	// content is a footnote's.
	content []block
	// rows are a table's, with each cell in Markdown.
	rows [][]string
	// pictures are the parts of those that follow it.
	pictures []string
}

// paragraph returns a paragraph, and then the text boxes and pictures that are anchored in it.
func (r *reader) paragraph(p *element) []block {
	styles := r.styles.chain(p.child("pPr", "pStyle").value())
	mark := r.numbering.next(slices.Concat([]*element{p}, styles))
	content := runs{reader: r, paragraphStyles: styles}
	content.read(p, span{})

	b := block{spans: content.spans, list: mark.counter, indent: indentOf(slices.Concat([]*element{p, mark.definition}, styles))}
	if !mark.isBullet && r.fits(len(mark.text)) {
		b.label = mark.text
	}
	b.kind, b.level = r.styles.kindOf(p)
	switch {
	case b.kind == prose && content.inContents:
		b.kind = quotation // In a quotation, the lines of a table of contents make no tasks.
	case b.kind == prose:
		b.readListMark(mark)
	case b.kind == heading:
		b.box = mark.box()
	}
	// An empty paragraph shows its number all the same, which is how a column of a table is numbered.
	if isBlank(b.spans) && b.kind != code && (r.tableDepth == 0 || b.label == "" && b.box == "") {
		return content.anchored
	}
	return append([]block{b}, content.anchored...)
}

const (
	typedBullets = "•◦▪●○■◆◇➢"
	// These follow a sign to say whether it is drawn as text or as an emoji.
	variationSelectors = "\ufe0e\ufe0f"
)

// readListMark makes an item of a paragraph that has a bullet, a number or a box, whether Word draws it or it was typed.
func (b *block) readListMark(m mark) {
	const tabWidth, spaceWidth = 420, 105
	// A bullet that is a space marks a further paragraph of the item above.
	if b.label != "" || m.isBullet && m.text != " " {
		b.kind, b.level, b.box = item, m.level, m.box()
	}
	text := plain(b.spans)
	typed := strings.TrimLeftFunc(text, unicode.IsSpace)
	first, size := utf8.DecodeRuneInString(typed)
	rest := strings.TrimLeft(typed[size:], variationSelectors)
	// Several boxes in a line are options to choose from.
	isBox := boxOf(first) != "" && !strings.ContainsFunc(rest, func(r rune) bool { return boxOf(r) != "" })
	isBullet := strings.ContainsRune(typedBullets, first) || strings.ContainsRune("-*+", first) && strings.IndexAny(rest, " \t") == 0
	if strings.TrimSpace(rest) != "" && (isBox || isBullet && b.kind != item) {
		margin := text[:len(text)-len(typed)]
		b.indent += tabWidth*strings.Count(margin, "\t") + spaceWidth*strings.Count(margin, " ")
		b.kind, b.box = item, boxOf(first)
		b.spans = dropStart(b.spans, len(text)-len(rest))
	}
	b.tickIfStruck()
}

// tickIfStruck reads a box whose text is struck through as ticked, which is how checklists show it.
func (b *block) tickIfStruck() {
	isKept := func(s span) bool { return !s.struck && strings.TrimSpace(s.text) != "" }
	if b.box == "" || isBlank(b.spans) || slices.ContainsFunc(b.spans, isKept) {
		return
	}
	b.box = tickedBox
	for i := range b.spans {
		b.spans[i].struck = false
	}
}

func plain(spans []span) string {
	var text strings.Builder
	for _, s := range spans {
		text.WriteString(s.text)
	}
	return text.String()
}

func isBlank(spans []span) bool { return strings.TrimSpace(plain(spans)) == "" }

// dropStart removes that many bytes of text.
func dropStart(spans []span, size int) []span {
	for ; len(spans) > 0; spans = spans[1:] {
		if size < len(spans[0].text) {
			spans[0].text = spans[0].text[size:]
			break
		}
		size -= len(spans[0].text)
	}
	return spans
}
