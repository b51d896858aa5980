package app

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

// removing comes just before a board, list, label, field or option is deleted or trashed.
type removing struct{ before store.Catalog }

// A handler runs at the end of an action, before the commit. It may add to the label, and its error undoes the action.
type handler func(w *work, label say.Text) (say.Text, error)

// handlerOf makes a handler that is called once with all the events of one type, if there were any.
func handlerOf[Event any](handle func(w *work, events []Event, label say.Text) (say.Text, error)) handler {
	return func(w *work, label say.Text) (say.Text, error) {
		if events := take[Event](w); len(events) > 0 {
			return handle(w, events, label)
		}
		return label, nil
	}
}

func (w *work) emit(event any) { w.events = append(w.events, event) }

func (w *work) emitRemoving() error {
	before, err := w.Catalog()
	w.emit(removing{before})
	return err
}

// take removes the events of one type.
func take[Event any](w *work) (taken []Event) {
	w.events = slices.DeleteFunc(w.events, func(emitted any) bool {
		event, is := emitted.(Event)
		if is {
			taken = append(taken, event)
		}
		return is
	})
	return taken
}
