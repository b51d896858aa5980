package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachSyncedVersionCanBeReadAndCompared(t *testing.T) {
	s := newShell(t)
	file := filepath.Join(t.TempDir(), "garden.md")
	write := func(text string) { s.equal(os.WriteFile(file, []byte(text), 0o600), nil) }
	write(garden)
	s.run("import", file)
	s.run("milestone", "add", "Beta", "--due", "2027-03-03")
	s.run("edit", "1", "--milestone", "Beta")

	reworded := strings.Replace(garden, "Dig", "Dig deep", 1)
	write(reworded)
	impact := decode[object](s, "sync", file)["impact"].([]any)[0].(object)
	s.equal(keys(impact), "after before due milestone")
	s.has(decode[[]object](s, "list", "is:outdated")[0], object{"title": "Dig deep", "done": true, "outdated": true})

	s.has(decode[[]object](s, "document", "list")[0], object{"name": "garden.md", "versions": 2.0})
	s.equal([]string{s.run("document", "show", "--version", "1"), s.run("document", "show")}, []string{garden, reworded})
	s.equal(strings.Contains(s.run("document", "diff"), "\n-- [x] Dig\n+- [x] Dig deep\n"), true)
	s.refuses("This document has versions 1 to 2.", "document", "show", "--version", "3")
}
