//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAReadOnlyFolderIsExplainedAndLeftAlone(t *testing.T) {
	s := newShell(t)
	s.run("add", "Before")
	folder := filepath.Dir(s.db)
	for path, mode := range map[string]os.FileMode{filepath.Dir(folder): 0o755, folder: 0o555, s.db: 0o444} {
		if err := os.Chmod(path, mode); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() { _ = os.Chmod(folder, 0o755) })
	if os.Geteuid() == 0 { // Permissions don't bind root.
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = syscall.Seteuid(0) })
	}

	for _, path := range []string{s.db, filepath.Join(folder, "new.db")} {
		if _, stderr, status := s.try("", "add", "After", "--db", path); status != exitFailure || !strings.Contains(stderr, "read-only") {
			t.Errorf("%s: status %d, %q", path, status, stderr)
		}
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	s.equal(files, []string{s.db})
}
