package sheet

import (
	"strings"

	"slipway/app/internal/foreign"
	"slipway/internal/say"
)

// synonyms are the names of one thing in each language, between commas, the likeliest first.
type synonyms struct{ en, zh string }

// first is the name that an export writes.
func (s synonyms) first(language say.Language) string {
	name, _, _ := strings.Cut(say.Text{EN: s.en, ZH: s.zh}.In(language), ", ")
	return name
}

// each gives every name as it is compared.
func (s synonyms) each(visit func(bare string, rank int)) {
	for _, names := range []string{s.en, s.zh} {
		for rank, name := range strings.Split(names, ", ") {
			visit(foreign.Bare(name), rank)
		}
	}
}
