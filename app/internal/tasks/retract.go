package tasks

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"time"

	"slipway/store"
)

// A tick that is taken back at once was a slip, or a card's way through Done to another list. So it leaves no trace:
// no next occurrence, no subtasks in the old list, and nothing in the history.

const atOnce = 30 * time.Second

func tickMark(numbers []int) string {
	return fmt.Sprint("tick ", slices.Sorted(slices.Values(numbers)))
}

// markTick is for an action that does nothing but put these tasks in a done list.
func (tx *Tx) markTick(numbers []int) error { return tx.Mark(tickMark(numbers)) }

// retractTick is for the start of an action that reopens these tasks.
func (tx *Tx) retractTick(numbers []int) (err error) {
	tx.retracted, err = tx.Retract(tickMark(numbers), atOnce)
	return err
}

// markOrRetractTick does whichever an edit calls for, and returns the move as it can then be made.
func (tx *Tx) markOrRetractTick(numbers []int, fields TaskFields, to Move, done *bool) (Move, error) {
	if len(numbers) == 0 || to.Board != "" {
		return to, nil
	}
	if done == nil && to.List != "" {
		list, err := tx.listFor(numbers[0], to.List)
		if err != nil {
			return to, nil //nolint:nilerr // The move itself words this.
		}
		done = new(list.Done())
	}
	switch {
	case done == nil:
		return to, nil
	case *done && fields.empty() && to.Parent == nil && to.AmongSiblings == nil:
		return to, tx.markTick(numbers)
	case *done:
		return to, nil
	}
	if err := tx.retractTick(numbers); err != nil || !tx.retracted || to.InColumn == nil {
		return to, err
	}
	// The place may be next to the occurrence that has just gone.
	neighbor, _ := strconv.Atoi(to.InColumn.Neighbor)
	there, err := tx.Tasks([]int{neighbor})
	if neighbor != 0 && len(there) == 0 {
		to.InColumn = nil
	}
	return to, err
}

func (tx *Tx) listFor(number int, reference string) (store.List, error) {
	task, err := tx.Task(number)
	if err != nil {
		return store.List{}, err
	}
	lists, err := tx.ListsOf(task.BoardID)
	if err != nil {
		return store.List{}, err
	}
	return lists.Find(reference)
}

func (f TaskFields) empty() bool {
	if len(f.Values) == 0 {
		f.Values = nil
	}
	return reflect.ValueOf(f).IsZero()
}
