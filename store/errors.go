package store

import (
	"errors"
	"io/fs"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"slipway/internal/fault"
)

// explain turns a failure of the disk or of SQLite into a message that says what to do.
func explain(err error, path string) error {
	code := resultCode(err)
	folder := filepath.Dir(path)
	switch {
	case code == sqlite3.SQLITE_NOTADB:
		return errForeign(path)
	case code == sqlite3.SQLITE_CORRUPT:
		return errDamaged(path)
	case code == sqlite3.SQLITE_BUSY, code == sqlite3.SQLITE_LOCKED:
		return fault.Storage.New(
			"Another program has locked %s. Nothing was changed; try again in a moment.",
			"%s 正被另一个程序锁定。未做任何更改，请稍后重试。", path)
	case code == sqlite3.SQLITE_FULL:
		return fault.Storage.New(
			"The disk that holds %s is full. Nothing was changed; free some space and try again.",
			"%s 所在的磁盘已满。未做任何更改，请释放空间后重试。", path)
	case code == sqlite3.SQLITE_CANTOPEN && !exists(folder):
		return fault.Storage.New("The folder %s does not exist.", "文件夹 %s 不存在。", folder)
	case code == sqlite3.SQLITE_CANTOPEN, code == sqlite3.SQLITE_READONLY, errors.Is(err, fs.ErrPermission):
		return fault.Storage.New(
			"Slipway can't write to %s: the file or its folder is read-only. Allow writing there.",
			"Slipway 无法写入 %s：文件或所在文件夹是只读的。请开放写入权限。", path)
	}
	return err
}

func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff // The low byte of an extended code is its primary code.
	}
	return sqlite3.SQLITE_OK
}

func errForeign(path string) error {
	return fault.Storage.New(
		"%s is not a Slipway file. It was left as it is.",
		"%s 不是 Slipway 文件，未对它做任何改动。", path)
}

func errDamaged(path string) error {
	return fault.Storage.New(
		"%s is damaged. It was left as it is; replace it with a backup copy.",
		"%s 已损坏，未对它做任何改动。请用备份副本替换它。", path)
}

func errNewer(path string) error {
	return fault.Storage.New(
		"%s was saved by a newer version of Slipway. It was left as it is; update Slipway to open it.",
		"%s 由更新版本的 Slipway 保存，未对它做任何改动。请升级 Slipway 后再打开。", path)
}
