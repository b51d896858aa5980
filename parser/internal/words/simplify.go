package words

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"slipway/internal/han"
)

// simplify reduces a name to its words, in the singular, with "and" for the signs that mean it, and with no
// accents, remarks in parentheses or version number.
func simplify(name string) string {
	var buffer [2 * longestName]byte
	return string(appendSimplified(buffer[:0], name))
}

// appendSimplified is simplify into an empty buffer. Nearly every line passes through it, so it takes one pass.
func appendSimplified(out []byte, name string) []byte {
	depth, word := 0, 0 // word is where the last one starts
	for i := 0; i < len(name); {
		r, size := rune(foldedASCII[name[i]&0x7F]), 1
		if name[i] >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(name[i:])
			if r = Narrow(r); r < 0x3000 {
				r = unicode.ToLower(r)
			}
		}
		switch i += size; {
		case r == '(':
			depth++
		case r == ')':
			depth = max(depth-1, 0)
		case depth > 0:
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
			out = append(out, byte(r))
		case r == '\'' || r == '’' || r == '.' && len(out) > 0 && isDigit(out[len(out)-1]): // "v1.2" is one word
		case IsHan(r) || r >= utf8.RuneSelf && unicode.IsLetter(r):
			out = appendLetter(out, r)
			word = min(word, len(out))
		default:
			if out = endWord(out, word); r == '&' || r == '/' || r == ',' || r == '、' || r == '+' {
				out = appendAnd(out)
			}
			word = len(out)
		}
	}
	return bytes.TrimSuffix(endWord(out, word), []byte(" "))
}

func appendLetter(out []byte, r rune) []byte {
	const unaccented = "aaaaaaaceeeeiiiidnooooo ouuuuypy" // from à to ÿ
	if 'à' <= r && r <= 'ÿ' {
		return append(out, unaccented[r-'à'])
	}
	// Between two characters of a script that needs none, a space changes nothing.
	if n := len(out); r >= 0x3000 && n > hanSize && out[n-1] == ' ' && isUnspaced(out[n-1-hanSize]) {
		out = out[:n-1]
	}
	return utf8.AppendRune(out, han.Simplify(r))
}

// appendAnd adds none to "a, b, and c".
func appendAnd(out []byte) []byte {
	if bytes.HasSuffix(out, []byte(" and ")) {
		return out
	}
	return append(out, "and "...)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func endWord(out []byte, start int) []byte {
	word := out[start:]
	switch n := len(word); {
	case n == 0:
		return out
	case string(word) == "and" && bytes.HasSuffix(out[:start], []byte(" and ")):
		return out[:start]
	case n > 1 && word[0] == 'v' && isDigit(word[1]) && isDigit(word[n-1]):
		return out[:start]
	case n > 4 && string(word[n-3:]) == "ies":
		out = append(out[:len(out)-3], 'y')
	case n > 3 && word[n-1] == 's':
		out = out[:len(out)-1]
	}
	return append(out, ' ')
}
