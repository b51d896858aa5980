// Package safefile writes a file so that it is either whole or as it was, even after a power cut.
package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

const draftPattern = ".slipway-*.part"

// Replace lets fill write an empty file beside the target, and then puts that in the target's place.
// If the target is a link, it is what the link leads to that is replaced.
func Replace(target string, fill func(draft string) error) error {
	draft, err := Prepare(target, fill)
	if err != nil {
		return err
	}
	defer Discard(draft.Path) // It is gone already, unless the rename failed.
	return draft.Commit()
}

// Draft is a whole file on the disk, beside the one that it is to replace.
type Draft struct {
	Path   string
	target string
}

// Prepare is the slow half of Replace. The caller commits the draft, or discards it.
func Prepare(target string, fill func(draft string) error) (Draft, error) {
	if linked, err := filepath.EvalSymlinks(target); err == nil {
		target = linked
	}
	file, err := os.CreateTemp(filepath.Dir(target), draftPattern)
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{file.Name(), target}
	if err = file.Close(); err == nil {
		err = fill(draft.Path)
	}
	if err == nil {
		err = flush(draft.Path, os.O_RDWR)
	}
	if err != nil {
		Discard(draft.Path)
		return Draft{}, err
	}
	draft.flushFolder()
	return draft, nil
}

// Commit puts the draft in its target's place.
func (d Draft) Commit() error {
	if err := os.Rename(d.Path, d.target); err != nil {
		return err
	}
	d.flushFolder()
	return nil
}

func (d Draft) flushFolder() {
	_ = flush(filepath.Dir(d.target), os.O_RDONLY) // Windows can't flush a folder, and needn't.
}

// Discard removes a draft as far as it can, and never a file of another name.
func Discard(path string) {
	if isDraft, _ := filepath.Match(draftPattern, filepath.Base(path)); isDraft {
		_ = os.Remove(path)
	}
}

func flush(path string, mode int) error {
	file, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// Sweep removes the drafts that killed programs left in a folder, as far as it can.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		isDraft, _ := filepath.Match(draftPattern+"*", entry.Name())
		if info, err := entry.Info(); isDraft && err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// Probe returns why no file can be written in a folder, or nil.
func Probe(folder string) error {
	draft, err := os.CreateTemp(folder, draftPattern)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}
