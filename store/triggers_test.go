package store

import (
	"errors"
	"testing"
	"time"

	"slipway/internal/fault"
	"slipway/internal/say"
)

func TestAWriteIsJournalledAfterItsTriggersWereRolledBack(t *testing.T) {
	action := Action{Origin: "test", At: time.Now()}
	refused := func(tx *Tx) error {
		return errors.Join(tx.InsertLabel(&Label{Name: "refused"}), fault.Invalid.New("No.", "不。"))
	}
	for name, write := range map[string]func(*Store) (Step, error){
		"with a whole action": func(s *Store) (Step, error) {
			_, _ = s.Write(action, func(tx *Tx) (say.Text, error) { return say.Text{}, refused(tx) })
			return addLabel(s, "kept")
		},
		"with an attempt": func(s *Store) (Step, error) {
			return s.Write(action, func(tx *Tx) (say.Text, error) {
				if refusal, err := tx.Try(func() error { return refused(tx) }); refusal == nil {
					return say.Text{}, err
				}
				return say.Text{}, tx.InsertLabel(&Label{Name: "kept"})
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := openAt(t, newPath(t))
			must(write(s))
			written := count(t, s, "labels")
			must(s.Undo(action, Pick{}))
			if undone := count(t, s, "labels"); written != 1 || undone != 0 {
				t.Errorf("there were %d labels, and then %d; want 1 and 0", written, undone)
			}
		})
	}
}

// A table gets its triggers when a statement names it, so nothing else may change it.
func TestTheSchemaChangesNoJournalledTableByItself(t *testing.T) {
	check(t, openAt(t, newPath(t)).Read(func(tx *Tx) error {
		culprits, err := queryValues[string](tx, `SELECT name FROM sqlite_schema t WHERE type IN ('trigger', 'view')
			OR name NOT IN (SELECT value FROM json_each(?)) AND EXISTS (
				SELECT 1 FROM pragma_foreign_key_list(t.name) WHERE on_delete != 'NO ACTION' OR on_update != 'NO ACTION')`, jsonArray(unjournalled))
		if len(culprits) > 0 {
			t.Errorf("these change rows that no statement names: %q", culprits)
		}
		return err
	}))
}
