package phrase

import (
	"strings"
	"unicode/utf8"

	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/words"
)

const ticks = "✅✔☑✓"

// cutTick removes a tick from the start of a text, as in "✅ Add the routes".
func cutTick(text string) (rest string, found bool) {
	first, size := utf8.DecodeRuneInString(text)
	if first < utf8.RuneSelf || !strings.ContainsRune(ticks, first) {
		return text, false
	}
	return strings.TrimLeft(text[size:], "\ufe0f "), true
}

// IsDone reports whether a status, such as "Shipped" or "✅", says that the work is finished.
func IsDone(status string) bool {
	rest, ticked := cutTick(status)
	if ticked && !words.HasLetter(rest) {
		return true
	}
	return words.Exact(status).Has(words.Done) || status == "[x]" || status == "[X]" || status == "100%"
}

// cutDone removes a closing status from a title: "Timetable ✅ COMPLETED", "售票（已完成）" or "Login - DONE".
func cutDone(title string) (rest string, found bool) {
	const longestStatus = 24
	last, size := utf8.DecodeLastRuneInString(title)
	from := max(len(title)-longestStatus, 1)
	if from >= len(title) {
		return title, false
	}
	start := strings.IndexAny(title[from:], ticks)
	if opener := openers[last]; opener != "" {
		if open := strings.LastIndex(title[from:], opener); open >= 0 && IsDone(strings.TrimSpace(title[from+open+len(opener):len(title)-size])) {
			rest, _ = cutDone(strings.TrimSpace(title[:from+open]))
			return rest, true
		}
	}
	if start < 0 && isUpper(title[len(title)-1]) {
		start = strings.LastIndex(title[from:], " - ")
	}
	if start < 0 || !IsDone(strings.TrimLeft(title[from+start:], " -")) {
		return title, false
	}
	return strings.TrimRight(title[:from+start], " -–—:："), true
}

var openers = map[rune]string{')': "(", '）': "（", ']': "[", '】': "【"}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

// mayEndInStatus spares most titles a closer look.
func mayEndInStatus(title string) bool {
	last := title[len(title)-1]
	return last == ')' || last == ']' || isUpper(last) || strings.HasSuffix(title, "）") || strings.HasSuffix(title, "】") ||
		strings.IndexByte(title, 0xE2) >= 0
}

// ReadStatus takes a status that means done out of the title. Before a heading, a tick is only an ornament.
func (p *Phrase) ReadStatus(isHeading bool) (done bool) {
	title := p.Title
	if title != "" && mayEndInStatus(title) {
		title, done = cutDone(title)
	}
	if rest, ticked := cutTick(title); ticked && !isHeading {
		title, done = rest, true
	}
	if !done || !words.HasLetter(title) {
		return false
	}
	if cut := strings.Replace(p.Title, title, "", 1); words.HasLetter(cut) {
		p.Body = p.Unstruck() // "Shipped" says more than the field can.
	}
	p.Title = title
	return true
}

// ReadClosingStatus takes a remark such as "(in progress)" or "（不做）" off the end of the title.
func (p *Phrase) ReadClosingStatus() (found bool) {
	last, _ := utf8.DecodeLastRuneInString(p.Title)
	open := strings.LastIndex(p.Title, openers[last])
	if openers[last] == "" || open <= 0 {
		return false
	}
	status := fact.ClosingStatus(p.Title[open:])
	if status == vocab.Unknown || !words.HasLetter(p.Title[:open]) {
		return false
	}
	p.SetStatus(status)
	p.Title, p.Body = strings.TrimSpace(p.Title[:open]), p.Unstruck()
	return true
}

// IsStruck reports whether all of a title is struck through. Fields, a remark in brackets, and the explanation of a name in bold may follow it.
func IsStruck(source string) bool {
	rest, opens := strings.CutPrefix(strings.TrimPrefix(source, "**"), "~~")
	_, after, closes := strings.Cut(rest, "~~")
	if !opens || !closes {
		return false
	}
	if name, _, isLeadIn := cutLeadIn(source); isLeadIn && strings.HasSuffix(name, "~~") {
		return true
	}
	after, _ = new(Fields).take(plainOf("x " + strings.TrimPrefix(after, "**")))
	after = strings.TrimSpace(strings.TrimPrefix(after, "x"))
	return !words.HasLetter(after[closingParen(after):])
}

// Unstruck is the Source without a strike through all of its title.
func (p *Phrase) Unstruck() string {
	if !IsStruck(p.Source) {
		return p.Source
	}
	return strings.Replace(p.Source, "~~", "", 2)
}

var cancelDate = lazy.MustCompile(`❌\x{fe0f}? ?\d{4}-\d\d-\d\d`)

// HasCancelDate reports whether a title says, as Obsidian does, when it was cancelled.
func HasCancelDate(source string) bool {
	return strings.Contains(source, "❌") && cancelDate.MatchString(source)
}

// statusSigns are strikes, ticks, and the dates and fields in which Obsidian and a verbatim document keep a status.
var statusSigns = lazy.MustCompile(`~~| ?(?:[✅❌]\x{fe0f}? ?\d{4}-\d\d-\d\d|[` + ticks + `]\x{fe0f}?|\[status:: [^\]]*\])`)

// WithoutStatus is a line of Markdown without the signs and the closing remarks that say how far its work is.
func WithoutStatus(line string) string {
	p := Phrase{Title: line, Fields: noFields}
	p.ReadStatus(false)
	p.ReadClosingStatus()
	return strings.TrimSpace(statusSigns.ReplaceAllString(p.Title, ""))
}
