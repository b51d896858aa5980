// Package volume tells whether a folder is one in which a live SQLite file is at risk.
package volume

import (
	"os"
	"path/filepath"

	"slipway/internal/lazy"
)

// Network is the risk of a folder on another computer.
const Network = "network"

// Each service's folder, as it is named on Windows, macOS or Linux.
var services = []struct {
	name   string
	folder lazy.Regexp
}{
	{"Dropbox", lazy.MustCompile(`^Dropbox($|[ (-])`)},
	{"OneDrive", lazy.MustCompile(`^OneDrive($|[ -])`)},
	{"iCloud", lazy.MustCompile(`^(Mobile Documents|iCloud ?Drive)$`)},
	{"Google Drive", lazy.MustCompile(`^(Google ?Drive($|-)|My Drive$|我的云端硬盘$)`)},
	{"Box", lazy.MustCompile(`^Box(-Box| Sync)$`)},
	{"Nextcloud", lazy.MustCompile(`^(Nextcloud|ownCloud)($|-)`)},
	{"Synology Drive", lazy.MustCompile(`^SynologyDrive($|-)`)},
	{"坚果云", lazy.MustCompile(`^(Nutstore( Files)?|我的坚果云)$`)},
	{"百度网盘", lazy.MustCompile(`^(BaiduSyncdisk|百度网盘同步空间)$`)},
}

// Risk returns Network, the name of the service that syncs the folder, or "".
func Risk(folder string) string {
	if linked, err := filepath.EvalSymlinks(folder); err == nil {
		folder = linked
	}
	for above := folder; above != filepath.Dir(above); above = filepath.Dir(above) {
		for _, service := range services {
			if service.folder.MatchString(filepath.Base(above)) {
				return service.name
			}
		}
		if _, err := os.Stat(filepath.Join(above, ".stfolder")); err == nil {
			return "Syncthing"
		}
	}
	if isRemote(folder) {
		return Network
	}
	return ""
}
