package store

import (
	"database/sql"
	"os"
	"path/filepath"

	"slipway/internal/fault"
	"slipway/internal/safefile"
)

// BackUpTo writes a verified snapshot, also while others write. It replaces only an earlier copy, never the live file.
func (s *Store) BackUpTo(target string) error {
	if s.Holds(target) {
		return fault.Invalid.New("%s is the live data file. Choose another name.", "%s 是正在使用的数据文件，请换一个名称。", target)
	}
	if err := requireReplaceable(target); err != nil {
		return err
	}
	return s.snapshot(target)
}

func requireReplaceable(target string) error {
	if exists(resolved(target) + "-wal") {
		return fault.Conflict.New("%s is in use as a data file, or has a -wal file beside it. Choose another name.",
			"%s 正被用作数据文件，或旁边有 -wal 文件。请换一个名称。", target)
	}
	info, err := os.Stat(target)
	if err != nil || info.Size() == 0 && info.Mode().IsRegular() {
		return nil //nolint:nilerr // Writing there will say what is wrong.
	}
	if !info.Mode().IsRegular() || !isBackup(target) {
		return fault.Conflict.New("%s exists, and is not a backup that this one could replace. Choose another name.",
			"%s 已存在，且不是可被替换的备份。请换一个名称。", target)
	}
	return nil
}

// isBackup is false once the file has been written to.
func isBackup(path string) bool {
	stamp, err := stampOnDisk(path)
	return err == nil && stamp < 0
}

func (s *Store) snapshot(target string) error {
	s.writing.Lock()
	err := s.guard()
	s.writing.Unlock()
	if err != nil {
		return err
	}
	s.reading.RLock()
	defer s.reading.RUnlock()
	if s.problem != nil {
		return s.problem
	}
	if s.unwritable != nil {
		return s.explain(snapshot(s.path, target, readUntouched))
	}
	return s.explain(snapshot(s.path, target, readAsItIs))
}

// snapshot copies a file as it is at one moment. The target appears only once the copy has passed its check.
func snapshot(path, target string, lend lender) error {
	safefile.Sweep(filepath.Dir(target))
	return explain(safefile.Replace(target, func(draft string) error {
		err := lend(path, func(db *sql.DB) error { return vacuumInto(db, path, draft) })
		if err != nil {
			return err
		}
		// Its pages lie otherwise than the live file's, so it must not pass for that.
		err = withConnection(draft, "", func(db *sql.DB) error {
			_, err := db.Exec(`UPDATE revision SET stamp = -1 - abs(random() / 2)`)
			return err
		})
		if err != nil {
			return explain(err, target)
		}
		return verifyCopy(draft, path)
	}), target)
}

// vacuumInto blames damage on the source. A full or read-only disk is the target's.
func vacuumInto(db *sql.DB, path, target string) error {
	_, err := db.Exec(`VACUUM INTO ?`, target)
	if damaged := explain(err, path); IsDamage(damaged) {
		return damaged
	}
	return err
}

func verifyCopy(copied, original string) error {
	return withConnection(copied, immutable, func(db *sql.DB) error { return verifyPages(db, original, "integrity_check") })
}
