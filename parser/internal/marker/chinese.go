package marker

import (
	"strings"

	"slipway/internal/han"
)

func cutChinese(text string) (Number, string) {
	if strings.HasPrefix(text, "第") {
		return cutChapter(text)
	}
	value, rest := han.CutNumber(text)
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
	value, rest := han.CutNumber(count)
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
