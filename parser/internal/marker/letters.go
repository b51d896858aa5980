package marker

import (
	"slices"
	"strings"

	"slipway/parser/internal/words"
)

var romans = strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")

func cutLettered(text string) (Number, string) {
	number, rest := cutLetters(text)
	closer, after := next(rest)
	following, _ := next(after)
	if closer == '、' || (closer == '.' || closer == ')') && (isBreak(following) || words.IsHan(following)) {
		return number, after
	}
	return Number{}, text
}

// cutLetters reads one letter or a Roman numeral. "i", "v" and "x" come out as letters: see Roman.
func cutLetters(text string) (Number, string) {
	rest, count := text, 0
	for ; count <= len("xviii"); count++ {
		r, after := next(rest)
		if lower := r | 0x20; lower < 'a' || lower > 'z' || count > 0 && lower != 'i' && lower != 'v' && lower != 'x' {
			break
		}
		rest = after
	}
	if count == 0 {
		return Number{}, text
	}
	letters := narrowed(text[:len(text)-len(rest)])
	number := Number{Style: Lower, Text: letters, Value: int(letters[0]|0x20-'a') + 1, Doubtful: letters != "a"}
	if letters[0] < 'a' {
		number.Style = Upper
	}
	if count > 1 {
		number, _ = number.Roman()
	}
	return number, rest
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
