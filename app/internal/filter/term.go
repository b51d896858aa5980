// Package filter is the filter language. Parse turns text into terms, which hold ids and relative dates and
// so can be saved. Compile turns terms into what the store tests today, and Format turns them back into text.
package filter

import (
	"slices"

	"slipway/app/internal/values"
	"slipway/store"
)

// Term is one condition, and one chip of the filter bar. It holds if any of its values does.
type Term struct {
	// Key is "word", or what stands before the colon.
	Key string `json:"key"`
	// Fields are the ids of the custom fields that a "field" term's name stood for.
	Fields []string `json:"fields,omitempty"`
	// Values are ids for boards, lists, labels, people, milestones and options, and otherwise as they are typed.
	Values []string `json:"values"`
	Not    bool     `json:"not,omitempty"`
	// All asks for every value at once, as repeating the term would.
	All bool `json:"all,omitempty"`
}

// spelledOut returns terms as they are typed, with none that asks for all of its values.
func spelledOut(terms []Term) (plain []Term) {
	for _, term := range terms {
		if !term.All {
			plain = append(plain, term)
			continue
		}
		for _, value := range term.Values {
			plain = append(plain, Term{Key: term.Key, Fields: term.Fields, Values: []string{value}, Not: term.Not})
		}
	}
	return plain
}

const (
	wordKey  = "word"
	fieldKey = "field"
	none     = "none"
	// me stays a word in a term, so that a saved view follows whoever is the user.
	me = "me"
)

var (
	states   = []string{"open", "done", "cancelled", "blocked", "ready", "overdue", "top", "leaf", "archived", "removed", "conflict", "outdated", "waiting", "claimed"}
	dateKeys = []string{"due", "start", "created", "updated", "completed"}
	keys     = slices.Concat([]string{"is", "priority", "label", "list", "board", "assignee", "milestone", "estimate", "parent", fieldKey}, dateKeys)
)

// entry is something that a term can name.
type entry struct{ id, name string }

type entries []entry

// named lists what the values of a key refer to. It is nil for a key whose values are not names.
func named(catalog store.Catalog, key string) entries {
	switch key {
	case "board":
		return each(catalog.Boards, func(b store.Board) entry { return entry{id: b.ID, name: b.Name} })
	case "list":
		return each(catalog.Lists, func(l store.List) entry { return entry{id: l.ID, name: l.Name} })
	case "label":
		return each(catalog.Labels, func(l store.Label) entry { return entry{id: l.ID, name: l.Name} })
	case "assignee":
		return each(catalog.People, func(p store.Person) entry { return entry{id: p.ID, name: p.Name} })
	case "milestone":
		return each(catalog.Milestones, func(m store.Milestone) entry { return entry{id: m.ID, name: m.Name} })
	}
	return nil
}

// Me returns the id of the person who is the user, or "".
func Me(catalog store.Catalog) string {
	if i := slices.IndexFunc(catalog.People, func(p store.Person) bool { return p.Me }); i >= 0 {
		return catalog.People[i].ID
	}
	return ""
}

func fieldEntries(catalog store.Catalog) entries {
	return each(catalog.Fields, func(f store.Field) entry { return entry{id: f.ID, name: f.Name} })
}

func optionsOf(catalog store.Catalog, fieldIDs []string) (options entries) {
	for _, field := range catalog.Fields {
		if slices.Contains(fieldIDs, field.ID) {
			options = append(options, each(field.Options, func(o store.Option) entry { return entry{id: o.ID, name: o.Name} })...)
		}
	}
	return options
}

func hasNumberField(catalog store.Catalog, fieldIDs []string) bool {
	return slices.ContainsFunc(catalog.Fields, func(f store.Field) bool {
		return f.Kind == store.FieldNumber && slices.Contains(fieldIDs, f.ID)
	})
}

func each[T any](things []T, describe func(T) entry) entries {
	all := make(entries, len(things))
	for i, thing := range things {
		all[i] = describe(thing)
	}
	return all
}

func (es entries) called(name string) (ids []string) {
	for _, e := range es {
		if values.SameName(name, e.name) {
			ids = append(ids, e.id)
		}
	}
	return ids
}

func (es entries) ids() (ids []string) {
	for _, e := range es {
		ids = append(ids, e.id)
	}
	return ids
}

// nameOf is "" for something that is gone.
func (es entries) nameOf(id string) string {
	if i := slices.IndexFunc(es, func(e entry) bool { return e.id == id }); i >= 0 {
		return es[i].name
	}
	return ""
}

// namesakes returns all that now have the name of one of these. So a view across boards follows
// a rename, and also covers a board that was added since.
func (es entries) namesakes(ids ...string) (all []string) {
	for _, id := range ids {
		all = append(all, es.called(es.nameOf(id))...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// names lists each name once.
func (es entries) names() (names []string) {
	for _, e := range es {
		if !slices.ContainsFunc(names, func(name string) bool { return values.SameName(name, e.name) }) {
			names = append(names, e.name)
		}
	}
	return names
}
