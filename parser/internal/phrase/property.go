package phrase

import (
	"strings"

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
		return p.value != "" && f.set(words.PriorityName, p.value) && p.exact && !strings.ContainsAny(value, "(（")
	case name.Has(words.StartName | words.DueName):
		t, ok := f.dateAt(value, token{name: name & (words.StartName | words.DueName)})
		return ok && f.set(t.name, t.value) && t.end == len(value)
	case name.Has(words.AfterName) && len(f.After) < mostDependencies:
		found, _ := markers(value)
		f.After = append(f.After, found...)
	}
	return false
}
