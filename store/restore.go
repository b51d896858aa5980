package store

import (
	"cmp"
	"context"
	"database/sql"
	"os"
	"time"

	"modernc.org/sqlite"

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
	err = s.alone(func() error {
		err := s.reattach(s.path) // Afresh, in case the file was replaced or mended meanwhile.
		if err == nil {
			aside, err = s.restoreInPlace(c, now)
		}
		if IsDamage(err) {
			aside, err = s.replaceDamaged(c, now)
		}
		return err
	})
	return aside, err
}

// Any program's next stamp is below this far ahead of the clock, so a restore never seems to turn the file back.
const restoreLead = time.Minute

// restoreInPlace goes through SQLite, as one transaction. Other programs see it as they would any other.
func (s *Store) restoreInPlace(c *Candidate, now time.Time) (aside SetAside, err error) {
	if err := s.succeed(c, now); err != nil {
		return aside, explain(err, s.path)
	}
	err = s.copyIn(c, func() error {
		backup, err := addBackup(s.path, backupRestore, now, func(target string) error { return snapshot(s.path, target) })
		aside = SetAside{backup.Path, backup.Name}
		return err
	})
	if err != nil {
		return aside, explain(err, s.path)
	}
	s.watcher.noteWrite()
	return aside, s.reattach(s.path) // The connections hold triggers and pages of the old data.
}

// succeed makes a candidate the live file's next revision. No task or step gets a number that was already in use.
func (s *Store) succeed(c *Candidate, now time.Time) error {
	var stamp, tasks, steps int64
	if s.writer != nil {
		err := s.writer.QueryRow(`SELECT stamp, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'tasks'), 0),
			coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'steps'), 0) FROM revision`).Scan(&stamp, &tasks, &steps)
		if err != nil {
			return err
		}
	}
	return c.Read(func(tx *Tx) error {
		return tx.execEach([]string{
			`UPDATE revision SET token = random(), generation = random(), stamp = ?1, changed_at = ?2`,
			raiseCounter("tasks", "?3"), raiseCounter("steps", "?4"),
		}, max(stamp, time.Now().UnixMicro())+restoreLead.Microseconds(), Time(now), tasks, steps)
	})
}

// copyIn calls first once it has the write lock, so that no other program's write can fall between the two.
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
		return cmp.Or(err, restore.Finish()) // Unfinished, it rolls back.
	})
}

type restorer interface {
	NewRestore(source string) (*sqlite.Backup, error)
}

// replaceDamaged moves the file aside, and only once its successor is whole and beside it.
func (s *Store) replaceDamaged(c *Candidate, now time.Time) (aside SetAside, err error) {
	_ = s.detach(cmp.Or(s.problem, errClosed)) // A damaged file may not close cleanly.
	path := resolved(s.path)
	if exists(path) {
		aside.Path = path + ".damaged-" + now.Local().Format(backupTime)
		for exists(aside.Path) {
			aside.Path += "+"
		}
	}
	if err = s.succeed(c, now); err == nil {
		err = safefile.Replace(path, func(draft string) error {
			if err := briefly(c.path(), "", func(db *sql.DB) error { return vacuumInto(db, c.name, draft) }); err != nil {
				return err
			}
			return moveAside(path, cmp.Or(aside.Path, path+".missing-"+now.Local().Format(backupTime)))
		})
	}
	return aside, cmp.Or(explain(err, path), s.attach(s.path, true))
}

// moveAside takes the WAL too, which would otherwise be applied to the next file of that name.
func moveAside(path, to string) error {
	for _, suffix := range []string{"", "-wal", "-shm", "-journal"} {
		if err := os.Rename(path+suffix, to+suffix); err != nil && exists(path+suffix) {
			return err
		}
	}
	return nil
}
