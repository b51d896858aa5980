package marker

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/parser/internal/words"
)

const longestID = 32

// IDLength measures the id that text starts with, such as "T004", "FR-AUTH-01b" or "FR-2.1".
// It goes by shape alone, so "UTF-8" passes too. Zero means that there is none.
func IDLength(text string) int {
	prefix := len(idPrefix(text))
	if prefix == 0 {
		return 0
	}
	const longestUnhyphenated = 4
	end := prefix
	for end < min(len(text), longestID) && continuesID(text, end) {
		end++
	}
	if !isDigit(rune(text[end-1])) || prefix > longestUnhyphenated && isDigit(rune(text[prefix])) {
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

// continuesID reports whether the byte at i is part of the id before it.
func continuesID(text string, i int) bool {
	c, afterDigit := text[i], isDigit(rune(text[i-1]))
	if isUpper(c) || isDigit(rune(c)) {
		return true
	}
	if i+1 == len(text) {
		return false
	}
	beforeDigit := isDigit(rune(text[i+1]))
	if c == '-' || c == '_' {
		return beforeDigit || isUpper(text[i+1]) && !afterDigit // "T001-T004" is a range
	}
	return c == '.' && afterDigit && beforeDigit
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

// splitID cuts off the id that text starts with, in its narrow form.
func splitID(text string) (id, rest string) {
	if first, _ := utf8.DecodeRuneInString(text); first < 'Ａ' || first > 'Ｚ' {
		length := IDLength(text)
		return text[:length], text[length:]
	}
	narrow := strings.Map(words.Narrow, text)
	id = narrow[:IDLength(narrow)]
	for range len(id) {
		_, text = next(text)
	}
	return id, text
}

// cutID tells an id from a name such as "S3" or "SHA-256" by a colon after it, a leading zero in it,
// or letters that requirements are commonly numbered with.
func cutID(text string) (Number, string) {
	id, after := splitID(text)
	if id == "" {
		return Number{}, text
	}
	class := IDClass(id)
	digits := strings.TrimRightFunc(id, unicode.IsLower)
	digits = digits[len(strings.TrimRightFunc(digits, isDigit)):]
	rest := trimSeparator(after)
	closer, _ := next(strings.TrimPrefix(after, "**"))

	isFamiliar := class.Has(words.IDPrefix) && (len(id) > 2 || strings.HasPrefix(after, "**"))
	isPadded := len(digits) > 1 && digits[0] == '0'
	// In bold, a full stop sets an id off as a colon does: "**R1.** Search".
	if bare, ok := strings.CutPrefix(after, "."); ok && strings.HasPrefix(bare, "**") {
		rest, closer = bare, ':'
	}
	isSetOff := closer == ':' || isFamiliar && rest != trimSpace(after)
	standsAlone := isBreak(closer) || closer == '(' || closer == '.'
	if isID := isSetOff || (isFamiliar || isPadded) && standsAlone; !isID || class.Has(words.NotID) {
		return Number{}, text
	}
	value, _, _ := cutDigits(digits)
	return Number{Style: ID, Text: id, Path: id, Value: value, Doubtful: !isSetOff}, rest
}
