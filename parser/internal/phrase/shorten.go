package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/parser/internal/words"
)

const (
	longestTitle = 120
	// shortestCut keeps a cut from leaving a title such as "However".
	shortestCut = 24
)

// shorten cuts a long title at its first sentence end, else at the last clause that fits, else between words.
func shorten(title string) string {
	if len(title) <= longestTitle || utf8.RuneCountInString(title) <= longestTitle {
		return title
	}
	var clause, space, limit, count, depth int
	for i, r := range title {
		if count++; count > longestTitle {
			break
		}
		rest := title[i+utf8.RuneLen(r):]
		if depth == 0 && i > 0 {
			if endsSentence(title[:i], r, rest) {
				return strings.TrimRight(title[:len(title)-len(rest)], ".。")
			}
			if count > shortestCut && endsClause(title[:i], r, rest) {
				clause = i
			}
		}
		switch words.Narrow(r) {
		case '(':
			depth++
		case ')':
			depth = max(depth-1, 0)
		case ' ':
			space = i
		}
		limit = i
	}
	if clause > 0 {
		limit = clause
	} else if space > limit/2 {
		limit = space
	}
	return trimEnd(title[:limit]) + "…"
}

func endsSentence(before string, r rune, rest string) bool {
	switch r {
	case '。', '！', '？':
		return strings.IndexAny(rest, "”’\"」") != 0
	case '!', '?':
		return rest != "" && rest[0] == ' '
	case '.':
		word := before[strings.LastIndexAny(before, " (")+1:]
		return strings.HasPrefix(rest, " ") && !isAbbreviation(word)
	}
	return false
}

// isAbbreviation is true of the word before the last dot in "J.", "e.g.", "etc." and "wait...".
func isAbbreviation(word string) bool {
	last := word[strings.LastIndexByte(word, '.')+1:]
	return last == "" || len(last) == 1 && unicode.IsLetter(rune(last[0])) || words.Word(word).Has(words.Abbreviation)
}

func endsClause(before string, r rune, rest string) bool {
	switch r {
	case '，', '；', '：', '（', '—':
		return true
	case ',', ';', ':':
		return strings.HasPrefix(rest, " ")
	case '(':
		return strings.HasSuffix(before, " ")
	case '-', '–':
		return strings.HasSuffix(before, " ") && strings.HasPrefix(rest, " ")
	}
	return false
}

// IsCut reports whether the title is only the start of a text that is too long for one.
func (p *Phrase) IsCut() bool {
	return !p.HasName() && p.Body == p.Unstruck() && utf8.RuneCountInString(p.Text) > longestTitle
}

// HasName reports whether the title is a name in bold, which an explanation follows.
func (p *Phrase) HasName() bool {
	_, _, found := cutLeadIn(p.Source)
	return found
}
