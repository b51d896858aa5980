package app

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"slipway/internal/fault"
	"slipway/store"
)

func (f *fixture) backups() (names []string) {
	for _, backup := range must(f.GetStorage(None{})).Backups {
		names = append(names, must(time.Parse(time.RFC3339, backup.At)).In(time.Local).Format("Jan 2 15h ")+backup.Kind)
	}
	return names
}

func inMarch(day, hour int) time.Time { return time.Date(2027, 3, day, hour, 0, 0, 0, time.Local) }

func TestADayOnWhichSomethingChangedGetsOneBackup(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.renewBackup()
	f.equal(f.backups(), []string(nil))
	work := func(day, hour int) {
		f.setClock(inMarch(day, hour))
		f.add("Dig")
		f.setClock(inMarch(day, hour+1))
		f.renewBackup()
	}
	work(1, 9)
	work(1, 17)
	work(1, 14) // The clock was set back.
	f.equal(f.backups(), []string{"Mar 1 14h daily"})

	f.setClock(inMarch(2, 9))
	must(f.SetPreferences(Preferences{Theme: "dark"}))
	f.renewBackup()
	work(3, 9)
	f.equal(f.backups(), []string{"Mar 3 09h daily", "Mar 1 14h daily"})

	// The command line backs up only what an earlier day left.
	f.add("Sow")
	f.ok(f.session.BackUpEarlierDay())
	f.equal(f.backups()[0], "Mar 3 09h daily")
	f.setClock(inMarch(4, 9))
	f.ok(f.session.BackUpEarlierDay())
	f.equal(f.backups(), []string{"Mar 3 10h daily", "Mar 1 14h daily"})
}

func TestAChosenFolderTakesTheBackupsAndItsAbsenceIsReported(t *testing.T) {
	t.Parallel()
	f, drive := withGarden(t), filepath.Join(t.TempDir(), "drive")
	f.ok(os.Mkdir(drive, 0o700))
	f.ok(f.session.SetBackupFolder(drive))
	backup := must(f.BackUpNow(None{}))
	f.equal(strings.HasPrefix(backup.Path, drive), true)

	preview := must(f.PreviewRestore(BackupRequest{backup.Name}))
	f.ok(os.RemoveAll(drive))
	f.renewBackup()
	f.equal(strings.Contains(must(f.GetStorage(None{})).BackupFailure.Error(), "does not exist"), true)
	f.equal(must(f.Restore(RestoreRequest{preview.ID})).Backup, must(f.GetStorage(None{})).Backups[0].Name)
}

func TestABackupDuringWritesIsConsistent(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	other := f.commandLine()
	var writing sync.WaitGroup
	writing.Go(func() {
		for n := range 30 {
			must(other.Import(ImportRequest{Board: "Garden", Text: fmt.Sprintf("- Row %d\n  - Dig\n  - Sow\n  - Water\n  - Weed\n", n)}))
		}
	})
	for range 5 {
		target := must(f.session.BackUpTo(t.TempDir()))
		f.equal(must(openFixture(t, target, OriginCLI).session.Check()).Tasks%5, 0)
	}
	writing.Wait()
}

func TestABackupReplacesOnlyAnotherBackup(t *testing.T) {
	t.Parallel()
	f, folder := withGarden(t), t.TempDir()
	link, notes, backup := filepath.Join(folder, "link.db"), filepath.Join(folder, "notes.txt"), filepath.Join(folder, "backup.db")
	f.ok(os.Symlink(f.path, link))
	f.ok(os.WriteFile(notes, []byte("mine"), 0o600))
	for _, own := range []string{f.path, f.path + "-wal", f.path + "-journal", link} {
		f.refuses(fault.Invalid, "live data file", func() error { return errOf(f.session.BackUpTo(own)) })
		f.refuses(fault.Invalid, "your data file", func() error { return f.session.SaveCopy(own, "json") })
	}
	f.refuses(fault.Conflict, "is not a backup", func() error { return errOf(f.session.BackUpTo(notes)) })
	f.refuses(fault.Conflict, "in use", func() error { return errOf(f.session.BackUpTo(withGarden(t).path)) })
	closed := withGarden(t)
	f.ok(closed.session.Close())
	f.refuses(fault.Conflict, "is not a backup", func() error { return errOf(f.session.BackUpTo(closed.path)) })
	f.refuses(fault.Conflict, "another database", func() error { return f.session.SaveCopy(closed.path, "json") })
	f.refuses(fault.Storage, "does not exist", func() error { return errOf(f.session.BackUpTo(filepath.Join(folder, "gone", "a.db"))) })
	must(f.session.BackUpTo(backup))
	f.add("Shed")
	must(f.session.BackUpTo(backup))
	f.equal([]any{must(f.session.PreviewRestoreOf(backup, "")).Contents.Tasks, len(must(os.ReadDir(folder)))}, []any{6, 3})
}

