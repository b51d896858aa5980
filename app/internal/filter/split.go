package filter

import (
	"strings"
	"unicode"
)

// A Chinese input method, or a word processor, types these in place of the plain marks.
const (
	quotes = `"“”＂`
	colons = ":："
	commas = ",，"
)

// cut splits text at the first separator outside quotes, which it leaves on the rest.
// A quote left open runs to the end.
func cut(text string, isSeparator func(rune) bool) (before, rest string) {
	quoted := false
	for i, r := range text {
		if strings.ContainsRune(quotes, r) {
			quoted = !quoted
		} else if !quoted && isSeparator(r) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// split returns the parts between separators that are not empty, with their quotes.
func split(text string, isSeparator func(rune) bool) (parts []string) {
	for text = strings.TrimLeftFunc(text, isSeparator); text != ""; text = strings.TrimLeftFunc(text, isSeparator) {
		var part string
		part, text = cut(text, isSeparator)
		parts = append(parts, part)
	}
	return parts
}

func oneOf(marks string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(marks, r) }
}

// unquote drops quotes. Inside them, a doubled one stands for itself.
func unquote(text string) string {
	var plain strings.Builder
	quoted := false
	for runes := []rune(text); len(runes) > 0; runes = runes[1:] {
		switch r := runes[0]; {
		case !strings.ContainsRune(quotes, r):
			plain.WriteRune(r)
		case quoted && len(runes) > 1 && runes[1] == r:
			plain.WriteRune(r)
			runes = runes[1:]
		default:
			quoted = !quoted
		}
	}
	return plain.String()
}

// quote is the opposite of unquote, and leaves alone what would be read as it stands.
func quote(text string) string {
	special := func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(quotes+colons+commas+operators, r)
	}
	if !strings.ContainsFunc(text, special) && !strings.HasPrefix(text, "-") && !isNone(text) && text != "OR" && text != "AND" {
		return text
	}
	for _, mark := range quotes {
		text = strings.ReplaceAll(text, string(mark), string(mark)+string(mark))
	}
	return `"` + text + `"`
}
