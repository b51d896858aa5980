package filter

import (
	"slices"

	"slipway/app/internal/values"
	"slipway/store"
)

// Names returns the name of all that a filter or a view can refer to, by id.
func Names(catalog store.Catalog) map[string]string {
	fields := fieldEntries(catalog)
	all := slices.Concat(fields, optionsOf(catalog, fields.ids()))
	for key := range Kinds {
		all = append(all, named(catalog, key)...)
	}
	names := map[string]string{}
	for _, e := range all {
		names[e.id] = e.name
	}
	return names
}

// Mender finds stand-ins for what a view names and has lost: whatever has the same name on the view's boards.
type Mender struct {
	// Within is what the view's boards have.
	Within store.Catalog
	// Live has the names of what is there, on any board, and Lost the last names of what is not.
	Live, Lost map[string]string
}

// Field returns the id of a field, or else of its stand-in if there is one.
func (m Mender) Field(id string) string { return m.standIns(fieldEntries(m.Within), []string{id})[0] }

// Term returns a term with stand-ins. What has none stays as it is.
func (m Mender) Term(term Term) Term {
	known := named(m.Within, term.Key)
	if term.Key == fieldKey {
		term.Fields = m.standIns(fieldEntries(m.Within), term.Fields)
		for _, id := range term.Fields {
			term.Fields = union(term.Fields, fieldEntries(m.Within).called(m.Live[id]))
		}
		known = optionsOf(m.Within, term.Fields)
	}
	term.Values = m.standIns(known, term.Values)
	return term
}

func (m Mender) standIns(known entries, ids []string) (mended []string) {
	for _, id := range ids {
		namesakes := known.called(m.Lost[id])
		if m.Live[id] != "" || namesakes == nil {
			namesakes = []string{id}
		}
		mended = union(mended, namesakes)
	}
	return mended
}

func union(ids, more []string) []string {
	return slices.Concat(ids, slices.DeleteFunc(slices.Clone(more), func(id string) bool { return slices.Contains(ids, id) }))
}

// Prune returns the terms without the ids that are not live. It calls gone with each, and the key of what it was.
func Prune(terms []Term, live map[string]string, gone func(key, id string)) []Term {
	without := func(key string, ids []string) []string {
		return slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
			lost := key != wordKey && values.IsID(id) && live[id] == ""
			if lost {
				gone(key, id)
			}
			return lost
		})
	}
	kept := []Term{}
	for _, term := range terms {
		key := term.Key
		if key == fieldKey {
			if key, term.Fields = "option", without(fieldKey, term.Fields); len(term.Fields) == 0 {
				continue
			}
		}
		if term.Values = without(key, term.Values); len(term.Values) > 0 {
			kept = append(kept, term)
		}
	}
	return kept
}
