package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// promoteParagraphs finds the features that are written as paragraphs. Right beneath a heading such as
// "Features", two or more lines that start with a name in bold, or with "As a", each become a label.
func (b *builder) promoteParagraphs(entries []*entry) []*entry {
	var promoted []*entry
	kept := 0
	for i, e := range entries {
		if e.Kind != blocks.Heading || b.Verbatim || !b.hasFeatureLines(entries[i+1:]) {
			continue
		}
		if !b.sectionClass(strings.Trim(e.lead.Rest, "*")).Has(words.Work) {
			continue
		}
		promoted = append(promoted, entries[kept:i+1]...)
		for kept = i + 1; kept < len(entries) && entries[kept].Kind != blocks.Heading; kept++ {
			promoted = b.appendSplit(promoted, entries[kept])
		}
	}
	if promoted == nil {
		return entries
	}
	return append(promoted, entries[kept:]...)
}

func (b *builder) hasFeatureLines(following []*entry) bool {
	count := 0
	for _, e := range following {
		if e.Kind == blocks.Heading {
			break
		}
		for line := e.First; e.Kind == blocks.Paragraph && line <= e.Last; line++ {
			if isFeatureLine(b.lines[line]) {
				count++
			}
		}
	}
	return count > 1
}

// appendSplit starts a label at each such line of a paragraph.
func (b *builder) appendSplit(entries []*entry, e *entry) []*entry {
	entries = append(entries, e)
	for line, last := e.First, e.Last; (e.Kind == blocks.Paragraph || e.isFeature) && line <= last; line++ {
		if !isFeatureLine(b.lines[line]) {
			continue
		}
		if line > e.First {
			e.Last, e = line-1, &entry{Block: blocks.Block{First: line, Last: last}, lead: noLead}
			entries = append(entries, e)
		}
		e.Kind, e.isFeature, e.leadIn = blocks.Label, true, false
	}
	return entries
}

func isFeatureLine(line string) bool {
	text, isBold := strings.CutPrefix(line, "**")
	for _, story := range [...]string{"As a", "作为", "作為"} {
		if strings.HasPrefix(text, story) && (strings.Contains(text, " I ") || strings.Contains(text, "**I ") || strings.Contains(text, "我")) {
			return true
		}
	}
	name, rest, closed := strings.Cut(text, "**")
	if !isBold || !closed || !words.HasLetter(name) {
		return false
	}
	isSetOff := rest == "" || words.EndsInColon(name) || strings.IndexAny(strings.TrimLeft(rest, " "), ":：-–—(（") == 0
	lead := marker.Parse(line)
	return isSetOff && !lead.Starts() && !words.Exact(name).Has(words.Field|words.Context|words.Wrapper|words.Clause)
}
