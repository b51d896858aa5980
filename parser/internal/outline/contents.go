package outline

import (
	"slices"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// dropContents makes text of a table of contents that has no page numbers to give it away: the
// document's first numbered lines, if it then starts over and goes through each of them again.
func dropContents(entries []*entry) {
	const shortest = 3
	isLine := func(e *entry) bool {
		return e.Kind == blocks.Item && e.First == e.Last && !e.isBullet() && e.lead.Number.Style != marker.None
	}
	first := slices.IndexFunc(entries, func(e *entry) bool { return e.Kind == blocks.Item })
	if first < 0 {
		return
	}
	listed := map[string]bool{}
	end := first
	for ; end < len(entries) && isLine(entries[end]) && !listed[contentsKey(entries[end])]; end++ {
		listed[contentsKey(entries[end])] = true
	}
	next := slices.IndexFunc(entries[end:], func(e *entry) bool { return e.Kind == blocks.Item || e.Kind == blocks.Heading })
	if len(listed) < shortest || next < 0 || contentsKey(entries[end+next]) != contentsKey(entries[first]) {
		return
	}
	for _, e := range entries[end:] {
		if e.lead.Number.Style != marker.None {
			delete(listed, contentsKey(e))
		}
	}
	for i := first; i < end && len(listed) == 0; i++ {
		entries[i].becomeText()
	}
}

func contentsKey(e *entry) string { return e.lead.Number.Path + " " + words.Fold(e.lead.Rest) }
