package marker

import (
	"slices"
	"strings"
	"unicode/utf8"

	"slipway/parser/internal/words"
)

var romans = strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")

func cutLettered(text string) (Number, string) {
	letters, rest := cutLetters(text)
	closer, after := next(rest)
	if closer != '、' && closer != '.' && closer != ')' {
		return Number{}, text
	}
	if following, _ := next(after); closer != '、' && !isBreak(following) && !words.IsHan(following) {
		return Number{}, text
	}
	return lettered(letters), after
}

// cutLetters reads one letter, or as many as may be a Roman numeral.
func cutLetters(text string) (letters, rest string) {
	end := 0
	for end < len(text) && end < len("xviii") {
		if lower := text[end] | 0x20; !isLower(lower) || end > 0 && !isRomanDigit(lower) {
			break
		}
		end++
	}
	if r, after := next(text); end == 0 && r < utf8.RuneSelf && isLower(byte(r)|0x20) { // full-width
		return string(r), after
	}
	return text[:end], text[end:]
}

func isRomanDigit(lower byte) bool { return lower == 'i' || lower == 'v' || lower == 'x' }

// lettered takes "i", "v" and "x" for letters. Only their neighbours can tell: see Roman.
func lettered(letters string) Number {
	if letters == "" {
		return Number{}
	}
	number := Number{Style: Lower, Text: letters, Value: int(letters[0]|0x20-'a') + 1, Doubtful: letters != "a"}
	if isUpper(letters[0]) {
		number.Style = Upper
	}
	if len(letters) > 1 {
		number, _ = number.Roman()
	}
	return number
}

// Roman reads a lettered number as a Roman numeral, if it can be one.
func (n *Number) Roman() (Number, bool) {
	if n.Style != Lower && n.Style != Upper {
		return Number{}, false
	}
	value := slices.Index(romans, strings.ToLower(n.Text)) + 1
	if value == 0 {
		return Number{}, false
	}
	return Number{Style: n.Style - Lower + LowerRoman, Text: n.Text, Value: value, Doubtful: true}, true
}
