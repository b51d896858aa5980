package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/internal/safefile"
	"slipway/store/internal/device"
)

// The kinds of backup.
const (
	backupDaily     = "daily"
	backupManual    = "manual"
	backupRestore   = "before-restore"
	backupMigration = "before-upgrade"
	backupEarlier   = "earlier-file"
)

// Backup is a snapshot in a file's backup folder.
type Backup struct {
	Name string `json:"name"`
	// Kind is "daily", "manual", "before-restore", "before-upgrade" or "earlier-file".
	Kind string `json:"kind"`
	// At is when it was made. For a daily one, that is the time of the last change that it holds.
	At   string `json:"at"`
	Size int64  `json:"size"`
	Path string `json:"path"`

	at time.Time
}

const backupTime = "2006-01-02-150405"

var backupName = lazy.MustCompile(`^slipway-(\d{4}-\d\d-\d\d-\d{6})-(daily|manual|before-restore|before-upgrade|earlier-file)\.db$`)

// ownFolder names a folder for one file's backups, so that pruning never touches another file's.
func ownFolder(within, path, computer string) string {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return filepath.Join(within, fmt.Sprintf("%s-%.3x", stem, sha256.Sum256([]byte(computer+resolved(path)))))
}

// backupFolders returns the folder that takes a file's backups, and the usual one. They differ if the user chose one.
func backupFolders(path string) (current, usual string, err error) {
	home, noHome := device.Folder()
	settings, unreadable := device.Load()
	usual = ownFolder(filepath.Join(home, "backups"), path, "")
	return cmp.Or(settings.Backups[resolved(path)], usual), usual, cmp.Or(noHome, unreadable)
}

// BackupFolder is where the file's backups go, and whether the user chose that.
func (s *Store) BackupFolder() (folder string, chosen bool, err error) {
	current, usual, err := backupFolders(s.Path())
	return current, current != usual, err
}

// SetBackupFolder sends backups to a new folder within this one, or for "" to the usual place.
func (s *Store) SetBackupFolder(within string) error {
	path := resolved(s.Path())
	if within == "" {
		return device.Change(func(settings *device.Settings) { delete(settings.Backups, path) })
	}
	within, err := filepath.Abs(within)
	if err != nil {
		return err
	}
	computer, _ := os.Hostname() // Two computers may share the folder. Without a name, the path still tells most apart.
	folder := ownFolder(within, path, computer)
	if err := makeFolder(folder); err != nil {
		return err
	}
	if err := safefile.Probe(folder); err != nil { // Something of that name may have been there already.
		return explain(err, backupPath(folder, backupDaily, time.Now()))
	}
	return device.Change(func(settings *device.Settings) { settings.Backups[path] = folder })
}

// makeFolder makes only the last level, as the ones above may be missing because a drive is unplugged.
func makeFolder(folder string) error {
	if err := os.Mkdir(folder, 0o700); !errors.Is(err, fs.ErrExist) {
		return explain(err, folder)
	}
	return nil
}

// Backups returns the file's backups, newest first.
func (s *Store) Backups() []Backup { return backupsOf(s.Path()) }

// backupsOf lists what it can: a folder that can't be read holds no backup that could be restored.
func backupsOf(path string) []Backup {
	current, usual, _ := backupFolders(path)
	backups := []Backup{}
	for _, folder := range slices.Compact([]string{current, usual}) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			parts := backupName.FindStringSubmatch(entry.Name())
			if parts == nil {
				continue
			}
			at, badTime := time.ParseInLocation(backupTime, parts[1], time.Local)
			if info, err := entry.Info(); err == nil && badTime == nil {
				backups = append(backups, Backup{entry.Name(), parts[2], Time(at), info.Size(), filepath.Join(folder, entry.Name()), at})
			}
		}
	}
	// Of two from the second of a restore, the daily one has the newer data.
	slices.SortStableFunc(backups, func(a, b Backup) int { return cmp.Or(b.at.Compare(a.at), cmp.Compare(b.Kind, a.Kind)) })
	return backups
}

