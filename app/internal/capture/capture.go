// Package capture finds a task's fields in one typed line, such as "Call the bank tomorrow !high #admin @ana".
// What it can't be sure of stays in the title.
package capture

import (
	"slices"
	"strings"
	"time"

	"slipway/app/internal/recurrence"
)

// The kinds of phrase.
const (
	Due      = "due"
	Repeat   = "repeat"
	Priority = "priority"
	Label    = "label"
	Assignee = "assignee"
)

// Phrase is some words that fill a field.
type Phrase struct {
	Kind string `json:"kind"`
	// Words are as typed.
	Words string `json:"words"`
	// Value is as the field takes it.
	Value string `json:"value"`
}

// Line is what was typed, taken apart. Its phrases are in the order typed.
type Line struct {
	Title   string   `json:"title"`
	Phrases []Phrase `json:"phrases"`
}

// longestPhrase is in words, as in "every 2 weeks on mon, wed and fri after completion until 2027-06-30".
const longestPhrase = 14

type reader struct {
	Calendar
	// words are those that no phrase has taken.
	words   []string
	phrases []Phrase
	ignored []string
}

// Read leaves in the title any phrase whose words are among the ignored ones.
func Read(text string, calendar Calendar, ignored []string) Line {
	r := reader{Calendar: calendar, words: strings.Fields(text), phrases: []Phrase{}, ignored: ignored}
	r.takeAll(r.tagAt)
	r.takeAll(r.timeAt)
	r.takeUnspaced()
	typed := strings.Join(strings.Fields(text), " ")
	slices.SortStableFunc(r.phrases, func(a, b Phrase) int { return strings.Index(typed, a.Words) - strings.Index(typed, b.Words) })
	return Line{Title: strings.Join(r.words, " "), Phrases: r.phrases}
}

// FirstDue is the due date that was typed or, for a task that repeats, its first day.
func (l Line) FirstDue(today time.Time) (due string) {
	for _, phrase := range l.Phrases {
		if rule, err := recurrence.Parse(phrase.Value); phrase.Kind == Repeat && err == nil {
			due = rule.First(today).Format(time.DateOnly)
		} else if phrase.Kind == Due {
			return phrase.Value
		}
	}
	return due
}

// takeAll goes from left to right, and tries the longest phrase first.
func (r *reader) takeAll(read func(from, to int) (kind, value string)) {
	for from := 0; from < len(r.words); from++ {
		for to := min(from+longestPhrase, len(r.words)); to > from; to-- {
			kind, value := read(from, to)
			if kind == "" {
				continue
			}
			if r.take(Phrase{kind, strings.Join(r.words[from:to], " "), value}) {
				r.words, to = slices.Delete(r.words, from, to), from
			}
			from = to - 1
			break
		}
	}
}

// take refuses a second value for a field, which then stays in the title.
func (r *reader) take(phrase Phrase) bool {
	filled := slices.ContainsFunc(r.phrases, func(p Phrase) bool { return p.Kind == phrase.Kind && (p.Kind != Label || p == phrase) })
	if filled || slices.Contains(r.ignored, phrase.Words) {
		return false
	}
	r.phrases = append(r.phrases, phrase)
	return true
}
