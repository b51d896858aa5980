// Package app holds Slipway's use cases. The window, the browser and the command line all call
// the one Service, and decide nothing themselves.
//
// Each method takes one request and returns one result. One that writes is one transaction and one
// undo step. Errors carry a code and a message in both languages. In an edit, an absent field is
// kept and an empty one is cleared.
package app

import (
	"sync"
	"time"

	"slipway/internal/say"
	"slipway/internal/scratch"
	"slipway/store"
)

// The programs that make changes, as the journal and a task's history name them.
const (
	OriginWindow = "window"
	OriginCLI    = "cli"
	OriginMCP    = "mcp"
)

// Config says which file to open, and who is opening it.
type Config struct {
	// Path is the file; "" is SLIPWAY_DB, or else the default file.
	Path   string
	Origin string
	// Verify checks the whole file first. It takes too long for a single command.
	Verify bool
	// Meanwhile lets reads begin during that check. Writes wait for it, and the status tells of damage.
	Meanwhile bool
	// MustExist refuses a missing file, in place of creating it.
	MustExist bool
	// Lenient returns a Session even if the file can't be opened, so that it can be restored. Its status says why.
	Lenient bool
	// Now is the clock; nil is the system's.
	Now func() time.Time
}

// Session is an open file. It has the methods that take a path, as a page can call all of the Service's.
type Session struct {
	Service *Service
	// wordFiles has the text of each linked Word file, by its path.
	wordFiles sync.Map
}

// Service offers every use case. It is safe for concurrent use.
type Service struct {
	store   *store.Store
	origin  string
	now     func() time.Time
	keeper  *keeper
	uploads *uploads
	// chosen has the paths of the files that the user opened, by the token that the page got for each.
	chosen *sync.Map
}

// Open opens the file, and creates it if it is new.
func Open(config Config) (*Session, error) {
	scratch.Sweep()
	location, err := store.Locate(config.Path)
	if err != nil {
		return nil, err
	}
	file, err := store.Open(location.Path, store.Options{
		Verify: config.Verify, Meanwhile: config.Meanwhile, MustExist: config.MustExist || location.Expected, Lenient: config.Lenient,
	})
	if err != nil {
		return nil, err
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	service := &Service{store: file, origin: config.Origin, now: config.Now, keeper: &keeper{pinned: location.Pinned}, uploads: &uploads{}, chosen: &sync.Map{}}
	_ = service.recoverFileWrites() // If the file can't be written to now, reads still allow for them.
	return &Session{Service: service}, nil
}

// Watch reports changes, by any program, and whether the .db file is current, until cancel is called.
func (s *Session) Watch() (updates <-chan store.Status, cancel func()) {
	return s.Service.store.Watch()
}

// Close leaves every change in the .db file itself.
func (s *Session) Close() error {
	s.Service.keeper.stop()
	return s.Service.store.Close()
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

// work is a transaction, with what the operations that share it have in common.
type work struct {
	*store.Tx
	// now is when it began, in the user's time zone.
	now time.Time
	// made is the board, list or task that the action reports.
	made Outcome
	// rewired is a task that got a new parent or blocker. The action then ends with one search for a cycle.
	rewired int
	// finished has the repeating tasks that were ticked. The action then ends by making their next occurrences.
	finished []int
	// retracted is true if the action began by taking back a tick.
	retracted bool
}

func (s *Service) write(do action) (Outcome, error) { return s.writeSpell("", do) }

func (s *Service) writeSpell(spell string, do action) (Outcome, error) {
	began := s.action(spell)
	w := work{now: began.At}
	step, err := s.store.Write(began, func(tx *store.Tx) (say.Text, error) {
		w.Tx = tx
		label, err := do(&w)
		if err == nil && len(w.finished) > 0 {
			label, err = w.repeatFinished(label)
		}
		if err == nil && w.rewired != 0 {
			err = w.refuseWaitingCycle(w.rewired)
		}
		return label, err
	})
	if err != nil {
		return Outcome{}, err
	}
	w.made.Step = step
	return w.made, nil
}

func (s *Service) action(spell string) store.Action {
	return store.Action{Origin: s.origin, At: s.now(), Spell: spell}
}

func read[T any](s *Service, query func(*work) (T, error)) (result T, err error) {
	err = s.store.Read(func(tx *store.Tx) error {
		result, err = query(&work{Tx: tx, now: s.now()})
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

func asGiven[T any](value T) (T, error) { return value, nil }
