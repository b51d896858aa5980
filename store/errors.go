package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"slipway/internal/fault"
	"slipway/internal/say"
)

const windowsDiskFull = syscall.Errno(112)

// explain also notes damage, after which the file is not written to again.
func (s *Store) explain(err error) error {
	if err = explain(err, s.path); IsDamage(err) {
		s.damage.Store(&err)
	}
	return err
}

// explain turns a failure of the disk or of SQLite into a message that says what to do.
func explain(err error, path string) error {
	code := resultCode(err)
	folder := filepath.Dir(path)
	ofPath, isOfPath := errors.AsType[*fs.PathError](err)
	switch {
	case code == sqlite3.SQLITE_NOTADB:
		return errUnrecognisable(path)
	case code == sqlite3.SQLITE_CORRUPT:
		return errUnreadable(path)
	case code == sqlite3.SQLITE_BUSY, code == sqlite3.SQLITE_LOCKED:
		return fault.Storage.New(
			"Another program has locked %s. Nothing was changed; try again in a moment.",
			"%s 正被另一个程序锁定。未做任何更改，请稍后重试。", path)
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull):
		return fault.Storage.New(
			"The disk that holds %s is full. Nothing was changed; free some space and try again.",
			"%s 所在的磁盘已满。未做任何更改，请释放空间后重试。", path)
	case code == sqlite3.SQLITE_IOERR:
		return fault.Storage.New(
			"The disk that holds %s could not be read or written; it may be full or unplugged. Nothing was changed. (%v)",
			"无法读写 %s 所在的磁盘，它可能已满或已断开。未做任何更改。（%v）", path, err)
	case errors.Is(err, syscall.ENAMETOOLONG):
		return fault.Storage.New("The path %s is too long. Choose a shorter one.", "路径 %s 过长，请换一个较短的。", path)
	case (code == sqlite3.SQLITE_CANTOPEN || isOfPath) && fileOnTheWayTo(path) != "":
		return fault.Storage.New("%s is a file, not a folder.", "%s 是文件，不是文件夹。", fileOnTheWayTo(path))
	case (code == sqlite3.SQLITE_CANTOPEN || errors.Is(err, fs.ErrNotExist)) && !exists(folder):
		return fault.Storage.New("The folder %s does not exist.", "文件夹 %s 不存在。", folder)
	case code == sqlite3.SQLITE_CANTOPEN, code == sqlite3.SQLITE_READONLY, errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fault.Storage.New(
			"Slipway can't write to %s: the file or its folder is read-only. Allow writing there.",
			"Slipway 无法写入 %s：文件或所在文件夹是只读的。请开放写入权限。", path)
	case isOfPath:
		return fault.Storage.New("The system lets Slipway keep no files in %s (%v). Choose another folder.",
			"系统不允许 Slipway 在 %s 中存放文件（%v）。请换一个文件夹。", folder, ofPath.Err)
	}
	return err
}

// fileOnTheWayTo returns what is in the place of one of a path's folders, or "".
func fileOnTheWayTo(path string) string {
	for folder := filepath.Dir(path); folder != path; path, folder = folder, filepath.Dir(folder) {
		if info, err := os.Stat(folder); err == nil && !info.IsDir() {
			return folder
		}
	}
	return ""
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

// damage is a failure that restoring a backup would mend.
type damage struct{ error }

func (d damage) Unwrap() error { return d.error }

// IsDamage reports whether an error says that the file is damaged or gone.
func IsDamage(err error) bool {
	_, found := errors.AsType[damage](err)
	return found
}

func errDamaged(path string, how say.Text) error {
	return damage{fault.Storage.New("%s is damaged: %s. It was left as it is.", "%s 已损坏：%s。未对它做任何改动。", path, how)}
}

func errUnreadable(path string) error {
	return errDamaged(path, say.New("part of it is missing or can't be read", "部分内容缺失或无法读取"))
}

func errUnrecognisable(path string) error {
	return damage{fault.Storage.New(
		"%s is not a Slipway file, or its start is damaged. It was left as it is.",
		"%s 不是 Slipway 文件，或其开头已损坏。未对它做任何改动。", path)}
}

func errMissing(path string) error {
	return damage{fault.NotFound.New(
		"%s is not there. It may have been moved or deleted, or be on a drive that is not connected.",
		"找不到 %s。它可能已被移动或删除，或所在的磁盘未连接。", path)}
}

func errRemoved(path string) error {
	return fault.Storage.New(
		"%s was moved or deleted while Slipway had it open, so Slipway has stopped writing.",
		"%s 在 Slipway 打开期间被移动或删除，Slipway 已停止写入。", path)
}

func errReplaced(path string) error {
	return fault.Storage.New(
		"%s was replaced while Slipway had it open, so Slipway has stopped writing. Open it again to see what it now holds.",
		"%s 在 Slipway 打开期间被替换，Slipway 已停止写入。请重新打开以查看它现在的内容。", path)
}

var errClosed = fault.Storage.New("The data file has been closed.", "数据文件已关闭。")

func errNewer(path string) error {
	return fault.Storage.New(
		"%s was saved by a newer version of Slipway. It was left as it is; update Slipway to open it.",
		"%s 由更新版本的 Slipway 保存，未对它做任何改动。请升级 Slipway 后再打开。", path)
}
