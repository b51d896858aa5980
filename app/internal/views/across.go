package views

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// In a view that spans boards, the lists, milestones, fields and options that share a name are one. The first stands for all.

// merge returns the first thing of each name, and for every id the place of its name among those.
func merge[T any](things []T, identify func(T) (id, name string)) (firsts []T, places map[string]int) {
	places = map[string]int{}
	var names []string
	for _, thing := range things {
		id, name := identify(thing)
		place := slices.IndexFunc(names, func(other string) bool { return values.SameName(name, other) })
		if place < 0 {
			place, names, firsts = len(names), append(names, name), append(firsts, thing)
		}
		places[id] = place
	}
	return firsts, places
}

// columns returns the lists of a board or, across boards, the to-do lists, then the doing and then the done.
func (s scope) columns() (tasks.Lists, map[string]int) {
	all := slices.Clone(s.Lists)
	if len(s.Boards) > 1 {
		slices.SortStableFunc(all, tasks.CompareKinds)
	}
	return merge(all, func(l store.List) (string, string) { return l.ID, l.Name })
}

// milestones returns the scope's milestones, the earliest first.
func (s scope) milestones() ([]store.Milestone, map[string]int) {
	return merge(s.Milestones, func(m store.Milestone) (string, string) { return m.ID, m.Name })
}

// fieldPrefix marks a custom field where a view names something to sort by, or to make lanes of.
const fieldPrefix = "field:"

// fieldsCalled finds the scope's fields that have a name, or the name of a field with that id.
// An id that finds none is stale, and no error.
func (s *scope) fieldsCalled(reference string) (tasks.Fields, error) {
	name := reference
	if i := slices.IndexFunc(s.everywhere.Fields, func(f store.Field) bool { return f.ID == reference }); i >= 0 {
		name = s.everywhere.Fields[i].Name
	}
	found := slices.DeleteFunc(slices.Clone(s.Fields), func(f store.Field) bool { return !values.SameName(name, f.Name) })
	if len(found) == 0 && !values.IsID(reference) {
		return nil, fault.NotFound.New("There is no field called %s.", "没有名为%s的字段。", say.Quote(reference))
	}
	s.stale = s.stale || len(found) == 0
	return found, nil
}

func idsOf(fs tasks.Fields) (ids []string) {
	for _, field := range fs {
		ids = append(ids, field.ID)
	}
	return ids
}

func optionsOf(fs tasks.Fields) ([]store.Option, map[string]int) {
	var all []store.Option
	for _, field := range fs {
		all = append(all, field.Options...)
	}
	return merge(all, func(o store.Option) (string, string) { return o.ID, o.Name })
}
