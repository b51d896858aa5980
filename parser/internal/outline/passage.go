package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
)

type form uint8

const (
	prose form = iota
	listItem
	tableRow
	rule
	frontMatter
)

// Passage is a run of source lines, and the node that they belong to.
type Passage struct {
	Node    *Node // nil for the document's own text
	First   int   // from 1
	IsTitle bool  // the lines are the node's title, and not text beneath it

	form   form
	lines  []string
	strip  int    // the indentation that only placed it in the source
	head   string // Markdown for the first line or the row, if the source isn't
	header string // of a row's table
}

// Last is the passage's last line.
func (p *Passage) Last() int { return p.First + len(p.lines) - 1 }

// isWords reports whether the passage is running text, and not code, a comment or the like.
func (p *Passage) isWords() bool {
	return p.form == prose && blocks.Indent(p.lines[0]) == p.strip && strings.IndexAny(strings.TrimSpace(p.lines[0]), "`~<>|") != 0
}

// Text gathers passages into Markdown that reads as their source did. The zero value is empty.
type Text struct {
	out      strings.Builder
	last     *Passage
	lastLine int
	inList   bool
	ruled    bool
}

// String returns the Markdown so far.
func (t *Text) String() string { return t.out.String() }

// LastLine is the last source line in the text, or 0.
func (t *Text) LastLine() int { return t.lastLine }

// AddParagraph adds Markdown that has no place in the source.
func (t *Text) AddParagraph(markdown string) {
	if markdown == "" {
		return
	}
	if t.out.Len() > 0 {
		t.out.WriteString("\n\n")
	}
	t.out.WriteString(markdown)
	t.last = nil
}

// Add adds a passage, indented by margin. A rule is kept only between two passages.
func (t *Text) Add(p *Passage, margin int) {
	if p.form == rule {
		t.ruled = t.last != nil && t.last.Last() >= p.First-2
		return
	}
	continues := t.separate(p, margin)
	lines := p.lines
	switch {
	case p.form == frontMatter:
		t.out.WriteString("```yaml\n" + strings.Join(lines[1:len(lines)-1], "\n") + "\n```")
		lines = nil
	case p.form == tableRow && !continues:
		for line := range strings.SplitSeq(p.header, "\n") {
			t.writeLine(line+"\n", margin)
		}
	}
	for i, line := range lines {
		if i == 0 && p.head != "" {
			line = p.head
		} else if i > 0 && p.form == tableRow {
			break // the head has all of the row
		} else if i > 0 {
			t.out.WriteByte('\n')
		}
		t.writeLine(blocks.Dedent(line, p.strip), margin)
	}
	t.last, t.lastLine, t.ruled, t.inList = p, p.Last(), false, p.form == listItem || margin > 0
}

// separate keeps passages on consecutive lines where they were and still mean the same, and reports whether it did.
func (t *Text) separate(p *Passage, margin int) bool {
	if t.out.Len() == 0 {
		return false
	}
	last := t.last
	continues := false
	switch {
	case last == nil:
	case t.ruled && margin == 0:
		t.out.WriteString("\n\n---")
	case p.form == tableRow || last.form == tableRow:
		continues = p.form == last.form && p.header == last.header
	case last.Last()+1 != p.First:
	case p.form == listItem:
		continues = t.inList
	default:
		continues = p.Node == last.Node && !last.IsTitle
	}
	if t.out.WriteByte('\n'); !continues {
		t.out.WriteByte('\n')
	}
	return continues
}

func (t *Text) writeLine(line string, margin int) {
	for i := 0; i < margin && line != ""; i++ {
		t.out.WriteByte(' ')
	}
	t.out.WriteString(line)
}
