package outline

import (
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
)

// verbatimLead is a box, and perhaps a marker as code.
var verbatimLead = lazy.MustCompile("^(\\s*[-*+] +\\[[ xX]\\] )(?:`((?:\\\\.|[^`\\\\])+)` )?")

// cutVerbatimLine reports whether the document starts with blocks.VerbatimLine, which is then no part of it.
func cutVerbatimLine(document *blocks.Document) bool {
	if len(document.Blocks) == 0 {
		return false
	}
	first := document.Blocks[0]
	if first.First != first.Last || strings.TrimSpace(document.Lines[first.First]) != blocks.VerbatimLine {
		return false
	}
	document.Blocks = document.Blocks[1:]
	return true
}

// parseVerbatim finds no numbers, so that indentation alone nests the items.
func parseVerbatim(line string) marker.Lead {
	parts := verbatimLead.FindStringSubmatch(line)
	if parts == nil {
		return marker.Parse(line)
	}
	lead := marker.Parse(parts[1])
	lead.Number.Text, lead.Rest = phrase.Unescape(parts[2]), line[len(parts[0]):]
	return lead
}

// unquote takes a description out of the quotation that kept its own lists from being tasks.
func (p *Passage) unquote() {
	lines := make([]string, len(p.lines))
	for i, line := range p.lines {
		text, isQuoted := strings.CutPrefix(strings.TrimLeft(line, " \t"), ">")
		if !isQuoted {
			return
		}
		lines[i] = strings.TrimPrefix(text, " ")
	}
	p.lines, p.strip = lines, 0
}
