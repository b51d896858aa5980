package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileIsAttachedShownSavedAndRemoved(t *testing.T) {
	s, folder := newShell(t), t.TempDir()
	s.run("add", "Sow")
	s.equal(decode[object](s, "show", "1")["attachments"], []any{})
	original, saved := filepath.Join(folder, "种子.bin"), filepath.Join(folder, "saved")
	s.equal(os.WriteFile(original, []byte("\x00\xff\x1b"), 0o600), nil)
	s.equal(decode[object](s, "attach", "1", original), object{"name": "种子.bin", "size": 3.0})
	s.equal(decode[object](s, "show", "1")["attachments"], []any{object{"name": "种子.bin", "size": 3.0}})
	s.run("attachment", "save", "1", "种子.bin", "-o", saved)
	content, _ := os.ReadFile(saved)
	s.equal(string(content), "\x00\xff\x1b")

	s.run("attach", "1", "-", "--name", "../plan.md")
	s.equal(s.run("attachment", "save", "1", "../plan.md", "-o", "-"), garden)
	s.run("attachment", "rm", "1", "../plan.md")
	for words, args := range map[string][]string{
		"no file called":    {"attachment", "save", "1", "../plan.md", "-o", saved},
		"N NAME -o FILE":    {"attachment", "save", "1", "种子.bin"},
		"is your data file": {"attachment", "save", "1", "种子.bin", "-o", s.db},
		"with --name":       {"attach", "1", "-"},
	} {
		if _, stderr, status := s.try("", args...); status == 0 || !strings.Contains(stderr, words) {
			t.Errorf("%v: status %d: %s", args, status, stderr)
		}
	}
}
