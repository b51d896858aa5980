package phrase

import (
	"strings"
	"unicode/utf8"
)

// plain is a line of Markdown without its markup.
type plain struct {
	text  string
	code  []extent // where code spans were, in which nothing is a field
	lossy bool     // an address or a strike-through is gone
}

type extent struct{ start, end int }

// Plain returns a line of Markdown as plain text.
func Plain(source string) string { return plainOf(source).text }

var isMarkup = [256]bool{'*': true, '_': true, '`': true, '[': true, '<': true, '&': true, '\\': true, '~': true}

func plainOf(source string) plain {
	if nthSign(source, 1) == len(source) {
		return plain{text: source}
	}
	if result, ok := withoutBold(source); ok {
		return result
	}
	return parsed(source)
}

// nthSign returns the position of the nth sign that may be markup, or the length of the source.
func nthSign(source string, n int) int {
	for i := range len(source) {
		if isMarkup[source[i]] {
			if n--; n == 0 {
				return i
			}
		}
	}
	return len(source)
}

// withoutBold handles bold, strike-through and code spans, which are all the markup that most titles have.
// It gives up at any other markup.
func withoutBold(source string) (result plain, ok bool) {
	var out strings.Builder
	out.Grow(len(source))
	var bold, struck bool
	for i := 0; i < len(source); {
		run := i
		for run < len(source) && !isMarkup[source[run]] {
			run++
		}
		out.WriteString(source[i:run])
		if i = run; i == len(source) {
			break
		}
		switch code, isCode := codeSpan(source[i:]); {
		case isCode:
			result.code = append(result.code, extent{out.Len(), out.Len() + len(code)})
			out.WriteString(code)
			i += len(code) + 2
		case togglesPair(source[i:], "**", &bold):
			i += 2
		case togglesPair(source[i:], "~~", &struck):
			result.lossy = true
			i += 2
		case isInert(source, i):
			out.WriteByte(source[i])
			i++
		default:
			return plain{}, false
		}
	}
	result.text = out.String()
	return result, true
}

func codeSpan(source string) (string, bool) {
	if source[0] != '`' {
		return "", false
	}
	code, after, closed := strings.Cut(source[1:], "`")
	return code, closed && code != "" && !strings.HasPrefix(after, "`")
}

// togglesPair is laxer than CommonMark, whose rules leave the stars in "**名称：**内容".
func togglesPair(source, sign string, open *bool) bool {
	rest, ok := strings.CutPrefix(source, sign)
	if !ok || strings.HasPrefix(rest, sign[:1]) {
		return false
	}
	if !*open && (rest == "" || rest[0] == ' ' || rest[0] == '/' || !strings.Contains(rest, sign)) {
		return false
	}
	*open = !*open
	return true
}

// isInert reports whether the sign at i is surely no markup, as in "snake_case", "[P]" and "R & D".
func isInert(source string, i int) bool {
	following := byte(' ')
	if i+1 < len(source) {
		following = source[i+1]
	}
	switch source[i] {
	case '_':
		return i > 0 && isWordByte(source[i-1]) && isWordByte(following)
	case '[':
		closer := strings.IndexAny(source[i+1:], "[]") + i + 1
		return source[closer] == ']' && !strings.HasPrefix(source[closer:], "](")
	case '<':
		return following == ' ' || following == '=' || '0' <= following && following <= '9'
	case '&':
		return following == ' '
	}
	return source[i] == '~'
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c >= utf8.RuneSelf
}
