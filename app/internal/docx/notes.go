package docx

import (
	"fmt"
	"strings"
)

// notes are the footnotes and endnotes, numbered together in the order in which they are cited.
type notes struct {
	byID  map[noteID]*note
	count int
	// waiting are cited but not yet written.
	waiting []*note
}

type noteID struct{ kind, id string }

type note struct {
	part    *part
	content *element
	marker  string
}

func readNotes(parts ...*part) *notes {
	n := &notes{byID: map[noteID]*note{}}
	for _, p := range parts {
		for _, e := range p.root.all() {
			n.byID[noteID{e.name, e.attr("id")}] = &note{part: p, content: e}
		}
	}
	return n
}

// cite returns the marker that stands for a note in the text.
func (n *notes) cite(reference *element) string {
	cited := n.byID[noteID{strings.TrimSuffix(reference.name, "Reference"), reference.attr("id")}]
	if cited == nil {
		return ""
	}
	if cited.marker == "" {
		n.count++
		cited.marker, n.waiting = fmt.Sprintf("[%d]", n.count), append(n.waiting, cited)
	}
	return cited.marker
}

// citedNotes returns the notes that are waiting. They go right after the paragraph or table that cites them, where
// they describe its task. At the end of the document they would describe the last one.
func (r *reader) citedNotes() (blocks []block) {
	citing := r.part
	r.tableDepth++ // Like a cell, a note is flattened, and the notes that it cites come after it.
	for len(r.notes.waiting) > 0 {
		n := r.notes.waiting[0]
		r.part, r.notes.waiting = n.part, r.notes.waiting[1:]
		blocks = append(blocks, block{kind: footnote, attached: true, label: n.marker, content: r.blocks(n.content)})
	}
	r.tableDepth--
	r.part = citing
	return blocks
}
