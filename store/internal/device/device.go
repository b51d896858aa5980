// Package device keeps the little that can't be in the data file: where that file is, and where its backups are.
package device

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"slipway/internal/fault"
	"slipway/internal/safefile"
)

// Settings are those of this computer.
type Settings struct {
	// File is "" for the usual one.
	File string `json:"file,omitempty"`
	// Backups has the folder of each data file for which one was chosen.
	Backups map[string]string `json:"backups,omitempty"`
}

// Folder is Slipway's own folder for this user. It may not exist yet.
func Folder() (string, error) {
	if home := os.Getenv("SLIPWAY_HOME"); home != "" {
		return filepath.Abs(home)
	}
	switch runtime.GOOS {
	case "windows":
		// This is %LocalAppData%. The roaming folder can be on a network share, where WAL is unsafe.
		local, err := os.UserCacheDir()
		return filepath.Join(local, "Slipway"), err
	case "darwin":
		support, err := os.UserConfigDir()
		return filepath.Join(support, "Slipway"), err
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return filepath.Join(data, "slipway"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "slipway"), err
}

func settingsPath() (string, error) {
	folder, err := Folder()
	return filepath.Join(folder, "device.json"), err
}

// Load returns the settings. Their map is never nil.
func Load() (Settings, error) {
	settings := Settings{Backups: map[string]string{}}
	path, err := settingsPath()
	if err != nil {
		return settings, err
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return settings, nil
	}
	if err == nil {
		err = json.Unmarshal(text, &settings)
	}
	if err != nil || settings.Backups == nil {
		return Settings{Backups: map[string]string{}}, fault.Storage.New(
			"%s, which says where your data is, can't be read. Correct it, or delete it and open your file again.",
			"无法读取记录数据位置的 %s。请修正它，或删除后重新打开你的文件。", path)
	}
	return settings, nil
}

// Change edits the settings and stores them.
func Change(edit func(*Settings)) error {
	settings, err := Load()
	if err != nil {
		return err
	}
	edit(&settings)
	path, _ := settingsPath()                         // Load has found it.
	text, _ := json.MarshalIndent(settings, "", "  ") // Strings always encode.
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return safefile.Replace(path, func(draft string) error { return os.WriteFile(draft, text, 0o600) })
}
