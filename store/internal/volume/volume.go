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
	folder *lazy.Regexp
}{
	{"Dropbox", lazy.Compile(`^Dropbox($|[ (-])`)},
	{"OneDrive", lazy.Compile(`^OneDrive($|[ -])`)},
	{"iCloud", lazy.Compile(`^(Mobile Documents|iCloud ?Drive)$`)},
	{"Google Drive", lazy.Compile(`^(Google ?Drive($|-)|My Drive$|我的云端硬盘$)`)},
	{"Box", lazy.Compile(`^Box(-Box| Sync)$`)},
	{"Nextcloud", lazy.Compile(`^(Nextcloud|ownCloud)($|-)`)},
	{"Synology Drive", lazy.Compile(`^SynologyDrive($|-)`)},
	{"坚果云", lazy.Compile(`^(Nutstore( Files)?|我的坚果云)$`)},
	{"百度网盘", lazy.Compile(`^(BaiduSyncdisk|百度网盘同步空间)$`)},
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
