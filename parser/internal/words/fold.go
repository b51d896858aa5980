package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold gives the form in which two plain texts are compared: NFKC, case-folded,
// with single spaces and no closing full stop.
func Fold(text string) string {
	var buffer [256]byte
	return string(AppendFold(buffer[:0], text))
}

// AppendFold appends Fold(text) to out.
func AppendFold(out []byte, text string) []byte {
	start := len(out)
	out, ok := appendFolded(out, text, false)
	if !ok {
		out, _ = appendFolded(out[:start], cases.Fold().String(norm.NFKC.String(text)), true)
	}
	for {
		last, size := utf8.DecodeLastRune(out[start:])
		if last != '.' && last != '。' && last != ' ' {
			return out
		}
		out = out[:len(out)-size]
	}
}

// appendFolded handles English and Chinese without the Unicode tables, which cost far more than the
// rest of planning. It gives up on any other character, unless the text is normalised already.
func appendFolded(out []byte, text string, normalised bool) ([]byte, bool) {
	last := byte(' ')
	for i := 0; i < len(text); {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[i:])
			r = Narrow(r)
		}
		switch {
		case r < utf8.RuneSelf:
			if c := foldedASCII[r]; c != ' ' || last != ' ' {
				out, last = append(out, c), c
			}
		case IsHan(r):
			out, last = append(out, text[i], text[i+1], text[i+2]), 0
		case normalised || isStable(r):
			out, last = utf8.AppendRune(out, r), 0
		default:
			return out, false
		}
		i += size
	}
	return out, true
}

// foldedASCII has capitals in lower case, and tabs and line ends as spaces.
var foldedASCII = func() (table [utf8.RuneSelf]byte) {
	for c := range table {
		table[c] = byte(unicode.ToLower(rune(c)))
	}
	table['\t'], table['\n'] = ' ', ' '
	return table
}()

// isStable is true of the common letters, signs and emoji that neither NFKC nor case folding changes.
func isStable(r rune) bool {
	return 0xAC00 <= r && r <= 0xD7A3 || 'ぁ' <= r && r <= 'ゖ' || 'ァ' <= r && r <= 'ー' || 'à' <= r && r <= 'ÿ' ||
		'、' <= r && r <= '】' || '‘' <= r && r <= '”' || r == '–' || r == '—' || r == '→' ||
		0x2600 <= r && r <= 0x27BF || 0x1F300 <= r && r <= 0x1FAFF
}

// Narrow turns a full-width letter, digit, sign or space into its ASCII twin.
func Narrow(r rune) rune {
	switch {
	case r == '\u3000':
		return ' '
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// IsHan reports whether r is one of the common Chinese characters.
func IsHan(r rune) bool { return 0x4E00 <= r && r <= 0x9FFF }

// HasLetter reports whether text holds a letter of any script.
func HasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// CutColon splits text at its first colon, of either width.
func CutColon(text string) (before, after string, found bool) {
	for i := range len(text) {
		if text[i] == ':' {
			return text[:i], text[i+1:], true
		} else if text[i] == "："[0] && strings.HasPrefix(text[i:], "：") {
			return text[:i], text[i+len("："):], true
		}
	}
	return text, "", false
}

// EndsInColon reports whether text introduces what follows it.
func EndsInColon(text string) bool {
	text = strings.TrimRight(text, " \t*_")
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// EndsInFullStop reports whether text ends as a sentence does.
func EndsInFullStop(text string) bool {
	return strings.HasSuffix(text, ".") || strings.HasSuffix(text, "。")
}

// EndsInParentheses reports whether text ends inside a remark, as before the colon of "Status (due: Friday)".
func EndsInParentheses(text string) bool {
	depth := 0
	for _, r := range text {
		switch r {
		case '(', '（':
			depth++
		case ')', '）':
			depth--
		}
	}
	return depth > 0
}
