package phrase

import (
	"slices"
	"strings"
	"unicode/utf8"

	"slipway/internal/day"
	"slipway/internal/say"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/words"
)

// Fields are the properties of a task that its text can state.
type Fields struct {
	ID                   string // given among the words, and not before them
	Priority, Start, Due string
	Labels, After        []string
	Warnings             []say.Text
	Facts
}

func (f *Fields) isEmpty() bool {
	return f.ID == "" && f.Priority == "" && f.Start == "" && f.Due == "" && f.Labels == nil && f.After == nil && f.Warnings == nil &&
		f.Facts == Facts{}
}

// token is a field as it is written in a title.
type token struct {
	extent
	name   words.Class // the field, such as DueName, or 0 for a label or a fact
	fact   fact.Kind
	value  string
	closes bool // it is a field only at the end of the title
	wordy  bool // it is written in words that a reader would miss
}

// mostTokens keeps a line of nothing but tags from taking quadratic time.
const mostTokens = 32

// take reads the fields in a text and returns the rest of it, and whether the two say all that the source does.
func (f *Fields) take(p plain) (rest string, complete bool) {
	tokens := f.scan(p)
	if len(tokens) == 0 {
		return p.text, !p.lossy
	}
	// The start goes last, to be checked against the due date.
	taken := make([]bool, len(tokens))
	for _, starts := range [...]bool{false, true} {
		for i, t := range tokens {
			if t.fact != 0 {
				taken[i] = f.setFact(t.fact, t.value)
			} else if (t.name == words.StartName) == starts {
				taken[i] = f.set(t.name, t.value)
			}
		}
	}
	var out strings.Builder
	from, complete := 0, !p.lossy
	for i, t := range tokens {
		if taken[i] && t.start >= from {
			before, after := closeGap(p.text[from:t.start], p.text[t.end:])
			out.WriteString(before)
			from, complete = len(p.text)-len(after), complete && !t.wordy
		}
	}
	out.WriteString(p.text[from:])
	rest = withoutEmptyBrackets(out.String(), p.text)
	if t, ok := estimateLeftIn(rest, p.text); ok && f.setFact(t.fact, t.value) {
		rest, complete = rest[:t.start]+rest[t.end:], complete && !t.wordy
	}
	return strings.Trim(rest, " :：-–—|"), complete
}

var emptyBrackets = strings.NewReplacer("()", "", "（）", "")

// withoutEmptyBrackets drops those that held only fields, as in "(@ana, due: 2027-03-01)", unless the whole text has such a pair.
func withoutEmptyBrackets(rest, whole string) string {
	if emptyBrackets.Replace(whole) != whole {
		return rest
	}
	return emptyBrackets.Replace(rest)
}

// closeGap drops the comma or semicolon that a field leaves stranded, as in "(beta, due: 2027-03-01)".
func closeGap(before, after string) (string, string) {
	const separators = " ,，;；"
	next, _ := utf8.DecodeRuneInString(after)
	last, _ := utf8.DecodeLastRuneInString(before)
	switch next = words.Narrow(next); {
	case strings.ContainsRune(",;", next) && strings.ContainsRune("([", words.Narrow(last)):
		return before, strings.TrimLeft(after, separators)
	case strings.ContainsRune(",;)]", next):
		return strings.TrimRight(before, separators), after
	}
	return before, after
}

func (f *Fields) scan(p plain) []token {
	var tokens []token
	for i, text := 0, p.text; i < len(text); i++ {
		if !startsToken[text[i]] || !mayStartToken(text[i:]) {
			continue
		}
		if len(tokens)+len(f.Warnings) >= mostTokens {
			break
		}
		for len(p.code) > 0 && p.code[0].end <= i {
			p.code = p.code[1:]
		}
		if len(p.code) > 0 && p.code[0].start <= i {
			continue
		}
		if t, ok := f.tokenAt(p.text, i); ok {
			tokens, i = append(tokens, t.withBrackets(p.text)), t.end-1
		}
	}
	return dropUnclosing(tokens, p.text)
}

