package cli

import (
	"fmt"

	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/parser"
)

type warningJSON struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (p *program) warningsJSON(warnings []parser.Warning) []warningJSON {
	result := make([]warningJSON, len(warnings))
	for i, warning := range warnings {
		result[i] = warningJSON{warning.Line, warning.Message.In(p.language)}
	}
	return result
}

// What a warning's number counts.
var (
	lineOfDocument = say.Text{EN: "line %d: %s", ZH: "第 %d 行：%s"}
	rowOfTable     = say.Text{EN: "row %d: %s", ZH: "第 %d 行：%s"}
)

// particulars is what differs between warnings of one kind: the value quoted first, and numbers outside quotes.
var particulars = lazy.MustCompile(`^([^“]*)“.*?”|(“.*?”)|\d+`)

// printWarnings gives the first few of each kind, and counts the rest.
func (p *program) printWarnings(warnings []parser.Warning, place say.Text) {
	const mostOfAKind = 5
	kinds, total, seen := make([]string, len(warnings)), map[string]int{}, map[string]int{}
	for i, warning := range warnings {
		kinds[i] = particulars.ReplaceAllString(warning.Message.EN, "$1$2")
		total[kinds[i]]++
	}
	for i, warning := range warnings {
		kind := kinds[i]
		if seen[kind]++; seen[kind] > mostOfAKind {
			continue
		}
		message := warning.Message.In(p.language)
		if warning.Line > 0 { // Else it is about the whole document.
			message = p.say(place.EN, place.ZH, warning.Line, message)
		}
		fmt.Fprintln(p.stderr, inert(message))
		if rest := total[kind] - mostOfAKind; seen[kind] == mostOfAKind && rest > 0 {
			fmt.Fprintln(p.stderr, p.say("  … and %d more like it; --json lists them all.", "  ……另有 %d 条同类警告，--json 可列出全部。", rest))
		}
	}
}
