package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"slipway/internal/fault"
	"slipway/internal/say"
)

func saved(t *testing.T, s *Store) {
	updates, cancel := s.Watch()
	defer cancel()
	await(t, updates, func(status Status) bool { return status.Saved })
}

func refusedFor(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v; want %q", err, words)
	}
}

func TestAFileThatIsCopiedOverIsNotWrittenToAgain(t *testing.T) {
	copyOver := func(path string, data []byte) error { return os.WriteFile(path, data, 0o600) }
	ways := map[string]func(path string, data []byte) error{
		"in place": copyOver,
		"by renaming": func(path string, data []byte) error {
			check(t, copyOver(path+".new", data))
			return os.Rename(path+".new", path)
		},
	}
	for name, replace := range ways {
		for _, justWritten := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				path, backup := newPath(t), newPath(t)
				s := openAt(t, path)
				must(addLabel(s, "old"))
				check(t, s.BackUpTo(backup))
				must(addLabel(s, "new"))
				saved(t, s)
				if justWritten {
					must(addLabel(s, "still in the WAL"))
				}
				check(t, replace(path, must(os.ReadFile(backup))))

				_, err := addLabel(s, "too late")
				refusedFor(t, err, "was replaced")
				if !bytes.Equal(must(os.ReadFile(path)), must(os.ReadFile(backup))) {
					t.Error("the copy was changed")
				}
				check(t, s.Reopen())
				check(t, verifyPages(s.readers, path, "integrity_check"))
				if n := count(t, s, "labels"); n != 1 {
					t.Errorf("%d labels", n)
				}
			})
		}
	}
}

func TestEvenACurrentBackupCopiedOverTheFileIsNoticed(t *testing.T) {
	path, backup := newPath(t), newPath(t)
	s := openAt(t, path)
	must(addLabel(s, "a"))
	for range 2 { // The second time, the open file is itself a backup.
		saved(t, s)
		check(t, s.BackUpTo(backup))
		time.Sleep(20 * time.Millisecond) // A file's time is no finer than this.
		check(t, os.WriteFile(path, must(os.ReadFile(backup)), 0o600))
		_, err := addLabel(s, "too late")
		refusedFor(t, err, "was replaced")
		check(t, s.Reopen())
	}
	must(addLabel(s, "b"))
	saved(t, s)
	must(addLabel(s, "c"))
}

func TestProgramsThatRestoreAndWriteAtOnceRaiseNoAlarm(t *testing.T) {
	path, backup := newPath(t), newPath(t)
	check(t, openAt(t, path).BackUpTo(backup))
	var programs sync.WaitGroup
	for program := range 3 {
		s := openAt(t, path)
		programs.Go(func() {
			for round := range 6 {
				_, err := addLabel(s, fmt.Sprint(program, round))
				if candidate := must(CandidateFromFile(backup, "")); err == nil {
					_, err = s.Restore(candidate, time.Now())
					candidate.Discard()
				}
				if err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	programs.Wait()
	check(t, openAt(t, path).Check())
}

func TestAFileThatIsMovedAwayKeepsItsLastEditsAndWatchersAreTold(t *testing.T) {
	path, elsewhere := newPath(t), newPath(t)
	s := openAt(t, path)
	updates, cancel := s.Watch()
	defer cancel()
	must(addLabel(s, "last"))
	check(t, os.Rename(path, elsewhere))
	await(t, updates, func(status Status) bool { return status.Problem != nil })
	_, err := addLabel(s, "too late")
	refusedFor(t, err, "moved or deleted")
	refusedFor(t, s.Reopen(), "is not there")
	if n := count(t, openAt(t, elsewhere), "labels"); n != 1 || exists(path) {
		t.Errorf("%d labels, or a new file", n)
	}
}

func TestTouchingOrLinkingAFileIsNoReplacement(t *testing.T) {
	path, link := newPath(t), newPath(t)
	must(addLabel(openAt(t, path), "a"))
	check(t, os.Symlink(path, link))
	s := openAt(t, link)
	for _, name := range []string{"b", "c"} {
		must(addLabel(s, name))
		saved(t, s)
		check(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Hour)))
	}
	if !s.Holds(path) || !s.Holds(path+"-wal") || must(os.Stat(path+"-wal")).Size() != 0 {
		t.Error("the link hides the real file")
	}
}

func TestACleanExitLeavesOneFile(t *testing.T) {
	path := newPath(t)
	first, second := openAt(t, path), openAt(t, path)
	must(addLabel(first, "a"))
	must(second.BackUp(time.Now()))
	check(t, first.Close())
	check(t, second.Close())
	if files := must(os.ReadDir(filepath.Dir(path))); len(files) != 1 {
		t.Error(files)
	}
}

func TestAFullDiskAndALockAreExplainedAndPass(t *testing.T) {
	s := openAt(t, newPath(t))
	must(addLabel(s, "a"))
	must(s.writer.Exec(`PRAGMA max_page_count = 1`)) // SQLite raises it to the present size.
	_, err := addLabel(s, strings.Repeat("long ", 10_000))
	refusedFor(t, err, "is full")
	must(s.writer.Exec(`PRAGMA max_page_count = 100000; PRAGMA busy_timeout = 1`))

	must(openAt(t, s.path).Write(Action{}, func(*Tx) (say.Text, error) {
		if _, err := addLabel(s, "b"); !fault.Storage.Has(err) || !strings.Contains(err.Error(), "has locked") {
			t.Errorf("got %v", err)
		}
		return say.Text{}, nil
	}))
	must(addLabel(s, "b"))
}
