package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
)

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
	if continues := t.separate(p, margin); p.form == tableRow && !continues {
		t.write(strings.Split(p.table.header, "\n"), 0, margin)
		t.out.WriteByte('\n')
	}
	switch {
	case p.form == frontMatter:
		t.out.WriteString("```yaml\n" + strings.Join(p.lines[1:len(p.lines)-1], "\n") + "\n```")
	case p.head == "":
		t.write(p.lines, p.strip, margin)
	case p.form == tableRow:
		t.write([]string{p.head}, 0, margin)
	default:
		t.write(append([]string{strings.Repeat(" ", p.strip) + p.head}, p.lines[1:]...), p.strip, margin)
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
		continues = p.form == last.form && p.table == last.table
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

// write moves lines from one margin to another.
func (t *Text) write(lines []string, from, to int) {
	size := 0
	for _, line := range lines {
		size += to + len(line) + len("\n")
	}
	t.out.Grow(size)
	for i, line := range lines {
		if i > 0 {
			t.out.WriteByte('\n')
		}
		if line = blocks.Dedent(line, from); line != "" {
			t.out.WriteString(strings.Repeat(" ", to))
			t.out.WriteString(line)
		}
	}
}
