// Package rewrite works out the few bytes of a document that must change for an item to say something else, or for
// a new item to stand among the others. Whether the result reads as intended is for the caller to check.
package rewrite

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
)

// Document is a text with its own line ends, and its outline.
type Document struct {
	*outline.Outline
	text string
	// starts has the offset of each line, and then the length of the text.
	starts []int
	// titleEnds has the last line of each title that runs over several.
	titleEnds map[*outline.Node]int
	customs   *customs
}

var lineEnd = lazy.MustCompile(`\r\n?|\n`)

// New takes a text and the outline that was read from it.
func New(text string, read *outline.Outline) *Document {
	d := &Document{Outline: read, text: text, starts: []int{0}, titleEnds: map[*outline.Node]int{}}
	for _, end := range lineEnd.FindAllStringIndex(text, -1) {
		d.starts = append(d.starts, end[1])
	}
	d.starts = append(d.starts, len(text))
	for _, passage := range read.Passages {
		if passage.IsTitle && passage.Node.Kind == outline.Item && passage.Last() > passage.First {
			d.titleEnds[passage.Node] = passage.Last()
		}
	}
	d.customs = d.findCustoms()
	return d
}

// line is without its line end. There is an empty one before the first and after the last.
func (d *Document) line(number int) string {
	if number < 1 || number >= len(d.starts) {
		return ""
	}
	return strings.TrimRight(d.text[d.starts[number-1]:d.starts[number]], "\r\n")
}

func (d *Document) start(line int) int { return d.starts[line-1] }

func (d *Document) end(line int) int { return d.start(line) + len(d.line(line)) }

func (d *Document) isBlank(line int) bool { return strings.TrimSpace(d.line(line)) == "" }

// newline is the line end in use at a line. The last line may have none of its own.
func (d *Document) newline(line int) string {
	for ; line > 0; line-- {
		if own := d.text[d.end(line):d.starts[line]]; own != "" {
			return own
		}
	}
	return "\n"
}

// lineAt returns the line that an offset is in.
func (d *Document) lineAt(offset int) int {
	return sort.SearchInts(d.starts[:len(d.starts)-1], offset+1)
}

// source returns where a node's own words stand, after its bullet, box and number.
func (d *Document) source(node *outline.Node) (from, to int) {
	from, to = d.start(node.Line), d.end(node.Line)
	if cells := d.cells(node); len(cells) > 0 {
		cell := cells[min(node.TitleCell, len(cells)-1)]
		from, to = cell.from, cell.to
	}
	first := d.text[from:to]
	at := strings.LastIndex(first, node.Source)
	if at < 0 {
		lead := marker.Parse(strings.TrimLeft(first, "# "))
		if at = strings.LastIndex(first, lead.Rest); lead.Bold || at < 0 {
			at = max(strings.LastIndex(first, strings.TrimPrefix(lead.Rest, "**")), 0)
		}
	} else if d.titleEnds[node] == 0 {
		return from + at, from + at + len(node.Source)
	}
	if last := d.titleEnds[node]; last != 0 {
		to = d.end(last)
	}
	return from + at, from + at + len(strings.TrimRight(d.text[from+at:to], " \t"))
}

// Splice replaces some bytes of the text, or none.
type Splice struct {
	from, to int
	text     string
	// rank orders the splices at one offset.
	rank int
	// Part is the caller's name for the change that it belongs to.
	Part int
}

// The ranks. New lines after an item follow these, the deepest first.
const (
	linesBefore = iota
	inLead
	beforeWords
	inWords
	afterWords
	linesAfter
)

// Result is a text after some splices.
type Result struct {
	Text string
	// Starts has the line of the new text at which each part's first words stand.
	Starts map[int]int
	// moves has, for each splice that adds or removes lines, the first old line that it moves, and how far all have by then.
	moves [][2]int
}

// Line returns where a line of the old text is now.
func (r *Result) Line(old int) int {
	if i := sort.Search(len(r.moves), func(i int) bool { return r.moves[i][0] > old }); i > 0 {
		return old + r.moves[i-1][1]
	}
	return old
}

// Apply makes the splices. Of two that overlap, the second is left out.
func (d *Document) Apply(splices []Splice) *Result {
	result := &Result{Starts: map[int]int{}}
	var out strings.Builder
	kept, moved := 0, 0
	for _, s := range inOrder(splices) {
		if s.from < kept {
			continue
		}
		out.WriteString(d.text[kept:s.from])
		out.WriteString(s.text)
		line := d.lineAt(s.from)
		if _, known := result.Starts[s.Part]; !known {
			result.Starts[s.Part] = line + moved + countLines(s.text[:len(s.text)-len(strings.TrimLeft(s.text, "\r\n"))])
		}
		if added := countLines(s.text) - countLines(d.text[s.from:s.to]); added != 0 {
			if moved += added; s.rank != linesBefore {
				line++
			}
			result.moves = append(result.moves, [2]int{line, moved})
		}
		kept = s.to
	}
	result.Text = out.String() + d.text[kept:]
	return result
}

func inOrder(splices []Splice) []Splice {
	return slices.SortedStableFunc(slices.Values(splices), func(a, b Splice) int { return cmp.Or(a.from-b.from, a.rank-b.rank) })
}

func countLines(text string) int { return len(lineEnd.FindAllStringIndex(text, -1)) }

// Show returns the lines that the splices of one part touch, before and after. New lines have none before.
func (d *Document) Show(splices []Splice) (before, after string) {
	splices = inOrder(splices)
	first, last := splices[0], splices[len(splices)-1]
	if first.rank == linesBefore || first.rank >= linesAfter {
		return "", strings.Trim(first.text, "\r\n")
	}
	from, to := d.start(d.lineAt(first.from)), d.end(d.lineAt(last.to))
	kept := from
	for _, s := range splices {
		after, kept = after+d.text[kept:max(s.from, kept)]+s.text, max(s.to, kept)
	}
	return d.text[from:to], after + d.text[kept:to]
}
