//go:build unix

package cli

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"slipway/app"
	"slipway/store"
)

// newPlainShell is not root, whom permissions don't bind. Its file has the task Before.
func newPlainShell(t *testing.T) shell {
	if os.Geteuid() == 0 {
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = syscall.Seteuid(0) })
	}
	t.Setenv("SLIPWAY_HOME", t.TempDir())
	s := newShell(t)
	s.run("add", "Before")
	return s
}

func (s shell) chmod(path string, mode os.FileMode) {
	s.equal(os.Chmod(path, mode), nil)
	s.Cleanup(func() { _ = os.Chmod(path, 0o755) })
}

func (s shell) filesBeside() []string {
	files, _ := filepath.Glob(filepath.Join(filepath.Dir(s.db), "*"))
	return files
}

// readsButCannotWrite tries every command that only reads, and one that writes.
func (s shell) readsButCannotWrite(reason string, titles ...string) {
	s.Helper()
	backup := filepath.Join(s.TempDir(), "backup.db")
	s.equal(s.titles(""), titles)
	s.equal(strings.Contains(s.run("export"), titles[len(titles)-1]), true)
	s.has(decode[object](s, "check"), object{"ok": true})
	s.run("backup")
	s.run("backup", backup)
	s.has(decode[object](s, "check", "--db", backup), object{"tasks": float64(len(titles))})
	for _, write := range [][]string{{"add", "After"}, {"restore", backup}} {
		if _, stderr, status := s.try("", write...); status != exitFailure || !strings.Contains(stderr, reason) {
			s.Errorf("%v: status %d, %q", write, status, stderr)
		}
	}
}

func TestWhatIsReadOnlyIsReadAndLeftAlone(t *testing.T) {
	for name, modes := range map[string][2]os.FileMode{"file": {0o444, 0o755}, "folder": {0o644, 0o555}, "both": {0o444, 0o555}} {
		t.Run(name, func(t *testing.T) {
			s := newPlainShell(t)
			s.chmod(s.db, modes[0])
			s.chmod(filepath.Dir(s.db), modes[1])
			s.readsButCannotWrite("read-only", "Before")
			s.equal(s.filesBeside(), []string{s.db})

			s.chmod(s.db, 0o644)
			s.chmod(filepath.Dir(s.db), 0o755)
			s.run("add", "After")
		})
	}
}

func TestNoFileIsMadeInAReadOnlyFolder(t *testing.T) {
	s := newPlainShell(t)
	s.chmod(filepath.Dir(s.db), 0o555)
	_, stderr, status := s.try("", "add", "After", "--db", s.db+".new")
	s.equal([]any{status, strings.Contains(stderr, "read-only"), s.filesBeside()}, []any{exitFailure, true, []string{s.db}})
}

func TestAReadOnlyCopyIsReadWithItsWAL(t *testing.T) {
	for _, suffixes := range [][]string{{"", "-wal"}, {"", "-wal", "-shm"}} {
		t.Run(strings.Join(suffixes, ""), func(t *testing.T) {
			s := newPlainShell(t)
			live, copied := s.db, filepath.Join(t.TempDir(), "copy.db")
			holder, err := sql.Open("sqlite", live)
			s.equal(err, nil)
			defer holder.Close()
			_, err = holder.Exec(`UPDATE tasks SET title = 'In the WAL'`)
			s.equal(err, nil)
			for _, suffix := range suffixes {
				data, err := os.ReadFile(live + suffix)
				s.equal([]error{err, os.WriteFile(copied+suffix, data, 0o444)}, []error{nil, nil})
			}
			s.db = copied
			t.Setenv("SLIPWAY_DB", copied)
			s.chmod(filepath.Dir(copied), 0o555)
			s.readsButCannotWrite("read-only", "In the WAL")
			s.equal(len(s.filesBeside()), len(suffixes))
		})
	}
}

func TestAReadOnlyWALThatWasLeftBehindDoesNotBlockWriting(t *testing.T) {
	s := newPlainShell(t)
	s.equal([]error{os.WriteFile(s.db+"-wal", nil, 0o444), os.WriteFile(s.db+"-shm", make([]byte, 32<<10), 0o444)}, []error{nil, nil})
	s.run("add", "After")
	s.equal(s.filesBeside(), []string{s.db})
}

func TestAProgramThatStaysOpenWritesOnceThatIsAllowed(t *testing.T) {
	s := newPlainShell(t)
	s.chmod(s.db, 0o444)
	session, err := app.Open(app.Config{Origin: app.OriginWindow, Verify: true, Meanwhile: true})
	s.equal(err, nil)
	request := app.CreateTaskRequest{Fields: app.TaskFields{Title: new("After")}}
	_, err = session.Service.CreateTask(request)
	s.equal(err != nil && strings.Contains(err.Error(), "read-only"), true)
	s.chmod(s.db, 0o644)
	_, err = session.Service.CreateTask(request)
	s.equal([]any{err, session.Close(), s.titles("")}, []any{nil, nil, []string{"Before", "After"}})
}

// newOutdatedShell has the sample of format 1 as a read-only file in a read-only folder.
func newOutdatedShell(t *testing.T) (s shell, sample []byte, temporary string) {
	sample, err := os.ReadFile("../testdata/format-1.db")
	s = newPlainShell(t)
	s.equal([]error{err, os.WriteFile(s.db, sample, 0o644)}, []error{nil, nil})
	s.chmod(s.db, 0o444)
	s.chmod(filepath.Dir(s.db), 0o555)
	temporary = t.TempDir()
	t.Setenv("TMPDIR", temporary)
	return s, sample, temporary
}

func TestAReadOnlyFileOfAnEarlierFormatIsReadAndLeftAlone(t *testing.T) {
	s, sample, temporary := newOutdatedShell(t)
	titles, backup := s.titles(""), filepath.Join(t.TempDir(), "backup.db")
	s.equal(strings.Contains(s.run("export"), titles[0]), true)
	s.has(decode[object](s, "check"), object{"ok": true})
	s.run("backup", backup)
	s.has(decode[object](s, "check", "--db", backup), object{"ok": true})
	_, stderr, status := s.try("", "add", "After")
	s.equal([]any{status, strings.Contains(stderr, "read-only")}, []any{exitFailure, true})

	now, _ := os.ReadFile(s.db)
	left, _ := filepath.Glob(filepath.Join(temporary, "slipway-*"))
	s.equal([]any{string(now) == string(sample), s.filesBeside(), len(left)}, []any{true, []string{s.db}, 0})

	s.chmod(s.db, 0o644)
	s.chmod(filepath.Dir(s.db), 0o755)
	s.equal(s.titles(""), titles)
}

func TestTheCopyOfAnEarlierFormatFollowsTheFile(t *testing.T) {
	s, _, temporary := newOutdatedShell(t)
	file, err := store.Open(s.db, store.Options{})
	s.equal(err, nil)
	defer file.Close()
	countTasks := func() (tasks int) {
		s.equal(file.Read(func(tx *store.Tx) error {
			contents, err := tx.Contents()
			tasks = contents.Tasks
			return err
		}), nil)
		return tasks
	}
	before := countTasks()
	s.chmod(s.db, 0o644)
	s.chmod(filepath.Dir(s.db), 0o755)
	s.run("add", "After")
	s.equal(countTasks(), before+1)

	_, err = file.NoteReminders("2027-03-01", nil)
	left, _ := filepath.Glob(filepath.Join(temporary, "slipway-*"))
	s.equal([]any{err, len(left), countTasks()}, []any{nil, 0, before + 1})
}