func (f *fixture) status() store.Status {
	updates, cancel := f.session.Watch()
	defer cancel()
	return <-updates
}

func TestADamagedFileIsKeptAndTheLatestGoodBackupTakesItsPlace(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func([]byte) []byte{
		"emptied":   func([]byte) []byte { return []byte{} },
		"cut short": func(data []byte) []byte { return data[:len(data)/2] },
		"header":    func(data []byte) []byte { return append(make([]byte, 100), data[100:]...) },
		"middle": func(data []byte) []byte {
			return slices.Concat(data[:8192], bytes.Repeat([]byte{0xff}, 40960), data[49152:])
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := withGarden(t)
			good := must(f.BackUpNow(None{}))
			f.ok(os.Truncate(must(f.BackUpNow(None{})).Path, 5000))
			f.ok(f.session.Close())
			spoilt := spoil(must(os.ReadFile(f.path)))
			f.ok(os.WriteFile(f.path, spoilt, 0o600))
			f.equal(strings.Contains(OfferBackup(errOf(Open(Config{Path: f.path, Verify: true})), f.path).Error(), good.Path), true)

			f.session = must(Open(Config{Path: f.path, Origin: OriginWindow, Verify: true, Lenient: true}))
			f.Service = f.session.Service
			defer f.session.Close()
			f.equal(strings.Contains(f.status().Problem.Error(), "damaged"), true)
			f.equal(fault.Storage.Has(errOf(f.CreateBoard(CreateBoardRequest{Name: "Yard"}))), true)
			preview := must(f.PreviewRestore(BackupRequest{must(f.GetLatestGoodBackup(None{})).Name}))
			aside := must(f.Restore(RestoreRequest{preview.ID}))
			f.equal([]any{f.found("is:top"), f.status().Problem == nil, must(os.ReadFile(aside.Path))}, []any{"Beds Pond", true, spoilt})
		})
	}
}

func TestRestoringAnOlderCopyOverADamagedFileCostsNoBackup(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	older := must(f.session.BackUpTo(filepath.Join(t.TempDir(), "older.db")))
	f.add("Shed")
	f.renewBackup()
	f.ok(f.session.Close())
	f.ok(os.Truncate(f.path, 9000))

	f.session = must(Open(Config{Path: f.path, Origin: OriginWindow, Verify: true, Lenient: true, Now: f.db.Now}))
	f.Service = f.session.Service
	defer f.session.Close()
	f.renewBackup()
	f.restore(older)
	f.equal(must(f.GetStorage(None{})).BackupFailure == nil, true)
	f.renewBackup()
	var held []int
	for _, backup := range must(f.GetStorage(None{})).Backups {
		held = append(held, must(f.PreviewRestore(BackupRequest{backup.Name})).Contents.Tasks)
	}
	f.equal(held, []int{5, 6})
}

func TestAfterARestoreTheLatestBackupIsOfTheRestoredData(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	older := must(f.session.BackUpTo(filepath.Join(t.TempDir(), "older.db")))
	f.add("Shed")
	f.renewBackup()
	f.restore(older)
	f.renewBackup()
	f.equal(must(f.PreviewRestore(BackupRequest{must(f.GetLatestGoodBackup(None{})).Name})).Contents.Tasks, 5)
}

func TestTheFileMovesOnlyWhileNoOtherProgramHasItOpen(t *testing.T) {
	t.Setenv("SLIPWAY_HOME", t.TempDir())
	t.Setenv("SLIPWAY_DB", "")
	f, target := openFixture(t, "", OriginWindow), filepath.Join(t.TempDir(), "moved.db")
	f.path = must(store.UsualPath())
	must(f.Import(ImportRequest{Text: garden}))
	backup, other := must(f.BackUpNow(None{})), openFixture(t, "", OriginCLI)
	f.refuses(fault.Conflict, "Another program has", func() error { return f.session.MoveTo(target) })
	f.refuses(fault.Conflict, "already exists", func() error { return f.session.MoveTo(backup.Path) })
	f.refuses(fault.Invalid, "is a backup", func() error { return f.session.SwitchTo(backup.Path) })
	other.add("Shed")
	f.ok(other.session.Close())

	f.ok(f.session.MoveTo(target))
	f.add("Gate")
	storage := must(f.GetStorage(None{}))
	f.equal([]any{storage.Path, storage.Backups[0].Name, must(filepath.Glob(f.path + "*"))}, []any{target, backup.Name, []string(nil)})
	f.equal(openFixture(t, "", OriginCLI).found("is:top"), "Beds Pond Shed Gate")

	f.ok(f.session.SwitchTo(""))
	f.equal([]any{f.found(""), f.backups()}, []any{"", []string(nil)})
	f.ok(f.session.SwitchTo(target))
	f.equal(f.found("gate"), "Gate")
	f.ok(os.Remove(target))
	f.equal(fault.NotFound.Has(errOf(Open(Config{}))), true) // And no new file stands in for it.
	f.equal(fault.Conflict.Has(withGarden(t).session.MoveTo(target)), true)
}

