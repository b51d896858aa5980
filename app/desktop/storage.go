package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/store"
)

// PathRequest asks for one of the system's dialogs.
type PathRequest struct {
	// Kind is "folder", "data" for a .db file, or "backup" for that or a JSON export.
	Kind  string `json:"kind"`
	Title string `json:"title"`
}

// Chosen is a path that the user picked; "" if they cancelled.
type Chosen struct {
	Path string `json:"path"`
	// Risk is as in app.Storage, for keeping the live file there.
	Risk string `json:"risk"`
}

// ChoosePath shows a dialog, and does nothing with what is picked.
func (h *Host) ChoosePath(request PathRequest) (chosen Chosen, err error) {
	options := runtime.OpenDialogOptions{Title: request.Title, CanCreateDirectories: true}
	// Left to itself, GTK starts among recent files, where it accepts no typed folder.
	if home, err := os.UserHomeDir(); err == nil && isFolder(home) {
		options.DefaultDirectory = home
	}
	if request.Kind == "folder" {
		chosen.Path, err = runtime.OpenDirectoryDialog(h.ctx, options)
		chosen.Risk = store.Risk(chosen.Path)
		return chosen, err
	}
	pattern := "*.db"
	if request.Kind == "backup" {
		pattern += ";*.json"
	}
	options.Filters = openFilters(goruntime.GOOS, runtime.FileFilter{DisplayName: pattern, Pattern: pattern}, "*")
	chosen.Path, err = runtime.OpenFileDialog(h.ctx, options)
	chosen.Risk = store.Risk(filepath.Dir(chosen.Path))
	return chosen, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Place is a path from ChoosePath, or "" for the usual place.
type Place struct {
	Path string `json:"path"`
}

// PreviewRestore checks a .db file or a JSON export.
func (h *Host) PreviewRestore(file Place) (app.RestorePreview, error) {
	return h.session.PreviewRestoreOf(file.Path, filepath.Base(file.Path))
}

// MoveData moves the data file into a folder.
func (h *Host) MoveData(folder Place) (app.None, error) {
	if folder.Path == "" {
		return app.None{}, h.session.MoveTo("")
	}
	storage, err := h.service.GetStorage(app.None{})
	if err != nil {
		return app.None{}, err
	}
	return app.None{}, h.session.MoveTo(filepath.Join(folder.Path, filepath.Base(storage.Path)))
}

// OpenData opens another data file.
func (h *Host) OpenData(file Place) (app.None, error) {
	return app.None{}, h.session.SwitchTo(file.Path)
}

// SetBackupFolder sends backups to a folder.
func (h *Host) SetBackupFolder(folder Place) (app.None, error) {
	return app.None{}, h.session.SetBackupFolder(folder.Path)
}

// CopyRequest holds "db" or "json".
type CopyRequest struct {
	Format string `json:"format"`
}

// SaveCopy asks where to write all the data, and reports whether the user went through with it.
func (h *Host) SaveCopy(request CopyRequest) (bool, error) {
	name := h.session.CopyName("." + request.Format)
	path, err := runtime.SaveFileDialog(h.ctx, runtime.SaveDialogOptions{DefaultFilename: name, Filters: saveFilters(name), CanCreateDirectories: true})
	if err != nil || path == "" {
		return false, err
	}
	return true, h.session.SaveCopy(path, request.Format)
}

// RevealRequest says which to show: the backups, or else the data file.
type RevealRequest struct {
	Backups bool `json:"backups"`
}

// Reveal shows the data file, or the backup folder, in the system's file manager.
func (h *Host) Reveal(request RevealRequest) (app.None, error) {
	storage, err := h.service.GetStorage(app.None{})
	if err != nil {
		return app.None{}, err
	}
	path := storage.Path
	if request.Backups {
		path = storage.BackupFolder
	}
	if _, err := os.Stat(path); err != nil {
		return app.None{}, fault.NotFound.New("%s is not there yet.", "%s 尚不存在。", path)
	}
	command := revealCommand(path)
	if err := command.Start(); err != nil {
		return app.None{}, fault.NotFound.New("No file manager could be started (%v).", "无法启动文件管理器（%v）。", err)
	}
	go func() { _ = command.Wait() }() // Explorer's exit status means nothing.
	return app.None{}, nil
}

// The path is absolute, so no program takes it for a flag.
func revealCommand(path string) *exec.Cmd {
	switch {
	case goruntime.GOOS == "windows" && isFolder(path):
		return exec.Command("explorer", path)
	case goruntime.GOOS == "windows":
		return exec.Command("explorer", "/select,", path)
	case goruntime.GOOS == "darwin":
		return exec.Command("open", "-R", path)
	case isFolder(path):
		return exec.Command("xdg-open", path)
	}
	return exec.Command("xdg-open", filepath.Dir(path))
}
