package outline

type form uint8

const (
	prose    form = iota
	verbatim      // code, a comment, a quotation or a table
	listItem
	tableRow
	rule
	frontMatter
)

// Passage is a run of source lines, and the node that they belong to.
type Passage struct {
	Node    *Node // nil for the document's own text
	First   int   // from 1
	IsTitle bool  // the lines are the node's title, and not text beneath it

	form  form
	lines []string
	strip int    // the indentation that only placed it in the source
	head  string // Markdown for the first line or the row, if the source isn't
	table *Table // that a row is of
}

// Last is the passage's last line.
func (p *Passage) Last() int { return p.First + len(p.lines) - 1 }
