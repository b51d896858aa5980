package outline

import (
	"slices"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
)

// settle decides which candidates are items and labels, and joins the others to the text above them.
func settle(entries []*entry, isKanban bool) []*entry {
	for _, e := range entries {
		if e.doubtful {
			e.lead.Unnumber()
		}
		if e.Kind == blocks.Item && !e.lead.Starts() {
			e.Kind = blocks.Paragraph
		}
	}
	var next, nextNode *entry
	for _, e := range slices.Backward(entries) {
		if e.Kind == blocks.Label && (isKanban || !e.headsList(next, nextNode)) {
			e.Kind = blocks.Paragraph
		}
		if next = e; e.Kind == blocks.Item || e.Kind == blocks.Label || e.Kind == blocks.Heading {
			nextNode = e
		}
	}
	settled := entries[:0]
	for _, e := range entries {
		if n := len(settled); n > 0 && e.Kind == blocks.Paragraph && settled[n-1].Last+1 == e.First &&
			(settled[n-1].Kind == blocks.Paragraph || settled[n-1].Kind == blocks.Item) {
			settled[n-1].Last = e.Last
		} else {
			settled = append(settled, e)
		}
	}
	return settled
}

// headsList reports whether a label is followed by a list. One such as "Phase 2: …" is so plainly
// a heading that text and bold lines may come between.
func (e *entry) headsList(next, nextNode *entry) bool {
	if e.series != "" && next != nil && next.IsTable() {
		return true
	}
	if e.series != "" {
		return nextNode != nil && (nextNode.startsList() || nextNode.Kind == blocks.Label && nextNode.series == "")
	}
	return e.First == e.Last && next != nil && next.startsList() && (!e.leadIn || next.previous == nil)
}

// startsList is false of a line that opens the document's next section, and not a list inside this one.
func (e *entry) startsList() bool {
	if e.Kind != blocks.Item {
		return false
	}
	startsAnew := e.previous == nil && e.parent == nil
	switch number := e.number(); {
	case !e.looksLikeSection():
		return true
	case number.Style == marker.Dotted || number.Style == marker.HanEnclosed:
		return startsAnew && number.Value == 1 && !e.lead.Bold
	default:
		return startsAnew && number.Style == marker.ID
	}
}
