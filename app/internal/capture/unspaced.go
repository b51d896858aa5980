package capture

import (
	"slices"
	"strings"
	"time"

	"slipway/app/internal/recurrence"
	"slipway/internal/lazy"
)

// Chinese has no spaces, so a line may run on from its day, as 明天交报告 does. Only these can be told from other words.
var opening = lazy.MustCompile(`^(?:(每\d*天|每个?工作日|每(?:周|星期)(?:一三五|二四六|[一二三四五六日天])|` + monthly + `)|(每月|每年))?` +
	`((?:今天|明天|大?后天|今晚|明晚|(?:本|这个?|下个?|下下)?(?:周|星期|礼拜)[一二三四五六日天]|(?:\d{4}年)?(?:\d\d?月)?\d\d?[日号]|\d+(?:天|周|个月)后)(?:之前|以前|前)?)?`)

const monthly = `每个?月的?(?:(?:\d\d?|[一二三四五六七八九十]{1,3})[日号]|月?[底末]|(?:最后一|第[1-4一二三四])(?:天|个(?:工作日|(?:周|星期)[一二三四五六日天])))(?:之前|以前|前)?`

// runsInto matches where the day's last character, or the day itself, belongs to what follows the bar:
// 本周一|定, 每周日|报, 明天前|端, 明天|的会议, 每周一|次, 周一|到周五, 每周一|四跑步.
var runsInto = lazy.MustCompile(`一\|[定起些本份条遍场直般共]|日\|[程报志常期历]|前\|[端台往]|后\|[续端台]|底\|[薪稿价]|末\|[尾位]|天\|[性气]|` +
	`\|(?:[的次个篇天到至和或、]|小时|\d+[日号]|[二三四五六][^点]|周[一二三四五六日]|星期)`)

// takeUnspaced reads the start of the line, and a whole word anywhere that is both a rule and a day, such as 每年3月15日.
func (r *reader) takeUnspaced() {
	for i, word := range r.words {
		parts := opening.FindStringSubmatch(word)
		rest := word[len(parts[0]):]
		period, rule, day := parts[2], parts[1]+parts[2], parts[3]
		bareDayOfMonth := period == "" && dayOfMonth.MatchString(deadline.ReplaceAllString(day, "")) // As in 3号线.
		// One that is a word by itself has been tried already.
		placed := i == 0 && rest != "" || rest == "" && rule != "" && day != ""
		if placed && !bareDayOfMonth && (period == "" || day != "") && !runsInto.MatchString(parts[0]+"|"+rest) {
			r.words[i] = r.takeRuleAndDay(rule, day, rest)
		}
	}
	r.words = slices.DeleteFunc(r.words, func(word string) bool { return word == "" })
}

// takeRuleAndDay returns what stays of the word.
func (r *reader) takeRuleAndDay(rule, day, rest string) string {
	var kept string
	if repeat, _ := recurrence.Canonical(rule); repeat == "" || !r.take(Phrase{Repeat, rule, repeat}) {
		kept = rule
	}
	if due, ok := r.Day(day); !ok || !r.take(Phrase{Due, day, due.Format(time.DateOnly)}) {
		kept += day
	}
	if kept == "" && rule+day != "" {
		return strings.TrimLeft(rest, "，,：:")
	}
	return kept + rest
}
