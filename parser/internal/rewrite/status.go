package rewrite

import (
	"regexp"
	"strings"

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
	// The first group is what stands between brackets, and the second a box that is one character.
	anyBox = regexp.MustCompile(`\[( ?[xX] ?|[^\]\\\d]?\x{fe0f}?)\\?\]|([☐□☑☒]\x{fe0f}?)`)
	// property is a name and a value, on a line or in a table of two columns.
	property       = regexp.MustCompile(`(\pL+)[*_ ]*[:：|][*_ ]*([^|*_;；]*[^|*_;；\s])`)
	tick           = regexp.MustCompile(`^[✅✔☑✓]\x{fe0f}? *| *[✅✔☑✓]\x{fe0f}?$`)
	verbatimStatus = regexp.MustCompile(` \[status:: [^\]]*\]`)
)

// box returns what changes when a node's box is ticked.
func (d *Document) box(node *outline.Node) (_ span, found bool) {
	if node.Box == marker.NoBox {
		return span{}, false
	}
	at := anyBox.FindStringSubmatchIndex(d.line(node.Line))
	if at == nil {
		return span{}, false
	}
	return span{d.start(node.Line) + max(at[2], at[4]), d.start(node.Line) + max(at[3], at[5])}, true
}

// Tick ticks or unticks a node's box, if it has one.
func (d *Document) Tick(node *outline.Node, ticked bool) []Splice {
	if ticked {
		return d.setBox(node, vocab.Done)
	}
	return d.setBox(node, vocab.Open)
}

func (d *Document) setBox(node *outline.Node, status vocab.Status) []Splice {
	box, found := d.box(node)
	present := d.text[box.from:box.to]
	sign := d.sign(present, status)
	// A sign such as "?" may stay, as it is open too.
	if isSame := sign == present || status == vocab.Done && node.Box == marker.Ticked; !found || isSame ||
		sign == " " && node.Box == marker.Open && present != "/" && present != "-" {
		return nil
	}
	return []Splice{box.replace(sign, inLead)}
}

// sign is what stands in a box that is like the present one.
func (d *Document) sign(present string, status vocab.Status) string {
	switch isOneCharacter := strings.ContainsAny(present, "☐□☑☒"); {
	case isOneCharacter && status == vocab.Done:
		return "☑"
	case isOneCharacter:
		return "☐"
	case status == vocab.Done, status == vocab.Cancelled && d.Verbatim:
		return "x"
	case status == vocab.Doing && d.customs.underway != "":
		return d.customs.underway
	}
	return " "
}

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
		if name, _, isLeadIn := strings.Cut(strings.TrimPrefix(d.text[from:to], "**"), "**"); isLeadIn && strings.HasPrefix(node.Source, "**") {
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

// bulletOrNumber is what may stand before a box.
var bulletOrNumber = regexp.MustCompile(`^\s*(?:[-*+•◦▪●○]|\d+[.)])[ \t]+`)

// AddBox gives a box to a list item that has no other way to show its status.
func (d *Document) AddBox(node *outline.Node, status vocab.Status) []Splice {
	if _, _, hasStatus := d.writtenStatus(node); node.Kind != outline.Item || node.Box != marker.NoBox || node.Finished || hasStatus {
		return nil
	}
	at, bullet := placeForBox(d.line(node.Line))
	return []Splice{insert(d.start(node.Line)+at, bullet+"["+d.sign(" ", status)+"] ", inLead)}
}

// placeForBox is after a bullet or a Markdown number. Anywhere else a box needs a bullet of its own, or it would not show as one.
func placeForBox(line string) (at int, bullet string) {
	if lead := bulletOrNumber.FindString(line); lead != "" {
		return len(lead), ""
	}
	return len(line) - len(strings.TrimLeft(line, " \t")), "- "
}
