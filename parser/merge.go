package parser

import (
	"cmp"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// likeness is what two items must share to be the same work.
type likeness struct {
	parent     *item
	text, id   string
	list       string
	isFinished bool
}

// siblings finds the items that repeat an earlier one under the same parent.
type siblings struct {
	first map[likeness]*item
}

func newSiblings(size int) *siblings { return &siblings{make(map[likeness]*item, size)} }

// add returns the earlier item that this one repeats, or nil.
func (s *siblings) add(it *item) *item {
	key := likeness{parent: it.host, text: words.Fold(it.Text), list: it.list, isFinished: it.Finished}
	first, seen := s.first[key]
	if !seen {
		s.first[key] = it
		return nil
	}
	if it.HasID && first.task != nil && first.id() != "" && first.id() != it.Marker {
		key.id = it.Marker
		if first, seen = s.first[key]; !seen {
			s.first[key] = it
			return nil
		}
	}
	if !agree(first.Priority, it.Priority) || !agree(first.Start, it.Start) || !agree(first.Due, it.Due) {
		return nil // rows of a table, which state these apart from their text
	}
	return first
}

func agree(a, b string) bool { return a == b || b == "" }

// id is the task's id: its own, or that of an item merged into it.
func (it *item) id() string {
	if it.HasID || it.task.Marker != it.Marker {
		return it.task.Marker
	}
	return ""
}

// absorb gives a task what an item merged into it has to add.
func (it *item) absorb(merged *item) {
	task := it.task
	if merged.HasID {
		task.Marker = merged.Marker
	}
	task.Priority = cmp.Or(task.Priority, merged.priority)
	// A parent without a box is done only if the subtasks of all its copies are.
	if it.Box == marker.NoBox && !it.Finished && merged.hasSubtasks {
		task.Done = merged.done && (task.Done || !it.hasSubtasks)
		it.hasSubtasks = true
	}
}
