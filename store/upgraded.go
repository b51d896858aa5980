package store

import (
	"database/sql"
	"io/fs"
	"os"
	"sync"
)

// upgradedCopy is read in place of a file that has an earlier format and can't be written to. It lies in a scratch folder.
type upgradedCopy struct {
	mu        sync.Mutex
	candidate *Candidate
	// file and wal are the original's, from just before it was copied. A missing WAL is nil.
	file, wal fs.FileInfo
}

// lend copies the file first, unless the copy is still current.
func (u *upgradedCopy) lend(path string, use func(*sql.DB) error) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	file, err := os.Stat(path)
	if err != nil {
		return errMissing(path)
	}
	wal, _ := os.Stat(resolved(path) + "-wal")
	sameWAL := wal == nil && u.wal == nil || wal != nil && u.wal != nil && untouched(wal, u.wal)
	// The system may clear its temporary folder while the program is open.
	if u.candidate == nil || !untouched(file, u.file) || !sameWAL || !exists(u.candidate.path()) {
		u.discard()
		if u.candidate, err = CandidateFromFile(path, path); err != nil {
			return err
		}
		u.file, u.wal = file, wal
	}
	return withConnection(u.candidate.path(), immutable, use)
}

// discard must not run during a read.
func (u *upgradedCopy) discard() {
	if u.candidate != nil {
		u.candidate.Discard()
		u.candidate = nil
	}
}
