package han

import "unicode/utf8"

var numerals = map[rune]int{
	'一': 1, '二': 2, '三': 3, '四': 4, '五': 5, '六': 6, '七': 7, '八': 8, '九': 9, '十': 10, '百': 100, '零': 0,
}

// CutNumber reads a Chinese number such as 二十三 or 二零二七. The value is 0 if there is none.
func CutNumber(text string) (value int, rest string) {
	digit := 0
	for range len("九百九十九") / len("九") {
		r, size := utf8.DecodeRuneInString(text)
		n, ok := numerals[r]
		if !ok {
			break
		}
		if n < 10 {
			digit = 10*digit + n
		} else {
			value, digit = value+max(digit, 1)*n, 0
		}
		text = text[size:]
	}
	return value + digit, text
}
