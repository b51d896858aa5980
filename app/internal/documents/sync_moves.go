package documents

import (
	"fmt"
	"maps"
	"slices"

	"slipway/internal/say"
)

// findMoves finds the items that have another parent, and the fewest that explain a new order among siblings.
func (job *syncJob) findMoves() {
	stayed := map[*syncItem][]*syncItem{}
	for _, item := range job.items {
		old := item.other
		switch {
		case old == nil || item.task == nil || item.adopted:
		case item.parent == nil && old.parent == nil, item.parent != nil && old.parent != nil && item.parent.other == old.parent:
			stayed[item.parent] = append(stayed[item.parent], item)
		default:
			job.findNewParent(item)
		}
	}
	for siblings := range maps.Values(stayed) {
		for _, item := range outOfOrder(siblings) {
			if item.task.Parent == item.parentNumber() && item.task.BoardID == job.board.ID {
				item.move = &Difference{Field: "order", Board: item.other.previousTitle(), Document: item.previousTitle()}
			}
		}
	}
}

func (item *syncItem) previousTitle() string {
	if item.previous == nil {
		return ""
	}
	return item.previous.Title
}

func (job *syncJob) findNewParent(item *syncItem) {
	parent, task := item.parent, item.task
	if item.isBeneathTrash() {
		job.warn(item, say.New("It stays where it is, as %s is in the trash.", "%s在回收站中，因此未移动。", say.Quote(parent.Title)))
	}
	if !item.hasPlace() || task.BoardID != job.board.ID {
		return
	}
	move := Difference{Field: "parent", Board: item.other.parentTitle(), Document: item.parentTitle()}
	switch {
	case task.Parent == item.parentNumber() && item.hasSurvivingParent():
	case task.Parent == item.other.parentNumber():
		item.move = &move
	default:
		move.Board = taskReference(task.Parent)
		item.conflicts = append(item.conflicts, move)
	}
}

func taskReference(number int) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprint("#", number)
}

// outOfOrder returns all but a longest run of siblings that kept their old order.
func outOfOrder(siblings []*syncItem) []*syncItem {
	var tails []*syncItem // The best end of a run of each length.
	before := map[*syncItem]*syncItem{}
	for _, item := range siblings {
		length, _ := slices.BinarySearchFunc(tails, item, func(a, b *syncItem) int { return a.other.Line - b.other.Line })
		if length > 0 {
			before[item] = tails[length-1]
		}
		if length == len(tails) {
			tails = append(tails, nil)
		}
		tails[length] = item
	}
	inRun := map[*syncItem]bool{}
	for item := tails[len(tails)-1]; item != nil; item = before[item] {
		inRun[item] = true
	}
	return slices.DeleteFunc(slices.Clone(siblings), func(item *syncItem) bool { return inRun[item] })
}
