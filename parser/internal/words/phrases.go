package words

import (
	"slices"
	"strings"
	"unicode"
)

const numerals = "0123456789.零一二三四五六七八九十"

// Series recognises a name that starts like "Phase 2: …", "Story 1.3" or "第二阶段". It returns the
// word that the series shares, or "", and what follows the number.
func Series(name string) (word, rest string) {
	name = strings.TrimPrefix(name, "**")
	if counted, found := strings.CutPrefix(name, "第"); found {
		after := strings.TrimLeft(counted, numerals+" ")
		if rest, ok := cutFirst(after, series); ok && len(after) < len(counted) {
			return strings.TrimSpace(after[:len(after)-len(rest)]), rest
		}
		return "", ""
	}
	const longestWord = len("requirement ")
	for i, r := range name[:min(len(name), longestWord+hanSize)] {
		if '0' <= r && r <= '9' || IsHan(r) && strings.ContainsRune(numerals, r) {
			if Word(name[:i]).Has(series) {
				return Fold(name[:i]), strings.TrimLeft(name[i:], numerals)
			}
			break
		}
	}
	return "", ""
}

var withoutParentheses = strings.NewReplacer("(", " ", ")", " ")

// NamesDocument reports whether a line reads like "Acme PRD" or "软件需求规格说明书 v1.0".
func NamesDocument(line string) bool {
	if len(line) > 2*longestName {
		return false
	}
	name := " " + simplify(withoutParentheses.Replace(line)) + " "
	return slices.ContainsFunc(documents(), func(entry string) bool { return strings.Contains(name, entry) })
}

// MayNameDependency spares nearly every line a search for the names in the [after] list.
// Its parts of them start with a rare byte, which makes for a fast search.
func MayNameDependency(line string) bool {
	return strings.Contains(line, "pend") || strings.Contains(line, "ked ") ||
		strings.Contains(line, "赖") || strings.Contains(line, "置任务")
}

// MayStartDependency does the same for a position in a line.
func MayStartDependency(text string) bool {
	return len(text) > 6 && (text[1:6] == "epend" || text[1:6] == "locke" || text[:6] == "依赖" || text[:6] == "前置")
}

// EndsInNegation reports whether text denies what follows it, as "no longer" and "不" do.
func EndsInNegation(text string) bool {
	const longest = 16
	_, found := cutLast("… "+simplify(text[max(len(text)-longest, 0):]), negation)
	return found
}

// Denies reports whether the first words of a text, up to any punctuation, hold a negation, as in "Must not".
func Denies(text string) bool {
	end := strings.IndexFunc(text+".", func(r rune) bool { return r != ' ' && !unicode.IsLetter(r) })
	return Scan(text[:end]).Any.Has(negation)
}
