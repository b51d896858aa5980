package store

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/scratch"
)

// Candidate is a private copy of a backup or an export: checked, in the current format, and ready to restore.
type Candidate struct{ folder, name string }

func (c *Candidate) path() string { return filepath.Join(c.folder, "candidate.db") }

// CandidateFromFile copies a .db file, with what its -wal holds. Messages call it by the name.
// It is held to no rule that opening it would not be: a backup must never be refused for a fault of Slipway's.
func CandidateFromFile(source, name string) (*Candidate, error) {
	return newCandidate(name, func(path string) error {
		return readUntouched(source, func(db *sql.DB) error {
			var owner, version int
			switch err := db.QueryRow(`SELECT * FROM pragma_application_id, pragma_user_version`).Scan(&owner, &version); {
			case err != nil:
				return explain(err, name)
			case owner != applicationID:
				return errForeign(name)
			case version > len(migrations()):
				return errNewer(name)
			}
			if err := verifyPages(db, name, "integrity_check"); err != nil {
				return explain(err, name)
			}
			return vacuumInto(db, name, path)
		})
	})
}

// CandidateFromExport reads what Export wrote, in this version or an earlier one.
func CandidateFromExport(text []byte, name string) (*Candidate, error) {
	return CandidateFromStream(func() io.Reader { return bytes.NewReader(text) }, name)
}

// CandidateFromStream is CandidateFromExport for a text of any size. Each call of text must start it afresh.
func CandidateFromStream(text func() io.Reader, name string) (*Candidate, error) {
	c, err := newCandidate(name, func(path string) error { return load(path, name, text, migrations()) })
	if err != nil {
		return nil, err
	}
	err = c.Use(func(tx *Tx) error {
		if err := tx.exec(`REPLACE INTO search SELECT ` + searchRow("tasks") + ` FROM tasks`); err != nil {
			return err
		}
		return tx.check(name)
	})
	if err != nil {
		c.Discard()
		return nil, err
	}
	return c, nil
}

func newCandidate(name string, fill func(path string) error) (*Candidate, error) {
	folder, err := scratch.Folder()
	if err != nil {
		return nil, err
	}
	c := &Candidate{folder, name}
	if err = fill(c.path()); err == nil {
		err = migrate(c.path(), migrations(), func() error { return nil })
	}
	if err != nil {
		c.Discard()
		return nil, explain(err, c.path())
	}
	return c, nil
}

// Use runs a transaction on the copy. A failure that has no explanation counts as damage.
func (c *Candidate) Use(use func(*Tx) error) error {
	err := explain(withConnection(c.path(), "", func(db *sql.DB) error { return transact(db, use) }), c.path())
	if _, explained := errors.AsType[*fault.Error](err); err != nil && !explained {
		return errDamaged(c.name, say.New("part of it can't be understood (%v)", "部分内容无法理解（%v）", err))
	}
	return err
}

// Discard deletes the copy.
func (c *Candidate) Discard() { _ = os.RemoveAll(c.folder) } // A later run clears what is left.
