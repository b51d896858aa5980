package words

import (
	"strings"
	"unicode/utf8"
)

const sectionClasses = Context | Contents | NonGoal | Doubtful | companion | Wrapper | Work

// Section classifies a heading by its whole name. Qualifiers don't count, and names joined by "and"
// are what they all have in common.
func Section(name string) Class {
	if class := whole(name); class != 0 {
		return class
	}
	// "Appendix B: Rates" is an appendix, but "Feature: Search" is more than a generic heading.
	before, _, _ := CutColon(name)
	if kind := withoutOrdinal(strings.TrimSpace(before)); kind != name {
		if class := whole(kind); class.Has(Context) {
			return class & (Context | NonGoal)
		}
	}
	// Whatever follows "Out of scope" only says for how long.
	for _, separator := range [...]string{" for ", " in ", " - ", " — "} {
		if kind, _, found := strings.Cut(name, separator); found && whole(kind).Has(NonGoal) {
			return Context | NonGoal
		}
	}
	return 0
}

func whole(name string) Class {
	if len(name) > longestName {
		return 0
	}
	return joined(simplify(name))
}

func joined(name string) Class {
	if class := unqualified(name); class != 0 {
		return class
	}
	first, rest, ok := cutJoiner(name)
	if !ok {
		return 0
	}
	a := unqualified(first) | ending(first)
	if a == 0 {
		return 0
	}
	b := joined(rest) | ending(rest)
	if both := a | b; both.Has(Context) && a.Has(Context|Doubtful|companion) && b.Has(Context|Doubtful|companion) {
		return Context | a&b&NonGoal
	}
	return a & b
}

func unqualified(name string) Class {
	for name != "" {
		if class := known()[name] & sectionClasses; class != 0 {
			return class
		}
		if shorter, ok := cutLast(name, trailer); ok && known()[shorter].Has(sectionClasses) {
			return known()[shorter] & sectionClasses
		}
		name, _ = cutFirst(name, qualifier)
	}
	return 0
}

func ending(name string) Class {
	if _, ok := cutLast(name, ContextEnding); ok {
		return Doubtful
	}
	return 0
}

// hanSize is the length in bytes of a Chinese character. With no spaces to go by, a word at either
// end of a Chinese name is found by trying each length up to longestHanWord.
const (
	hanSize        = 3
	longestHanWord = 4 * hanSize
)

// cutFirst removes the first word of a name if it is of the given class.
func cutFirst(name string, class Class) (rest string, found bool) {
	if name != "" && !isUnspaced(name[0]) {
		end := strings.IndexFunc(name, func(r rune) bool { return r < 'a' || r >= 0x3000 })
		if end > 0 && known()[name[:end]].Has(class) {
			return strings.TrimSpace(name[end:]), true
		}
		return "", false
	}
	for size := min(longestHanWord, len(name)/hanSize*hanSize); size > 0; size -= hanSize {
		if known()[name[:size]].Has(class) {
			return strings.TrimSpace(name[size:]), true
		}
	}
	return "", false
}

// cutLast removes the last word of a name if it is of the given class.
func cutLast(name string, class Class) (rest string, found bool) {
	if len(name) < hanSize || !isUnspaced(name[len(name)-hanSize]) {
		space := strings.LastIndexByte(name, ' ')
		return name[:max(space, 0)], space > 0 && known()[name[space+1:]].Has(class)
	}
	for size := hanSize; size <= longestHanWord && size < len(name); size += hanSize {
		if known()[name[len(name)-size:]].Has(class) {
			return strings.TrimSpace(name[:len(name)-size]), true
		}
	}
	return "", false
}

// cutJoiner splits a text at its first "and".
func cutJoiner(name string) (first, rest string, found bool) {
	first = name
	for _, word := range joiners() {
		if before, _, ok := strings.Cut(first, word); ok && before != "" {
			first, rest, found = before, name[len(before)+len(word):], true
		}
	}
	return strings.TrimSpace(first), strings.TrimSpace(rest), found
}

// withoutOrdinal drops the "2" of "Persona 2" and the "B" of "Appendix B".
func withoutOrdinal(name string) string {
	if kind := strings.TrimRight(name, "0123456789.# 一二三四五六七八九十"); kind != name {
		return kind
	}
	if n := len(name); n > 2 && 'A' <= name[n-1] && name[n-1] <= 'Z' && (name[n-2] == ' ' || name[n-2] >= utf8.RuneSelf) {
		return strings.TrimSpace(name[:n-1])
	}
	return name
}
