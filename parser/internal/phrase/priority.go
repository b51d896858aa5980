package phrase

import (
	"slipway/parser/internal/words"
	"strings"
)

// priorityIn reads "P1", "high", "Priority: P2" or "高优先级", and tells whether the field's name is there too.
func priorityIn(text string) (priority string, named bool) {
	if len(text) > len("Priority: nice to have") {
		return "", false
	}
	value := text
	for _, name := range [...]string{"riority", "RIORITY", "优先级"} {
		if before, after, found := strings.Cut(text, name); found {
			value, named = strings.TrimRight(before, "pP")+after, true
		}
	}
	switch class := words.Exact(value); {
	case class.Has(words.Urgent):
		return "urgent", named
	case class.Has(words.High):
		return "high", named
	case class.Has(words.Medium):
		return "medium", named
	case class.Has(words.Low):
		return "low", named
	}
	return "", false
}

// isLevel reports whether a priority is written as P0 to P3, which needs no name to be understood.
func isLevel(text string) bool { return len(text) == 2 && text[0]|0x20 == 'p' }

// isUsual reports whether a priority is written as a level or as high, medium or low. Other words,
// such as "highest" and "critical", say more than the field can.
func isUsual(text string) bool {
	text = words.Fold(text)
	return strings.ContainsAny(text, "0123") || !strings.ContainsAny(text, "最紧") && !strings.Contains(text, "est") &&
		(strings.ContainsAny(text, "高中低") || strings.Contains(text, "high") || strings.Contains(text, "medium") || strings.Contains(text, "low"))
}
