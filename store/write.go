package store

import (
	"cmp"
	"errors"
	"time"

	"github.com/google/uuid"

	"slipway/internal/say"
)

// The journal forgets its oldest steps beyond either limit. It always keeps the newest.
const (
	mostSteps        = 500
	mostJournalBytes = 32 << 20
)

// Step is one action in the journal. Its ID is 0 if the action changed nothing.
type Step struct {
	ID    int      `json:"id"`
	Label say.Text `json:"label"`
}

// Write runs one user action as one transaction and one undo step, under the label that it returns.
// If it fails, nothing changes.
func (s *Store) Write(action Action, write func(*Tx) (say.Text, error)) (step Step, err error) {
	err = s.write(action, func(tx *Tx) error {
		if step.ID, err = tx.beginStep(); err != nil {
			return err
		}
		if step.Label, err = write(tx); err != nil {
			return err
		}
		return tx.finishStep(&step)
	})
	if err != nil {
		return Step{}, err
	}
	s.watcher.announce()
	return step, nil
}

var errRehearsed = errors.New("it was only a rehearsal")

// Rehearse runs an action and takes it back, to learn what it would do.
func (s *Store) Rehearse(action Action, write func(*Tx) error) error {
	err := s.write(action, func(tx *Tx) error {
		if _, err := tx.beginStep(); err != nil {
			return err
		}
		return cmp.Or(write(tx), errRehearsed)
	})
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

// write is the one path by which the file changes.
func (s *Store) write(action Action, write func(*Tx) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.reconnectToWrite(); err != nil {
		return err
	}
	if err := s.guard(); err != nil {
		return err
	}
	defer s.noteWrite()
	return s.explain(s.writeLocked(action, write))
}

func (s *Store) writeLocked(action Action, write func(*Tx) error) error {
	if err := s.setUpJournal(); err != nil {
		return err
	}
	return transact(s.writer, func(tx *Tx) error {
		tx.action, tx.tables = action, s.tables
		if err := tx.noteTriggers(); err != nil {
			return err
		}
		version, err := queryValue[int](tx, `PRAGMA user_version`)
		if err != nil {
			return err
		}
		if version != len(s.scripts) {
			return errNewer(s.path)
		}
		stamp, err := tx.revise()
		if err != nil {
			return err
		}
		s.watcher.known.latest = stamp // If the write fails, that only errs towards trusting the file.
		if err := write(tx); err != nil {
			return err
		}
		return tx.freeForgottenContents()
	})
}

// revise returns the new stamp. A preference has no origin, and changes no data.
func (tx *Tx) revise() (int64, error) {
	return queryValue[int64](tx, `UPDATE revision SET stamp = max(stamp + 1, ?1),
		token = iif(?2 = '', token, random()), changed_at = iif(?2 = '', changed_at, ?3) RETURNING stamp`,
		time.Now().UnixMicro(), tx.action.Origin, tx.Now())
}

const nextTurn = `(SELECT coalesce(max(turn), 0) + 1 FROM steps)`

// beginStep starts recording. If the newest step has the action's coalescing key, which the file calls its spell,
// that step is taken back first and used again, so that it holds only the first and the last text.
func (tx *Tx) beginStep() (int, error) {
	id, err := queryValue[int](tx, `SELECT id FROM (SELECT * FROM steps ORDER BY turn DESC LIMIT 1)
		WHERE spell = ? AND spell != '' AND id = (SELECT seq FROM sqlite_sequence WHERE name = 'steps')`, tx.action.Spell)
	if err != nil {
		return 0, err
	}
	if tx.coalesces = id != 0; tx.coalesces {
		if err := tx.reverse(id); err != nil {
			return 0, err
		}
		return id, tx.execEach([]string{
			`DELETE FROM changes WHERE step = ?1`,
			`DELETE FROM history WHERE step = ?1`,
			`UPDATE steps SET at = ?2 WHERE id = ?1`,
		}, id, tx.Now())
	}
	id, err = queryValue[int](tx, `INSERT INTO steps (turn, at, origin, spell) VALUES (`+nextTurn+`, ?, ?, ?) RETURNING id`,
		tx.Now(), tx.action.Origin, tx.action.Spell)
	if err != nil {
		return 0, err
	}
	return id, tx.recordAs(id)
}

func (tx *Tx) finishStep(step *Step) error {
	size, err := tx.measureStep(step.ID)
	if err != nil {
		return err
	}
	if size == 0 {
		id := step.ID
		step.ID = 0
		return tx.forgetStep(id)
	}
	if err := tx.recordHistory(step.ID); err != nil {
		return err
	}
	return tx.execEach([]string{
		`UPDATE steps SET label_en = ?2, label_zh = ?3 WHERE id = ?1`,
		`DELETE FROM steps WHERE undone_by = ?4`,
		`DELETE FROM steps WHERE id != ?1 AND id IN (
			SELECT id FROM (SELECT id, count(*) OVER newer AS count, sum(size) OVER newer AS bytes
				FROM steps WINDOW newer AS (ORDER BY turn DESC))
			WHERE count > ?5 OR bytes > ?6)`,
	}, step.ID, step.Label.EN, step.Label.ZH, tx.action.Origin, mostSteps, mostJournalBytes)
}

func (tx *Tx) measureStep(id int) (int, error) {
	if err := tx.compactStep(id); err != nil {
		return 0, err
	}
	return queryValue[int](tx, `UPDATE steps SET size = (
			SELECT coalesce(sum(octet_length(row) + coalesce(octet_length(old), 0) + coalesce(octet_length(new), 0)), 0)
			FROM changes WHERE step = ?1)
		WHERE id = ?1 RETURNING size`, id)
}

func (tx *Tx) forgetStep(id int) error {
	return tx.exec(`DELETE FROM steps WHERE id = ?`, id)
}

func newID() string {
	return uuid.Must(uuid.NewV7()).String()
}
