package app

import (
	"os"
	"path/filepath"

	"slipway/internal/fault"
	"slipway/store"
)

// Storage is where the data is, and how it is looked after. It can be read even while the file can't.
type Storage struct {
	Path string `json:"path"`
	Size int64  `json:"size"`
	// Risk is "network", or the name of the service that syncs the file's folder; "" if it is safe there.
	Risk string `json:"risk"`
	// Pinned is true if --db or SLIPWAY_DB named the file. It then can't be moved, or swapped for another.
	Pinned bool `json:"pinned"`
	// Usual is true if the file is where Slipway would put it.
	Usual        bool           `json:"usual"`
	BackupFolder string         `json:"backupFolder"`
	FolderChosen bool           `json:"folderChosen"`
	Backups      []store.Backup `json:"backups"`
	// BackupFailure says why the last automatic backup failed, or is nil.
	BackupFailure *fault.Error `json:"backupFailure"`
}

// GetStorage describes the file and its backups.
func (s *Service) GetStorage(None) (storage Storage, err error) {
	path := s.db.Store.Path()
	storage = Storage{
		Path: path, Risk: store.Risk(filepath.Dir(path)), Pinned: s.keeper.pinned, Backups: s.db.Store.Backups(), BackupFailure: s.keeper.failure.Load(),
	}
	if info, err := os.Stat(path); err == nil {
		storage.Size = info.Size()
	}
	if !storage.Pinned {
		usual, _ := store.UsualPath() // If there is no such place, the file is not there.
		storage.Usual = path == usual
	}
	if storage.BackupFolder, storage.FolderChosen, err = s.db.Store.BackupFolder(); err != nil {
		storage.BackupFailure = fault.From(err)
	}
	return storage, nil
}

// Reopen tries the file again, after a problem.
func (s *Service) Reopen(None) (None, error) { return None{}, s.db.Store.Reopen() }

// MoveTo moves the data file to a path or, for "", to the usual place.
func (s *Session) MoveTo(path string) error {
	path, err := s.newHome(path)
	if err != nil {
		return err
	}
	return s.Service.db.Store.MoveTo(path)
}

// SwitchTo opens another data file or, for "", the usual one, which it creates if need be.
func (s *Session) SwitchTo(path string) error {
	located, err := s.newHome(path)
	if err != nil {
		return err
	}
	return s.Service.db.Store.SwitchTo(located, path != "")
}

func (s *Session) newHome(path string) (string, error) {
	if s.Service.keeper.pinned {
		return "", fault.Conflict.New("This file is named by --db or SLIPWAY_DB. Change that instead.", "此文件由 --db 或 SLIPWAY_DB 指定，请改动该设置。")
	}
	if path == "" {
		return store.UsualPath()
	}
	return filepath.Abs(path)
}
