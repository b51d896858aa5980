package app

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"slipway/internal/fault"
	"slipway/internal/safefile"
)

// SaveFile writes an export whole or not at all, and never over the service's own data.
// It is no method, as a page must not name a path.
func SaveFile(service *Service, path, text string) error {
	if service.store.Holds(path) {
		return fault.Invalid.New("%s is your data file. Choose another name for the export.", "%s 是你的数据文件，请为导出文件另选名称。", path)
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if start, _, _ := peek(path, len(sqliteSignature)); string(start) == sqliteSignature {
			return fault.Conflict.New("%s is a backup, or another database. Choose another name for the export.", "%s 是备份或其他数据库，请为导出文件另选名称。", path)
		}
	}
	return cantWrite(path, replaceFile(path, []byte(text)))
}

// cantWrite explains a failure, if there is one.
func cantWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Storage.New("%s can't be written: %v.", "无法写入 %s：%v。", path, cmp.Or(errors.Unwrap(err), err))
}

func replaceFile(path string, data []byte) error {
	if present, err := os.Stat(path); err == nil && !present.Mode().IsRegular() {
		return os.WriteFile(path, data, newFileMode) // A pipe or a device must not be replaced.
	}
	draft, err := draftFile(path, data)
	if err != nil {
		return err
	}
	defer safefile.Discard(draft.Path)
	return draft.Commit()
}

const newFileMode fs.FileMode = 0o644

// draftFile prepares a file's successor, with the same permissions.
func draftFile(path string, data []byte) (safefile.Draft, error) {
	mode := newFileMode
	if present, err := os.Stat(path); err == nil {
		if mode = present.Mode().Perm(); mode&0o222 == 0 {
			return safefile.Draft{}, fs.ErrPermission // Renaming would replace even a read-only file.
		}
	}
	return safefile.Prepare(path, func(draft string) error {
		return cmp.Or(os.WriteFile(draft, data, mode), os.Chmod(draft, mode))
	})
}
