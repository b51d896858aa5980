package documents

import (
	"cmp"
	"strconv"

	"slipway/app/internal/tasks"
	"slipway/internal/say"
	"slipway/store"
)

// place adds or moves an item. Its parent and its earlier siblings are in place by then.
func (w *syncWriter) place(item *syncItem) error {
	switch {
	case item.parent != nil && item.parent.task == nil:
		return nil
	case item.added && w.decision(item, "added") != decideSkip:
		return w.add(item)
	case item.move != nil && w.decision(item, "moved") != decideSkip, item.move == nil && item.adopted && item.task.SourceID == w.job.source.ID:
		return w.moveItem(item)
	}
	return nil
}

// spot is just after the nearest earlier item whose task has the same parent and, for a place in a column, is in that list.
func (w *syncWriter) spot(item *syncItem, task *store.Task, inColumn bool) (store.Place, error) {
	const farthest = 20
	previous := item.previous
	for looked := 0; previous != nil && looked < farthest; previous, looked = previous.previous, looked+1 {
		if previous.task == nil {
			continue
		}
		neighbour, err := w.Task(previous.number)
		if err != nil {
			return store.Place{}, err
		}
		if neighbour.Parent == task.Parent && neighbour.BoardID == task.BoardID && (!inColumn || neighbour.ListID == task.ListID) {
			return store.Place{Neighbor: strconv.Itoa(neighbour.Number)}, nil
		}
	}
	return store.Place{Before: previous == nil && (!inColumn || item.parent == nil)}, nil
}

func (w *syncWriter) spots(item *syncItem, task *store.Task) (amongSiblings, inColumn store.Place, err error) {
	if amongSiblings, err = w.spot(item, task, false); err == nil {
		inColumn, err = w.spot(item, task, true)
	}
	return amongSiblings, inColumn, err
}

func (w *syncWriter) add(item *syncItem) error {
	d, err := draftOf(item.Task, w.job.source.ID, item.parentNumber())
	if err != nil {
		return err
	}
	there := store.Task{Parent: item.parentNumber(), BoardID: w.job.board.ID}
	if item.parent != nil {
		there.BoardID = item.parent.task.BoardID
		if err := w.BringBack(there.Parent); err != nil {
			return err
		}
	}
	lists, err := w.ListsOf(there.BoardID)
	if err != nil {
		return err
	}
	if d.List, err = w.ListCalled(lists, item.List); err != nil {
		return err
	}
	if there.ListID = d.List.ID; item.Status().IsClosed() && !d.List.Done() {
		there.ListID = lists.FirstDone().ID
	} else if d.Started && d.List.Kind == store.KindTodo {
		there.ListID = cmp.Or(lists.FirstDoing().ID, d.List.ID)
	}
	if d.AmongSiblings, d.InColumn, err = w.spots(item, &there); err != nil {
		return err
	}
	if err := w.Create(d); err != nil {
		return err
	}
	item.number, item.task = d.Task.Number, d.Task
	return nil
}

// moveItem leaves a task where it is, and says so, if the board's own arrangement is in the way.
func (w *syncWriter) moveItem(item *syncItem) error {
	task, err := w.Task(item.number)
	if err != nil {
		return err
	}
	there := store.Task{BoardID: task.BoardID, ListID: task.ListID, Parent: item.parentNumber()}
	amongSiblings, inColumn, err := w.spots(item, &there)
	if err != nil {
		return err
	}
	to := tasks.Move{Board: task.BoardID, Parent: &there.Parent, AmongSiblings: &amongSiblings}
	if item.parent == nil {
		to.InColumn = &inColumn
	}
	refusal, err := w.Try(func() error { return w.MoveWithoutCycle(task, to) })
	if refusal != nil {
		w.job.warn(item, say.New("It stayed where it was. %s", "未能移动。%s", refusal.Message))
	}
	return err
}
