// Package tasks holds boards, lists, tasks, relations, repeats and the trash, with every rule that a write must keep.
// No other package writes a task.
package tasks

import (
	"strings"
	"time"

	"slipway/internal/say"
	"slipway/store"
)

// DB is an open file, as one program uses it.
type DB struct {
	Store  *store.Store
	Origin string
	Now    func() time.Time
	// handlers end each action, in this order.
	handlers []Handler
	// agentKey is set while an agent acts.
	agentKey string
}

// NewDB takes the handlers of other subjects, which run after this one's own.
func NewDB(file *store.Store, origin string, now func() time.Time, others ...Handler) *DB {
	return &DB{Store: file, Origin: origin, Now: now, handlers: append([]Handler{On(repeatFinished), On(followSubtasks), On(refuseCycles), On(warnOfInherited)}, others...)}
}

// Tx is a transaction, with what the operations that share it have in common.
type Tx struct {
	*store.Tx
	// Began is when it began, in the user's time zone.
	Began time.Time
	// Outcome is what the action reports.
	Outcome Outcome
	// NewBoardsFollow turns on "parents follow their subtasks" for any board that the action makes.
	NewBoardsFollow bool

	db     *DB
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
	// LeftBehind lists the fields ("Points"), options ("Stage: Build") and milestones that could not follow a task to another board.
	LeftBehind []string `json:"leftBehind,omitempty"`
	// CouldFollow is the id of a board on which a parent would have moved, if parents there followed their subtasks.
	CouldFollow string `json:"couldFollow,omitempty"`
	// Warning is about something that was done as asked, and is unlikely to be what was meant.
	Warning *say.Text `json:"warning,omitempty"`
}

// warn adds a sentence to the outcome's warning, once however many tasks it is true of.
func (tx *Tx) warn(sentence say.Text) {
	if earlier := tx.Outcome.Warning; earlier != nil {
		if strings.Contains(earlier.EN, sentence.EN) {
			return
		}
		sentence = followedBy(*earlier, sentence)
	}
	tx.Outcome.Warning = &sentence
}

func followedBy(first, second say.Text) say.Text { return say.New("%s %s", "%s%s", first, second) }

// An action changes the file, and returns the label of its undo step.
type action func(*Tx) (say.Text, error)

// Write runs an action as one transaction and one undo step.
func (db *DB) Write(do action) (Outcome, error) { return db.writeCoalesced("", do) }

// writeCoalesced joins the step to the one before, if that has the same key.
func (db *DB) writeCoalesced(key string, do action) (Outcome, error) {
	started := db.Action(key)
	tx := &Tx{Began: started.At, db: db}
	step, err := db.Store.Write(started, func(stored *store.Tx) (label say.Text, err error) {
		tx.Tx = stored
		err = tx.guardClaims(func() error {
			if label, err = do(tx); err == nil {
				label, err = tx.HandleEvents(label)
			}
			return err
		})
		return label, err
	})
	if err != nil {
		return Outcome{}, err
	}
	tx.Outcome.Step = step
	return tx.Outcome, nil
}

// HandleEvents does the work that waits for the end of an action. An action calls it only if it has to see the result.
func (tx *Tx) HandleEvents(label say.Text) (_ say.Text, err error) {
	for _, handle := range tx.db.handlers {
		if label, err = handle(tx, label); err != nil {
			break
		}
	}
	return label, err
}

// Rehearse runs an action and takes it back.
func (db *DB) Rehearse(do func(*Tx) error) error {
	started := db.Action("")
	return db.Store.Rehearse(started, func(stored *store.Tx) error {
		tx := &Tx{Tx: stored, Began: started.At, db: db}
		return tx.guardClaims(func() error { return do(tx) })
	})
}

// Action says who is acting, and when.
func (db *DB) Action(key string) store.Action {
	return store.Action{Origin: db.Origin, At: db.Now(), Spell: key}
}

// Read runs a query on one snapshot of the file.
func Read[T any](db *DB, query func(*Tx) (T, error)) (result T, err error) {
	err = db.Store.Read(func(stored *store.Tx) error {
		result, err = query(&Tx{Tx: stored, Began: db.Now(), db: db})
		return err
	})
	return result, err
}

// Set applies one field of an edit, if the edit has it.
func Set[In, Out any](field *Out, given *In, check func(In) (Out, error)) (err error) {
	if given != nil {
		*field, err = check(*given)
	}
	return err
}

// asGiven is the check that takes any value.
func asGiven[T any](value T) (T, error) { return value, nil }
