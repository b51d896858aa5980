package words

import (
	"slices"
	"strings"

	"slipway/internal/vocab"
)

// sharedLists are the words that documents share with tables, quick capture and filters.
var sharedLists = map[Class]vocab.Names{
	IDColumn:             vocab.IDColumn,
	StatusColumn:         vocab.StatusColumn.And(vocab.DoneColumn),
	PriorityName | Field: vocab.PriorityColumn,
	StartName | Field:    vocab.StartColumn,
	DueName | Field:      vocab.DueColumn,
	AfterName | Field:    vocab.AfterColumn,
	Done:                 vocab.StatusNames[vocab.Done],
	Urgent:               vocab.PriorityNames[vocab.Urgent],
	High:                 vocab.PriorityNames[vocab.High],
	Medium:               vocab.PriorityNames[vocab.Medium],
	Low:                  vocab.PriorityNames[vocab.Low],
}

func addShared(entries map[string]Class) {
	exact := vocab.ExactPriorities.All()
	for class, names := range sharedLists {
		for _, name := range names.All() {
			switch {
			case slices.Contains(vocab.OnlyHeaders, name):
			case class.Has(Urgent|High|Medium|Low) && !slices.Contains(exact, name):
				addEntry(entries, name, class|Synonym)
			default:
				addEntry(entries, name, class)
			}
		}
	}
}

// Header is Exact for the name of a table's column, where a few ordinary words name a field too.
func Header(name string) Class {
	class := Exact(name)
	if i := slices.IndexFunc(vocab.OnlyHeaders, func(header string) bool { return strings.EqualFold(header, name) }); i >= 0 {
		for list, names := range sharedLists {
			if slices.Contains(names.EN, vocab.OnlyHeaders[i]) {
				class |= list
			}
		}
	}
	return class
}
