package capture

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"slipway/app/internal/recurrence"
	"slipway/app/internal/values"
)

const longestLabel = 60

// A label starts with a letter, so "#12" stays a task's number.
var label = regexp.MustCompile(`^[#＃](\pL[\pL\pN_/-]*)$`)

// priorities has the other names of each of values.Priorities.
var priorities = [][]string{{"p0", "紧急"}, {"p1", "高"}, {"p2", "med", "中"}, {"p3", "低"}}

func (r *reader) tagAt(from, to int) (kind, value string) {
	if to > from+1 {
		return "", ""
	}
	if parts := label.FindStringSubmatch(r.words[from]); parts != nil && utf8.RuneCountInString(parts[1]) <= longestLabel {
		return Label, parts[1]
	}
	word, marked := strings.CutPrefix(values.Plain(r.words[from]), "!")
	for i, priority := range values.Priorities {
		if marked && (word == priority || slices.Contains(priorities[i], word)) {
			return Priority, priority
		}
	}
	return "", ""
}

var (
	// After or before one of these, a day means something other than the due date: "last Friday", "tomorrow or Friday".
	notAfter = anyOf(`last past previous after before since until till from to through for of not except or and between the a an
		every each other next this first second third fourth \d+(?:st|nd|rd|th) black good cyber - – 上 从 到 至`)
	notBefore = anyOf(`or to through week after last next ago of morning afternoon evening night until - – 到 至 的.* \d{4}`)
	// ordinaryWords are days only where the line says so, as in "on sat".
	ordinaryWords = regexp.MustCompile(`^(?:sat|sun|wed|the \d.*)$`)
)

func anyOf(words string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(strings.Fields(words), "|") + `)$`)
}

func (r *reader) timeAt(from, to int) (kind, value string) {
	phrase := values.Plain(strings.Join(r.words[from:to], " "))
	first, last := from == 0, to == len(r.words)
	day, marked, isDay := r.day(phrase)
	if !first && !marked && notAfter.MatchString(values.Plain(r.words[from-1])) || !last && notBefore.MatchString(values.Plain(r.words[to])) {
		return "", ""
	}
	if rule, err := recurrence.Parse(phrase); err == nil {
		if !last && !strings.HasPrefix(phrase, "every") && !strings.Contains(phrase, "每") {
			return "", "" // "Write the weekly report"
		}
		return Repeat, rule.String()
	}
	_, isWeekday := values.Weekday(phrase)
	if !isDay || ordinaryWords.MatchString(phrase) || isWeekday && !first && !last && phrase[0] < 0x80 { // "Prepare Monday slides"
		return "", ""
	}
	return Due, day.Format(time.DateOnly)
}

// Chinese has no spaces, so a line may run on from its day, as 明天交报告 does. Only these can be told from other words.
var opening = regexp.MustCompile(`^(?:(每月|每年)|(每天|每个?工作日|每(?:周|星期)[一二三四五六日天]+))?` +
	`((?:今天|明天|大?后天|今晚|明晚|(?:本|这个?|下个?|下下)?(?:周|星期|礼拜)[一二三四五六日天]|(?:\d{4}年)?(?:\d\d?月)?\d\d?[日号]|\d+(?:天|周|个月)后)(?:之前|以前|前)?)?`)

// runsInto starts a text to which the day belongs: 明天的会议, 每周一次, 周一到周五, 明天前端评审.
var runsInto = regexp.MustCompile(`^(?:[的次到至和或、性端台往]|\d+[日号])`)

func (r *reader) takeOpening() {
	if len(r.words) == 0 {
		return
	}
	parts := opening.FindStringSubmatch(r.words[0])
	rest := r.words[0][len(parts[0]):]
	period, rule, day := parts[1], parts[1]+parts[2], parts[3]
	bareDayOfMonth := period == "" && dayOfMonth.MatchString(deadline.ReplaceAllString(day, "")) // As in 3号线.
	if runsInto.MatchString(rest) || period != "" && day == "" || bareDayOfMonth {
		return
	}
	var kept string
	if repeat, _ := recurrence.Canonical(rule); repeat == "" || !r.take(Phrase{Repeat, rule, repeat}) {
		kept = rule
	}
	if due, _, ok := r.day(day); !ok || !r.take(Phrase{Due, day, due.Format(time.DateOnly)}) {
		kept += day
	}
	if kept == "" && parts[0] != "" {
		rest = strings.TrimLeft(rest, "，,：:")
	}
	r.words = append(strings.Fields(kept+rest), r.words[1:]...)
}
