package rewrite

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/lazy"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/phrase"
)

// markdownOf writes some words of a title, so that a node like this one reads as that title.
func (d *Document) markdownOf(words, title string, node *outline.Node) string {
	switch {
	case d.Verbatim:
		words = phrase.EscapeVerbatim(words)
	case phrase.Escape(title) != title:
		words = phrase.EscapeMarkup(words)
	}
	if node.Kind == outline.Row {
		return strings.ReplaceAll(words, "|", `\|`)
	}
	return words
}

// SetTitle replaces only the words that differ, so that the markup and the fields around them stay.
func (d *Document) SetTitle(node *outline.Node, title string) []Splice {
	if node.IsCut() {
		return []Splice{d.retitleLong(node, title)}
	}
	return []Splice{d.reword(node, node.Title, title)}
}

// sentenceEnd is what follows the last word of a sentence: the markup that closes there, and then the full stop.
var sentenceEnd = lazy.MustCompile(`^([*_]*)[.。]?\s*`)

// retitleLong is for a text that is too long for a title, and so is also the task's description.
func (d *Document) retitleLong(node *outline.Node, title string) Splice {
	from, to := d.source(node)
	colon := ": "
	if last, _ := utf8.DecodeLastRuneInString(title); unicode.Is(unicode.Han, last) {
		colon = "："
	}
	old, wasBrokenOff := strings.CutSuffix(node.Title, "…")
	next, isBrokenOff := strings.CutSuffix(title, "…")
	source := d.text[from:to]
	places := align(source, old)
	switch {
	case places == nil || wasBrokenOff && !isBrokenOff:
		// The old title was only a part of a sentence. That stays whole, and gets the new one as a name in bold.
		return insert(from, "**"+d.markdownOf(title, title, node)+"**"+colon, inWords)
	case wasBrokenOff:
		return d.reword(node, old, next)
	}
	words := d.reword(node, old, title)
	if phrase.Read(phrase.Join(strings.Split(d.text[from:words.from]+words.text+d.text[words.to:to], "\n"))).Title == title {
		return words
	}
	// The text is now so short that all of it would be the title, so the new sentence is set apart in bold.
	last := max(from+between(source, places, len(places)), words.to)
	end := sentenceEnd.FindStringSubmatch(d.text[last:to])
	sentence := d.text[from:words.from] + words.text + d.text[words.to:last] + end[1]
	return span{from, last + len(end[0])}.replace("**"+strings.ReplaceAll(sentence, "**", "")+"**"+colon, inWords)
}

// reword turns the words of an old title, which a node has, into those of a new one.
func (d *Document) reword(node *outline.Node, oldTitle, title string) Splice {
	from, to := d.source(node)
	old, next := []rune(oldTitle), []rune(title)
	places := align(d.text[from:to], oldTitle)
	if places == nil {
		return span{from, to}.replace(d.markdownOf(title, title, node), inWords)
	}
	head, tail := commonEnds(old, next)
	if d.markdownOf(title, title, node) != title || strings.Contains(title, "`") {
		head, tail = 0, 0 // An escape depends on what is around it.
	}
	words, source := d.markdownOf(string(next[head:len(next)-tail]), title, node), d.text[from:to]
	if head+tail == len(old) {
		return insert(from+between(source, places, head), words, inWords)
	}
	gone := places[head : len(old)-tail]
	whole := span{from + gone[0].from, from + gone[len(gone)-1].to}
	if markup := markupAmong(source, gone); markup != "" {
		// Markup that opens or closes among the old words would be left with no partner.
		if before := d.text[from:whole.from]; markup == "`" && strings.HasSuffix(before, "`") {
			whole.from--
		} else if markup == "`" && strings.HasPrefix(d.text[whole.to:to], "`") {
			whole.to++
		} else {
			words += markup
		}
	}
	return whole.replace(words, inWords)
}

// commonEnds counts the characters that two titles share at the start and at the end, in whole words where there are spaces.
func commonEnds(old, next []rune) (head, tail int) {
	shorter := min(len(old), len(next))
	for head < shorter && old[head] == next[head] {
		head++
	}
	for head > 0 && (isInWord(old, head) || isInWord(next, head)) {
		head--
	}
	for head+tail < shorter && old[len(old)-1-tail] == next[len(next)-1-tail] {
		tail++
	}
	for tail > 0 && (isInWord(old, len(old)-tail) || isInWord(next, len(next)-tail)) {
		tail--
	}
	return head, tail
}

func isInWord(text []rune, at int) bool {
	return 0 < at && at < len(text) && isWordRune(text[at-1]) && isWordRune(text[at])
}

func isWordRune(r rune) bool { return r == '_' || unicode.In(r, unicode.Latin, unicode.Digit) }

var linkAddress = lazy.MustCompile(`^\]\([^)]*\)`)

// align finds each character of a plain title in its Markdown. It returns nil if one isn't there.
func align(source, title string) (places []span) {
	at := max(strings.Index(source, title), 0)
	for _, wanted := range title {
		for found := false; !found; {
			if strings.HasPrefix(source[at:], "](") {
				at += len(linkAddress.FindString(source[at:]))
			}
			if at == len(source) {
				return nil
			}
			r, size := utf8.DecodeRuneInString(source[at:])
			if found = r == wanted || unicode.IsSpace(r) && wanted == ' '; found && wanted == ' ' {
				size = len(source[at:]) - len(strings.TrimLeftFunc(source[at:], unicode.IsSpace))
			}
			if found {
				places = append(places, span{at, at + size})
			}
			at += size
		}
	}
	return places
}

// between is the place for new words before the nth character of a title. It is outside any code or link that ends or starts there.
func between(source string, places []span, n int) int {
	if n == 0 {
		return len(strings.TrimRight(source[:places[0].from], "`[\\"))
	}
	at := places[n-1].to
	if strings.HasPrefix(source[at:], "`") && strings.Count(source[:at], "`")%2 == 1 {
		at++
	}
	return at + len(linkAddress.FindString(source[at:]))
}

var pairedMarkup = lazy.MustCompile("``|\\*\\*\\*\\*|~~~~|\\[\\]\\([^)]*\\)")

// markupAmong returns the markup between some characters of a title that has no partner there.
func markupAmong(source string, places []span) string {
	var markup strings.Builder
	for i, place := range places[1:] {
		markup.WriteString(strings.Trim(source[places[i].to:place.from], "\\\r\n"))
	}
	return pairedMarkup.ReplaceAllString(markup.String(), "")
}
