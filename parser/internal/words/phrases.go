package words

import (
	"slices"
	"strings"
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

// NamesDocument reports whether a line reads like "Acme PRD" or "软件需求规格说明书 v1.0".
func NamesDocument(line string) bool {
	if len(line) > 2*longestName {
		return false
	}
	name := " " + simplify(strings.NewReplacer("(", " ", ")", " ").Replace(line)) + " "
	return slices.ContainsFunc(documents, func(entry string) bool { return strings.Contains(name, entry) })
}