func TestAMissingFileIsNotQuietlyMadeAgainAndItsBackupsOutliveItsSuccessor(t *testing.T) {
	t.Setenv("SLIPWAY_HOME", t.TempDir())
	t.Setenv("SLIPWAY_DB", "")
	path := must(store.UsualPath())
	for i, chosen := range []string{"", path} {
		f := openFixture(t, chosen, OriginWindow)
		f.setClock(inMarch(1, 9+i))
		f.add("Dig")
		f.setClock(inMarch(1, 12))
		f.renewBackup()
		f.ok(cmp.Or(f.session.Close(), os.Remove(path)))
		f.equal(strings.Contains(OfferBackup(errOf(Open(Config{})), "").Error(), "latest good backup"), true)
		if chosen != "" {
			f.equal(f.backups(), []string{"Mar 1 10h daily", "Mar 1 09h earlier-file"})
		}
	}
}

// backupsWith counts the backups in which a search finds something.
func (f *fixture) backupsWith(text string) (count int) {
	for _, backup := range must(f.GetStorage(None{})).Backups {
		id := must(f.PreviewRestore(BackupRequest{backup.Name})).ID
		count += min(1, len(must(f.SearchBackup(SearchBackupRequest{ID: id, Text: text}))))
	}
	return count
}

// workOn changes something on some days of March, or past its end, and lets each be backed up.
func (f *fixture) workOn(days ...int) {
	for _, day := range days {
		f.setClock(inMarch(day, 12))
		f.add("Water")
		f.setClock(inMarch(day, 14))
		f.renewBackup()
	}
}

func TestTheOnlyCopyOfSomeWorkIsKeptThirtyDays(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(f *fixture, older string){
		"by six restores": func(f *fixture, older string) {
			for range 6 {
				f.restore(older)
				f.renewBackup()
			}
		},
		"by a restore by hand": func(f *fixture, older string) {
			f.ok(f.session.Close())
			f.ok(os.WriteFile(f.path, must(os.ReadFile(older)), 0o600))
			*f = *openFixture(f.TB, f.path, OriginWindow)
		},
		"by deleting for good": func(f *fixture, _ string) {
			must(f.TrashTasks(numbered(6)))
			f.emptyTrash()
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := withGarden(t)
			older := must(f.session.BackUpTo(t.TempDir()))
			f.setClock(inMarch(1, 9))
			f.add("Shed")
			f.setClock(inMarch(1, 10))
			f.renewBackup()
			lose(f, older)
			f.workOn(1, 2, 3, 9, 16, 23, 24, 25, 26, 27, 28, 29, 30)
			f.equal([]any{f.found("shed"), f.backupsWith("shed") > 0}, []any{"", true})
			f.equal(slices.Contains(f.backups(), "Mar 2 12h daily"), false) // The next has all of its work.
			f.workOn(35)
			f.equal(f.backupsWith("shed"), 0)
		})
	}
}

func TestAnUnusableBackupFolderIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	f, folder := withGarden(t), t.TempDir()
	file := filepath.Join(folder, "notes.txt")
	f.ok(os.WriteFile(file, nil, 0o600))
	f.ok(f.session.SetBackupFolder(folder))
	own := must(f.GetStorage(None{})).BackupFolder
	f.ok(f.session.SetBackupFolder(""))
	f.ok(cmp.Or(os.Remove(own), os.WriteFile(own, nil, 0o600)))
	for chosen, words := range map[string]string{
		file: file + " is a file, not a folder", filepath.Join(file, "deeper"): file + " is a file, not a folder", folder: own + " is a file, not a folder",
		filepath.Join(folder, "gone"): "does not exist", filepath.Join(folder, strings.Repeat("long", 100)): "is too long",
	} {
		f.refuses(fault.Storage, words, func() error { return f.session.SetBackupFolder(chosen) })
	}
	f.equal(must(f.GetStorage(None{})).FolderChosen, false)
	f.refuses(fault.Storage, "is a file, not a folder", func() error { return errOf(f.session.BackUpTo(filepath.Join(file, "a.db"))) })
}
