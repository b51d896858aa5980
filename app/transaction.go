package app

import (
	"time"

	"slipway/internal/say"
	"slipway/store"
)

// database is an open file, as one program uses it.
type database struct {
	store  *store.Store
	origin string
	now    func() time.Time
	// handlers end each action, in this order.
	handlers []handler
}

// newDatabase takes the handlers of other subjects, which run after those for repeats and cycles.
func newDatabase(file *store.Store, origin string, now func() time.Time, others ...handler) *database {
	return &database{file, origin, now, append([]handler{handlerOf(repeatFinished), handlerOf(refuseCycles)}, others...)}
}

// work is a transaction, with what the operations that share it have in common.
type work struct {
	*store.Tx
	// now is when it began, in the user's time zone.
	now time.Time
	// made is what the action reports.
	made Outcome

	db     *database
	events []any
	// retracted is true if the action began by taking back a tick.
	retracted bool
}

// None is the request, or the result, of a method that needs none.
type None struct{}

// Outcome is the result of an action.
type Outcome struct {
	Step store.Step `json:"step"`
	// ID names the board, list, field or view that it made, and Number the task.
	ID     string `json:"id,omitempty"`
	Number int    `json:"number,omitempty"`
	// Next has the occurrences that were made of the repeating tasks that it finished.
	Next []int `json:"next,omitempty"`
	// LeftBehind lists the fields ("Points") and options ("Stage: Build") that could not follow a task to another board.
	LeftBehind []string `json:"leftBehind,omitempty"`
	// Warning is about something that was done as asked, and is unlikely to be what was meant.
	Warning *say.Text `json:"warning,omitempty"`
}

// An action changes the file, and returns the label of its undo step.
type action func(*work) (say.Text, error)

// write runs an action as one transaction and one undo step.
func (s *database) write(do action) (Outcome, error) { return s.writeCoalesced("", do) }

// writeCoalesced joins the step to the one before, if that has the same key.
func (s *database) writeCoalesced(key string, do action) (Outcome, error) {
	began := s.action(key)
	w := &work{now: began.At, db: s}
	step, err := s.store.Write(began, func(stored *store.Tx) (say.Text, error) {
		w.Tx = stored
		label, err := do(w)
		for _, handle := range s.handlers {
			if err != nil {
				break
			}
			label, err = handle(w, label)
		}
		return label, err
	})
	if err != nil {
		return Outcome{}, err
	}
	w.made.Step = step
	return w.made, nil
}

// action says who is acting, and when.
func (s *database) action(key string) store.Action {
	return store.Action{Origin: s.origin, At: s.now(), Spell: key}
}

// read runs a query on one snapshot of the file.
func read[T any](s *database, query func(*work) (T, error)) (result T, err error) {
	err = s.store.Read(func(stored *store.Tx) error {
		result, err = query(&work{Tx: stored, now: s.now(), db: s})
		return err
	})
	return result, err
}

// set applies one field of an edit, if the edit has it.
func set[In, Out any](field *Out, given *In, check func(In) (Out, error)) (err error) {
	if given != nil {
		*field, err = check(*given)
	}
	return err
}

// asGiven is the check that takes any value.
func asGiven[T any](value T) (T, error) { return value, nil }
