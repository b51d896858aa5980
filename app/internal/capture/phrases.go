package capture

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"slipway/app/internal/recurrence"
	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/vocab"
)

const longestName = 60

// A label starts with a letter, so "#12" stays a task's number.
var label = lazy.MustCompile(`^[#＃](\pL[\pL\pN_/-]*)$`)

// A person has no slash, so "@types/node" stays a package.
var person = lazy.MustCompile(`^[@＠](\pL[\pL\pN_.-]*[\pL\pN]|\pL)$`)

// A mark is "!" and a word for a priority. In "Remove !important from the styles", it is CSS.
var (
	priorityMark = lazy.MustCompile(`^![\pL\d]+(?:-\pL+)*$`)
	notAMark     = "!important"
)

func (r *reader) tagAt(from, to int) (kind, value string) {
	if to > from+1 {
		return "", ""
	}
	if parts := label.FindStringSubmatch(r.words[from]); parts != nil && utf8.RuneCountInString(parts[1]) <= longestName {
		return Label, parts[1]
	}
	if parts := person.FindStringSubmatch(r.words[from]); parts != nil && utf8.RuneCountInString(parts[1]) <= longestName {
		return Assignee, parts[1]
	}
	if word := values.Plain(r.words[from]); priorityMark.MatchString(word) && word != notAMark && vocab.PriorityOf(word) != "" {
		return Priority, vocab.PriorityOf(word)
	}
	return "", ""
}

var (
	// After or before one of these, a day means something other than the due date: "last Friday", "tomorrow or Friday".
	notAfter = anyOf(`last past previous after before since until till from to through for of not except or and between the a an
		every each other next this first second third fourth \d+(?:st|nd|rd|th) black good cyber - – 上 从 到 至`)
	notBefore = anyOf(`or to through week after last next ago of morning afternoon evening night until - – 到 至 的.* \d{4}`)
	// goesOn follows a rule that is only part of what was meant: "every day except Sunday".
	goesOn = anyOf(`and except but`)
	// Without saysItRepeats, "on the 15th" and "last Friday" are one day, and no rule.
	saysItRepeats = lazy.MustCompile(`every|each|monthly|quarterly|每|^on .* of the month`)
	// ordinaryWords are days only after "on" or the like, and at the end: not in "Put on sun cream".
	ordinaryWords = lazy.MustCompile(`^(?:sat|sun|wed|the \d.*)$`)
)

func anyOf(words string) lazy.Regexp {
	return lazy.MustCompile(`^(?:` + strings.Join(strings.Fields(words), "|") + `)$`)
}

// plain is some of the words, as far as there are any, in lower case.
func (r *reader) plain(from, to int) string {
	return values.Plain(strings.Join(r.words[max(from, 0):min(to, len(r.words))], " "))
}

func (r *reader) timeAt(from, to int) (kind, value string) {
	phrase := r.plain(from, to)
	marked := deadline.MatchString(phrase)
	if !marked && notAfter.MatchString(r.plain(from-1, from)) || notBefore.MatchString(r.plain(to, to+1)) {
		return "", ""
	}
	if rule, err := recurrence.Parse(phrase); err == nil && (rule.Nth == 0 || saysItRepeats.MatchString(phrase)) {
		return r.repeatAt(rule, phrase, to)
	}
	day, isDay := r.Day(phrase)
	if !isDay || r.touchesAnotherDay(from, to) {
		return "", ""
	}
	first, last := from == 0, to == len(r.words)
	_, isWeekday := values.Weekday(phrase)
	switch {
	case ordinaryWords.MatchString(deadline.ReplaceAllString(phrase, "")) && (!marked || !last),
		strings.HasSuffix(phrase, " may") && !marked && !last,
		isWeekday && !first && !last && phrase[0] < utf8.RuneSelf: // "Prepare Monday slides"
		return "", ""
	}
	return Due, day.Format(time.DateOnly)
}

func (r *reader) repeatAt(rule recurrence.Rule, phrase string, to int) (kind, value string) {
	// A bare adverb counts only at the end: not in "Write the weekly report".
	describes := to < len(r.words) && !strings.Contains(phrase, "every") && !strings.Contains(phrase, "每")
	over := rule.Until != "" && rule.Until < r.Today.Format(time.DateOnly)
	if describes || over || goesOn.MatchString(r.plain(to, to+1)) {
		return "", ""
	}
	return Repeat, rule.String()
}

// touchesAnotherDay is true of either half of "Friday 5 March", which alone would be the wrong day.
func (r *reader) touchesAnotherDay(from, to int) bool {
	return slices.ContainsFunc([]string{r.plain(from-2, from), r.plain(from-1, from), r.plain(to, to+1), r.plain(to, to+2)}, func(words string) bool {
		_, isDay := r.Day(words)
		return isDay
	})
}
