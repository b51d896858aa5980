package rewrite

import (
	"strings"

	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
)

// The first group is what stands between brackets, and the second a box that is one character.
var anyBox = lazy.MustCompile(`\[( ?[xX] ?|[^\]\\\d]?\x{fe0f}?)\\?\]|([☐□☑☒]\x{fe0f}?)`)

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

// AddBox gives a box to a list item that has no other way to show its status. One that serves as a heading gets none.
func (d *Document) AddBox(node *outline.Node, status vocab.Status) []Splice {
	if _, _, hasStatus := d.writtenStatus(node); node.Kind != outline.Item || node.IsSection || node.Box != marker.NoBox || node.Finished || hasStatus {
		return nil
	}
	words, _ := d.source(node)
	at, found := placeForBox(d.text[d.start(node.Line):words])
	if !found {
		return nil
	}
	return []Splice{insert(d.start(node.Line)+at, "["+d.sign(" ", status)+"] ", inLead)}
}

// bulletOrNumber is one that Markdown knows, or a bullet as a word processor pastes it.
var bulletOrNumber = lazy.MustCompile(`^\s*(?:[-*+•◦▪●○]|\d+[.)])[ \t]+`)

// placeForBox takes all that stands before an item's words. The box follows the bullet or the number. Before an id
// with neither, or inside bold, it would change how the item nests.
func placeForBox(lead string) (at int, found bool) {
	if start := bulletOrNumber.FindString(lead); start != "" {
		return len(start), true
	}
	return len(lead), !strings.ContainsAny(lead, "*"+idHere) && marker.Parse(lead+"x").ID.Style == marker.None
}
