package phrase

import (
	"slices"
	"slipway/internal/say"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Fields are the properties of a task that its text can state.
type Fields struct {
	Priority, Start, Due string
	Labels, After        []string
	Warnings             []say.Text
}

// token is a field as it is written in a title.
type token struct {
	extent
	name  words.Class // the field, such as DueName, or 0 for a label
	value string
	wordy bool // it is written in words that a reader would miss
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
			if (t.name == words.StartName) == starts {
				taken[i] = f.set(t.name, t.value)
			}
		}
	}
	var out strings.Builder
	from, complete := 0, !p.lossy
	for i, t := range tokens {
		if taken[i] && t.start >= from {
			out.WriteString(p.text[from:t.start])
			from, complete = t.end, complete && !t.wordy
		}
	}
	out.WriteString(p.text[from:])
	return strings.Trim(out.String(), " :：-–—|"), complete
}

func (f *Fields) scan(p plain) []token {
	var tokens []token
	for i := 0; i < len(p.text) && len(tokens)+len(f.Warnings) < mostTokens; i++ {
		if !startsToken[p.text[i]] && !startsDependency(p.text[i:]) {
			continue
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
	return tokens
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

// The high bytes start the full-width signs and the emoji.
var startsToken = [256]bool{'#': true, '[': true, '(': true, ':': true, 0xE2: true, 0xE3: true, 0xEF: true, 0xF0: true}

var priorityEmoji = map[rune]string{'🔺': "urgent", '⏫': "high", '🔼': "medium", '🔽': "low", '⏬': "low"}

func (f *Fields) tokenAt(text string, i int) (token, bool) {
	r, size := utf8.DecodeRuneInString(text[i:])
	end := len(text) - len(strings.TrimPrefix(text[i+size:], "\ufe0f"))
	switch words.Narrow(r) {
	case '#':
		return tagAt(text, i, end)
	case '(', '[', '【':
		return bracketAt(text, i, end)
	case ':':
		return f.namedDateAt(text, i, end)
	case 'd', 'D', 'b', 'B', '依':
		return f.dependencyAt(text, i)
	case '📅', '📆', '🗓':
		return f.dateAt(text, token{extent: extent{i, end}, name: words.DueName})
	case '🛫':
		return f.dateAt(text, token{extent: extent{i, end}, name: words.StartName})
	case '➕', '⏳', '✅', '❌', '🔁':
		return asideAt(text, i, end)
	case '🔺', '⏫', '🔼', '🔽', '⏬':
		return token{extent: extent{i, end}, name: words.PriorityName, value: priorityEmoji[r]}, true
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
	case words.StartName:
		field = &f.Start
	case words.DueName:
		field = &f.Due
	}
	if *field != "" {
		return *field == value
	}
	*field = value
	if f.Start > f.Due && f.Due != "" {
		f.Warnings = append(f.Warnings, say.New(
			"The start, %s, is after the due date, %s, so one of them stays as text.",
			"开始日期 %s 晚于截止日期 %s，其中一个保留为文本。", f.Start, f.Due))
		*field = ""
	}
	return *field != ""
}

const longestLabel = 60

// tagAt reads "#admin". "#123", "C#" and a colour such as "#f44336" are text.
func tagAt(text string, start, from int) (token, bool) {
	if start > 0 && text[start-1] != ' ' {
		return token{}, false
	}
	tag := text[from:]
	if end := strings.IndexFunc(tag, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-/", r)
	}); end >= 0 {
		tag = tag[:end]
	}
	first, _ := utf8.DecodeRuneInString(tag)
	ok := unicode.IsLetter(first) && !isColour(tag) && utf8.RuneCountInString(tag) <= longestLabel
	return token{extent: extent{start, from + len(tag)}, value: tag}, ok
}

func isColour(tag string) bool {
	isHex := (len(tag) == 3 || len(tag) == 6 || len(tag) == 8) && strings.Trim(tag, "0123456789abcdefABCDEF") == ""
	return isHex && (strings.ContainsAny(tag, "0123456789") || strings.Trim(tag, tag[:1]) == "")
}

// bracketAt reads a priority in any brackets, and "[P]" or "[US1]" in square ones.
func bracketAt(text string, start, from int) (token, bool) {
	const longest = 32
	length := strings.IndexAny(text[from:min(from+longest, len(text))], ")]）】")
	if length <= 0 {
		return token{}, false
	}
	_, size := utf8.DecodeRuneInString(text[from+length:])
	inner, t := text[from:from+length], token{extent: extent{start, from + length + size}}
	if priority, named := priorityIn(inner); priority != "" && (named || isLevel(inner)) {
		t.name, t.value, t.wordy = words.PriorityName, priority, !isUsual(inner)
		return t, true
	}
	if text[start] != '[' || start > 0 && text[start-1] != ' ' && text[start-1] != ']' {
		return token{}, false
	}
	if t.value = inner; inner == "P" {
		t.value = "parallel"
	}
	return t, inner == "P" || marker.IDLength(inner) == len(inner)
}
