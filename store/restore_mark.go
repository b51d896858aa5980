package store

import (
	"errors"
	"slices"
	"time"

	"slipway/internal/fault"
)

// A restore brings the backup's own undo steps with it, and the user has long forgotten those. So it ends the journal
// with a mark, at which undo stops: a step with no changes, whose coalescing key names the backup that leads back.
const (
	restoreOrigin = `'restore'`
	// restoreTurn is the turn of the mark, or 0.
	restoreTurn = `(SELECT coalesce(max(turn), 0) FROM steps WHERE origin = ` + restoreOrigin + `)`
)

// markRestore also drops the undone steps, as any new action does.
func (tx *Tx) markRestore(now time.Time, wayBack string) error {
	return tx.execEach([]string{
		`DELETE FROM steps WHERE undone_by != '' OR origin = ` + restoreOrigin,
		`DELETE FROM changes WHERE step NOT IN (SELECT id FROM steps)`,
		`INSERT INTO steps (turn, at, origin, spell, label_en, label_zh)
			VALUES (` + nextTurn + `, ?1, ` + restoreOrigin + `, ?2, 'Restored a backup', '已恢复备份')`,
	}, Time(now), wayBack)
}

var errRestoredSince = fault.Conflict.New(
	"Undo stops at a restore. The steps before it came with the backup.", "撤销到恢复备份为止。更早的步骤来自那份备份。")

// WayBack returns the backup from before a restore, if that restore is what keeps a step from being undone.
// Otherwise, or if that backup is gone, its name is "".
func (s *Store) WayBack(origin string, pick Pick) (Backup, error) {
	var name string
	err := s.Read(func(tx *Tx) (err error) {
		tx.action.Origin = origin
		if _, err := tx.pickStep(pick, true); !errors.Is(err, errRestoredSince) {
			return nil // Undo itself tells of anything else.
		}
		name, err = queryValue[string](tx, `SELECT spell FROM steps WHERE origin = `+restoreOrigin)
		return err
	})
	backups := s.Backups()
	if i := slices.IndexFunc(backups, func(b Backup) bool { return b.Name == name }); i >= 0 {
		return backups[i], err
	}
	return Backup{}, err
}
