package docx

import (
	"fmt"
	"strconv"
	"strings"
)

const chineseDigits = "〇一二三四五六七八九"

// sequences are the formats that have one character for each number, as far as they go.
var sequences = map[string]string{
	"ideographTraditional":         "甲乙丙丁戊己庚辛壬癸",
	"ideographZodiac":              "子丑寅卯辰巳午未申酉戌亥",
	"ideographEnclosedCircle":      "㊀㊁㊂㊃㊄㊅㊆㊇㊈㊉",
	"decimalEnclosedCircle":        "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
	"decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
}

// numeral writes a number in one of Word's formats. A format that it doesn't know, or that has run out, gives digits.
func numeral(n int, format string) string {
	const largest = 9999
	switch sequence := []rune(sequences[format]); {
	case format == "none" || format == "bullet":
		return ""
	case format == "decimalZero":
		return fmt.Sprintf("%02d", n)
	case n < 1 || n > largest:
		return strconv.Itoa(n)
	case n <= len(sequence):
		return string(sequence[n-1])
	}
	switch format {
	case "lowerLetter":
		return letters(n)
	case "upperLetter":
		return strings.ToUpper(letters(n))
	case "lowerRoman":
		return strings.ToLower(roman(n))
	case "upperRoman":
		return roman(n)
	case "decimalEnclosedParen":
		return fmt.Sprintf("(%d)", n)
	case "decimalEnclosedFullstop":
		return fmt.Sprintf("%d.", n)
	}
	return hanNumeral(n, format)
}

func hanNumeral(n int, format string) string {
	switch format {
	case "chineseCounting", "taiwaneseCounting":
		if n >= 100 {
			return digitByDigit(n)
		}
		fallthrough
	case "chineseCountingThousand", "taiwaneseCountingThousand", "japaneseCounting": // Chinese Word uses the last for a typed 一、.
		counted := withUnits(n, chineseDigits, "十百千")
		if 10 <= n && n < 20 {
			return strings.TrimPrefix(counted, "一")
		}
		return counted
	case "chineseLegalSimplified":
		return withUnits(n, "零壹贰叁肆伍陆柒捌玖", "拾佰仟")
	case "ideographLegalTraditional":
		return withUnits(n, "零壹貳參肆伍陸柒捌玖", "拾佰仟")
	case "ideographDigital", "taiwaneseDigital", "japaneseDigitalTenThousand":
		return digitByDigit(n)
	}
	return strconv.Itoa(n)
}

// letters goes on from z to aa and bb.
func letters(n int) string {
	return strings.Repeat(string(rune('a'+(n-1)%26)), (n-1)/26+1)
}

func roman(n int) string {
	values := []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	var out strings.Builder
	for i, sign := range strings.Fields("M CM D CD C XC L XL X IX V IV I") {
		out.WriteString(strings.Repeat(sign, n/values[i]))
		n %= values[i]
	}
	return out.String()
}

func digitByDigit(n int) string {
	return strings.Map(func(digit rune) rune { return []rune(chineseDigits)[digit-'0'] }, strconv.Itoa(n))
}

// withUnits writes 305 as 三百〇五, with one zero for each gap.
func withUnits(n int, digits, units string) string {
	var out []rune
	decimal := strconv.Itoa(n)
	for i, digit := range decimal {
		if digit == '0' {
			continue
		}
		if i > 0 && decimal[i-1] == '0' {
			out = append(out, []rune(digits)[0])
		}
		out = append(out, []rune(digits)[digit-'0'])
		if place := len(decimal) - i - 1; place > 0 {
			out = append(out, []rune(units)[place-1])
		}
	}
	return string(out)
}
