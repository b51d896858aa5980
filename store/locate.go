package store

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// Locate returns the absolute path of the file to open: the one chosen, else the one that SLIPWAY_DB
// names, else slipway.db in the user's data folder, which it creates.
func Locate(chosen string) (string, error) {
	if path := cmp.Or(chosen, os.Getenv("SLIPWAY_DB")); path != "" {
		return filepath.Abs(path)
	}
	folder, err := dataFolder()
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "slipway.db")
	return path, explain(os.MkdirAll(folder, 0o700), path)
}

func dataFolder() (string, error) {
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
