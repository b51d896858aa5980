package store

import (
	"cmp"
	"errors"

	"slipway/internal/fault"
)

// Pick chooses the step to undo or redo. The zero value picks the latest, whichever program made it.
type Pick struct {
	// Step names one step.
	Step int
	// Own keeps to the steps that this origin did (to undo) or undid (to redo).
	Own bool
	// Skip drops a step that is in conflict from the journal, and changes no data.
	Skip bool
}

// Undo takes a step back. It returns a conflict if what the step changed has changed since,
// or if taking it back would break a rule.
func (s *Store) Undo(action Action, pick Pick) (Step, error) {
	return s.turn(action, pick, true)
}

// Redo repeats an undone step, on the same terms as Undo.
func (s *Store) Redo(action Action, pick Pick) (Step, error) {
	return s.turn(action, pick, false)
}

func (s *Store) turn(action Action, pick Pick, undo bool) (step Step, err error) {
	err = s.write(action, func(tx *Tx) error {
		if step, err = tx.pickStep(pick, undo); pick.Skip && errors.Is(err, errRestoredSince) {
			return tx.forgetStep(step.ID)
		} else if err != nil {
			return err
		}
		if pick.Skip {
			return tx.skip(step)
		}
		if err := tx.reverseSafely(step.ID); errors.Is(err, errChangedSince) {
			return errConflict(step, undo)
		} else if err != nil {
			return err
		}
		return tx.markTurned(step.ID, undo)
	})
	if err != nil {
		return Step{}, err
	}
	s.watcher.announce()
	return step, nil
}

// pickStep returns the mark of a restore, with errRestoredSince, in place of any step before it.
func (tx *Tx) pickStep(pick Pick, undo bool) (Step, error) {
	type picked struct {
		Step
		isMark bool
	}
	steps, err := queryRows(tx, func(s *picked) []any { return []any{&s.ID, &s.Label.EN, &s.Label.ZH, &s.isMark} },
		`SELECT id, label_en, label_zh, origin = `+restoreOrigin+` FROM steps WHERE (undone_by = '') = ?1 AND (
			?2 IN (0, id) AND (NOT ?3 OR ?4 = iif(?1, origin, undone_by)) OR origin = `+restoreOrigin+` AND ?2 < id)
		ORDER BY turn DESC LIMIT 1`, undo, pick.Step, pick.Own, tx.action.Origin)
	switch {
	case err != nil:
		return Step{}, err
	case len(steps) > 0 && steps[0].isMark:
		return steps[0].Step, errRestoredSince
	case len(steps) > 0:
		return steps[0].Step, nil
	case undo:
		return Step{}, fault.NotFound.New("There is nothing to undo.", "没有可撤销的操作。")
	}
	return Step{}, fault.NotFound.New("There is nothing to redo.", "没有可重做的操作。")
}

// skip tries the step first, so that one that could be reversed is never dropped.
func (tx *Tx) skip(step Step) error {
	if err := tx.exec(`SAVEPOINT trial`); err != nil {
		return err
	}
	if err := tx.reverseSafely(step.ID); !errors.Is(err, errChangedSince) {
		return cmp.Or(err, fault.Invalid.New("Nothing is in the way of this step, so it was kept: %s", "这一步没有冲突，因此未跳过：%s", step.Label))
	}
	if err := tx.rollBackTo("trial"); err != nil {
		return err
	}
	return tx.forgetStep(step.ID)
}

func (tx *Tx) reverseSafely(step int) error {
	// The journal keeps no values for an inserted row, so later steps tell whether it has changed.
	edited, err := queryValue[bool](tx, `SELECT EXISTS (
		SELECT 1 FROM steps later CROSS JOIN changes ON changes.step = later.id
		WHERE later.undone_by = '' AND later.id > ?1 AND later.turn > (SELECT turn FROM steps WHERE id = ?1)
			AND (tbl, row) IN (SELECT tbl, row FROM changes WHERE step = ?1 AND old IS NULL))`, step)
	if err != nil {
		return err
	}
	if edited {
		return errChangedSince
	}
	if err := tx.reverse(step); err != nil {
		return err
	}
	broken, err := tx.ruleBrokenBy(step)
	if err == nil && broken.EN != "" {
		return errChangedSince
	}
	return err
}

func (tx *Tx) markTurned(step int, undo bool) error {
	undoneBy := ""
	if undo {
		undoneBy = tx.action.Origin
	}
	err := tx.execEach([]string{
		`UPDATE steps SET turn = ` + nextTurn + `, undone_by = ?2, spell = '' WHERE id = ?1`,
		`DELETE FROM history WHERE step = ?1`,
	}, step, undoneBy)
	if err != nil {
		return err
	}
	if _, err := tx.measureStep(step); err != nil {
		return err
	}
	if undo {
		return tx.showRetracted(step)
	}
	return tx.recordHistory(step)
}

func errConflict(step Step, undo bool) error {
	if undo {
		return fault.Conflict.New(
			"This can't be undone, because a later change depends on it: %s",
			"之后的更改与这一步有关，无法撤销：%s", step.Label)
	}
	return fault.Conflict.New(
		"This can't be redone, because a later change is in the way: %s",
		"之后的更改与这一步冲突，无法重做：%s", step.Label)
}
