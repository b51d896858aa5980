package phrase

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"slipway/parser/internal/words"
)

var inlineParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
	parser.WithInlineParsers(parser.DefaultInlineParsers()...),
)

// mostSigns bounds what goldmark parses at once, since its time grows with the square of the markup.
const mostSigns = 64

// parsed has goldmark read the links, emphasis, escapes and HTML in a title.
func parsed(source string) plain {
	var w plainWriter
	for source != "" {
		end := nthSign(source, mostSigns)
		if space := strings.LastIndexByte(source[:end], ' '); end < len(source) && space > 0 {
			end = space
		}
		if source[0] == ' ' {
			w.out.WriteByte(' ')
		}
		w.source, source = []byte(strings.TrimLeft(source[:end], " \t")), source[end:]
		w.children(inlineParser.Parse(text.NewReader(w.source)))
	}
	w.text = strings.ReplaceAll(w.out.String(), "\n", " ") // from "&#10;"
	return w.plain
}

type plainWriter struct {
	plain
	source []byte
	out    strings.Builder
}

func (w *plainWriter) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			w.words(node.Value(w.source))
		case *ast.CodeSpan:
			start := w.out.Len()
			for part := node.FirstChild(); part != nil; part = part.NextSibling() {
				w.out.Write(part.(*ast.Text).Value(w.source))
			}
			w.code = append(w.code, extent{start, w.out.Len()})
		case *ast.AutoLink:
			w.out.Write(node.Label(w.source))
		case *ast.RawHTML:
			w.tag(string(node.Segments.Value(w.source)))
		case *ast.Link, *ast.Image:
			w.lossy = true
			w.children(node)
		default:
			w.children(node)
		}
	}
}

var leftovers = strings.NewReplacer("**", "", "~~", "")

func (w *plainWriter) words(source []byte) {
	text := string(source)
	w.lossy = w.lossy || strings.Contains(text, "~~")
	if bytes.Count(w.source, []byte("**")) > 1 && !strings.Contains(text, "**/") || strings.Contains(text, "~~") {
		text = leftovers.Replace(text)
	}
	w.out.WriteString(html.UnescapeString(string(util.UnescapePunctuations([]byte(text)))))
}

// tag drops HTML that only formats the title. A tag that is never closed is being talked about.
func (w *plainWriter) tag(tag string) {
	name, _, _ := strings.Cut(strings.Trim(tag, "</>"), " ")
	isPaired := words.Word(name).Has(words.Tag) && bytes.Contains(w.source, []byte("</"+name+">"))
	if !isPaired && name != "br" && name != "img" && !strings.HasPrefix(name, "!--") {
		w.out.WriteString(tag)
		return
	}
	if w.lossy = true; name == "br" {
		w.out.WriteByte(' ')
	}
}
