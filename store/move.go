package store

import (
	"cmp"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"slipway/internal/fault"
	"slipway/internal/safefile"
	"slipway/store/internal/device"
)

// Reopen opens the same path afresh, after a problem.
func (s *Store) Reopen() error {
	return s.alone(func() error { return s.reattach(s.path) })
}

// SwitchTo opens another file, which both programs use from then on. If that fails, the present one stays.
func (s *Store) SwitchTo(path string, mustExist bool) error {
	if backupName.MatchString(filepath.Base(path)) {
		return fault.Invalid.New("%s is a backup, and working in it would change it. Restore it instead.", "%s 是备份，直接使用会改动它。请改用恢复。", path)
	}
	other, err := open(path, Options{Verify: true, MustExist: mustExist}, s.scripts)
	if err != nil {
		return err
	}
	if err := cmp.Or(other.Close(), remember(path, func(*device.Settings) {})); err != nil {
		return err
	}
	return s.alone(func() error { return s.reattach(path) })
}

// MoveTo moves the file, unless another program has it open. Both programs use it there from then on.
// Its backups stay where they are.
func (s *Store) MoveTo(target string) error {
	if _, err := os.Lstat(target); err == nil || exists(target+"-wal") {
		return fault.Conflict.New("%s already exists. Choose another name or folder.", "%s 已存在，请换一个名称或文件夹。", target)
	}
	return s.alone(func() error {
		if err := cmp.Or(s.release(errClosed), s.problem); !errors.Is(err, errClosed) {
			return err
		}
		source := s.path
		err := briefly(source, "mode=rw&_pragma=locking_mode(EXCLUSIVE)", func(db *sql.DB) error { return moveExclusively(db, source, target) })
		if err != nil {
			return cmp.Or(err, s.attach(source, true))
		}
		// Windows removes only a file that is closed.
		leftOver := os.Remove(source)
		if errors.Is(leftOver, fs.ErrNotExist) {
			leftOver = nil
		} else if leftOver != nil {
			leftOver = fault.Storage.New("The file was moved, but its old copy at %s could not be removed.", "文件已移动，但无法删除位于 %s 的旧文件。", source)
		}
		return cmp.Or(s.attach(target, true), leftOver)
	})
}

// moveExclusively relies on each program holding a shared lock for as long as it has a WAL file open.
func moveExclusively(db *sql.DB, source, target string) error {
	_, err := db.Exec(`PRAGMA busy_timeout = 300; BEGIN EXCLUSIVE; COMMIT; PRAGMA journal_mode = DELETE`)
	if resultCode(err) == sqlite3.SQLITE_BUSY {
		return fault.Conflict.New("Another program has %s open. Close it, and try again.", "另一个程序正在使用 %s，请关闭它后重试。", source)
	} else if err != nil {
		return explain(err, source)
	}
	backups, _, err := backupFolders(source)
	if err != nil {
		return err
	}
	err = safefile.Replace(target, func(draft string) error { return cmp.Or(vacuumInto(db, source, draft), verifyCopy(draft, source)) })
	if err != nil {
		return explain(err, target)
	}
	err = remember(target, func(settings *device.Settings) {
		delete(settings.Backups, resolved(source))
		settings.Backups[resolved(target)] = backups
	})
	if err != nil {
		_ = os.Remove(target) // The original is still in place.
		return err
	}
	_ = os.Remove(source) // While it is locked, where the system allows that. So no program can write to it meanwhile.
	return nil
}
