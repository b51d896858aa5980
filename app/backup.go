package app

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"slipway/app/internal/tasks"
	"slipway/app/internal/userfile"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const (
	// The first look waits until the window has settled.
	firstBackupLook = 5 * time.Second
	backupLookEvery = time.Minute
	// Today's backup is renewed no more often than this.
	backupRenewal = time.Hour
)

// keeper is what a Service remembers about looking after its file.
type keeper struct {
	// pinned is true if --db or SLIPWAY_DB named the file.
	pinned bool

	stopBackups context.CancelFunc
	backups     sync.WaitGroup
	// renewed is when today's backup was made, or nil if the next look is to renew it.
	renewed atomic.Pointer[time.Time]
	failure atomic.Pointer[fault.Error]

	mu        sync.Mutex
	candidate *store.Candidate
	previewID string
}

func (k *keeper) stop() {
	if k.stopBackups != nil {
		k.stopBackups()
	}
	k.backups.Wait()
	k.offer(nil)
}

// KeepBackups makes the daily backups for as long as the session is open.
func (s *Session) KeepBackups() {
	k := s.Service.keeper
	ctx, cancel := context.WithCancel(context.Background())
	k.stopBackups = cancel
	k.backups.Go(func() {
		for wait := firstBackupLook; ; wait = backupLookEvery {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
				s.Service.renewBackup()
			}
		}
	})
}

// renewBackup has no one to report to, so GetStorage tells of a failure.
func (s *Service) renewBackup() {
	now := s.db.Now()
	changedBefore := startOfDay(now)
	if last := s.keeper.renewed.Load(); last == nil || now.Round(0).Sub(*last).Abs() >= backupRenewal { // By the wall clock, which also runs in sleep.
		changedBefore = now
	}
	made, err := s.db.Store.BackUpDay(changedBefore)
	if made {
		s.keeper.renewed.Store(&now)
	}
	if made || err != nil {
		s.noteBackup(err)
	}
}

func (s *Service) noteBackup(err error) {
	var failure *fault.Error
	if err != nil {
		failure = fault.From(err)
	}
	if before := s.keeper.failure.Swap(failure); (before == nil) != (failure == nil) {
		s.db.Store.Announce()
	}
}

// BackUpEarlierDay is the daily backup of a program that soon ends: it keeps the file as an earlier day left it.
func (s *Session) BackUpEarlierDay() error {
	_, err := s.Service.db.Store.BackUpDay(startOfDay(s.Service.db.Now()))
	return err
}

func startOfDay(at time.Time) time.Time {
	return time.Date(at.Year(), at.Month(), at.Day(), 0, 0, 0, 0, at.Location())
}

// BackUpNow adds a verified snapshot to the backup folder.
func (s *Service) BackUpNow(None) (store.Backup, error) {
	backup, err := s.db.Store.BackUp(s.db.Now())
	if err == nil {
		s.noteBackup(nil)
	}
	return backup, err
}

// BackUpTo writes a verified snapshot to a file, or into a folder, and returns the file.
func (s *Session) BackUpTo(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, s.CopyName(".db"))
	}
	return path, s.Service.db.Store.BackUpTo(path)
}

// SaveCopy writes all the data to a file, as "db" or "json".
func (s *Session) SaveCopy(path, format string) error {
	if _, err := values.OneOf(format, say.New("format", "格式"), "db", "json"); err != nil {
		return err
	} else if format == "db" {
		return s.Service.db.Store.BackUpTo(path)
	}
	_, err := SaveEverything(s.Service, path)
	return err
}

// CopyName proposes a name for a copy of all the data.
func (s *Session) CopyName(extension string) string {
	return "slipway-" + s.Service.db.Now().Format("2006-01-02-150405") + extension
}

// SetBackupFolder sends backups to a folder or, for "", to the usual one.
func (s *Session) SetBackupFolder(folder string) error {
	err := s.Service.db.Store.SetBackupFolder(folder)
	if err == nil {
		s.Service.keeper.failure.Store(nil)
		s.Service.db.Store.Announce()
	}
	return err
}

// ExportEverything returns the whole file as JSON, which a restore reads. It holds all of that in memory, unlike WriteEverything.
func ExportEverything(service *Service) (Exported, error) {
	var text strings.Builder
	count, err := WriteEverything(service, &text)
	if err != nil {
		return Exported{}, err
	}
	return Exported{Text: text.String(), Tasks: count}, nil
}

// WriteEverything writes the whole file as JSON, a row at a time, and returns the number of tasks.
func WriteEverything(service *Service, to io.Writer) (int, error) {
	// A full disk at the other end must not be blamed on the data file.
	out := &failureKeeper{Writer: to}
	count, err := tasks.Read(service.db, func(tx *tasks.Tx) (int, error) {
		if err := tx.Export(out, tx.Began); err != nil {
			return 0, err
		}
		contents, err := tx.Contents()
		return contents.Tasks + contents.Trashed, err
	})
	return count, cmp.Or(out.failure, err)
}

type failureKeeper struct {
	io.Writer
	failure error
}

func (k *failureKeeper) Write(data []byte) (n int, _ error) {
	n, k.failure = k.Writer.Write(data)
	return n, k.failure
}

// SaveEverything is WriteEverything for a path, with the care of SaveFile.
func SaveEverything(service *Service, path string) (count int, err error) {
	if err := requireNoDatabase(service, path); err != nil {
		return 0, err
	}
	err = userfile.ReplaceWith(path, func(file io.Writer) (err error) {
		count, err = WriteEverything(service, file)
		return err
	})
	if _, isExplained := errors.AsType[*fault.Error](err); isExplained {
		return 0, err
	}
	return count, userfile.CantWrite(path, err)
}

// Check reads the whole file, holds it against every rule of the format, and says what it holds.
func (s *Session) Check() (store.Contents, error) {
	if err := s.Service.db.Store.Check(); err != nil {
		return store.Contents{}, err
	}
	return tasks.Read(s.Service.db, (*tasks.Tx).Contents)
}
