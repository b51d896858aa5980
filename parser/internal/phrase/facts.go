package phrase

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/vocab"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/words"
)

// Facts say who does the work, how long it takes, for which milestone, and how far it has come.
type Facts struct {
	Assignee, Milestone string
	Estimate            int // in minutes
	Status              vocab.Status
}

// SetFact fills a field from a value that stands apart from the title. It reports whether the field says all that the value does.
func (p *Phrase) SetFact(name fact.Name, value string) (complete bool) {
	t, ok := factOf(name, strings.TrimSpace(value))
	return ok && p.edit().setFact(t.fact, t.value) && !t.wordy
}

// SetStatus gives the phrase a status, unless it has one.
func (p *Phrase) SetStatus(status vocab.Status) { fill(&p.edit().Status, status) }

// IsFact reports whether SetFact would read the value.
func IsFact(name fact.Name, value string) bool {
	_, ok := factOf(name, strings.TrimSpace(value))
	return ok
}

// factOf makes a token of a value. That of an estimate or a status is a number.
func factOf(name fact.Name, value string) (t token, ok bool) {
	number, exact := 0, false
	switch t.fact = name.Kind; name.Kind {
	case fact.Assignee:
		t.value, exact = name.Person(value)
	case fact.Milestone:
		t.value, exact = name.Milestone(value)
	case fact.Estimate:
		number, exact = name.Minutes(value)
	case fact.Status:
		number = int(name.StatusOf(value)) // "In review" says more than the field can.
	}
	if t.wordy = !exact; number != 0 {
		t.value = strconv.Itoa(number)
	}
	return t, t.value != ""
}

func (f *Facts) setFact(kind fact.Kind, value string) bool {
	number, _ := strconv.Atoi(value)
	switch kind {
	case fact.Assignee:
		return fill(&f.Assignee, value)
	case fact.Milestone:
		return fill(&f.Milestone, value)
	case fact.Estimate:
		return fill(&f.Estimate, number)
	}
	return fill(&f.Status, vocab.Status(number))
}

// fill sets a field that is empty, and reports whether the field then has that value.
func fill[T comparable](field *T, value T) bool {
	var empty T
	if *field == empty {
		*field = value
	}
	return *field == value
}

// namedFactAt reads "(owner: Ana)" or "Print it - Estimate: 2d", given the colon. Some sign must set the name off from the title.
func namedFactAt(text string, colon, end int) (token, bool) {
	const longestName, longestValue = 24, 48
	from := max(colon-longestName, 0)
	sign := strings.LastIndexFunc(text[from:colon], func(r rune) bool { return strings.ContainsRune("([,;|-–—·", words.Narrow(r)) })
	if sign < 0 {
		return token{}, false
	}
	_, size := utf8.DecodeRuneInString(text[from+sign:])
	name := strings.TrimLeft(text[from+sign+size:colon], " ")
	value := text[end:min(end+longestValue, len(text))]
	if stop := strings.IndexFunc(value, func(r rune) bool { return strings.ContainsRune(")],;|·", words.Narrow(r)) }); stop >= 0 {
		value = value[:stop]
	} else if end+len(value) < len(text) {
		return token{}, false
	}
	t, ok := factOf(fact.Label(name), strings.TrimSpace(value))
	return t.within(colon-len(name), end+len(value)), ok && from+sign > 0
}

// mentionAt reads "@ana" where it ends the title or has brackets to itself. In a sentence it is part of what is to be done.
func mentionAt(text string, start, from int) (token, bool) {
	length := strings.IndexFunc(text[from:]+" ", func(r rune) bool { return r == ' ' || strings.ContainsRune("()[],", words.Narrow(r)) })
	name := strings.TrimRight(text[from:from+length], ".。")
	t := token{extent: extent{start, from + len(name)}, fact: fact.Assignee, value: name}
	if start == 0 || !fact.IsHandle(name) {
		return token{}, false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	first, _ := utf8.DecodeRuneInString(name)
	isSetOff := before == ' ' || words.Narrow(before) == '(' || words.IsHan(before) && words.IsHan(first)
	t.closes = t.withBrackets(text).extent == t.extent && (words.Narrow(before) != '(' || !listsEstimate(text[t.end:]))
	return t, isSetOff && !fact.TakesObject(strings.TrimRight(text[:start], " "))
}

// listsEstimate is true of what follows the name in "(@ana, 3d)", unless the title's words go on after it.
func listsEstimate(text string) bool {
	member := strings.TrimLeft(text, ",，")
	end, closing := strings.IndexAny(member, ",，)）"), strings.IndexAny(member, ")）")
	if member == text || closing < 0 {
		return false
	}
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(member[closing:], ")） "))
	return !unicode.IsLetter(next) && IsFact(fact.Name{Kind: fact.Estimate}, member[:end])
}

// estimateAt reads "(4h)" at the end of a title, given the opening bracket.
func estimateAt(text string, start, from int) (token, bool) {
	const longest = 20
	closer := closers[text[start:from]]
	inner, _, closed := strings.Cut(text[from:min(from+longest, len(text))], closer)
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(inner, "~约"))
	// "(5M)" counts millions.
	if !closed || start == 0 || !unicode.IsDigit(first) || strings.HasSuffix(inner, "M") || strings.HasSuffix(inner, "D") || strings.HasSuffix(inner, "W") {
		return token{}, false
	}
	t, ok := factOf(fact.Name{Kind: fact.Estimate}, inner)
	t.closes = true
	return t.within(start, from+len(inner)+len(closer)), ok && !fact.IsAboutTime(text[:start])
}

// estimateLeftIn reads the "(3d)" that remains of "(owner: Ana, 3d)". Brackets that the whole text has too were judged there.
func estimateLeftIn(rest, whole string) (token, bool) {
	start := strings.LastIndexAny(rest, "(（[【")
	if start < 0 {
		return token{}, false
	}
	_, size := utf8.DecodeRuneInString(rest[start:])
	t, ok := estimateAt(rest, start, start+size)
	return t, ok && !strings.Contains(whole, rest[t.start:t.end]) && len(dropUnclosing([]token{t}, rest)) > 0
}

// dropUnclosing leaves out the tokens that count only at the end of a title, if words follow them.
func dropUnclosing(tokens []token, text string) []token {
	end, isEnd := len(text), true
	for i, t := range slices.Backward(tokens) {
		isEnd = isEnd && !words.HasLetter(withoutStatus(text[min(t.end, end):end]))
		if end = t.start; t.closes && !isEnd {
			tokens = slices.Delete(tokens, i, i+1)
		}
	}
	return tokens
}

// withoutStatus is for the end of a title, where a status such as "✅ Done" may follow the fields.
func withoutStatus(text string) string {
	if vocab.StatusOf(text) != vocab.Unknown {
		return ""
	}
	return text
}
