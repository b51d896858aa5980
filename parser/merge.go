package parser

import (
	"cmp"
	"hash/maphash"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// siblings finds the items that repeat an earlier one under the same parent. It keeps digests,
// since nearly all texts differ and needn't be stored.
type siblings struct {
	first  map[uint64]*item
	seed   maphash.Seed
	buffer []byte
}

func newSiblings(size int) *siblings {
	return &siblings{first: make(map[uint64]*item, size), seed: maphash.MakeSeed()}
}

// add returns the earlier item that this one repeats, or nil.
func (s *siblings) add(it *item) *item {
	first := s.firstLike(it, "")
	if first != nil && it.HasID && first.id() != "" && first.id() != it.Marker {
		first = s.firstLike(it, it.Marker)
	}
	// The rows of a table state these apart from their text, so one text may come with two values.
	if first == nil || !agree(first.Priority, it.Priority) || !agree(first.Start, it.Start) || !agree(first.Due, it.Due) ||
		!agree(first.Assignee, it.Assignee) || !agree(first.Milestone, it.Milestone) {
		return nil
	}
	return first
}

// firstLike returns the first item that was added with this one's text, likeness and id, or else adds it.
func (s *siblings) firstLike(it *item, id string) *item {
	s.buffer = append(words.AppendFold(s.buffer[:0], it.Text), id...)
	for digest := maphash.Bytes(s.seed, s.buffer) ^ maphash.Comparable(s.seed, it.likeness()); ; digest++ {
		first, seen := s.first[digest]
		if !seen {
			s.first[digest] = it
			return nil
		}
		if first.likeness() == it.likeness() && (first.Text == it.Text || words.Fold(first.Text) == words.Fold(it.Text)) {
			return first
		}
	}
}

// likeness is what two items must share, beside their text, to be the same work.
type likeness struct {
	parent, lane            *item
	isFinished, isCancelled bool
}

func (it *item) likeness() likeness { return likeness{it.above, it.lane, it.Finished, it.cancelled} }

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
	task.Priority = cmp.Or(task.Priority, merged.priority())
	task.absorbFacts(merged)
	// A parent without a box is done only if the subtasks of all its copies are.
	if it.Box == marker.NoBox && !it.Finished && merged.hasSubtasks {
		task.Done = merged.done && (task.Done || !it.hasSubtasks)
		it.hasSubtasks = true
	}
}
