package store

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"slipway/internal/fault"
	"slipway/internal/say"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "slipway.db") }

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(path, Options{Verify: true})
	check(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func addLabel(s *Store, name string) (Step, error) {
	return s.Write(Action{Origin: "test", At: time.Now()}, func(tx *Tx) (say.Text, error) {
		return say.New("Added %s", "已添加%s", name), tx.InsertLabel(&Label{Name: name})
	})
}

func count(t *testing.T, s *Store, table string) (n int) {
	t.Helper()
	check(t, s.readers.QueryRow(`SELECT count(*) FROM `+table).Scan(&n))
	return n
}

func runSQL(t *testing.T, path, script string) {
	t.Helper()
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	_, err := db.Exec(script)
	check(t, err)
}

func await(t *testing.T, updates <-chan Status, wanted func(Status) bool) {
	t.Helper()
	for timeout := time.After(20 * time.Second); ; {
		select {
		case status := <-updates:
			if wanted(status) {
				return
			}
		case <-timeout:
			t.Fatal("the status never came")
		}
	}
}

func TestFilesThatAreNotOursToOpenAreRefusedUntouched(t *testing.T) {
	ours := func(t *testing.T, path string) { check(t, must(Open(path, Options{})).Close()) }
	cases := map[string]struct {
		make    func(t *testing.T, path string)
		message string
	}{
		"text":             {func(t *testing.T, p string) { check(t, os.WriteFile(p, []byte("# Notes, not a database"), 0o600)) }, "not a Slipway file"},
		"one byte":         {func(t *testing.T, p string) { check(t, os.WriteFile(p, []byte("\n"), 0o600)) }, "not a Slipway file"},
		"another database": {func(t *testing.T, p string) { runSQL(t, p, `CREATE TABLE recipes (name)`) }, "not a Slipway file"},
		"another in WAL":   {func(t *testing.T, p string) { runSQL(t, p, `PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)`) }, "not a Slipway file"},
		"newer":            {func(t *testing.T, p string) { ours(t, p); runSQL(t, p, `PRAGMA user_version = 999`) }, "newer version"},
		"cut short":        {func(t *testing.T, p string) { ours(t, p); check(t, os.Truncate(p, 9000)) }, "damaged"},
		"overwritten": {func(t *testing.T, p string) {
			ours(t, p)
			data := must(os.ReadFile(p))
			copy(data[2*4096:], bytes.Repeat([]byte{0xff}, 4096))
			check(t, os.WriteFile(p, data, 0o600))
		}, "damaged"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			c.make(t, path)
			before := must(os.ReadFile(path))
			if _, err := Open(path, Options{Verify: true}); !fault.Storage.Has(err) || !strings.Contains(err.Error(), c.message) {
				t.Errorf("got %v", err)
			}
			if files := must(filepath.Glob(path + "*")); len(files) != 1 || !bytes.Equal(before, must(os.ReadFile(path))) {
				t.Errorf("the file changed, or has company: %v", files)
			}

			s := must(Open(path, Options{Verify: true, Meanwhile: true, Lenient: true}))
			if _, err := addLabel(s, "early"); !fault.Storage.Has(err) || !strings.Contains(err.Error(), c.message) {
				t.Errorf("a write during the check got %v", err)
			}
			updates, cancel := s.Watch()
			defer cancel()
			await(t, updates, func(status Status) bool { return status.Problem != nil })
			check(t, s.Close())
			if files := must(filepath.Glob(path + "*")); len(files) != 1 || !bytes.Equal(before, must(os.ReadFile(path))) {
				t.Errorf("checked meanwhile, the file changed, or has company: %v", files)
			}
		})
	}
}

func TestAFileIsCheckedMeanwhileOnlyIfOpeningWouldNotChangeIt(t *testing.T) {
	path, backup, newest := newPath(t), newPath(t), len(migrations())
	s := openAt(t, path)
	must(addLabel(s, "first"))
	check(t, s.BackUpTo(backup))
	if opensUntouched(path, newest) || opensUntouched(backup, newest) {
		t.Error("it has a WAL, or is yet to be switched to one")
	}
	check(t, s.Close())
	if !opensUntouched(path, newest) || opensUntouched(path, newest+1) {
		t.Error("it should, unless a migration is due")
	}
	s = must(Open(path, Options{Verify: true, Meanwhile: true}))
	defer s.Close()
	if must(addLabel(s, "second")); count(t, s, "labels") != 2 {
		t.Error("a write during the check was lost")
	}
}

