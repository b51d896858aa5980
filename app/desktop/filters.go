package desktop

import (
	"path/filepath"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// openFilters offers the usual kinds of file, and then all files. On macOS there is no choice of filters: Wails joins
// them in one, and "*" is no extension there, which crashes the dialog. So that one has none, and shows all files.
func openFilters(system string, usual runtime.FileFilter, allFiles string) []runtime.FileFilter {
	if system == "darwin" {
		return nil
	}
	return []runtime.FileFilter{usual, {DisplayName: allFiles, Pattern: "*"}}
}

// saveFilters has the extension of a suggested name, which Windows and macOS then add to a name that lacks it.
func saveFilters(name string) []runtime.FileFilter {
	extension := filepath.Ext(name)
	if len(extension) <= len(".") {
		return nil
	}
	return []runtime.FileFilter{{DisplayName: "*" + extension, Pattern: "*" + extension}}
}
