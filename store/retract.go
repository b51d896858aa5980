package store

import (
	"strconv"
	"time"
)

// A step can be marked, so that the action right after it can retract it. That action's step then begins with the
// opposite of the marked one, and the history shows neither that nor the marked step. Both can still be undone in turn.
// The mark is kept as the step's coalescing key, and no request has the same.

func retractedBy(step int) string { return "retracted by " + strconv.Itoa(step) }

// Mark offers the present step to a later Retract.
func (tx *Tx) Mark(mark string) error {
	return tx.exec(`UPDATE steps SET spell = ? WHERE id = (SELECT step FROM recording) AND spell = ''`, mark)
}

// Retract reverses the newest steps, as far back as they have a mark and this program took them within a time.
// It must be the first thing that an action does, and reports whether there were any.
func (tx *Tx) Retract(mark string, within time.Duration) (bool, error) {
	step, err := queryValue[int](tx, `SELECT step FROM recording`)
	if err != nil {
		return false, err
	}
	marked, err := queryValues[int](tx, `SELECT id FROM steps WHERE id != ?1 AND turn > (
			SELECT coalesce(max(turn), 0) FROM steps WHERE id != ?1 AND NOT (spell = ?2 AND origin = ?3 AND at >= ?4))
		ORDER BY turn DESC`, step, mark, tx.action.Origin, Time(tx.action.At.Add(-within)))
	if err != nil {
		return false, err
	}
	for _, id := range marked {
		changes, err := tx.changesOf(id)
		if err != nil {
			return false, err
		}
		if err := tx.applyOpposites(changes); err != nil {
			return false, err
		}
		if err := tx.exec(`UPDATE steps SET spell = ? WHERE id = ?`, retractedBy(step), id); err != nil {
			return false, err
		}
	}
	return len(marked) > 0, nil
}

// hideRetracted drops the history of the steps that one retracted, and returns the last of its changes that reversed them.
func (tx *Tx) hideRetracted(step int) (change int, err error) {
	const retracted = `step IN (SELECT id FROM steps WHERE spell = ?1)`
	if err := tx.exec(`DELETE FROM history WHERE `+retracted, retractedBy(step)); err != nil {
		return 0, err
	}
	return queryValue[int](tx, `SELECT coalesce(max(id), 0) FROM (
		SELECT id FROM changes WHERE step = ?2 ORDER BY id LIMIT (SELECT count(*) FROM changes WHERE `+retracted+`))`, retractedBy(step), step)
}

// showRetracted gives them their history again, once the step that retracted them is undone.
func (tx *Tx) showRetracted(step int) error {
	retracted, err := queryValues[int](tx, `SELECT id FROM steps WHERE spell = ?`, retractedBy(step))
	if err != nil {
		return err
	}
	for _, id := range retracted {
		if err := tx.recordHistory(id); err != nil {
			return err
		}
	}
	return nil
}
