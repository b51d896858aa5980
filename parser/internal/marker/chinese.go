package marker

import (
	"strings"
	"unicode/utf8"
)

var numerals = map[rune]int{
	'一': 1, '二': 2, '三': 3, '四': 4, '五': 5, '六': 6, '七': 7, '八': 8, '九': 9, '十': 10, '百': 100, '零': 0,
}

// cutNumeral reads a Chinese number such as 二十三. The value is 0 if there is none.
func cutNumeral(text string) (value int, rest string) {
	digit := 0
	for range len("九百九十九") / len("九") {
		r, size := utf8.DecodeRuneInString(text)
		n, ok := numerals[r]
		if !ok {
			break
		}
		if n < 10 {
			digit = n
		} else {
			value, digit = value+max(digit, 1)*n, 0
		}
		text = text[size:]
	}
	return value + digit, text
}

func cutChinese(text string) (Number, string) {
	if strings.HasPrefix(text, "第") {
		return cutChapter(text)
	}
	value, rest := cutNumeral(text)
	written := text[:len(text)-len(rest)]
	switch closer, after := next(rest); {
	case value == 0:
	case closer == '、' || closer == '.':
		return counted(Han, written, value), after
	case closer == ')':
		return counted(HanEnclosed, written, value), after
	}
	return Number{}, text
}

func cutChapter(text string) (Number, string) {
	count := trimSpace(text[len("第"):])
	value, rest := cutNumeral(count)
	if value == 0 {
		value, _, rest = cutDigits(count)
	}
	unit, rest := next(trimSpace(rest))
	style := Chapter
	if unit == '节' {
		style = Section
	}
	title := trimSeparator(rest)
	isSentence := title == rest && strings.ContainsAny(rest, "，。") // 第一章介绍了……
	if value == 0 || unit != '章' && unit != '节' || isSentence {
		return Number{}, text
	}
	return counted(style, narrowed(text[:len(text)-len(rest)]), value), title
}
