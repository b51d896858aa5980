package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"

	"slipway/internal/fault"
)

// Even to read a file in WAL mode, SQLite makes two files beside it. Where it can't, or could not remove them again,
// the Store keeps no connections, and each read has one of its own that makes nothing.

// immutable is the mode for a file that nothing writes to. It takes no locks, and ignores a WAL.
const immutable = "immutable=1&mode=ro"

// SQLite grows the index of a WAL by this much, so a smaller one is what a failure left.
const walIndexSize = 32 << 10

// readingMode reads a file, with its WAL, and writes nothing anywhere. Only some of the modes keep a writer at bay.
func readingMode(path string) (mode string, locks bool) {
	path = resolved(path)
	wal, noWAL := os.Stat(path + "-wal")
	index, noIndex := os.Stat(path + "-shm")
	switch {
	case noWAL == nil && noIndex == nil && index.Size() >= walIndexSize:
		return "mode=ro&readonly_shm=1", true
	case noWAL != nil || wal.Size() == 0:
		return immutable, false
	case runtime.GOOS == "windows":
		return "mode=ro&vfs=win32-none&_pragma=locking_mode(EXCLUSIVE)", false
	}
	return "mode=ro&vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)", false // The index is then built in memory.
}

// readUntouched lends a connection in readingMode. What was read while the file changed is refused.
func readUntouched(path string, use func(*sql.DB) error) error {
	before, err := os.Stat(path)
	if err != nil {
		return errMissing(path)
	}
	mode, locks := readingMode(path)
	err = withConnection(path, mode, use)
	if after, gone := os.Stat(path); !locks && (gone != nil || !untouched(after, before)) {
		return fault.Storage.New("%s changed while it was being read. Try again.", "%s 在读取期间发生了变化，请重试。", path)
	}
	return err
}

// isReadOnly asks SQLite, as opening the file here would drop the program's locks on it. It reads nothing, so no WAL is made.
func isReadOnly(path string) (readOnly bool) {
	name, err := address(path, "")
	if err != nil {
		return false
	}
	name, _, _ = strings.Cut(name, "?") // The usual settings would read the file.
	db, err := sql.Open("sqlite", name+"?mode=rw")
	if err != nil {
		return false
	}
	defer db.Close()
	connection, err := db.Conn(context.Background())
	if err != nil {
		return false // Opening it in earnest will say why.
	}
	defer connection.Close()
	err = connection.Raw(func(driver any) (err error) {
		readOnly, err = driver.(interface{ IsReadOnly(string) (bool, error) }).IsReadOnly("main")
		return err
	})
	return err == nil && readOnly
}

// unprotectWAL mends what another reader of a read-only file leaves: a WAL with that mode, which refuses writes for good.
func unprotectWAL(path string) {
	for _, suffix := range []string{"-wal", "-shm"} {
		if info, err := os.Stat(resolved(path) + suffix); err == nil && info.Mode()&0o200 == 0 {
			_ = os.Chmod(resolved(path)+suffix, info.Mode()|0o200) // If it is another user's, the write will say so.
		}
	}
}

// refusesWriting reports whether a failure to open a file may leave it readable.
func refusesWriting(err error) bool {
	codes := []int{sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}
	return errors.Is(err, fs.ErrPermission) || slices.Contains(codes, resultCode(err))
}

// openReadOnly goes on with a file that can't be written to, unless it is new and so has nothing to read.
func (s *Store) openReadOnly(reason error) error {
	_ = s.disconnect() // The first failure is the one to tell.
	version, err := inspect(s.path, s.options.Verify, len(s.scripts), readUntouched)
	if IsDamage(explain(err, s.path)) || err != nil && resultCode(err) == sqlite3.SQLITE_OK {
		return err
	} else if err != nil || version == 0 {
		return reason
	}
	if s.outdated = version < len(s.scripts); s.outdated {
		if err := s.upgraded.lend(s.path, (*sql.DB).Ping); err != nil {
			return err
		}
	}
	s.unwritable = explain(reason, s.path)
	s.watcher.known.info, err = os.Stat(s.path)
	return err
}

// reconnectToWrite connects again to a file that could not be written to, or returns why that still is so.
// It needs the writing lock.
func (s *Store) reconnectToWrite() error {
	if s.unwritable == nil {
		return nil
	}
	s.reading.Lock()
	defer s.reading.Unlock()
	if err := explain(s.connect(true), s.path); err != nil {
		_ = s.detach(err) // The first failure is the one to tell.
		return err
	}
	return s.unwritable
}

// pollUnwritable tells of what those who can write have put in the file.
func (s *Store) pollUnwritable() {
	if info, err := os.Stat(s.path); err == nil && !untouched(info, s.watcher.known.info) {
		s.watcher.known.info = info
		s.cache.forget()
		s.Announce()
	}
}
