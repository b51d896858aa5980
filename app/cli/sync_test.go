package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnImportedFileIsSyncedAndWrittenBack(t *testing.T) {
	s, path := newShell(t), filepath.Join(t.TempDir(), "prd.md")
	save := func(text string) { s.equal(os.WriteFile(path, []byte(text), 0o600), nil) }
	save("- [ ] Dig\n- [ ] Sow\n")
	s.run("import", path)
	s.run("import", "-")
	s.run("done", "2")
	save("- [x] Dig\n- [ ] Rake\n- [ ] Sow\n")
	_, stderr, status := s.try("", "sync", path, "--write-back", "--json")
	s.equal([]any{status, strings.Contains(stderr, `"conflict"`)}, []any{exitFailure, true})

	preview := decode[object](s, "sync", path, "--dry-run")
	s.equal(keys(preview), "added board changed conflicts moved removed renumbered warnings")
	s.equal([]any{len(preview["added"].([]any)), len(preview["changed"].([]any)), preview["removed"]}, []any{1, 1, []any{}})
	s.equal(strings.Contains(s.run("sync", path), "Rake"), true)
	s.equal(s.titles("--board", "prd", "is:done"), []string{"Dig", "Sow"})
	s.has(decode[object](s, "sync", path, "--write-back"), object{"ticked": []any{3.0}, "added": []any{}})
	text, _ := os.ReadFile(path)
	s.equal(string(text), "- [x] Dig\n- [ ] Rake\n- [x] Sow\n")
	s.equal(strings.Contains(s.run("import", path), "slipway sync"), true)
}
