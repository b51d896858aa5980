package phrase

import (
	"strings"

	"slipway/internal/say"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// Property is the lists of words that name a field.
const Property = words.PriorityName | words.StartName | words.DueName | words.AfterName

// SetProperty fills a field from a value that stands apart from the title, in a table's cell or after
// a name such as "Priority:". It reports whether the field says all that the value does.
func (p *Phrase) SetProperty(name words.Class, value string) (complete bool) {
	return p.edit().setProperty(name, strings.TrimSpace(value))
}

// AddLabel adds a label, unless the phrase has it.
func (p *Phrase) AddLabel(label string) { p.edit().set(0, label) }

func (f *Fields) setProperty(name words.Class, value string) (complete bool) {
	switch {
	case name.Has(words.PriorityName):
		p := priorityOf(withoutPriorityName(value))
		if p.value == "" { // "P1 until launch"
			first, _, _ := strings.Cut(value, " ")
			p = priority{value: priorityOf(first).value}
		}
		if p.value != "" && words.Denies(value) {
			f.Warnings = append(f.Warnings, say.New("%s is not a priority, so it stays as text.", "%s不是优先级，已保留为文本。", say.Quote(value)))
			return false
		}
		return p.value != "" && f.set(words.PriorityName, p.value) && p.exact && !strings.ContainsAny(value, "(（")
	case name.Has(words.StartName | words.DueName):
		t, ok := f.dateAt(value, token{name: name & (words.StartName | words.DueName)})
		return ok && f.set(t.name, t.value) && t.end == len(value)
	case name.Has(words.AfterName):
		found, _ := markers(value)
		f.addDependencies(found)
	}
	return false
}

// IsReference reports whether a value points at numbered requirements, and doesn't state one.
func IsReference(value string) bool {
	for word := range strings.FieldsSeq(strings.Trim(value, " *_")) {
		if '0' <= word[0] && word[0] <= '9' || marker.IDLength(word) > 0 {
			return !words.HasLetter(word) || marker.IDLength(word) > 0
		}
		if !words.Exact(word).Has(words.Trace) {
			break
		}
	}
	return false
}
