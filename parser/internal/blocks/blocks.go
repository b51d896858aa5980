// Package blocks divides a text into blocks with goldmark. Each syntax that CommonMark lacks is an
// extension in a file of its own.
//
// The result is flat, and says only which lines each block covers: numbers outrank Markdown's
// nesting, so goldmark's tree would be of no use, and a division by lines can lose nothing.
package blocks

import (
	"strings"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Kind is what a block is.
type Kind uint8

// The kinds of block. Item and Label are candidates, which their neighbours may show to be prose.
const (
	Paragraph Kind = iota
	Heading
	Item
	Label
	PipeTable
	TabTable
	Verbatim // fenced code, a quotation, a tag
	IndentedCode
	Comment
	Rule
	FrontMatter

	container // a list, which only holds blocks
	underline // turns the paragraph above it into a heading
)

// VerbatimLine is the first line of a document whose items are to be taken as they are written.
const VerbatimLine = "<!-- slipway: verbatim -->"

// Block is a run of lines. Every line that isn't blank is in exactly one block.
type Block struct {
	First, Last int // indexes into Document.Lines
	Kind        Kind
	Level       uint8 // of a heading
	Interrupts  bool  // an item that CommonMark would read as more of the paragraph above
}

// IsTable is true of both kinds of table.
func (b Block) IsTable() bool { return b.Kind == PipeTable || b.Kind == TabTable }

// Document is a text and its blocks, in order.
type Document struct {
	Lines  []string
	Blocks []Block
	Items  int // how many headings and items there may be
}

// Find divides a text into blocks, or refuses one with too many items or levels.
func Find(source string) (*Document, error) {
	source = unwrap(clean(source))
	f := &finder{Document: Document{Lines: strings.Split(source, "\n")}}
	f.Blocks = make([]Block, 0, min(len(f.Lines), MaxItems))
	lines := &reader{text.NewReader(util.StringToReadOnlyBytes(source)), f}
	parser.NewParser(parser.WithBlockParsers(f.syntaxes(source)...)).Parse(lines)
	if f.err != nil {
		return nil, f.err
	}
	end := len(f.Lines)
	for i := len(f.Blocks) - 1; i >= 0; i-- {
		block := &f.Blocks[i]
		for block.Last = end - 1; block.Last > block.First && IsBlank(f.Lines[block.Last]); {
			block.Last--
		}
		end = block.First
	}
	return &f.Document, nil
}

// finder is the state of one parse.
type finder struct {
	Document
	err error
}

// syntaxes lists the block parsers in the order in which they try a line.
func (f *finder) syntaxes(source string) []util.PrioritizedValue {
	prose := newParagraph()
	all := []*recorder{
		{frontMatter(f), f, FrontMatter},
		{parser.NewSetextHeadingParser(), f, underline},
		{parser.NewThematicBreakParser(), f, Rule},
		{parser.NewListParser(), f, container},
		{parser.NewListItemParser(), f, Item},
		{parser.NewATXHeadingParser(), f, Heading},
		{parser.NewFencedCodeBlockParser(), f, Verbatim},
		{quotation{parser.NewBlockquoteParser()}, f, Verbatim},
		{comment{parser.NewHTMLBlockParser()}, f, Comment},
		{loneTag(f), f, Verbatim},
		{itemText{prose, f}, f, Paragraph},
		{pipeTable(f), f, PipeTable},
		{tabTable(f), f, TabTable},
		{markedLine{opener{prose}, f}, f, Item},
		{labelLine{opener{prose}, f}, f, Label},
		{parser.NewCodeBlockParser(), f, IndentedCode},
		{prose, f, Paragraph},
	}
	var ranked []util.PrioritizedValue
	for i, syntax := range all {
		if mayHave(source, syntax.kind) {
			ranked = append(ranked, util.Prioritized(syntax, i))
		}
	}
	return ranked
}

// mayHave rules out the syntaxes that most documents lack, which goldmark would try on line after line.
func mayHave(source string, kind Kind) bool {
	switch kind {
	case FrontMatter:
		return strings.HasPrefix(strings.TrimSpace(source), "---")
	case TabTable:
		return strings.Contains(source, "\t")
	}
	return true
}

// last is the latest block. Before the first there is a stand-in that no line belongs to.
func (f *finder) last() *Block {
	if len(f.Blocks) == 0 {
		return &Block{First: -1, Kind: Rule}
	}
	return &f.Blocks[len(f.Blocks)-1]
}

// line returns the line that the reader is on, unless a list item has started on it.
func (f *finder) line(reader text.Reader) (index int, line string, fresh bool) {
	index, _ = reader.Position()
	return index, f.Lines[index], f.last().First != index
}
