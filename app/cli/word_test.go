package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slipway/app/internal/docx/docxtest"
)

func TestAWordFileIsParsedImportedAndSyncedButNeverWritten(t *testing.T) {
	s, path := newShell(t), filepath.Join(t.TempDir(), "garden.docx")
	save := func(items ...string) string {
		parts := docxtest.New(docxtest.Paragraphs(items...), nil)
		parts["word/media/image1.png"] = strings.Repeat("x", 9<<20)
		data := parts.Zip()
		s.equal(os.WriteFile(path, data, 0o600), nil)
		return string(data)
	}
	stdout, _, status := s.try(save("☐ Dig", "☐ Sow"), "parse", "-")
	s.equal([]any{status, strings.Contains(stdout, "Sow")}, []any{0, true})
	s.run("import", path)
	saved := save("☑ Dig", "☐ Sow", "☐ Rake")
	s.run("sync", path)
	s.equal(s.titles("--board", "garden", "is:open"), []string{"Sow", "Rake"})

	s.run("done", "2")
	_, stderr, status := s.try("", "sync", path, "--write-back")
	s.equal([]any{status, strings.Contains(stderr, "can't be written back to a Word file")}, []any{exitFailure, true})
	data, _ := os.ReadFile(path)
	s.equal(string(data) == saved, true)
}
