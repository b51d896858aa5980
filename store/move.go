package store

import (
	"cmp"
	"database/sql"
	"os"
	"path/filepath"
	"runtime"

	sqlite3 "modernc.org/sqlite/lib"

	"slipway/internal/fault"
	"slipway/internal/safefile"
	"slipway/store/internal/device"
)

// Reopen opens the same path afresh, after a problem.
func (s *Store) Reopen() error {
	return s.exclusively(func() error { return s.reattach(s.path) })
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
	if err := other.Close(); err != nil {
		return err
	}
	if err := remember(path, func(*device.Settings) {}); err != nil {
		return err
	}
	return s.exclusively(func() error { return s.reattach(path) })
}

// MoveTo moves the file, unless another program has it open. Both programs use it there from then on.
// Its backups stay its own.
func (s *Store) MoveTo(target string) error {
	if _, err := os.Lstat(target); err == nil || exists(target+"-wal") {
		return fault.Conflict.New("%s already exists. Choose another name or folder.", "%s 已存在，请换一个名称或文件夹。", target)
	}
	return s.exclusively(func() error {
		if err := cmp.Or(s.problem, s.unwritable); err != nil {
			return err
		}
		source := s.path
		err := s.release(errClosed)
		if err == nil {
			err = withConnection(source, "mode=rw&_pragma=locking_mode(EXCLUSIVE)", func(db *sql.DB) error { return moveExclusively(db, source, target) })
		}
		if err != nil {
			_ = s.attach(source, true) // The first failure is the one to tell, and the status tells of this one.
			return err
		}
		if runtime.GOOS == "windows" && os.Remove(source) != nil { // It removes only a file that is closed.
			err = fault.Storage.New("The file was moved, but its old copy at %s could not be removed.", "文件已移动，但无法删除位于 %s 的旧文件。", source)
		}
		if err := s.attach(target, true); err != nil {
			return err
		}
		return err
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
	backups, usual, err := backupFolders(source)
	if err != nil {
		return err
	}
	err = safefile.Replace(target, func(draft string) error {
		if err := vacuumInto(db, source, draft); err != nil {
			return err
		}
		return verifyCopy(draft, source)
	})
	if err != nil {
		return explain(err, target)
	}
	err = remember(target, func(settings *device.Settings) {
		delete(settings.Backups, resolved(source))
		if backups != usual {
			settings.Backups[resolved(target)] = backups
		}
	})
	if err != nil {
		_ = os.Remove(target) // The original is still in place.
		return err
	}
	if _, newUsual, _ := backupFolders(target); os.MkdirAll(newUsual, 0o700) == nil {
		entries, _ := os.ReadDir(usual)
		for _, entry := range entries {
			_ = os.Rename(filepath.Join(usual, entry.Name()), filepath.Join(newUsual, entry.Name())) // Or it stays, as an earlier file's.
		}
	}
	// While it is locked, so that no program can write to it meanwhile. It may have been reached by a link.
	_, _ = os.Remove(resolved(source)), os.Remove(source)
	return nil
}
