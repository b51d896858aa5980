package marker

import (
	"slipway/parser/internal/words"
	"strings"
)

const longestID = 32

// IDLength measures the id that text starts with, such as "T004", "FR-AUTH-01b" or "FR-2.1".
// It goes by shape alone, so "UTF-8" passes too. Zero means that there is none.
func IDLength(text string) int {
	end, hyphenated := 0, false
	for end < len(text) && end < longestID {
		c := text[end]
		joins := end > 0 && end+1 < len(text) && (c == '-' || c == '_' || c == '.' && isDigit(rune(text[end-1])))
		if joins && (isDigit(rune(text[end+1])) || c != '.' && isUpper(text[end+1]) && !isDigit(rune(text[end-1]))) {
			hyphenated = hyphenated || c != '.'
		} else if !isUpper(c) && (end == 0 || !isDigit(rune(c))) {
			break
		}
		end++
	}
	if end == 0 || !isDigit(rune(text[end-1])) || !hyphenated && len(idPrefix(text)) > 4 {
		return 0
	}
	if end < len(text) && isLower(text[end]) {
		end++
	}
	if end < len(text) && (isLower(text[end]) || isUpper(text[end]) || isDigit(rune(text[end]))) {
		return 0
	}
	return end
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func idPrefix(text string) string {
	end := 0
	for end < len(text) && isUpper(text[end]) {
		end++
	}
	return text[:end]
}

// IDClass looks up the letters that an id starts with.
func IDClass(id string) words.Class { return words.Word(idPrefix(id)) }

// cutID tells an id from a name such as "S3" or "SHA-256" by a colon after it, a leading zero in it,
// or letters that requirements are commonly numbered with.
func cutID(text string) (Number, string) {
	length := IDLength(text)
	if length == 0 {
		return Number{}, text
	}
	id, after := text[:length], text[length:]
	class := IDClass(id)
	digits := strings.TrimRight(id, "abcdefghijklmnopqrstuvwxyz")
	digits = digits[len(strings.TrimRight(digits, "0123456789")):]
	rest := trimSeparator(after)
	closer, _ := next(strings.TrimPrefix(after, "**"))
	isSetOff := closer == ':' || len(rest) < len(trimSpace(after)) && class.Has(words.IDPrefix)
	isFamiliar := class.Has(words.IDPrefix) && (len(id) > 2 || strings.HasPrefix(after, "**")) || len(digits) > 1 && digits[0] == '0'
	if class.Has(words.NotID) || !isSetOff && (!isFamiliar || !isBreak(closer) && closer != '(' && closer != '.') {
		return Number{}, text
	}
	value, _, _ := cutDigits(digits)
	return Number{Style: ID, Text: id, Path: id, Value: value, Doubtful: !isSetOff}, rest
}
