package sheet

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

var (
	wholeNumber = lazy.MustCompile(`^#?(\d+)(?:[.,]0+)?$`)
	outlined    = lazy.MustCompile(`^(\d+(?:\.\d+)*)\.\d+$`)
	// typedLink is a prerequisite as MS Project writes it: its id, the ends that are linked, and a lag.
	typedLink = lazy.MustCompile(`^(\d+)\s*(FS|SS|FF|SF)\s*([+-].+)?$`)
)

// index finds rows by what other rows call them: an id, a key, a marker or a title.
type index []func() map[string][]*entry

// indexOf makes each part when it is first needed, as most tables refer to rows in only one way.
func indexOf(entries []*entry) (x index) {
	for _, nameOf := range []func(*entry) string{
		func(e *entry) string { return e.id }, func(e *entry) string { return e.Key },
		func(e *entry) string { return e.Marker }, func(e *entry) string { return e.Title },
	} {
		x = append(x, sync.OnceValue(func() map[string][]*entry {
			byKey := map[string][]*entry{}
			for _, e := range entries {
				if key := keyOf(nameOf(e)); key != "" && !e.isItem {
					byKey[key] = append(byKey[key], e)
				}
			}
			return byKey
		}))
	}
	return x
}

func keyOf(reference string) string {
	return strings.ToLower(wholeNumber.ReplaceAllString(strings.Join(strings.Fields(reference), " "), "$1"))
}

// find prefers, of several rows, the last one above.
func (x index) find(reference string, from *entry) *entry {
	if reference == "" {
		return nil
	}
	for _, byKey := range x {
		rows := byKey()[keyOf(reference)]
		above, isItself := slices.BinarySearchFunc(rows, from.Row, func(e *entry, row int) int { return e.Row - row })
		switch {
		case above > 0:
			return rows[above-1]
		case isItself && len(rows) > 1:
			return rows[1]
		case !isItself && len(rows) > 0:
			return rows[0]
		}
	}
	return nil
}

// levels holds the rows that the next one can lie beneath, the deepest last.
type levels []*entry

func (l levels) add(e *entry) (_ levels, above *imported.Task) {
	if l = slices.DeleteFunc(l, func(other *entry) bool { return other.level >= e.level }); len(l) > 0 {
		above = l[len(l)-1].Task
	}
	return append(l, e), above
}

// references splits a cell, except where a separator is part of what a row is called.
func (x index) references(cell string, from *entry) (all []string) {
	const mostJoined = 8
	if x.find(cell, from) != nil {
		return []string{cell}
	}
	for parts := values.NameSpans(cell); len(parts) > 0; {
		joined := func(count int) string { return cell[parts[0][0]:parts[count-1][1]] }
		count := min(len(parts), mostJoined)
		for count > 1 && x.find(joined(count), from) == nil {
			count--
		}
		if count > 1 {
			all = append(all, joined(count))
		} else {
			all = append(all, values.SplitNames(joined(1))...)
		}
		parts = parts[count:]
	}
	return all
}

// link gives rows their parents and prerequisites.
func (r *reader) link() {
	rows := indexOf(r.entries)
	parents, hasParents, hasMarkers := map[*imported.Task]*imported.Task{}, r.has(parent), r.has(marker)
	identifies := r.hasLastingIDs()
	outlines := map[*boardState]levels{}
	for _, e := range r.entries {
		if e.level > 0 {
			outlines[e.board], parents[e.Task] = outlines[e.board].add(e)
		}
		if e.group != nil && parents[e.Task] == nil {
			parents[e.Task] = e.group.Task
		}
		r.identify(e, identifies, hasMarkers)
		reference := e.parent
		if number := outlined.FindStringSubmatch(e.id); number != nil && !hasParents && e.level == 0 {
			reference = number[1] // 1.2 lies beneath 1.
		}
		if above := rows.find(reference, e); above != nil && above.board == e.board {
			parents[e.Task] = above.Task
		} else if e.parent != "" {
			r.keepAsText(e, parent, e.parent, say.New("No row is its parent, %s", "找不到它的父任务%s", say.Quote(e.parent)))
		}
		r.linkPrerequisites(e, rows)
	}
	for _, board := range r.Boards {
		board.Tasks = r.Nest(board.Tasks, parents)
	}
	for _, e := range r.entries {
		if r.profile.sumsEstimates && len(e.Children) > 0 {
			e.Estimate = 0
		}
	}
}

// identify gives a task the names that it had in its tool.
func (r *reader) identify(e *entry, hasLastingIDs, hasMarkers bool) {
	if name := e.id; !hasMarkers && (r.profile.tool == "" || r.profile.markers) {
		if r.profile.markers {
			name = cmp.Or(e.Key, name)
		}
		if !wholeNumber.MatchString(name) {
			e.Marker = name
		}
	}
	if hasLastingIDs {
		e.Key = cmp.Or(e.Key, wholeNumber.ReplaceAllString(e.id, "$1"))
	}
	if !r.isOwn {
		e.ID = keyOf(e.Key)
	}
}

// positionNames head numbers that change when a row is inserted.
var positionNames = strings.Fields("wbs outlinenumber 序号")

// hasLastingIDs is false of Slipway's own export too, as a task gets a new number in each file that it is imported into.
func (r *reader) hasLastingIDs() bool {
	if !r.has(id) || r.isOwn || r.profile.countsRows {
		return false
	}
	header := r.idHeader()
	mayBeShared := slices.ContainsFunc(vocab.ReferenceColumn.All(), func(name string) bool { return vocab.Bare(name) == header })
	return !mayBeShared && !slices.Contains(positionNames, header)
}

func (r *reader) idHeader() string {
	return bareHeader(r.columns[slices.IndexFunc(r.columns, hasRole(id))].Name)
}

func (r *reader) linkPrerequisites(e *entry, rows index) {
	var references []string
	for _, cell := range e.after {
		references = append(references, rows.references(cell, e)...)
	}
	for _, reference := range references {
		blocker := rows.find(reference, e)
		if parts := typedLink.FindStringSubmatch(reference); blocker == nil && parts != nil {
			if blocker = rows.find(parts[1], e); blocker != nil && (parts[2] != "FS" || parts[3] != "") {
				r.keep(e, r.columns[slices.IndexFunc(r.columns, hasRole(after))].Name, reference)
				r.Warn(e.Row, say.New("%s becomes a plain link: this task starts after that one ends, with no lag.",
					"%s会成为普通的依赖：该任务在前置任务结束后开始，没有延隔时间。", say.Quote(reference)))
			}
		}
		if blocker != nil {
			r.Relations = append(r.Relations, imported.Relation{From: blocker.Task, Kind: store.Blocks, To: e.Task})
		} else {
			r.keepAsText(e, after, reference, say.New("No row is its prerequisite, %s", "找不到它的前置任务%s", say.Quote(reference)))
		}
	}
}
