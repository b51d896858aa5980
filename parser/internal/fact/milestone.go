package fact

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/day"
	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/parser/internal/words"
)

var (
	bareCount = lazy.MustCompile(`^\d{1,3}$`)
	// span is a length or a range, such as "2 weeks" or "Sprint 1-2", which names no one milestone.
	span = lazy.MustCompile(`\d\s*(?:[-–~,，、/&]|to )\s*\pL{0,6} ?\d|^\d+ ?\pL+$|\d\s*月`)
	// numbered is a name that a colon or a dash parts from its explanation, as in "M1: Users can book".
	numbered = lazy.MustCompile(`^(\pL{1,9} ?\d[\d.]*)\s*(?:[:：]|[-–—] )`)
)

// Milestone reads a name such as "Beta", "M2" or "Sprint 3". It gives "" for a date, and for what a phase delivers, such as
// "Users can book a seat". The result is exact unless the value says more.
func (n Name) Milestone(value string) (name string, exact bool) {
	name, _ = cutRemark(strings.TrimRight(value, ".。"))
	if parts := numbered.FindStringSubmatch(name); parts != nil {
		name = parts[1]
	}
	exact = name == value
	if bareCount.MatchString(name) {
		series, _ := cutRemark(n.Text)
		return series + " " + name, exact
	}
	if !isMilestone(name) {
		return "", false
	}
	return name, exact
}

func isMilestone(name string) bool {
	const mostWords, mostHan, longest = 3, 6, 32
	parts, han := strings.Fields(name), 0
	for _, r := range name {
		if words.IsHan(r) {
			han++
		} else if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" .-", r) {
			return false
		}
	}
	date, _ := day.Cut(name)
	switch {
	case len(name) < 2 || len(name) > longest || len(parts) > mostWords || han > mostHan, date != "", span.MatchString(name),
		notMilestones.foundIn(name), words.Exact(name).Has(words.Placeholder | words.TypeName), vocab.StatusOf(name) != vocab.Unknown:
		return false
	case strings.ContainsAny(name, "0123456789"), milestoneWords.foundIn(name):
		return true
	}
	first, _ := utf8.DecodeRuneInString(name)
	return len(parts) == 1 && unicode.IsUpper(first) && !words.Exact(name).Has(words.Field)
}
