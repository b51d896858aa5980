//go:build window

package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// answerDialog types a path into GTK's file dialog, once that shows.
func (u *user) answerDialog(path string) {
	u.Helper()
	u.see("Cancel")
	u.press("ctrl+l")
	u.seeField()
	u.press("ctrl+a")
	u.paste("UTF8_STRING", path) // Typing would race with the dialog's own completion.
	u.seeTyped(path)
	time.Sleep(500 * time.Millisecond) // The dialog takes up a new path only after a pause, and gives no sign of it.
	u.press("Return")
}

func TestADamagedFileIsOfferedItsLatestBackup(t *testing.T) {
	u := newUser(t)
	u.run(cliProgram, "add", "Sow")
	u.run(cliProgram, "backup")
	path := filepath.Join(u.home, "data", "slipway", "slipway.db")
	if err := os.Truncate(path, 20_000); err != nil {
		t.Fatal(err)
	}
	u.start()
	u.click("Open it again")
	u.see("Restore the backup of *")
	u.press("Tab", "Return")
	u.see("Restore a backup")
	u.click("Restore")
	u.see("Sow")
	if kept, _ := filepath.Glob(path + ".damaged-*"); len(kept) == 0 {
		t.Error("the damaged file is gone")
	}
}

func TestTheFileIsMovedButOnlyItsBackupsGoToASyncedFolder(t *testing.T) {
	u := newUser(t)
	synced, plain := filepath.Join(u.home, "Dropbox"), filepath.Join(u.home, "Plans")
	for _, folder := range []string{synced, plain} {
		if err := os.Mkdir(folder, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	u.run(cliProgram, "add", "Sow")
	u.start()
	u.click("Settings")
	u.scrollDown("Move it…", 4)
	u.click("Move it…")
	u.answerDialog(synced)
	u.click("Send backups there instead")
	u.see("Use the usual folder")
	u.click("Move it…")
	u.answerDialog(plain)
	u.see("Move it back to the usual place")

	u.click("Save a copy…")
	u.answerDialog(filepath.Join(plain, "copy.db"))
	u.waitUntil("the copy", func() bool { _, err := os.Stat(filepath.Join(plain, "copy.db")); return err == nil })
	u.run(cliProgram, "trash", "1")
	u.click("Restore from a file…")
	u.answerDialog(filepath.Join(plain, "copy.db"))
	u.see("Restore a backup")
	u.click("Restore")
	u.waitUntil("the restore", func() bool { return !u.task(1).Trashed })
	if checked, backups := u.run(cliProgram, "check"), u.run(cliProgram, "backup", "--list"); !strings.Contains(checked, plain) || !strings.Contains(backups, synced) {
		t.Errorf("the command line finds\n%s\n%s", checked, backups)
	}
}
