package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAReportTakesItsFormatFromItsFile(t *testing.T) {
	s, folder := newShell(t), t.TempDir()
	s.run("add", "Sow", "--board", "Garden", "--due", "-2d")
	for name, start := range map[string]string{"status.HTML": "<!doctype html>", "status.md": "# Garden", "plan.svg": "<svg xmlns"} {
		path := filepath.Join(folder, name)
		s.equal(decode[object](s, "report", "--board", "Garden", "--since", "-14d", "-o", path), object{"file": path})
		text, _ := os.ReadFile(path)
		s.equal([]any{name, strings.HasPrefix(string(text), start), strings.Contains(string(text), "Sow")}, []any{name, true, true})
	}
	s.equal(strings.Contains(s.run("report"), "- Sow · 2 days late"), true)
	for words, args := range map[string][]string{
		"html, md":          {"report", "-o", filepath.Join(folder, "status.pdf")},
		"Nowhere":           {"report", "--board", "Nowhere"},
		"in the future":     {"report", "--since", "+1d"},
		"is your data file": {"report", "--format", "html", "-o", s.db},
	} {
		if _, stderr, status := s.try("", args...); status == 0 || !strings.Contains(stderr, words) {
			t.Errorf("%v: status %d: %s", args, status, stderr)
		}
	}
}
