package rewrite

import (
	"strings"

	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/phrase"
)

// span is some bytes of the text.
type span struct{ from, to int }

func (s span) replace(text string, rank int) Splice {
	return Splice{from: s.from, to: s.to, text: text, rank: rank}
}

func insert(at int, text string, rank int) Splice { return span{at, at}.replace(text, rank) }

var (
	// property is a name and a value, on a line or in a table of two columns.
	property       = lazy.MustCompile(`(\pL+)[*_ ]*[:：|][*_ ]*([^|*_;；]*[^|*_;；\s])`)
	tick           = lazy.MustCompile(`^[✅✔☑✓]\x{fe0f}? *| *[✅✔☑✓]\x{fe0f}?$`)
	verbatimStatus = lazy.MustCompile(` \[status:: [^\]]*\]`)
)

// SetStatus changes whatever shows a node's status: its box, its cell or its line. With none of the last two, work
// that won't be done is struck through. The result is empty if the node has no way to show the status.
func (d *Document) SetStatus(node *outline.Node, status vocab.Status) []Splice {
	splices := d.setBox(node, status)
	from, to := d.source(node)
	source := d.text[from:to]
	if d.Verbatim {
		field := span{to, to}
		if at := verbatimStatus.FindStringIndex(source); at != nil {
			field = span{from + at[0], from + at[1]}
		}
		if written := phrase.VerbatimStatus(status); written != d.text[field.from:field.to] {
			splices = append(splices, field.replace(written, afterWords))
		}
		return splices
	}
	if status != vocab.Cancelled && node.IsCancelled() && phrase.IsStruck(node.Source) {
		start := d.start(node.Line)
		open := start + strings.Index(d.text[start:to], "~~")
		closing := open + len("~~") + strings.Index(d.text[open+len("~~"):to], "~~")
		splices = append(splices, span{open, open + len("~~")}.replace("", beforeWords), span{closing, closing + len("~~")}.replace("", afterWords))
	}
	if at := tick.FindStringIndex(source); at != nil && node.Box == marker.NoBox && node.Finished && status != vocab.Done {
		splices = append(splices, span{from + at[0], from + at[1]}.replace("", inWords))
		if at[0] == 0 {
			from += at[1]
		} else {
			to = from + at[0]
		}
	}
	if written, name, found := d.writtenStatus(node); found {
		return append(splices, d.fillCell(written, d.customs.word(node.Table, status, name, d.text[written.from:written.to]))...)
	}
	if status == vocab.Cancelled {
		// A name in bold has to stay the first thing on its line.
		if name, _, isBold := strings.Cut(strings.TrimPrefix(d.text[from:to], "**"), "**"); isBold && node.HasName() {
			from += strings.Index(d.text[from:to], name)
			to = from + len(strings.TrimRight(name, ":：.。"))
		}
		splices = append(splices, insert(from, "~~", beforeWords), insert(to, "~~", afterWords))
	}
	return splices
}

// writtenStatus finds a row's cell, or else the value in a line such as "Status: In progress" beneath the title.
func (d *Document) writtenStatus(node *outline.Node) (_ span, name string, found bool) {
	if cell, found := d.statusCell(node); found {
		return cell, node.Table.Columns()[node.Table.StatusColumn()].Name, true
	}
	if node.Status == vocab.Unknown {
		return span{}, "", false
	}
	last := node.LastLine
	for _, below := range d.Nodes[node.Index+1 : node.End] {
		if below.Status != vocab.Unknown && below.Kind != outline.Row {
			last = min(last, max(below.Line-1, node.EndLine))
		}
	}
	for line := node.Line + 1; line <= last; line++ {
		text := d.line(line)
		for _, at := range property.FindAllStringSubmatchIndex(text, -1) {
			if label := fact.Label(text[at[2]:at[3]]); label.Kind == fact.Status && label.StatusOf(text[at[4]:at[5]]) == node.Status {
				return span{d.start(line) + at[4], d.start(line) + at[5]}, label.Text, true
			}
		}
	}
	return span{}, "", false
}
