package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// identity is what this program last knew of the file. SQLite itself doesn't notice when the file is removed,
// renamed or copied over, and would go on to mix old pages with new ones.
type identity struct {
	info fs.FileInfo
	// onDisk is the stamp that the .db file alone had, and latest the one of the last commit.
	onDisk, latest int64
	generation     int64
	dataVersion    int
	// wal is the WAL that holds a write of this program's, until the next checkpoint.
	wal fs.FileInfo
}

func (s *Store) recordIdentity() (err error) {
	known := &s.watcher.known
	*known = identity{dataVersion: -1}
	if _, err := s.catchUp(); err != nil {
		return err
	}
	known.info, err = os.Stat(s.path)
	if known.onDisk = known.latest; !s.walIsEmpty() {
		known.onDisk, _ = stampOnDisk(s.path) // If it can't be read now, it is 0 until it can.
	}
	return err
}

// stampOnDisk reads the .db file alone, past the WAL and every cache. In the middle of a checkpoint that can
// give another table's page, hence the look at the row's shape.
func stampOnDisk(path string) (stamp int64, err error) {
	err = withConnection(path, immutable, func(db *sql.DB) error {
		return db.QueryRow(`SELECT stamp FROM revision WHERE typeof(token) = 'integer' AND typeof(generation) = 'integer'
			AND (changed_at = '' OR changed_at GLOB '*T*Z') AND (SELECT count(*) FROM revision) = 1`).Scan(&stamp)
	})
	return stamp, err
}

// catchUp reports whether another program has written. On the writer's connection, data_version changes only then.
func (s *Store) catchUp() (changed bool, err error) {
	known := &s.watcher.known
	var version int
	if err := s.writer.QueryRow(`PRAGMA data_version`).Scan(&version); err != nil || version == known.dataVersion {
		return false, err
	}
	err = s.writer.QueryRow(`SELECT stamp, generation FROM revision`).Scan(&known.latest, &known.generation)
	if err == nil {
		known.dataVersion = version
	}
	return err == nil, err
}

// checkIdentity returns why the file at the path is no longer the one that is open, or nil. It needs the writing lock.
func (s *Store) checkIdentity() error {
	known := &s.watcher.known
	info, err := os.Stat(s.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errRemoved(s.path)
	case err != nil || untouched(info, known.info):
		return nil //nolint:nilerr // What is wrong with the disk, SQLite will say.
	case !os.SameFile(info, known.info):
		return errReplaced(s.path)
	}
	// It was written to in place: by a checkpoint, or by a copy.
	stamp, unreadable := stampOnDisk(s.path)
	if unreadable != nil {
		if after, err := os.Stat(s.path); s.walIsEmpty() && err == nil && untouched(after, info) {
			return errReplaced(s.path)
		}
		return nil // A checkpoint may be half done.
	}
	if knowsLatest := stamp <= known.latest || s.noticeOthers() == nil; !knowsLatest {
		return nil // Without the latest commit there is no telling.
	}
	isOtherBackup := stamp < 0 && stamp != known.onDisk
	if stamp > max(known.latest, 0) || known.onDisk != 0 && (stamp < known.onDisk || isOtherBackup) {
		return errReplaced(s.path)
	}
	known.info, known.onDisk = info, stamp
	return nil
}

func untouched(now, before fs.FileInfo) bool {
	return os.SameFile(now, before) && now.Size() == before.Size() && now.ModTime().Equal(before.ModTime())
}

// abandon lets go of a file that is no longer ours, and leaves nothing in the WAL that SQLite would apply to
// its successor. It needs both locks.
func (s *Store) abandon(reason error) {
	// A WAL that holds only other programs' writes is theirs to deal with, and one that is new is the successor's.
	if wal, err := os.Stat(s.walPath()); err == nil && s.watcher.known.wal != nil && os.SameFile(wal, s.watcher.known.wal) {
		if exists(s.path) {
			_ = os.Truncate(s.walPath(), 0)
		} else {
			_, _ = s.checkpoint() // The file was moved or removed. Wherever it is, it gets its last changes.
		}
	}
	_ = s.detach(reason) // Nothing more can be done for this file.
}

// walPath follows links, as SQLite does.
func (s *Store) walPath() string { return resolved(s.path) + "-wal" }

func resolved(path string) string {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		return linked
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

// Holds reports whether a path leads to the live file, or to one that SQLite keeps beside it.
// Nothing else may so much as open those: on Unix, closing one drops all of the program's locks on it.
func (s *Store) Holds(path string) bool {
	live := resolved(s.Path())
	absolute, _ := filepath.Abs(path) // If that fails, so will the use of the path.
	target, missing := os.Stat(path)
	return slices.ContainsFunc([]string{live, live + "-wal", live + "-shm", live + "-journal"}, func(own string) bool {
		info, err := os.Stat(own)
		return resolved(absolute) == own || missing == nil && err == nil && os.SameFile(info, target)
	})
}
