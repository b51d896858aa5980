package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

const longestLabel = 60

// tagAt reads "#admin". "#123", "C#" and a colour such as "#f44336" are text.
func tagAt(text string, start, from int) (token, bool) {
	if start > 0 && text[start-1] != ' ' {
		return token{}, false
	}
	tag := text[from:]
	if end := strings.IndexFunc(tag, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-/", r)
	}); end >= 0 {
		tag = tag[:end]
	}
	first, _ := utf8.DecodeRuneInString(tag)
	ok := unicode.IsLetter(first) && !isColour(tag) && utf8.RuneCountInString(tag) <= longestLabel
	return token{extent: extent{start, from + len(tag)}, value: tag}, ok
}

func isColour(tag string) bool {
	isHex := (len(tag) == 3 || len(tag) == 6 || len(tag) == 8) && strings.Trim(tag, "0123456789abcdefABCDEF") == ""
	return isHex && (strings.ContainsAny(tag, "0123456789") || strings.Trim(tag, tag[:1]) == "")
}

// bracketAt reads a priority in any brackets, and "[P]" or "[US1]" in square ones.
func bracketAt(text string, start, from int) (token, bool) {
	closer := closers[text[start:from]]
	inner, _, closed := strings.Cut(text[from:min(from+longestPriority+len(closer), len(text))], closer)
	if !closed || inner == "" {
		return token{}, false
	}
	t := token{extent: extent{start, from + len(inner) + len(closer)}}
	if priority, ok := bracketedPriority(inner); ok {
		// The field has only four values, so words such as "critical" and "lowest" are kept too.
		t.name, t.value, t.wordy = words.PriorityName, priority.value, !priority.exact
		return t, true
	}
	if closer != "]" || start > 0 && text[start-1] != ' ' && text[start-1] != ']' {
		return token{}, false
	}
	if t.value = inner; inner == "P" {
		t.value = "parallel"
	}
	return t, inner == "P" || marker.IDLength(inner) == len(inner)
}

var closers = map[string]string{"(": ")", "（": "）", "[": "]", "【": "】"}
