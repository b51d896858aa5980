package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"

	"slipway/internal/fault"
	"slipway/internal/safefile"
)

// SetAside is where the data from before a restore went. Both are "" if there was none.
type SetAside struct {
	Path string `json:"path"`
	// Backup is its name among the backups. A damaged file is not one, and stays beside the live file.
	Backup string `json:"backup"`
}

// Restore replaces all data with a candidate's, after it has set the present data aside.
func (s *Store) Restore(c *Candidate, now time.Time) (aside SetAside, err error) {
	err = s.exclusively(func() error {
		err := s.reattach(s.path) // Afresh, in case the file was replaced or mended meanwhile.
		if err = cmp.Or(err, s.unwritable); err == nil {
			aside, err = s.restoreInPlace(c, now)
		}
		if IsDamage(err) {
			aside, err = s.replaceDamaged(c, now)
		}
		return err
	})
	return aside, err
}

// restoreInPlace goes through SQLite, as one transaction. Other programs see it as they would any other.
func (s *Store) restoreInPlace(c *Candidate, now time.Time) (aside SetAside, err error) {
	err = s.copyIn(c, func() error {
		backup, err := addBackup(s.path, backupRestore, now, func(target string) error { return snapshot(s.path, target, readAsItIs) })
		if err != nil {
			return err
		}
		aside = SetAside{backup.Path, backup.Name}
		var last counters
		err = s.readers.QueryRow(`SELECT stamp, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'tasks'), 0),
			coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'steps'), 0) FROM revision`).Scan(&last.stamp, &last.tasks, &last.steps)
		if err == nil {
			s.watcher.known.latest, err = c.makeNextRevision(last, now, aside.Backup)
		}
		return err
	})
	if err != nil {
		return aside, explain(err, s.path)
	}
	s.noteWrite()
	return aside, s.reattach(s.path) // The connections hold triggers and pages of the old data.
}

type counters struct{ stamp, tasks, steps int64 }

// makeNextRevision makes a candidate the next revision of a file, in which no task or step gets a number that was in use.
func (c *Candidate) makeNextRevision(last counters, now time.Time, wayBack string) (stamp int64, err error) {
	stamp = max(last.stamp+1, time.Now().UnixMicro())
	return stamp, c.Use(func(tx *Tx) error {
		err := tx.execEach([]string{
			`UPDATE revision SET token = random(), generation = random(), stamp = ?1, changed_at = ?2`,
			`DELETE FROM file_writes`, // A backup from elsewhere could name any file.
			raiseCounter("tasks", "?3"), raiseCounter("steps", "?4"),
		}, stamp, Time(now), last.tasks, last.steps)
		if err != nil {
			return err
		}
		if err := tx.markRestore(now, wayBack); err != nil {
			return err
		}
		return tx.freeContents()
	})
}

// copyIn calls first once it has the write lock, so that no other program's write can fall between the two.
// If that changes the candidate, SQLite starts the copy again, and keeps the lock.
func (s *Store) copyIn(c *Candidate, first func() error) error {
	source, err := address(c.path(), "mode=ro")
	if err != nil {
		return err
	}
	connection, err := s.writer.Conn(context.Background())
	if err != nil {
		return err
	}
	defer connection.Close()
	return connection.Raw(func(driver any) error {
		restore, err := driver.(restorer).NewRestore(source)
		if err != nil {
			return err
		}
		if _, err = restore.Step(1); err == nil {
			err = first()
		}
		if err == nil {
			_, err = restore.Step(-1)
		}
		if err != nil {
			_ = restore.Finish() // Unfinished, it rolls back.
			return err
		}
		return restore.Finish()
	})
}

type restorer interface {
	NewRestore(source string) (*sqlite.Backup, error)
}

// replaceDamaged moves the file aside, and only once its successor is whole and beside it.
func (s *Store) replaceDamaged(c *Candidate, now time.Time) (aside SetAside, err error) {
	_ = s.detach(cmp.Or(s.problem, errClosed)) // A damaged file may not close cleanly.
	path := resolved(s.path)
	safefile.Sweep(filepath.Dir(path))
	if exists(path) {
		aside.Path = path + ".damaged-" + now.Local().Format(backupTime)
		for exists(aside.Path) {
			aside.Path += "+"
		}
	}
	// No snapshot can be taken of it, so its last good backup is kept from being replaced by the restored data's.
	if last, found := LatestGoodBackup(s.path); found {
		_ = retireBackups(last) // A read-only backup folder must not stop the restore.
	}
	if _, err = c.makeNextRevision(counters{}, now, ""); err == nil {
		err = safefile.Replace(path, func(draft string) error {
			if err := withConnection(c.path(), "", func(db *sql.DB) error { return vacuumInto(db, c.name, draft) }); err != nil {
				return err
			}
			return moveAside(path, cmp.Or(aside.Path, path+".missing-"+now.Local().Format(backupTime)))
		})
	}
	if err != nil {
		_ = s.attach(s.path, true) // The first failure is the one to tell, and the status tells of this one.
		return aside, explain(err, path)
	}
	return aside, s.attach(s.path, true)
}

// moveAside takes the WAL too, which would otherwise be applied to the next file of that name.
func moveAside(path, to string) error {
	for _, suffix := range []string{"", "-wal", "-shm", "-journal"} {
		if err := os.Rename(path+suffix, to+suffix); err != nil && exists(path+suffix) {
			return fault.Storage.New("%s can't be set aside (%v). Close every other program that has it open.", "无法移开 %s（%v）。请关闭所有正在使用它的其他程序。", path, errors.Unwrap(err))
		}
	}
	return nil
}
