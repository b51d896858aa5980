// Package userfile reads and replaces files that the user names, and says in words what went wrong.
package userfile

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"os"

	"slipway/app/internal/textfile"
	"slipway/internal/fault"
	"slipway/internal/safefile"
)

// SQLiteSignature is how every database file starts.
const SQLiteSignature = "SQLite format 3\x00"

// Read opens a file for a reader, and says in words why it can't be opened.
func Read[T any](path string, read func(io.Reader) (T, error)) (result T, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return result, fault.NotFound.New("There is no file at %s.", "文件 %s 不存在。", path)
	}
	if err == nil {
		defer file.Close()
		result, err = read(file)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return result, fault.Invalid.New("%s can't be read: %v.", "无法读取 %s：%v。", path, failure.Err)
	}
	return result, err
}

// Peek returns the start of a file, and its size.
func Peek(path string, length int) (start []byte, size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, 0, err
	}
	start, err = io.ReadAll(io.LimitReader(file, int64(length)))
	return start, info.Size(), err
}

// FromBase64 decodes the bytes that a page sends.
func FromBase64(text string) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return nil, fault.Invalid.New("The file's data is not base64.", "文件数据不是 base64 编码。")
	}
	return data, nil
}

// Decode turns bytes into text, unless they are a database.
func Decode(data []byte, encoding string) (string, error) {
	if bytes.HasPrefix(data, []byte(SQLiteSignature)) {
		return "", ErrDatabase
	}
	return textfile.Decode(data, encoding)
}

// CantWrite explains a failure, if there is one.
func CantWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Storage.New("%s can't be written: %v.", "无法写入 %s：%v。", path, cmp.Or(errors.Unwrap(err), err))
}

// Replace writes a file whole or not at all.
func Replace(path string, data []byte) error { return ReplaceWith(path, writing(data)) }

// ReplaceWith is Replace for a content that is too large to hold.
func ReplaceWith(path string, write func(io.Writer) error) error {
	if present, err := os.Stat(path); err == nil && !present.Mode().IsRegular() {
		return fill(path, write) // A pipe or a device must not be replaced.
	}
	draft, err := draftWith(path, write)
	if err != nil {
		return err
	}
	defer safefile.Discard(draft.Path)
	return draft.Commit()
}

const newFileMode fs.FileMode = 0o644

// Draft prepares a file's successor, with the same permissions.
func Draft(path string, data []byte) (safefile.Draft, error) { return draftWith(path, writing(data)) }

func draftWith(path string, write func(io.Writer) error) (safefile.Draft, error) {
	mode := newFileMode
	if present, err := os.Stat(path); err == nil {
		if mode = present.Mode().Perm(); mode&0o222 == 0 {
			return safefile.Draft{}, fs.ErrPermission // Renaming would replace even a read-only file.
		}
	}
	return safefile.Prepare(path, func(draft string) error { return cmp.Or(fill(draft, write), os.Chmod(draft, mode)) })
}

func writing(data []byte) func(io.Writer) error {
	return func(file io.Writer) error {
		_, err := file.Write(data)
		return err
	}
}

func fill(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}

// ErrDatabase refuses a database where a document or a table is wanted.
var ErrDatabase = fault.Invalid.New(
	"This is a database. If it is Slipway's, restore it instead, in Settings or with “slipway restore”. From Tideline, import a JSON backup.",
	"这是数据库文件。如果来自 Slipway，请在设置中恢复，或使用“slipway restore”；如果来自 Tideline，请导入其 JSON 备份。")
