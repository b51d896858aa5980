package phrase

import (
	"strings"

	"slipway/parser/internal/fact"
	"slipway/parser/internal/words"
)

// The notations of Obsidian's plugins and of Kiro, which write fields inside a title.

// dataviewAt reads "[due:: 2027-03-05]" and "(due:: [[2027-03-07]])", given the opening bracket.
func (f *Fields) dataviewAt(text string, start, from int) (token, bool) {
	const longest = 48
	name, rest, found := strings.Cut(text[from:min(from+longest, len(text))], "::")
	if !found {
		return token{}, false
	}
	link := strings.TrimLeft(rest, " [")
	value := link[:max(strings.IndexAny(link, "])"), 0)]
	closing := strings.Repeat("]", strings.Count(rest[:len(rest)-len(link)], "[")) + closers[text[start:from]]
	if value == "" || !strings.HasPrefix(link[len(value):], closing) {
		return token{}, false
	}
	end := from + len(name) + len("::") + len(rest) - len(link) + len(value) + len(closing)
	t := token{extent: extent{start, end}, name: words.Word(name) & Property}
	switch t.name {
	case words.StartName, words.DueName:
		day, ok := f.dateAt(value, t.within(0, 0))
		t.value = day.value
		return t, ok
	case words.PriorityName:
		p := priorityOf(value)
		t.value, t.wordy = p.value, !p.exact
		return t, p.value != ""
	}
	stated, ok := factOf(fact.Header(name), strings.TrimSpace(value))
	return stated.within(start, end), ok
}

func (t token) within(start, end int) token {
	t.extent = extent{start, end}
	return t
}

// idName names a token that gives the item an id.
const idName = words.IDColumn

// taskIDsAt reads the id after "🆔", or the ids after "⛔".
func (f *Fields) taskIDsAt(text string, t token) (token, bool) {
	rest := strings.TrimLeft(text[t.end:], " ")
	length := strings.IndexFunc(rest+" ", func(r rune) bool { return r > 'z' || !isWordByte(byte(r)) && !strings.ContainsRune("-_,", r) })
	ids := strings.TrimRight(rest[:length], ",")
	t.value, t.end = ids, len(text)-len(rest)+len(ids)
	// "⛔ Blocked until May" is a sentence.
	if after := strings.TrimLeft(text[t.end:], " "); ids == "" || t.start == 0 || after != "" && isWordByte(after[0]) && after[0] < 0x80 {
		return token{}, false
	}
	if t.name == words.AfterName {
		f.addDependencies(strings.Split(ids, ","))
	}
	return t, true
}

// traceAt reads a closing "Validates: Requirements 2.1, 2.2", given the colon. It moves to the description.
func traceAt(text string, colon, end int) (token, bool) {
	start := strings.LastIndexByte(text[:colon], ' ') + 1
	if start == 0 || !isUpper(text[start]) || !strings.ContainsAny(text[end:], "0123456789") ||
		!words.Exact(text[start:colon]).Has(words.Trace) || !IsReference(text[end:]) {
		return token{}, false
	}
	return token{extent: extent{start, len(text)}, name: aside, wordy: true}, true
}
