package rewrite

import (
	"cmp"
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/phrase"
)

// pattern is how an item is written, apart from its words.
type pattern struct {
	// model is the node that it was taken from.
	model *outline.Node
	// lead is all that stands before the words, with a stand-in for the box and for the id.
	lead, closer string
	box          string
	id           string
	number       marker.Number
	// isLoose is true if a blank line parts it from its siblings.
	isLoose bool
}

const boxHere, idHere = "\x00", "\x01"

var (
	// optionalStar follows the box of an optional task.
	optionalStar   = lazy.MustCompile(boxHere + `(\\?\])\\?\*`)
	verbatimMarker = lazy.MustCompile("`.*")
)

func (d *Document) patternOf(model *outline.Node) pattern {
	p := pattern{model: model, isLoose: d.isLoose(model)}
	start := d.start(model.Line)
	if cells := d.cells(model); len(cells) > 0 {
		start, p.id = cells[min(model.TitleCell, len(cells)-1)].from, model.Marker
	}
	words, _ := d.source(model)
	p.lead = d.text[start:words]
	if box, found := d.box(model); found && start <= box.from && box.to <= words {
		p.box, p.lead = d.text[box.from:box.to], d.text[start:box.from]+boxHere+d.text[box.to:words]
	}
	p.lead = optionalStar.ReplaceAllString(strings.TrimPrefix(p.lead, "\ufeff"), boxHere+"$1")
	if d.Verbatim {
		p.lead = verbatimMarker.ReplaceAllString(p.lead, "")
		return p
	}
	if (model.HasID || model.Kind == outline.Row) && model.Marker != "" && strings.Contains(p.lead, model.Marker) {
		p.id, p.lead = model.Marker, strings.Replace(p.lead, model.Marker, idHere, 1)
	}
	if model.Kind != outline.Row {
		p.number = d.numberOf(model)
	}
	isBold := strings.HasPrefix(model.Source, "**") && strings.HasSuffix(model.Source, "**") && strings.Count(model.Source, "**") == 2
	switch line := strings.TrimSpace(d.line(model.Line)); {
	case strings.Count(p.lead, "**")%2 == 1:
		p.closer = "**"
	case isBold && model.Kind == outline.Label:
		p.lead, p.closer = p.lead+"**", "**"
	case model.Kind == outline.Heading && strings.HasPrefix(d.line(model.Line+1), "=") && line[0] != '#':
		p.lead = "# " + p.lead
	case model.Kind == outline.Heading && strings.HasPrefix(d.line(model.Line+1), "--") && line[0] != '#':
		p.lead = "## " + p.lead
	}
	return p
}

// numberOf is a node's list number, if the outline took it for one.
func (d *Document) numberOf(node *outline.Node) marker.Number {
	if node.Marker == "" || node.Kind == outline.Row || d.Verbatim {
		return marker.Number{}
	}
	return marker.Parse(strings.TrimLeft(d.line(node.Line), "\ufeff# ")).Number
}

// isLoose goes by the gap to a sibling. A heading always has one.
func (d *Document) isLoose(node *outline.Node) bool {
	if next := d.nextSibling(node); next != nil {
		return d.isBlank(next.Line - 1)
	}
	isFirst := node.Index == 0 || d.Nodes[node.Index-1] == node.Parent
	return node.Kind != outline.Row && (node.Kind != outline.Item || !isFirst && d.isBlank(node.Line-1))
}

// nextSibling is the next node of the same list, table or level of heading, or nil.
func (d *Document) nextSibling(node *outline.Node) *outline.Node {
	if node.End == len(d.Nodes) {
		return nil
	}
	if next := d.Nodes[node.End]; next.Parent == node.Parent && next.Table == node.Table && d.formOf(next) == d.formOf(node) {
		return next
	}
	return nil
}

// firstBeneath is the pattern for the first item beneath one of this pattern. It is like another first subtask, if there is one.
func (d *Document) firstBeneath(parent pattern) (child pattern, isApart bool) {
	if parent.model.Kind == outline.Row {
		parent.id += ".1"
		return parent, false
	}
	form := formOfLine(parent.model.Kind, parent.lead)
	margin := form.margin
	if cousin := d.customs.firstChildren[form]; cousin != nil {
		child, isApart = d.patternOf(cousin), d.isBlank(cousin.Line-1)
		if child.id != "" && parent.id != "" && strings.HasPrefix(child.id, cousin.Parent.Marker+".") {
			child.id = parent.id + ".1"
		}
		if child.number.Style != marker.Dotted {
			return child, isApart
		}
		if parent.number.Path != "" {
			first := marker.Parse(parent.number.Path + ".1 x").Number
			child.lead, child.number = strings.Replace(child.lead, child.number.Text, first.Text, 1), first
			return child, isApart
		}
	}
	child = pattern{model: &outline.Node{Kind: outline.Item}, lead: cmp.Or(d.customs.bullet, "-") + " "}
	if parent.box != "" || parent.model.Kind != outline.Item && d.customs.hasBoxes {
		child.lead, child.box = child.lead+"["+boxHere+"] ", " "
	}
	if parent.model.Kind != outline.Item {
		return child, true
	}
	step := d.customs.step
	if hang := max(widthOf(bulletOrNumber.FindString(parent.lead[len(margin):])), len("- ")); (step != "\t" || strings.Contains(margin, " ")) && len(step) < hang {
		step = strings.Repeat(" ", hang)
	}
	child.lead = margin + step + child.lead
	return child, false
}

// words writes an item's line, or for a row the cell of its title.
func (d *Document) words(p pattern, item Item) string {
	lead := p.lead
	if own := marker.Parse(item.Title); own.ID.Style != marker.None && !d.Verbatim {
		lead, _, _ = strings.Cut(lead, idHere) // The title brings an id of its own.
		lead = strings.TrimSuffix(lead, "**")
		p.closer = strings.Repeat("**", strings.Count(lead, "**")%2)
	}
	if at, found := placeForBox(lead); found && item.NeedsBox && p.box == "" && p.model.Kind == outline.Item && !p.model.IsSection {
		lead = lead[:at] + "[" + boxHere + "] " + lead[at:]
	}
	text := strings.NewReplacer(boxHere, d.sign(p.box, item.Status), idHere, p.id).Replace(lead) + d.markdownOf(item.Title, item.Title, p.model) + p.closer
	if d.Verbatim {
		return text + phrase.VerbatimStatus(item.Status)
	}
	return text
}
