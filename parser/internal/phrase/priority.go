package phrase

import (
	"strings"
	"unicode/utf8"

	"slipway/internal/vocab"
	"slipway/parser/internal/words"
)

const longestPriority = len("Priority: nice to have")

type priority struct {
	value string
	exact bool // it is written as P0 to P3, high, medium or low
}

var priorityEmoji = map[string]string{"🔺": vocab.Urgent, "⏫": vocab.High, "🔼": vocab.Medium, "🔽": vocab.Low, "⏬": vocab.Low}

// priorityOf reads a value such as "P1", "high" or "高". The result is empty for any other text.
func priorityOf(text string) priority {
	if value, ok := priorityEmoji[text]; ok {
		return priority{value, true}
	}
	class := words.Exact(text)
	p := priority{exact: !class.Has(words.Synonym)}
	switch {
	case class.Has(words.Urgent):
		p.value = vocab.Urgent
	case class.Has(words.High):
		p.value = vocab.High
	case class.Has(words.Medium):
		p.value = vocab.Medium
	case class.Has(words.Low):
		p.value = vocab.Low
	}
	return p
}

// bracketedPriority reads "P1", "Priority: P2", "high priority" or "高优先级". Inside a title,
// "high" alone could mean anything.
func bracketedPriority(text string) (priority, bool) {
	first, _ := utf8.DecodeRuneInString(text)
	isLevel := (first == 'P' || first == 'Ｐ') && utf8.RuneCountInString(text) == 2
	value := withoutPriorityName(text)
	if !isLevel && value == text {
		return priority{}, false
	}
	p := priorityOf(value)
	return p, p.value != ""
}

func withoutPriorityName(text string) string {
	for _, name := range [...]string{"Priority", "priority", "PRIORITY", "优先级"} {
		if before, after, found := strings.Cut(text, name); found {
			return before + after
		}
	}
	return text
}
