package store

import (
	"database/sql"
	"os"
	"time"
)

// headStart is for the first reads, and the window that draws them, which the check would slow.
const headStart = time.Second

// quickToCheck is the size, without contents, of a file that needs none.
const quickToCheck = 16 << 20

// opensUntouched reports whether connecting to a file, and closing it again, is sure to leave it as it is.
// That takes no migration, no switch to WAL, and no WAL left behind, which closing would fold into the file.
func opensUntouched(path string, newest int) (untouched bool) {
	if !exists(path) || exists(resolved(path)+"-wal") || isReadOnly(path) {
		return false
	}
	err := readAsItIs(path, func(db *sql.DB) error {
		return db.QueryRow(`SELECT user_version = ? AND journal_mode = 'wal' FROM pragma_user_version, pragma_journal_mode`, newest).Scan(&untouched)
	})
	return err == nil && untouched
}

// verifyAndUnlock is handed the writing lock. It lets go of a file that fails its check.
func (s *Store) verifyAndUnlock() {
	defer s.writing.Unlock()
	err := s.withReader(func(db *sql.DB) error {
		if info, err := os.Stat(s.path); err == nil && info.Size()-contentSize(db) > quickToCheck {
			time.Sleep(headStart)
		}
		return verifyForOpening(db, s.path)
	})
	if err := explain(err, s.path); err != nil {
		s.reading.Lock()
		defer s.reading.Unlock()
		_ = s.detach(err) // The first failure is the one to tell.
	}
}
