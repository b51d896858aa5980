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
	if linked, err := filepath.EvalSymlinks(target); err == nil {
		target = linked
	}
	draft, err := os.CreateTemp(filepath.Dir(target), draftPattern)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name()) // It is gone already, unless something failed.
	if err := draft.Close(); err != nil {
		return err
	}
	if err := fill(draft.Name()); err != nil {
		return err
	}
	if err := flush(draft.Name(), os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), target); err != nil {
		return err
	}
	_ = flush(filepath.Dir(target), os.O_RDONLY) // Windows can't flush a folder, and needn't.
	return nil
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
