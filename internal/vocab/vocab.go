// Package vocab holds the words for priorities, statuses and columns that documents, tables, quick capture and filters share.
package vocab

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"slipway/internal/han"
	"slipway/internal/say"
)

// Names are what one thing is called in each language, the likeliest name first. The few names in other languages follow the English.
type Names struct{ EN, ZH []string }

// NewNames takes the names of each language between commas.
func NewNames(en, zh string) Names { return Names{split(en), split(zh)} }

func split(names string) []string {
	if names == "" {
		return nil
	}
	return strings.Split(names, ", ")
}

// And adds names that are less likely.
func (n Names) And(more Names) Names {
	return Names{slices.Concat(n.EN, more.EN), slices.Concat(n.ZH, more.ZH)}
}

// All returns the names of both languages.
func (n Names) All() []string { return slices.Concat(n.EN, n.ZH) }

// First is the name that Slipway itself writes. It is empty if there are no names.
func (n Names) First() say.Text {
	if len(n.EN) == 0 || len(n.ZH) == 0 {
		return say.Text{}
	}
	return say.Text{EN: n.EN[0], ZH: n.ZH[0]}
}

// Bare is the form in which names are compared: only their letters and digits, in lower case and Simplified characters.
func Bare(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return han.Simplify(unicode.ToLower(r))
		}
		return -1
	}, width.Fold.String(name))
}

// index finds a value by the bare form of any of its names.
func index[T comparable](names map[T]Names) map[string]T {
	byName := map[string]T{}
	for value, n := range names {
		for _, name := range n.All() {
			byName[Bare(name)] = value
		}
	}
	return byName
}
