package outline

import (
	"slices"
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// settle decides which candidates are items and labels, and joins the others to the text above them.
func settle(entries []*entry, lines []string, isKanban bool) []*entry {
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
		if e.Kind == blocks.Label && (isKanban || !e.headsList(strings.TrimSpace(lines[e.First]), next, nextNode)) {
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
func (e *entry) headsList(line string, next, nextNode *entry) bool {
	if e.series, _ = words.Series(line); e.series != "" {
		return nextNode != nil && (nextNode.startsList() || nextNode.Kind == blocks.Label && nextNode.series == "")
	}
	e.leadIn = !blocks.IsBoldLine(line)
	return e.First == e.Last && next != nil && next.startsList()
}

func (e *entry) startsList() bool {
	isNewID := e.number().Style == marker.ID && e.previous == nil && e.parent == nil
	return e.Kind == blocks.Item && (!e.looksLikeSection() || isNewID)
}
