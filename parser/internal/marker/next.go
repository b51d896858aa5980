package marker

import (
	"fmt"
	"strconv"
	"strings"

	"slipway/internal/lazy"
)

var (
	digitRun   = lazy.MustCompile(`\d+`)
	numeralRun = lazy.MustCompile(`[一二三四五六七八九十百零]+`)
)

// Next counts on. It takes the start of a line that has this number in it and no words, and returns that of the following item.
// A number that it can't count on from, such as "z", stays as it is.
func (n *Number) Next(lead string) (string, Number) {
	const lastCircled, lastLetter, lastNumeral = 20, 26, 99
	next, old, text := *n, n.Text, ""
	next.Value++
	runs := digitRun.FindAllStringIndex(lead, -1)
	switch {
	case n.Style == Circled && n.Value < lastCircled:
		old, text = string(rune('①'+n.Value-1)), string(rune('①'+n.Value))
	case (n.Style == Lower || n.Style == Upper) && n.Value < lastLetter:
		text = string(rune(n.Text[0] + 1))
	case n.Style == LowerRoman && n.Value < len(romans):
		text = romans[n.Value]
	case n.Style == UpperRoman && n.Value < len(romans):
		text = strings.ToUpper(romans[n.Value])
	case numeralRun.MatchString(lead) && n.Value < lastNumeral:
		old, text = numeralRun.FindString(lead), numeral(next.Value)
	case n.Style != None && len(runs) > 0:
		run := runs[0] // "2.0" counts as "2." does.
		if next.Path = strconv.Itoa(next.Value); n.Style == Dotted {
			run, next.Path = runs[min(strings.Count(n.Path, "."), len(runs)-1)], n.Parent()+"."+next.Path
		}
		return fmt.Sprintf("%s%0*d%s", lead[:run[0]], run[1]-run[0], next.Value, lead[run[1]:]), next
	default:
		return lead, *n
	}
	next.Text, next.Path = text, strconv.Itoa(next.Value)
	return strings.Replace(lead, old, text, 1), next
}

// numeral writes a number under a hundred in Chinese.
func numeral(value int) string {
	digits := []string{"", "一", "二", "三", "四", "五", "六", "七", "八", "九"}
	if value < len(digits) {
		return digits[value]
	}
	return strings.TrimPrefix(digits[value/10], "一") + "十" + digits[value%10]
}
