package outline

import (
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/words"
)

var (
	linkDefinition = lazy.MustCompile(`^ {0,3}\[([^\[\]^]{1,99})\]:[ \t]*(\S{1,400})(?:[ \t]+["'(].*)?$`)
	linkReference  = lazy.MustCompile(`\[([^\[\]]+)\](?:\[([^\[\]]*)\]|\()?`)
)

// references are a document's link definitions, such as "[guide]: https://…", by their folded labels.
type references map[string]string

func referencesIn(document *blocks.Document) references {
	found := references{}
	for _, block := range document.Blocks {
		for i := block.First; block.Kind == blocks.Paragraph && i <= block.Last && strings.Contains(document.Lines[i], "]:"); i++ {
			if m := linkDefinition.FindStringSubmatch(document.Lines[i]); m != nil {
				found[words.Fold(m[1])] = m[2]
			}
		}
	}
	return found
}

// resolve writes the addresses into a title's links, so that they still work in the task's description.
func (r references) resolve(source string) string {
	const mostLinks = 4
	if len(r) == 0 || !strings.Contains(source, "]") {
		return source
	}
	var out strings.Builder
	from := 0
	for _, m := range linkReference.FindAllStringSubmatchIndex(source, mostLinks) {
		text := source[m[2]:m[3]]
		label := text
		if m[4] < m[5] {
			label = source[m[4]:m[5]]
		}
		if address, ok := r[words.Fold(label)]; ok && source[m[1]-1] != '(' {
			out.WriteString(source[from:m[0]] + "[" + text + "](" + address + ")")
			from = m[1]
		}
	}
	return out.String() + source[from:]
}
