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
	return overwrite(path, text)
}

func overwrite(path, text string) error {
	if err := replaceFile(path, text); err != nil {
		return fault.Storage.New("%s can't be written: %v.", "无法写入 %s：%v。", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func replaceFile(path, text string) error {
	mode := fs.FileMode(0o644)
	if present, err := os.Stat(path); err == nil && !present.Mode().IsRegular() {
		return os.WriteFile(path, []byte(text), mode) // A pipe or a device must not be replaced.
	} else if err == nil {
		if mode = present.Mode().Perm(); mode&0o222 == 0 {
			return fs.ErrPermission // Renaming would replace even a read-only file.
		}
	}
	return safefile.Replace(path, func(draft string) error {
		return cmp.Or(os.WriteFile(draft, []byte(text), mode), os.Chmod(draft, mode))
	})
}
