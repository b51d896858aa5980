package phrase

import (
	"strings"

	"slipway/internal/day"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/parser/internal/words"
)

const monthName = `(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`

var partial = lazy.MustCompile(`^(?:\d{1,4}[-/]\d{1,2}(?:[-/]\d+)?|\d+[年月][\d月日号]*|` + monthName + ` \d{1,4}\b|\d{1,2} ` + monthName + `)`)

// namedDateAt reads "due: 2027-03-01", given the colon.
func (f *Fields) namedDateAt(text string, colon, end int) (token, bool) {
	const longestName = len("target date")
	if !mayBeDate(text[end:]) {
		return token{}, false
	}
	for start := max(colon-longestName-1, 0); start < colon; start++ {
		if text[start] == ' ' || start > 0 && isWordByte(text[start-1]) && text[start] < 0xC0 {
			continue
		}
		if name := words.Word(text[start:colon]) & (words.StartName | words.DueName); name != 0 {
			t, ok := f.dateAt(text, token{extent: extent{start, end}, name: name})
			// "截止：" and "due:" are a notation. A longer name, or a date in words that the sentence goes on from, is prose.
			runsOn := words.HasLetter(text[end:t.end]) && words.HasLetter(text[t.end:])
			t.wordy = colon-start > len("截止") || runsOn
			return t, ok
		}
	}
	return token{}, false
}

func startsWithDue(text string) bool {
	return len(text) > len("due 2") && text[1:4] == "ue " && text[0]|0x20 == 'd' && '0' <= text[4] && text[4] <= '9'
}

// dueAt reads "due 2027-03-20". With no colon, only a whole date that ends the title is a field.
func (f *Fields) dueAt(text string, start int) (token, bool) {
	end := start + len("due")
	written, _ := day.Cut(text[end+1:])
	if written == "" || start == 0 || isWordByte(text[start-1]) || strings.Trim(text[end+1+len(written):], " .)]") != "" {
		return token{}, false
	}
	return f.dateAt(text, token{extent: extent{start, end}, name: words.DueName})
}

// aside names a token that fills no field, and only moves from the title to the description.
const aside = words.Field

var obsidianAside = lazy.MustCompile(`^ ?(?:\d{4}-\d\d-\d\d|every(?: [a-zA-Z\d,]+)+)`)

// asideAt reads the rest of Obsidian's notation, such as "✅ 2027-03-01" and "🔁 every week".
func asideAt(text string, start, from int) (token, bool) {
	length := len(obsidianAside.FindString(text[from:]))
	return token{extent: extent{start, from + length}, name: aside, wordy: true}, length > 0 && start > 0
}

func mayBeDate(text string) bool {
	return strings.ContainsAny(text[:min(len(text), len(" September 1"))], "0123456789")
}

// dateAt extends a token over the date that follows it, or warns of a date that can't be used.
func (f *Fields) dateAt(text string, t token) (token, bool) {
	const longestDate = 32
	rest := strings.TrimLeft(text[t.end:], " ")
	candidate := rest[:min(len(rest), longestDate)]
	written, date := day.Cut(candidate)
	if written == "" {
		if written = partial.FindString(candidate); written != "" {
			f.Warnings = append(f.Warnings, say.New(
				"%s could be more than one day, so it stays as text. Write it like 2027-03-01.",
				"无法确定%s是哪一天，已保留为文本。请写成 2027-03-01 的形式。", say.Quote(written)))
		}
		return t, false
	}
	t.value, t.end = date.String(), len(text)-len(rest)+len(written)
	if date == 0 {
		f.Warnings = append(f.Warnings, say.New(
			"%s is not a day in the calendar, so it stays as text.", "%s不是有效的日期，已保留为文本。", say.Quote(written)))
		return t, false
	}
	return t, true
}
