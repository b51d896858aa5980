package volume

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// The root is a drive letter or a share, as in \\server\share.
func isRemote(folder string) bool {
	root, err := windows.UTF16PtrFromString(filepath.VolumeName(folder) + `\`)
	return err == nil && windows.GetDriveType(root) == windows.DRIVE_REMOTE
}
