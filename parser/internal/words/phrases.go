package words

import (
	"strings"
	"unicode/utf8"
)

const numerals = "0123456789.零一二三四五六七八九十"

// Series recognises a name that starts like "Phase 2: …", "Story 1.3" or "第二阶段". It returns the
// word that the series shares, and what follows the number.
func Series(name string) (word, rest string, ok bool) {
	name = strings.TrimLeft(name, "*_ ")
	if counted, found := strings.CutPrefix(name, "第"); found {
		after := strings.TrimLeft(counted, numerals+" ")
		rest, ok = cutFirst(after, series)
		return strings.TrimSpace(after[:len(after)-len(rest)]), rest, ok && len(after) < len(counted)
	}
	const longestWord = 14
	for i, r := range name {
		if i > longestWord {
			break
		}
		if i > 0 && ('0' <= r && r <= '9' || r >= utf8.RuneSelf && strings.ContainsRune(numerals, r)) {
			word = Fold(name[:i])
			return word, strings.TrimLeft(name[i:], numerals), known[word].Has(series)
		}
	}
	return "", "", false
}

// NamesDocument reports whether a line reads like "Acme PRD" or "软件需求规格说明书 v1.0".
func NamesDocument(line string) bool {
	if len(line) > 2*longestName {
		return false
	}
	name := " " + simplify(strings.NewReplacer("(", " ", ")", " ").Replace(line)) + " "
	for entry, class := range known {
		if !class.Has(Document) {
			continue
		}
		if entry[0] < utf8.RuneSelf {
			entry = " " + entry + " "
		}
		if strings.Contains(name, entry) {
			return true
		}
	}
	return false
}
