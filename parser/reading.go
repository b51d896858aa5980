package parser

import (
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/outline"
)

// Block is a stretch of a document that can be shown by itself.
type Block struct {
	// Kind is "heading", "item" or "text". A row of a table of work is an item.
	Kind string `json:"kind"`
	Line int    `json:"line"`
	// Last is the line before the next block, or the last of the text.
	Last int `json:"last"`
	// EndLine is the last of all that is beneath a heading or an item.
	EndLine int `json:"-"`
	// Level counts, from 0, the headings above a heading, or the items above an item.
	Level int `json:"level,omitempty"`
	// Bullet is an item's list number, if it has one.
	Bullet string `json:"bullet,omitempty"`
	// Text is Markdown, without the marks that make it a heading or an item.
	Text string `json:"text"`
	// Title is a heading's or an item's plain name.
	Title string `json:"title,omitempty"`
	// Cells are Markdown, one for each of the Columns. A row of a table of work has them in place of a Text.
	Cells   []string `json:"cells,omitempty"`
	Columns []Column `json:"columns,omitempty"`
	// Header is true of such a table's first row, which is a text.
	Header bool `json:"header,omitempty"`
}

// A text block ends at the first blank line after so many.
const usualBlockLines = 24

// Blocks divides the text that the outline was read from. A table stays one text unless some of its rows are at task lines.
func (o *Outline) Blocks(text string, options Options, isTaskLine func(line int) bool) ([]Block, error) {
	document, err := o.documentOf(options.Each)
	if err != nil {
		return nil, err
	}
	d := divider{lines: strings.Split(lineEnds.Replace(text), "\n"), next: 1}
	nodes := shownNodes(document.Nodes, isTaskLine)
	if d.rows, err = rowsOfWork(text, nodes); err != nil {
		return nil, err
	}
	for i, node := range nodes {
		last := len(d.lines)
		if i+1 < len(nodes) {
			last = nodes[i+1].Line - 1
		}
		d.addText(node.Line - 1)
		d.addNode(node, d.beforeTable(node.Line, min(last, node.EndLine)))
	}
	d.addText(len(d.lines))
	for i, next := len(d.blocks)-1, len(d.lines)+1; i >= 0; i-- {
		d.blocks[i].Last, next = next-1, d.blocks[i].Line
	}
	return d.blocks, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func shownNodes(all []*outline.Node, isTaskLine func(line int) bool) (shown []*outline.Node) {
	ofWork := map[*outline.Table]bool{nil: true}
	for _, node := range all {
		ofWork[node.Table] = ofWork[node.Table] || isTaskLine(node.Line)
	}
	for _, node := range all {
		if ofWork[node.Table] {
			shown = append(shown, node)
		}
	}
	return shown
}

type divider struct {
	lines []string
	// next is the first line that no block has yet, from 1.
	next   int
	blocks []Block
	// rows has those of the tables of work, by line.
	rows map[int]Block
}

var (
	headingMarks = lazy.MustCompile(`^\s*#{1,6}\s+|\s+#+\s*$`)
	itemMarks    = lazy.MustCompile(`^[\s>]*(?:[-*+•·◦▪]\s+|(\d{1,9}[.)])\s+)?(?:\[.?\]\s+)?`)
	underline    = lazy.MustCompile(`^\s*(?:=+|-+)\s*$`)
	// startsBlock finds what Markdown would take for a list again, as in a heading called "1. Scope".
	startsBlock = lazy.MustCompile(`^(\d+)([.)]\s)`)
)

// beforeTable ends an item's own lines where a table of work begins among them.
func (d *divider) beforeTable(first, last int) int {
	for line := first + 1; line <= last; line++ {
		if d.rows[line].Header {
			return line - 1
		}
	}
	return last
}

func (d *divider) addNode(node *outline.Node, last int) {
	block := Block{Kind: "item", Line: node.Line, EndLine: node.LastLine, Title: strings.TrimSpace(node.Marker + " " + node.Title)}
	isHeading := func(n *outline.Node) bool { return n.Kind == outline.Heading || n.Kind == outline.Label }
	for above := node.Parent; above != nil && isHeading(above) == isHeading(node); above = above.Parent {
		block.Level++
	}
	first := d.lines[node.Line-1]
	switch d.next = node.Line + 1; {
	case node.Kind == outline.Row:
		row := d.rows[node.Line]
		block.Cells, block.Columns, d.next = row.Cells, row.Columns, max(row.Last+1, d.next)
	case isHeading(node):
		block.Kind, block.Text = "heading", strings.TrimSpace(headingMarks.ReplaceAllString(first, ""))
		if d.next <= len(d.lines) && !strings.HasPrefix(first, "#") && underline.MatchString(d.lines[d.next-1]) {
			d.next++
		}
	default:
		marks := itemMarks.FindStringSubmatch(first)
		d.next = max(last+1, d.next)
		block.Bullet, block.Text = marks[1], strings.TrimSpace(first[len(marks[0]):]+"\n"+dedent(d.lines[node.Line:d.next-1]))
	}
	block.Text = unwrap(startsBlock.ReplaceAllString(block.Text, `$1\$2`))
	d.blocks = append(d.blocks, block)
}

// addText takes the lines up to one. Among them may be rows of a table of work that are no items, such as its header.
func (d *divider) addText(last int) {
	for line := d.next; line <= last; line++ {
		if row, isRow := d.rows[line]; isRow {
			d.addProse(line - 1)
			d.blocks, d.next = append(d.blocks, row), row.Last+1
		}
	}
	d.addProse(last)
}

func (d *divider) addProse(last int) {
	fenced := false
	for line := d.next; line <= last; line++ {
		text := strings.TrimSpace(d.lines[line-1])
		if strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~") {
			fenced = !fenced
		}
		if line < last && (fenced || text != "" || line-d.next < usualBlockLines) {
			continue
		}
		if text = strings.Trim(dedent(d.lines[d.next-1:line]), "\n"); strings.TrimSpace(text) != "" {
			d.blocks = append(d.blocks, Block{Kind: "text", Line: d.next, Text: unwrap(text)})
		}
		d.next = line + 1
	}
}

// wrapped finds where a long line goes on in the middle of a sentence.
var wrapped = lazy.MustCompile("(?m)^([^|\n].{40,}\\S)\n *([a-z(])")

// unwrap joins the lines of prose that was wrapped by hand, as other line breaks are shown. It leaves code alone.
func unwrap(text string) string {
	if !strings.Contains(strings.TrimSpace(text), "\n") { // Most texts are one line, and the pattern is slow.
		return text
	}
	for !strings.Contains(text, "```") && !strings.Contains(text, "~~~") && wrapped.MatchString(text) {
		text = wrapped.ReplaceAllString(text, "$1 $2")
	}
	return text
}

// dedent takes off the indentation that some lines share.
func dedent(lines []string) string {
	shared := -1
	for _, line := range lines {
		if rest := strings.TrimLeft(line, " \t"); rest != "" && (shared < 0 || len(line)-len(rest) < shared) {
			shared = len(line) - len(rest)
		}
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line[min(max(shared, 0), len(line)):] + "\n")
	}
	return text.String()
}
