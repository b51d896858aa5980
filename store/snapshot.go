package store

import (
	"database/sql"
	"os"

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
	if info, err := os.Stat(target); err != nil || info.Size() == 0 && info.Mode().IsRegular() {
		return nil //nolint:nilerr // Writing there will say what is wrong.
	}
	if exists(resolved(target) + "-wal") {
		return fault.Conflict.New("%s is in use as a data file. Choose another name.", "%s 正被用作数据文件，请换一个名称。", target)
	}
	if _, err := inspect(target, false, len(migrations())); err != nil {
		return fault.Conflict.New("%s exists, and is not a backup that this one could replace. Choose another name.",
			"%s 已存在，且不是可被替换的备份。请换一个名称。", target)
	}
	return nil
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
	return snapshot(s.path, target)
}

// snapshot copies a file as it is at one moment. The target appears only once the copy has passed its check.
func snapshot(path, target string) error {
	return explain(safefile.Replace(target, func(draft string) error {
		err := briefly(path, leavingAsItIs(path), func(db *sql.DB) error { return vacuumInto(db, path, draft) })
		if err != nil {
			return err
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
	return briefly(copied, "immutable=1&mode=ro", func(db *sql.DB) error { return verifyPages(db, original, "integrity_check") })
}
