// Package store keeps Slipway's data in one SQLite file, and is the only package that speaks SQL.
//
// Every change goes through Write, which journals it for undo. The rules of the product, such as
// where a ticked task goes, belong to the caller.
package store

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

const (
	busyTimeoutMillis = 5000
	readConnections   = 4
)

// Store is an open file. It is safe for concurrent use, and other programs may have the file open too.
type Store struct {
	path    string
	version int
	readers *sql.DB
	memo    memo
	tables  map[string]table

	writing sync.Mutex
	writer  *sql.DB

	watcher watcher
}

// Options say how to open a file.
type Options struct {
	// Verify reads the whole file first, and refuses it if it is damaged.
	Verify bool
}

// Open opens the file at path, creating or upgrading it if need be. A file that is damaged,
// is not Slipway's or comes from a newer version is refused untouched.
func Open(path string, options Options) (*Store, error) {
	s, err := open(path, options, migrations())
	return s, explain(err, path)
}

func open(path string, options Options, scripts []string) (*Store, error) {
	version, err := inspect(path, options.Verify, len(scripts))
	if err != nil {
		return nil, err
	}
	if version < len(scripts) {
		if err := migrate(path, scripts); err != nil {
			return nil, err
		}
	}
	s := &Store{path: path, version: len(scripts)}
	if s.writer, err = connect(path, "_journal_mode=WAL&_foreign_keys=1&_txlock=immediate", 1); err != nil {
		return nil, err
	}
	if s.readers, err = connect(path, "_query_only=1", readConnections); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	if err := s.startWatching(); err != nil {
		return nil, errors.Join(err, s.readers.Close(), s.writer.Close())
	}
	return s, nil
}

// Path is where the file is.
func (s *Store) Path() string { return s.path }

// Close leaves everything in the .db file itself.
func (s *Store) Close() error {
	s.watcher.stop()
	readersErr := s.readers.Close()
	s.writing.Lock()
	defer s.writing.Unlock()
	return explain(errors.Join(readersErr, s.checkpointBeforeExit(), s.writer.Close()), s.path)
}

func connect(path, parameters string, connections int) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme: "file",
		Path:   filepath.ToSlash(absolute),
		// Triggers make each statement keep a journal of its own, which on disk doubles the time of an import.
		RawQuery: "_busy_timeout=" + strconv.Itoa(busyTimeoutMillis) + "&_synchronous=FULL&_pragma=temp_store(MEMORY)&" + parameters,
	}
	if !strings.HasPrefix(address.Path, "/") {
		address.Path = "/" + address.Path // A Windows drive letter.
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
