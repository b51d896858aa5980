// Package render turns Markdown into inert HTML.
package render

import (
	"html"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

// mostSigns bounds the markup that goldmark gets at once, since its time grows with the square of that.
const mostSigns = 10_000

var converter = sync.OnceValue(func() goldmark.Markdown {
	// Without its parsers for HTML, goldmark takes a tag for text.
	readsHTML := func(p util.PrioritizedValue) bool {
		return p.Value == parser.NewHTMLBlockParser() || p.Value == parser.NewRawHTMLParser()
	}
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(slices.DeleteFunc(parser.DefaultBlockParsers(), readsHTML)...),
			parser.WithInlineParsers(slices.DeleteFunc(parser.DefaultInlineParsers(), readsHTML)...),
		)),
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), extension.Strikethrough),
		goldmark.WithRendererOptions(htmlrenderer.WithHardWraps(), renderer.WithNodeRenderers(util.Prioritized(noPictures{}, 0))),
	)
})

// HTML shows a text with too much markup as it was written.
func HTML(markdown string) string {
	signs := 0
	for _, sign := range "*_~`[<>" {
		signs += strings.Count(markdown, string(sign)) - strings.Count(markdown, `\`+string(sign))
	}
	if signs > mostSigns {
		return "<pre>" + html.EscapeString(markdown) + "</pre>"
	}
	var out strings.Builder
	_ = converter().Convert([]byte(markdown), &out) // It fails only if its writer does.
	return out.String()
}

type noPictures struct{}

func (noPictures) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindImage, func(util.BufWriter, []byte, ast.Node, bool) (ast.WalkStatus, error) { return ast.WalkContinue, nil })
}
