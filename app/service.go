// Package app holds Slipway's use cases. The window, the browser and the command line all call
// the one Service, and decide nothing themselves.
//
// Each method takes one request and returns one result. One that writes is one transaction and one
// undo step. Errors carry a code and a message in both languages. In an edit, an absent field is
// kept and an empty one is cleared.
package app

import (
	"time"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/internal/say"
	"slipway/internal/scratch"
	"slipway/store"
)

// The programs that make changes, as the journal and a task's history name them.
const (
	OriginWindow = "window"
	OriginCLI    = "cli"
	OriginMCP    = tasks.OriginAgent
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
}

// Service offers every use case. It is safe for concurrent use.
type Service struct {
	db      *tasks.DB
	keeper  *keeper
	uploads *exchange.Uploads
	files   *documents.Files
	reader  *documents.Reader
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
	db := tasks.NewDB(file, config.Origin, config.Now, tasks.On(views.KeepLostNames))
	service := &Service{db, &keeper{pinned: location.Pinned}, &exchange.Uploads{}, &documents.Files{}, &documents.Reader{}}
	_ = documents.RecoverFileWrites(service.db) // If the file can't be written to now, reads still allow for them.
	return &Session{Service: service}, nil
}

// Watch reports changes, by any program, and whether the .db file is current, until cancel is called.
func (s *Session) Watch() (updates <-chan store.Status, cancel func()) {
	return s.Service.db.Store.Watch()
}

// Close leaves every change in the .db file itself.
func (s *Session) Close() error {
	s.Service.keeper.stop()
	return s.Service.db.Store.Close()
}

// write runs a use case as one transaction and one undo step.
func write[Request any](s *Service, request Request, do func(*tasks.Tx, Request) (say.Text, error)) (Outcome, error) {
	return s.db.Write(func(tx *tasks.Tx) (say.Text, error) { return do(tx, request) })
}

// read runs a use case that only reads.
func read[Request, Result any](s *Service, request Request, do func(*tasks.Tx, Request) (Result, error)) (Result, error) {
	return tasks.Read(s.db, func(tx *tasks.Tx) (Result, error) { return do(tx, request) })
}
