package sheet

import (
	"regexp"
	"slices"
	"strings"

	"slipway/app/internal/foreign"
	"slipway/internal/say"
	"slipway/store"
)

var (
	wholeNumber = regexp.MustCompile(`^#?(\d+)(?:[.,]0+)?$`)
	outlined    = regexp.MustCompile(`^(\d+(?:\.\d+)*)\.\d+$`)
)

// index finds rows by what other rows call them: an id, a marker or a title.
type index [3]map[string][]*entry

func keyOf(reference string) string {
	return strings.ToLower(wholeNumber.ReplaceAllString(strings.Join(strings.Fields(reference), " "), "$1"))
}

// find prefers, of several rows, the last one above.
func (x index) find(reference string, from *entry) *entry {
	for _, byKey := range x {
		rows := byKey[keyOf(reference)]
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

// link gives rows their parents and prerequisites.
func (r *reader) link() {
	rows := index{{}, {}, {}}
	for _, e := range r.entries {
		for i, name := range []string{e.id, e.Marker, e.Title} {
			if name != "" {
				rows[i][keyOf(name)] = append(rows[i][keyOf(name)], e)
			}
		}
	}
	parents, hasParents, hasMarkers := map[*foreign.Task]*foreign.Task{}, r.has(parent), r.has(marker)
	for _, e := range r.entries {
		if !hasMarkers && !wholeNumber.MatchString(e.id) {
			e.Marker = e.id
		}
		reference := e.parent
		if number := outlined.FindStringSubmatch(e.id); number != nil && !hasParents {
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
}

func (r *reader) linkPrerequisites(e *entry, rows index) {
	for _, reference := range e.after {
		if blocker := rows.find(reference, e); blocker != nil {
			r.Relations = append(r.Relations, foreign.Relation{From: blocker.Task, Kind: store.Blocks, To: e.Task})
		} else {
			r.keepAsText(e, after, reference, say.New("No row is its prerequisite, %s", "找不到它的前置任务%s", say.Quote(reference)))
		}
	}
}
