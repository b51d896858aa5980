package phrase

import (
	"fmt"
	"strings"

	"slipway/internal/lazy"
	"slipway/internal/vocab"
)

var (
	markupSign = lazy.MustCompile("[\\\\`*_\\[\\]<~&]")
	// fieldSign is what a verbatim document could take for a field. Its last sign is the one to escape.
	fieldSign = lazy.MustCompile(`#|(?:start|due):`)
	// levelInWords is a title's own "(P1)".
	levelInWords = lazy.MustCompile(`\(P[0-3]\)`)
	// invisible characters are those that the parser drops, and their kin. A joiner stays, for emoji.
	invisible = lazy.MustCompile(`[^\P{Cf}\x{200D}]|[\x{2800}\x{FFFC}]`)
)

// Escape writes a title as Markdown. It escapes nothing unless it must, and takes text in backticks for code.
func Escape(title string) string {
	if plain := Plain(title); plain == title || plain == strings.ReplaceAll(title, "`", "") {
		return title
	}
	return EscapeMarkup(title)
}

// EscapeMarkup escapes every sign that Markdown could take for markup.
func EscapeMarkup(text string) string { return markupSign.ReplaceAllString(text, `\$0`) }

// EscapeVerbatim writes a text so that ReadVerbatim gives it back.
func EscapeVerbatim(text string) string {
	text = fieldSign.ReplaceAllStringFunc(EscapeMarkup(text), func(signs string) string {
		return signs[:len(signs)-1] + `\` + signs[len(signs)-1:]
	})
	text = levelInWords.ReplaceAllString(text, `\$0`)
	return invisible.ReplaceAllStringFunc(text, func(sign string) string { return fmt.Sprintf("&#%d;", []rune(sign)[0]) })
}

// VerbatimStatus is the field that ends a verbatim line, for a status that its box can't show.
func VerbatimStatus(status vocab.Status) string {
	return map[vocab.Status]string{vocab.Doing: " [status:: in progress]", vocab.Cancelled: " [status:: won't do]"}[status]
}
