package documents

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"slipway/app/internal/tasks"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
	"slipway/internal/safefile"
	"slipway/internal/say"
	"slipway/store"
)

// linkedEdit is a change to a linked file, and to the text that its next sync compares with.
type linkedEdit struct {
	source store.Source
	file   LinkedFile
	// was has the bytes that the edit was worked out from, and data those to write. With no data, nothing is written.
	was, data []byte
	// base is the document as at the last sync, and next as it will be.
	base, next store.SourceText
}

// editLinked replaces a linked file as planned, unless the file or its document changes meanwhile. It is one undo step.
//
// A rename is no part of a transaction. So a note of it is committed first, from which any program can tell
// whether it took place, should this one fail or be killed.
func editLinked(db *tasks.DB, plan func(*tasks.Tx) (linkedEdit, error)) error {
	if err := RecoverFileWrites(db); err != nil {
		return err
	}
	edit, err := tasks.Read(db, plan)
	if err != nil || edit.data == nil {
		return err
	}
	note, draft, err := beginFileWrite(db, edit)
	if err != nil {
		return err
	}
	replaced := false
	_, err = db.Write(func(tx *tasks.Tx) (say.Text, error) {
		if current, err := endFileWrite(tx, note); err != nil || !current {
			return say.Text{}, cmp.Or(err, errBusy(note.Path))
		}
		label, err := adoptFileWrite(tx, note)
		if err == nil {
			err = edit.replaceWith(draft)
		}
		replaced = err == nil
		return label, err
	})
	switch {
	case err != nil && replaced:
		return fault.Storage.New(
			"%s was written, but the data file could not be updated afterwards; its disk may be full or unplugged. The next sync will still know that Slipway made those changes.",
			"已写入 %s，但随后未能更新数据文件，其所在磁盘可能已满或已断开。下次同步时仍能识别这些改动出自 Slipway。", note.Path)
	case err != nil:
		_ = closeFileWrite(db, note, false) // If this fails too, the draft stays, and shows that nothing was written.
	}
	return err
}

func errBusy(path string) error {
	return fault.Conflict.New("Another action came in between, so nothing was written to %s. Try again.", "其间有其他操作，因此未写入 %s。请重试。", path)
}

// beginFileWrite puts the new bytes on the disk beside the file, and then commits the note.
func beginFileWrite(db *tasks.DB, edit linkedEdit) (store.FileWrite, safefile.Draft, error) {
	path := edit.file.Path
	draft, err := userfile.Draft(path, edit.data)
	if err != nil {
		return store.FileWrite{}, draft, userfile.CantWrite(path, err)
	}
	safefile.Sweep(filepath.Dir(draft.Path))
	note := store.FileWrite{Draft: draft.Path, SourceID: edit.source.ID, Origin: db.Origin, Path: path, Base: digestOf(edit.base), Text: edit.next}
	if stamp := stampOf(path); stamp != stampOf(draft.Path) { // A disk that keeps coarse times may give both the same.
		note.Stamp = stamp
	}
	if err = db.Store.BeginFileWrite(note); err != nil {
		safefile.Discard(draft.Path)
	}
	return note, draft, err
}

// replaceWith looks at the file again at the last moment, as an editor may have saved it while the disk was flushed.
func (edit linkedEdit) replaceWith(draft safefile.Draft) error {
	path := edit.file.Path
	present, err := edit.file.bytes()
	if err != nil {
		return err
	}
	if !bytes.Equal(present, edit.was) {
		return fault.Conflict.New("%s was saved by another program just now, so nothing was written. Sync it first.",
			"%s 刚刚被其他程序保存，因此未写入。请先同步。", path)
	}
	return userfile.CantWrite(path, draft.Commit())
}

// endFileWrite deletes a note. It is current if it was still there, and its document has not been synced since.
func endFileWrite(tx *tasks.Tx, note store.FileWrite) (current bool, err error) {
	if found, err := tx.EndFileWrite(note.Draft); err != nil || !found {
		return false, err
	}
	stored, err := tx.SourceText(note.SourceID)
	return digestOf(stored) == note.Base, err
}

// adoptFileWrite makes the written text the base of the next sync.
func adoptFileWrite(tx *tasks.Tx, note store.FileWrite) (say.Text, error) {
	source, noSource := tx.Source(note.SourceID)
	base, noText := tx.SourceText(note.SourceID)
	if err := cmp.Or(noSource, noText); err != nil {
		return say.Text{}, err
	}
	return say.New("Noted what was written to %s", "已记录写入%s的内容", say.Quote(filepath.Base(note.Path))), adoptText(tx, &source, base, note.Text)
}

// RecoverFileWrites finishes each interrupted write that reached its file, and clears away each that didn't.
func RecoverFileWrites(db *tasks.DB) error {
	notes, err := tasks.Read(db, func(tx *tasks.Tx) ([]store.FileWrite, error) { return tx.FileWrites("") })
	for _, note := range notes {
		if stampOf(note.Path) != "" { // Nothing can be told while its drive is away.
			err = cmp.Or(err, closeFileWrite(db, note, true))
		}
	}
	return err
}

// closeFileWrite removes the draft only after the note, or else the write would seem to have taken place.
func closeFileWrite(db *tasks.DB, note store.FileWrite, mayHaveLanded bool) error {
	_, err := db.Store.Write(store.Action{Origin: note.Origin, At: db.Now()}, func(stored *store.Tx) (say.Text, error) {
		tx := &tasks.Tx{Tx: stored}
		if current, err := endFileWrite(tx, note); err != nil || !current || !mayHaveLanded || !landed(note) {
			return say.Text{}, err
		}
		return adoptFileWrite(tx, note)
	})
	if err == nil {
		safefile.Discard(note.Draft)
	}
	return err
}

// BaseText is the store's SourceText, but counts a write that reached the file and is yet to be recovered.
func BaseText(tx *tasks.Tx, id string) (store.SourceText, error) {
	stored, err := tx.SourceText(id)
	if err != nil {
		return stored, err
	}
	notes, err := tx.FileWrites(id)
	for _, note := range notes {
		if note.Base == digestOf(stored) && landed(note) {
			return note.Text, nil
		}
	}
	return stored, err
}

// landed tells whether the rename took place, however the file was edited since: the draft is gone.
// If the file is untouched as well, someone has only tidied the draft away.
func landed(note store.FileWrite) bool {
	_, err := os.Lstat(note.Draft)
	stamp := stampOf(note.Path)
	return errors.Is(err, fs.ErrNotExist) && stamp != "" && stamp != note.Stamp
}

// stampOf is a file's size and time, or "" if it can't be reached.
func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

func digestOf(text store.SourceText) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, text.Options, text.Items, text.Document)))
}
