package outline

import (
	"strings"

	"slipway/parser/internal/blocks"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// findTitle takes the document's title out of the outline, so that what is beneath it moves up a level.
func (b *builder) findTitle() {
	if len(b.Nodes) == 0 || !b.isTitle(b.Nodes[0]) {
		b.Title = b.titleLine()
		return
	}
	title := b.Nodes[0]
	b.Title, b.Nodes = title.Title, b.Nodes[1:]
	for _, node := range b.Nodes {
		node.Index, node.End = node.Index-1, node.End-1
		if node.Parent == title {
			node.Parent = nil
		}
	}
	saysMore := title.Body != "" || title.Marker != "" || title.Text != title.Title || phrase.IsStruck(title.Source)
	passages := b.Passages[:0]
	for _, passage := range b.Passages {
		if passage.Node == title {
			if passage.IsTitle && !saysMore {
				continue
			}
			passage.Node, passage.IsTitle = nil, false
		}
		passages = append(passages, passage)
	}
	b.Passages = passages
}

func (b *builder) isTitle(first *Node) bool {
	if first.Kind == Item || first.Kind == Row || first.IsLane || len(b.Nodes) == 1 && !b.Verbatim {
		return false
	}
	switch isH1 := len(b.h1s) > 0 && b.h1s[0].node == first; {
	case isH1 && len(b.h1s) == 1:
		return !first.Class.Has(words.NonGoal)
	case isH1 && !first.IsBranch():
		return first.Marker == "" && !first.Class.Has(words.Context)
	}
	// A first line in bold that heads everything stands for an H1.
	isBanner := first.Kind == Label && b.entries[0].node == first && first.End == len(b.Nodes) && first.Series == "" &&
		!words.EndsInColon(first.Source)
	return first.Marker == "" && first.Class == 0 && (isBanner || words.NamesDocument(first.Title))
}

// titleLine is the first line of a plain text, if that names the document. It stays in the notes too.
func (b *builder) titleLine() string {
	if len(b.entries) == 0 || b.entries[0].Kind != blocks.Paragraph {
		return ""
	}
	line := strings.TrimSpace(b.lines[b.entries[0].First])
	if words.EndsInFullStop(line) || words.EndsInColon(line) || !words.NamesDocument(line) {
		return ""
	}
	return phrase.Read(line).Title
}