// LatestGoodBackup returns the newest of a file's backups that passes its check, if any does.
func LatestGoodBackup(path string) (Backup, bool) {
	for _, backup := range backupsOf(path) {
		if backup.Size > 0 && verifyCopy(backup.Path, backup.Path) == nil {
			return backup, true
		}
	}
	return Backup{}, false
}

// BackUp adds a manual backup to the file's folder. Those are never pruned.
func (s *Store) BackUp(now time.Time) (Backup, error) {
	defer s.Announce()
	return addBackup(s.Path(), backupManual, now, s.snapshot)
}

// BackUpDay makes sure that there is a daily backup of the last change, unless that was after the given time.
// A later change on that day replaces it, unless work would be lost. It reports whether it made one.
func (s *Store) BackUpDay(changedBefore time.Time) (bool, error) {
	var changed string
	err := s.Read(func(tx *Tx) (err error) {
		changed, err = tx.changedAt()
		return err
	})
	at, never := time.Parse(time.RFC3339, changed)
	if err != nil || never != nil || !at.Before(changedBefore) {
		return false, err
	}
	folder, _, err := backupFolders(s.Path())
	if err != nil || exists(backupPath(folder, backupDaily, at)) {
		return false, err
	}
	defer s.Announce()
	_, err = addBackup(s.Path(), backupDaily, at, s.snapshot)
	return err == nil, err
}

// retireBackups keeps the backups of a file that is gone from being pruned for those of a new one in its place.
func retireBackups(backups ...Backup) error {
	for _, backup := range backups {
		retired := backupPath(filepath.Dir(backup.Path), backupEarlier, backup.at)
		if backup.Kind != backupManual && !exists(retired) {
			if err := os.Rename(backup.Path, retired); err != nil && exists(backup.Path) {
				return err
			}
		}
	}
	return nil
}

func backUpBeforeMigration(path string) error {
	_, err := addBackup(path, backupMigration, time.Now(), func(target string) error { return snapshot(path, target, readAsItIs) })
	return err
}

func backupPath(folder, kind string, at time.Time) string {
	return filepath.Join(folder, "slipway-"+at.Local().Format(backupTime)+"-"+kind+".db")
}

func addBackup(path, kind string, at time.Time, write func(target string) error) (Backup, error) {
	folder, usual, err := backupFolders(path)
	if err != nil {
		return Backup{}, err
	}
	// An unplugged drive must not stand in the way of a restore or an upgrade.
	if folder == usual {
		err = explain(os.MkdirAll(folder, 0o700), folder)
	} else if (kind == backupRestore || kind == backupMigration) && makeFolder(folder) != nil {
		folder, err = usual, explain(os.MkdirAll(usual, 0o700), usual)
	}
	if err == nil {
		err = makeFolder(folder)
	}
	if err != nil {
		return Backup{}, fault.Storage.New("No backup could be made. %s", "无法备份。%s", fault.From(err).Message)
	}
	for kind != backupDaily && exists(backupPath(folder, kind, at)) {
		at = at.Add(time.Second)
	}
	target := backupPath(folder, kind, at)
	if err := write(target); err != nil {
		return Backup{}, err
	}
	return prune(backupsOf(path), target), nil
}

// prune deletes the backups that a new one makes needless, and returns the new one.
func prune(backups []Backup, newPath string) (added Backup) {
	if i := slices.IndexFunc(backups, func(b Backup) bool { return b.Path == newPath }); i >= 0 {
		added = backups[i]
	}
	rivals := []Backup{added} // It has the latest state, even if the clock was set back.
	for _, b := range backups {
		isSameDay := b.Kind == backupDaily && added.Kind == backupDaily && b.at.Format(time.DateOnly) == added.at.Format(time.DateOnly)
		if b.Path != newPath && (isSameDay || filepath.Dir(b.Path) == filepath.Dir(newPath)) {
			rivals = append(rivals, b)
		}
	}
	for _, backup := range expired(rivals, func(b Backup) bool { return holdsMore(b, added) }) {
		_ = os.Remove(backup.Path) // The next backup tries again.
	}
	return added
}
