// Package store keeps Slipway's data in one SQLite file, and is the only package that speaks SQL.
//
// Every change goes through Write, which journals it for undo. The rules of the product, such as
// where a ticked task goes, belong to the caller.
package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

const (
	busyTimeoutMillis = 5000
	readConnections   = 4
	// 32 MB hold the pages of a large import, which would else be written several times. A checkpoint frees them.
	writerCache = "_pragma=cache_size(-32000)"
)

// Store is an open file. It is safe for concurrent use, and other programs may have the file open too.
type Store struct {
	options Options
	scripts []string

	// To change the fields below takes both locks, in this order. Either is enough to read them.
	writing sync.Mutex
	reading sync.RWMutex
	path    string
	writer  *sql.DB
	readers *sql.DB
	// problem says why there are no connections.
	problem error
	// unwritable says why a file that can be read can't be written to. There are then no connections either.
	unwritable error
	// outdated is true if such a file has an earlier format. Reads then go to the upgraded copy.
	outdated bool
	upgraded upgradedCopy

	tables map[string]table
	cache  cache
	used   lastUse
	// damage is what a query ran into. The watcher then lets go of the file.
	damage  atomic.Pointer[error]
	watcher watcher
}

// Options say how to open a file.
type Options struct {
	// Verify reads the whole file first, and refuses it if it is damaged.
	Verify bool
	// Meanwhile lets reads begin during that check, where it is safe. Writes wait for it, and the status tells of damage.
	Meanwhile bool
	// MustExist refuses a file that is missing, in place of creating it.
	MustExist bool
	// Lenient returns a Store even if the file can't be opened. Its status says why, and it can be restored or reopened.
	Lenient bool
}

// Open opens the file at path, creating or upgrading it if need be. A file that is damaged,
// is not Slipway's or comes from a newer version is refused untouched.
func Open(path string, options Options) (*Store, error) { return open(path, options, migrations()) }

func open(path string, options Options, scripts []string) (*Store, error) {
	s := &Store{options: options, scripts: scripts}
	later := options.Verify && options.Meanwhile && opensUntouched(path, len(scripts))
	s.options.Verify = options.Verify && !later
	if err := s.attach(path, options.MustExist); err != nil && !options.Lenient {
		return nil, err
	}
	s.options.Verify = options.Verify
	s.writing.Lock() // Until the check has passed, it holds back writes and checkpoints.
	s.startWatching()
	if later && s.problem == nil {
		go s.verifyAndUnlock()
	} else {
		s.writing.Unlock()
	}
	return s, nil
}

// attach connects to a file or, if it can't, keeps the reason.
func (s *Store) attach(path string, mustExist bool) error {
	s.path, s.problem = path, nil
	s.damage.Store(nil)
	if err := explain(s.connect(mustExist), path); err != nil {
		_ = s.detach(err) // The first failure is the one to tell.
		return err
	}
	s.watcher.reset(nil)
	return nil
}

func (s *Store) connect(mustExist bool) error {
	if !exists(s.path) {
		if mustExist {
			return errMissing(s.path)
		} else if err := retireBackups(backupsOf(s.path)...); err != nil {
			return err
		}
	}
	s.unwritable, s.outdated = nil, false
	err := s.connectToWrite()
	if refusesWriting(err) && exists(s.path) {
		return s.openReadOnly(err)
	}
	s.upgraded.discard()
	return err
}

func (s *Store) connectToWrite() error {
	if isReadOnly(s.path) {
		return fs.ErrPermission
	}
	unprotectWAL(s.path)
	version, err := inspect(s.path, s.options.Verify, len(s.scripts), readAsItIs)
	if err != nil {
		return err
	}
	if version < len(s.scripts) {
		if err := migrate(s.path, s.scripts, func() error { return backUpBeforeMigration(s.path) }); err != nil {
			return err
		}
	}
	if s.writer, err = connect(s.path, "_journal_mode=WAL&_foreign_keys=1&_txlock=immediate&"+writerCache, 1); err != nil {
		return err
	}
	if err := awaitWAL(s.writer); err != nil {
		return err
	}
	if s.readers, err = connect(s.path, "mode=rw&_query_only=1", readConnections); err != nil {
		return err
	}
	return s.recordIdentity()
}

// awaitWAL makes the first connection. The switch to WAL turns a read lock into a write lock, for which SQLite
// never waits, so it fails at once if another program is opening a new file too.
func awaitWAL(db *sql.DB) error {
	deadline := time.Now().Add(busyTimeoutMillis * time.Millisecond)
	for {
		if err := db.Ping(); resultCode(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// detach closes the connections. From then on, every read and write fails for that reason.
func (s *Store) detach(reason error) error {
	err := s.disconnect()
	s.problem, s.unwritable, s.outdated = reason, nil, false
	s.upgraded.discard()
	s.cache.forget()
	s.watcher.reset(reason)
	return err
}

func (s *Store) disconnect() (err error) {
	for _, db := range []*sql.DB{s.readers, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	s.readers, s.writer = nil, nil
	return err
}

// exclusively runs something while nothing else in this program reads or writes.
func (s *Store) exclusively(run func() error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.reading.Lock()
	defer s.reading.Unlock()
	return run()
}

// Path is where the file is.
func (s *Store) Path() string {
	s.reading.RLock()
	defer s.reading.RUnlock()
	return s.path
}

// Close leaves everything in the .db file itself.
func (s *Store) Close() error {
	s.watcher.stop()
	return s.exclusively(func() error { return s.release(errClosed) })
}

// release lets go of a file in good order.
func (s *Store) release(reason error) error {
	if s.unwritable != nil {
		return s.detach(reason)
	} else if s.writer == nil {
		return nil
	}
	if problem := s.checkIdentity(); problem != nil {
		s.abandon(problem)
		return problem
	}
	return explain(errors.Join(s.checkpointBeforeExit(), s.detach(reason)), s.path)
}

// reattach goes on whatever became of the file that was open: its problem is often the reason.
func (s *Store) reattach(path string) error {
	_ = s.release(errClosed)
	return s.attach(path, true)
}

func address(path, parameters string) (string, error) {
	absolute, err := filepath.Abs(path)
	address := url.URL{
		Scheme: "file",
		Path:   filepath.ToSlash(absolute),
		// Triggers make each statement keep a journal of its own, which on disk doubles the time of an import.
		RawQuery: "_busy_timeout=" + strconv.Itoa(busyTimeoutMillis) + "&_synchronous=FULL&_pragma=temp_store(MEMORY)&" + parameters,
	}
	if !strings.HasPrefix(address.Path, "/") {
		address.Path = "/" + address.Path // A Windows drive letter.
	}
	return address.String(), err
}

func connect(path, parameters string, connections int) (*sql.DB, error) {
	name, err := address(path, parameters)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", name)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// A lender lends one connection to a file, in a mode of its choice.
type lender func(path string, use func(*sql.DB) error) error

// withConnection lends one connection to a file.
func withConnection(path, parameters string, use func(*sql.DB) error) error {
	db, err := connect(path, parameters, 1)
	if err != nil {
		return err
	}
	if err := use(db); err != nil {
		_ = db.Close() // The first failure is the one to tell.
		return err
	}
	return db.Close()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
