package tideline

import (
	"slices"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/filter"
)

func (r *reader) readViews() {
	for _, source := range inOrder(r.source.SavedViews) {
		if source.IsBuiltin { // Every board here has the same three.
			continue
		}
		if board := r.boardOf(source.BoardID); board != nil {
			view := imported.View{Name: source.Name, Type: source.ViewType, Filter: r.terms(source)}
			view.Sort, view.Descending = sortOf(source.Sort.Key, source.Sort.Direction)
			board.Views = append(board.Views, view)
		}
	}
}

func sortOf(key, direction string) (sort string, descending bool) {
	switch key {
	case "due", "created":
		return key, direction == "desc"
	case "due-desc", "created-asc", "created-desc":
		sort, direction, _ = strings.Cut(key, "-")
		return sort, direction == "desc"
	case "updated", "updated-desc", "updatedAt", "updated-at":
		return "updated", true
	case "priority":
		return key, false
	}
	return "due", false
}

var states = map[string]string{"active": "open", "completed": "done"}

func (r *reader) terms(view savedView) (terms []imported.Term) {
	add := func(key string, field *imported.Field, values ...string) {
		if values = slices.DeleteFunc(values, func(v string) bool { return v == "" }); len(values) > 0 {
			terms = append(terms, imported.Term{Term: filter.Term{Key: key, Values: values, All: key == "label"}, Field: field})
		}
	}
	filters := view.Filters
	add("word", nil, strings.TrimSpace(filters.Keyword))
	add("is", nil, states[filters.Status])
	if filters.Blocked {
		add("is", nil, "blocked")
	}
	add("priority", nil, filters.Priorities...)
	add("label", nil, filters.Labels...)
	for _, condition := range filters.FieldFilters {
		if field, known := r.fields[onBoard{view.BoardID, condition.FieldID}]; known {
			add("field", field.Field, condition.choices(field)...)
		}
	}
	return terms
}

func (c fieldFilter) choices(field field) (choices []string) {
	switch {
	case c.Min != nil && c.Max != nil:
		return []string{amount(c.Min) + ".." + amount(c.Max)}
	case c.Min != nil:
		return []string{">=" + amount(c.Min)}
	case c.Max != nil:
		return []string{"<=" + amount(c.Max)}
	}
	for _, id := range c.OptionIDs {
		choices = append(choices, field.options[id])
	}
	return choices
}
