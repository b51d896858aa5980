package marker

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/han"
	"slipway/parser/internal/words"
)

// Style is a way of numbering. Items of one style form a sequence.
type Style uint8

// The styles.
const (
	None        Style = iota
	Decimal           // 1.  1.0
	Dotted            // 1.1  1.1.1.
	Bare              // 1
	Comma             // 1、
	Paren             // 1)
	Enclosed          // (1)
	Circled           // ①
	Han               // 一、
	HanEnclosed       // （一）
	Chapter           // 第一章
	Section           // 第一节
	Lower             // a.  a)  (a)
	Upper             // A.
	LowerRoman        // ii.
	UpperRoman        // II.
	ID                // FR-4  FR-4.1
)

// Number is a list number or an id.
type Number struct {
	Text     string // as a marker: in NFKC, without the punctuation around it
	Path     string // what a dotted number extends: "3" for "3.", "3.0" and "三、"; "3.1" for "3.1"
	Value    int    // the last part of Path
	Style    Style
	Doubtful bool // prose could start like this too
}

// Parent is the Path of the number that this one extends, or "".
func (n *Number) Parent() string {
	return n.Path[:max(strings.LastIndexByte(n.Path, '.'), 0)]
}

// Extends reports whether n is numbered beneath other, at any depth.
func (n *Number) Extends(other *Number) bool {
	rest, ok := strings.CutPrefix(n.Path, other.Path)
	return ok && strings.HasPrefix(rest, ".")
}

// Succeeds reports whether n starts the section after a dotted number's, as "2." does after "1.3".
func (n *Number) Succeeds(dotted *Number) bool {
	section, _, _ := cutDigits(dotted.Path)
	return n.Style == Decimal && dotted.Style == Dotted && n.Value == section+1 && n.Value > 1
}

func counted(style Style, text string, value int) Number {
	return Number{Style: style, Text: text, Path: strconv.Itoa(value), Value: value}
}

func cutNumber(text string) (Number, string) {
	r, rest := next(text)
	switch {
	case isDigit(r):
		return cutArabic(text)
	case r == '(':
		return cutEnclosed(rest)
	case '①' <= r && r <= '⑳':
		value := int(r-'①') + 1
		return counted(Circled, strconv.Itoa(value), value), trimSeparator(rest)
	case r < utf8.RuneSelf:
		return cutLettered(text)
	}
	return cutChinese(text)
}

// next returns the first character in its narrow form, looking through a backslash escape.
func next(text string) (rune, string) {
	if len(text) > 1 && text[0] == '\\' && strings.IndexByte(".()-", text[1]) >= 0 {
		return rune(text[1]), text[2:]
	}
	if text == "" {
		return 0, ""
	}
	r, size := utf8.DecodeRuneInString(text)
	return words.Narrow(r), text[size:]
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isBreak(r rune) bool { return r == 0 || r == ' ' || r == '\t' || r == '*' }

// cutDigits reads up to nine digits, as many as a Markdown list number may have.
func cutDigits(text string) (value, digits int, rest string) {
	for ; digits < 9; digits++ {
		r, after := next(text)
		if !isDigit(r) {
			break
		}
		value, text = value*10+int(r-'0'), after
	}
	return value, digits, text
}

func narrowed(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == '\\' || r >= utf8.RuneSelf }) {
		return text
	}
	return strings.Map(words.Narrow, strings.ReplaceAll(text, `\`, ""))
}

func cutArabic(text string) (Number, string) {
	value, _, rest := cutDigits(text)
	closer, after := next(rest)
	following, _ := next(after)
	if closer == '.' && isDigit(following) {
		return cutDotted(text, value, rest)
	}
	number := counted(None, narrowed(text[:len(text)-len(rest)]), value)
	number.Doubtful = value >= 1000 // a year
	switch {
	case closer == '.' && (isBreak(following) || following >= utf8.RuneSelf || unicode.IsUpper(following)):
		number.Style = Decimal
	case closer == '、':
		number.Style = Comma
	case closer == ')':
		number.Style = Paren
	case (closer == ' ' || closer == '\t') && value < 100 && !IsQuantity(after):
		number.Style, number.Doubtful = Bare, true
	}
	return number, after
}

// mostParts is enough for a dotted number to break the limit on nesting, which reports it.
const mostParts = 80

func cutDotted(text string, value int, rest string) (Number, string) {
	if value >= 100 { // a date or an address
		return Number{}, text
	}
	for range mostParts {
		dot, after := next(rest)
		part, digits, after := cutDigits(after)
		if dot != '.' || digits == 0 {
			break
		}
		value, rest = part, after
	}
	written := narrowed(text[:len(text)-len(rest)])
	number := Number{Style: Dotted, Text: written, Path: written, Value: value, Doubtful: true}
	if whole, ok := strings.CutSuffix(written, ".0"); ok && !strings.Contains(whole, ".") {
		value, _, _ = cutDigits(whole)
		number.Style, number.Path, number.Value = Decimal, whole, value
	}
	closer, after := next(rest)
	following, _ := next(after)
	switch {
	case value >= 1000:
	case closer == '、' || closer == ')' || closer == '.' && !isDigit(following) && !unicode.IsLower(following):
		number.Doubtful = false
		return number, after
	case (isBreak(closer) || closer == ':' || words.IsHan(closer)) && !IsQuantity(rest):
		return number, trimSeparator(rest)
	}
	return Number{}, text
}

// IsQuantity reports whether the text after a number starts with a unit.
func IsQuantity(text string) bool {
	word, _, _ := strings.Cut(trimSpace(text), " ")
	word = strings.TrimRight(word, ".,;")
	// "Days off" and "Second screen" are titles.
	isTitleCase := len(word) > 1 && word[0] < 'a' && word[len(word)-1] >= 'a' && word[1] >= 'a'
	return !isTitleCase && words.Word(word).Has(words.Unit)
}

func cutEnclosed(text string) (Number, string) {
	var number Number
	value, digits, rest := cutDigits(text)
	if digits > 0 && digits < 3 {
		number = counted(Enclosed, strconv.Itoa(value), value)
	} else if value, rest = han.CutNumber(text); value > 0 {
		number = counted(HanEnclosed, text[:len(text)-len(rest)], value)
	} else {
		var letters string
		letters, rest = cutLetters(text)
		number = lettered(letters)
	}
	if closer, after := next(rest); closer == ')' {
		return number, trimSeparator(after)
	}
	return Number{}, text
}
