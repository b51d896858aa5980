package phrase

import (
	"cmp"
	"html"
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/words"
)

const verbatimField = ` (?:\((P[0-3])\)|(start|due): (\d{4}-\d\d-\d\d)|#([\pL\pN_/-]+)|#\[\[((?:\\.|[^\\\]])+)\]\]|` +
	`\[(owner|estimate|milestone|status):: ((?:\\.|[^\\\]])+)\])`

var (
	oneField      = lazy.MustCompile(verbatimField)
	closingFields = lazy.MustCompile(`(?:` + verbatimField + `)+$`)
	escaped       = lazy.MustCompile(`\\[[:punct:]]|&#\d+;`)
)

// ReadVerbatim takes a title as it is written, however long. Only what ends the line can be a field.
func ReadVerbatim(source string) Phrase {
	p := Phrase{Source: strings.TrimSpace(source), Fields: noFields}
	fields := closingFields.FindString(p.Source)
	p.Title = tidy(Unescape(strings.TrimSuffix(p.Source, fields)))
	p.Text = p.Title
	for _, field := range oneField.FindAllStringSubmatch(fields, -1) {
		priority, name, day, label := field[1], field[2], field[3], cmp.Or(field[4], Unescape(field[5]))
		switch {
		case field[6] != "":
			p.setVerbatimFact(fact.Header(field[6]), Unescape(field[7]))
		case label != "":
			p.AddLabel(label)
		case !p.SetProperty(cmp.Or(words.Word(name)&Property, words.PriorityName), priority+day):
			p.Body = p.Source
		}
	}
	return p
}

// setVerbatimFact takes any name for a person or a milestone, as an export wrote it.
func (p *Phrase) setVerbatimFact(name fact.Name, value string) {
	switch {
	case name.Kind == fact.Assignee || name.Kind == fact.Milestone:
		p.edit().setFact(name.Kind, tidy(value))
	case IsFact(name, value):
		p.SetFact(name, value)
	default:
		p.Body = p.Source
	}
}

// Unescape reads backslash escapes and numbered characters, and no other Markdown.
func Unescape(source string) string {
	return escaped.ReplaceAllStringFunc(source, func(sign string) string {
		return html.UnescapeString(strings.TrimPrefix(sign, `\`))
	})
}
