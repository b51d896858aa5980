package tasks

import (
	"slices"

	"slipway/internal/say"
	"slipway/store"
)

// An operation emits an event for work that is best done once, when the whole action is known.

// finished is a repeating task that was ticked.
type finished struct{ task int }

// rewired is a task that got a new parent or blocker.
type rewired struct{ task int }

// Removing comes just before a board, list, label, field, option, person or milestone is deleted or trashed.
type Removing struct{ Before store.Catalog }

// A Handler runs at the end of an action, before the commit. It may add to the label, and its error undoes the action.
// Each runs once, so it may emit events only for the handlers after it.
type Handler func(tx *Tx, label say.Text) (say.Text, error)

// On makes a handler that is called once with all the events of one type, if there were any.
func On[Event any](handle func(tx *Tx, events []Event, label say.Text) (say.Text, error)) Handler {
	return func(tx *Tx, label say.Text) (say.Text, error) {
		if events := take[Event](tx); len(events) > 0 {
			return handle(tx, events, label)
		}
		return label, nil
	}
}

func (tx *Tx) emit(event any) { tx.events = append(tx.events, event) }

func (tx *Tx) emitRemoving() error {
	before, err := tx.Catalog()
	tx.emit(Removing{before})
	return err
}

// take removes the events of one type.
func take[Event any](tx *Tx) (taken []Event) {
	tx.events = slices.DeleteFunc(tx.events, func(emitted any) bool {
		event, is := emitted.(Event)
		if is {
			taken = append(taken, event)
		}
		return is
	})
	return taken
}