// withBrackets extends a token over the brackets that it has to itself.
func (t token) withBrackets(text string) token {
	for _, pair := range [...][2]string{{"(", ")"}, {"（", "）"}, {"[", "]"}} {
		if strings.HasSuffix(text[:t.start], pair[0]) && strings.HasPrefix(text[t.end:], pair[1]) {
			t.start, t.end = t.start-len(pair[0]), t.end+len(pair[1])
		}
	}
	return t
}

// startsToken spares nearly every position in a title a closer look. The high bytes start the emoji,
// the full-width signs, "依赖" and "前置".
var startsToken = [256]bool{
	'#': true, '@': true, '[': true, '(': true, ':': true, 'd': true, 'D': true, 'b': true, 'B': true,
	0xE2: true, 0xE3: true, 0xE4: true, 0xE5: true, 0xEF: true, 0xF0: true,
}

func mayStartToken(text string) bool {
	switch text[0] {
	case 'd', 'D', 'b', 'B', 0xE4, 0xE5:
		return words.MayStartDependency(text) || startsWithDue(text)
	}
	return true
}

func (f *Fields) tokenAt(text string, i int) (token, bool) {
	r, size := utf8.DecodeRuneInString(text[i:])
	end := len(text) - len(strings.TrimPrefix(text[i+size:], "\ufe0f"))
	switch words.Narrow(r) {
	case '#':
		return tagAt(text, i, end)
	case '@':
		return mentionAt(text, i, end)
	case '(', '[', '【':
		if t, ok := f.dataviewAt(text, i, i+size); ok {
			return t, true
		}
		if t, ok := estimateAt(text, i, i+size); ok {
			return t, true
		}
		return bracketAt(text, i, i+size)
	case ':':
		if t, ok := traceAt(text, i, end); ok {
			return t, true
		}
		if t, ok := namedFactAt(text, i, end); ok {
			return t, true
		}
		return f.namedDateAt(text, i, end)
	case 'd', 'D', 'b', 'B', '依', '前':
		if startsWithDue(text[i:]) {
			return f.dueAt(text, i)
		}
		return f.dependencyAt(text, i)
	case '📅', '📆', '🗓':
		return f.dateAt(text, token{extent: extent{i, end}, name: words.DueName})
	case '🛫':
		return f.dateAt(text, token{extent: extent{i, end}, name: words.StartName})
	case '⏳':
		if strings.Contains(text, "🛫") {
			return asideAt(text, i, end)
		}
		return f.dateAt(text, token{extent: extent{i, end}, name: words.StartName})
	case '🆔':
		return f.taskIDsAt(text, token{extent: extent{i, end}, name: idName})
	case '⛔':
		return f.taskIDsAt(text, token{extent: extent{i, end}, name: words.AfterName})
	case '➕', '✅', '❌', '🔁':
		return asideAt(text, i, end)
	case '🔺', '⏫', '🔼', '🔽', '⏬':
		return token{extent: extent{i, end}, name: words.PriorityName, value: priorityEmoji[string(r)]}, true
	}
	return token{}, false
}

// set fills a field, unless that would contradict one that is set.
func (f *Fields) set(name words.Class, value string) bool {
	field := &f.Priority
	switch name {
	case 0:
		if !slices.Contains(f.Labels, value) {
			f.Labels = append(f.Labels, value)
		}
		return true
	case words.AfterName, aside: // these leave nothing to set
		return true
	case idName:
		field = &f.ID
	case words.StartName:
		field = &f.Start
	case words.DueName:
		field = &f.Due
	}
	if *field != "" {
		return *field == value
	}
	*field = value
	if !day.InOrder(f.Start, f.Due) {
		f.Warnings = append(f.Warnings, say.New(
			"The start, %s, is after the due date, %s, so one of them stays as text.",
			"开始日期 %s 晚于截止日期 %s，其中一个保留为文本。", f.Start, f.Due))
		*field = ""
	}
	return *field != ""
}
