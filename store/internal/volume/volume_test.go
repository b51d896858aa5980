package volume

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSyncedFoldersAreKnownByName(t *testing.T) {
	home := t.TempDir()
	if err := os.MkdirAll(filepath.Join(home, "shared", ".stfolder"), 0o700); err != nil {
		t.Fatal(err)
	}
	for folder, want := range map[string]string{
		"Dropbox (Team)/plans": "Dropbox", "OneDrive - Acme/Documents": "OneDrive", "Library/Mobile Documents/com~apple~CloudDocs": "iCloud",
		"Library/CloudStorage/GoogleDrive-a@example.com": "Google Drive", "我的坚果云": "坚果云", "shared/plans": "Syncthing",
		"Documents": "", "Dropboxes": "", "code/onedrive-client": "",
	} {
		if got := Risk(filepath.Join(home, folder)); got != want {
			t.Errorf("%s: got %q, want %q", folder, got, want)
		}
	}
}
