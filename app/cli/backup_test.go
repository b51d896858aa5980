package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABackupIsCheckedRestoredAndReversed(t *testing.T) {
	s, backup := newShell(t), filepath.Join(t.TempDir(), "backup.db")
	s.run("import", "-")
	s.has(decode[object](s, "backup", backup), object{"file": backup})
	s.run("add", "Shed")
	s.has(decode[object](s, "restore", backup, "--dry-run"), object{"tasks": 4.0, "setAside": ""})
	s.has(decode[object](s, "check"), object{"ok": true, "tasks": 5.0})

	aside := decode[object](s, "restore", backup)["setAside"].(string)
	s.equal(s.titles("is:top"), []string{"Beds", "Pond"})
	s.has(decode[[]object](s, "backup", "--list")[0], object{"kind": "before-restore", "path": aside})
	_, stderr, _ := s.try("", "undo")
	s.equal(strings.Contains(stderr, `slipway restore "`+aside), true)
	s.has(decode[[]object](s, "restore", aside, "--search", "shed")[0], object{"title": "Shed", "missing": true})
	s.equal(s.titles("is:top"), []string{"Beds", "Pond"})
	s.run("restore", aside)
	s.equal(s.titles("is:top"), []string{"Beds", "Pond", "Shed"})
	files, _ := os.ReadDir(filepath.Dir(s.db))
	s.equal(len(files), 1)
}

func TestAMistypedDataFileLeavesTheBackupAlone(t *testing.T) {
	s, backup := newShell(t), filepath.Join(t.TempDir(), "backup.db")
	s.run("import", "-")
	s.run("backup", backup)
	_, stderr, status := s.try("", "backup", backup, "--db", s.db+"x")
	s.equal([]any{status, strings.Contains(stderr, "is not there")}, []any{exitFailure, true})
	s.has(decode[object](s, "restore", backup, "--db", s.db+"x"), object{"tasks": 4.0, "setAside": ""})
}

func TestADamagedFileIsReportedWithTheWayBack(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	backup := decode[object](s, "backup")["file"].(string)
	s.equal(os.Truncate(s.db, 9000), nil)
	for _, command := range []string{"check", "list", "serve"} {
		_, stderr, status := s.try("", command)
		s.equal([]any{status, strings.Contains(stderr, "is damaged"), strings.Contains(stderr, backup)}, []any{exitFailure, true, true})
	}
	s.equal(strings.Contains(s.run("restore", backup), "The damaged file was kept as"), true)
	s.equal(s.titles("is:top"), []string{"Beds", "Pond"})
}

func TestTheJSONExportIsEverythingAndRestores(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.run("trash", "4")
	other := filepath.Join(t.TempDir(), "other.db")
	_, stderr, _ := s.try(s.run("export"), "restore", "-", "--db", other)
	s.equal([]any{stderr, s.run("show", "4", "--json", "--db", other)}, []any{"", s.run("show", "4", "--json")})
	_, stderr, _ = s.try("", "export", "--format", "json", "--board", "Garden")
	s.equal(strings.Contains(stderr, "holds everything"), true)
}