func TestAPathThatCannotBeAFileIsExplained(t *testing.T) {
	folder := t.TempDir()
	for path, message := range map[string]string{folder: "is a folder", filepath.Join(folder, "gone", "a.db"): "does not exist"} {
		if _, err := Open(path, Options{}); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestAPathMayHoldWhatAnAddressWouldMisread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "我的 50% #1 &mode=ro.db")
	must(addLabel(openAt(t, path), "a"))
	if !exists(path) {
		t.Error("the file is somewhere else")
	}
}

func TestACopyOfTheFileAloneHasEveryEditOnceSaved(t *testing.T) {
	path, backup := newPath(t), newPath(t)
	s := openAt(t, path)
	updates, cancel := s.Watch()
	defer cancel()
	for _, name := range []string{"a", "b", "c"} {
		must(addLabel(s, name))
	}
	await(t, updates, func(status Status) bool { return status.Revision == 3 && status.Saved })
	check(t, os.WriteFile(backup, must(os.ReadFile(path)), 0o600))
	if n := count(t, openAt(t, backup), "labels"); n != 3 {
		t.Errorf("the copy has %d labels", n)
	}
}

func TestAReaderDelaysSavedButNotWrites(t *testing.T) {
	s := openAt(t, newPath(t))
	must(addLabel(s, "before"))
	check(t, s.Read(func(tx *Tx) error {
		must(tx.Labels())
		must(addLabel(s, "during"))
		s.writing.Lock()
		defer s.writing.Unlock()
		finished, err := s.checkpoint()
		if finished {
			t.Error("a blocked checkpoint counted as finished")
		}
		return err
	}))
	updates, cancel := s.Watch()
	defer cancel()
	await(t, updates, func(status Status) bool { return status.Saved })
}

func TestAnotherProgramsWriteIsAnnounced(t *testing.T) {
	path := newPath(t)
	updates, cancel := openAt(t, path).Watch()
	defer cancel()
	must(addLabel(openAt(t, path), "theirs"))
	await(t, updates, func(status Status) bool { return status.Revision > 0 })
}

func TestProgramsThatStartTogetherOnANewFileAllLand(t *testing.T) {
	path := newPath(t)
	var programs sync.WaitGroup
	for name := range strings.FieldsSeq("a b c d e f") {
		programs.Go(func() {
			s, err := Open(path, Options{})
			if err == nil {
				_, err = addLabel(s, name)
				_ = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	programs.Wait()
	if n := count(t, openAt(t, path), "labels"); n != 6 {
		t.Errorf("%d labels landed", n)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	s := openAt(t, newPath(t))
	_, err := s.Write(Action{}, func(tx *Tx) (say.Text, error) {
		check(t, tx.InsertLabel(&Label{Name: "a"}))
		return say.Text{}, fault.Invalid.New("no", "不")
	})
	if !fault.Invalid.Has(err) || count(t, s, "labels")+count(t, s, "steps")+count(t, s, "changes") != 0 {
		t.Errorf("got %v, or something was left", err)
	}
}

func TestTheJournalForgetsItsOldestSteps(t *testing.T) {
	s := openAt(t, newPath(t))
	first := must(addLabel(s, "first"))
	runSQL(t, s.path, `WITH RECURSIVE n (i) AS (VALUES (2) UNION ALL SELECT i + 1 FROM n LIMIT 499)
		INSERT INTO steps (turn, at, origin, spell) SELECT i, '', '', '' FROM n`)
	must(addLabel(s, "one too many"))
	if _, err := s.Undo(Action{Origin: "test"}, Pick{Step: first.ID}); !fault.NotFound.Has(err) || count(t, s, "steps") != mostSteps {
		t.Errorf("by count: got %v with %d steps", err, count(t, s, "steps"))
	}

	runSQL(t, s.path, `UPDATE steps SET size = 40 << 20 WHERE turn = (SELECT max(turn) FROM steps)`)
	must(addLabel(s, "after a large step"))
	if steps, changes := count(t, s, "steps"), count(t, s, "changes"); steps != 1 || changes != 1 {
		t.Errorf("by size: %d steps and %d changes are left", steps, changes)
	}
}
