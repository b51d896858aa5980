package store

import (
	"cmp"
	"os"
	"path/filepath"

	"slipway/store/internal/device"
	"slipway/store/internal/volume"
)

// Location is where a data file is, and why there.
type Location struct {
	Path string
	// Pinned is true if --db or SLIPWAY_DB names it. Then no other file is remembered in its place.
	Pinned bool
	// Expected is true if the user moved or opened it, or it has backups. Then it must exist: its drive may just be unplugged.
	Expected bool
}

// Locate finds the file to open: the one chosen, else the one that SLIPWAY_DB names, else the one that this
// computer remembers, else the usual one.
func Locate(chosen string) (location Location, err error) {
	if path := cmp.Or(chosen, os.Getenv("SLIPWAY_DB")); path != "" {
		location.Path, err = filepath.Abs(path)
		location.Pinned = true
		return location, err
	}
	settings, err := device.Load()
	if err != nil || settings.File != "" {
		return Location{Path: settings.File, Expected: true}, err
	}
	location.Path, err = UsualPath()
	location.Expected = !exists(location.Path) && len(backupsOf(location.Path)) > 0
	return location, err
}

// UsualPath is slipway.db in the user's data folder, which it creates.
func UsualPath() (string, error) {
	folder, err := device.Folder()
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "slipway.db")
	return path, explain(os.MkdirAll(folder, 0o700), path)
}

// remember makes both programs open a file from now on.
func remember(path string, also func(*device.Settings)) error {
	usual, err := UsualPath()
	if err != nil {
		return err
	}
	return device.Change(func(settings *device.Settings) {
		if settings.File = path; path == usual {
			settings.File = ""
		}
		also(settings)
	})
}

// Risk is "network", or the name of the service that syncs a folder, if a live file is not safe there.
func Risk(folder string) string { return volume.Risk(folder) }
