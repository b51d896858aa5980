package sheet

import (
	"slices"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/internal/lazy"
	"slipway/internal/vocab"
)

// tierName is a header such as "Title 2" or 二级模块, in its bare form.
var tierName = lazy.MustCompile(`^(?:(?:title|level|l)[1-9]|[一二三四五六1-6]级(?:模块|功能|任务|需求|菜单|目录|分类|标题))$`)

// findTiers reads a table that has no column of titles, but one for each level.
func (r *reader) findTiers() {
	if r.has(title) {
		return
	}
	last := -1
	for i, column := range r.columns {
		if tierName.MatchString(vocab.Bare(column.Name)) {
			r.columns[i].Role, last = group, i
		}
	}
	if last >= 0 {
		r.columns[last].Role = title
	}
}

// tiers nests rows by the columns that group them. A row's own title is in the last of those that it fills.
type tiers struct {
	// columns ends with that of the titles.
	columns []int
	// path has the present task of each column, or nil.
	path  []*entry
	known map[tierKey]*entry
}

type tierKey struct {
	board *boardState
	above *entry
	title string
}

func (r *reader) newTiers() *tiers {
	t := &tiers{known: map[tierKey]*entry{}}
	for i, column := range r.columns {
		if column.Role == group {
			t.columns = append(t.columns, i)
		}
	}
	t.columns = append(t.columns, slices.IndexFunc(r.columns, hasRole(title)))
	t.path = make([]*entry, len(t.columns))
	return t
}

// tierOf returns the place of a row's own title among the columns.
func (r *reader) tierOf(row row) int {
	for tier, column := range slices.Backward(r.tiers.columns) {
		if r.cell(row, column) != "" {
			return tier
		}
	}
	return len(r.tiers.columns) - 1
}

// place puts a row beneath its groups, and makes a task of each that is new. A blank cell means the group of the row above.
func (r *reader) place(e *entry, own int) {
	t := r.tiers
	for tier, column := range t.columns[:own] {
		if name := r.cell(*e.source, column); name != "" {
			key := tierKey{e.board, e.group, strings.ToLower(name)}
			if t.known[key] == nil {
				t.known[key] = &entry{Task: &imported.Task{Row: e.Row, Title: name}, board: e.board, group: e.group}
				r.add(t.known[key])
			}
			if t.path[tier] != t.known[key] {
				clear(t.path[tier:])
			}
			t.path[tier] = t.known[key]
		}
		if above := t.path[tier]; above != nil && above.board == e.board {
			e.group = above
		}
	}
	clear(t.path[own:])
	if t.path[own] = e; own < len(t.columns)-1 {
		t.known[tierKey{e.board, e.group, strings.ToLower(e.Title)}] = e
	}
}
