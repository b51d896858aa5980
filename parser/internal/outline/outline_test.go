package outline

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slipway/parser/internal/blocks"
)

// FuzzPassages checks that each line is in one passage, but for the two kinds that live on elsewhere:
// the document's title, and the header of a table of requirements.
func FuzzPassages(f *testing.F) {
	files, _ := filepath.Glob("../../testdata/*.txt")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for example := range strings.SplitSeq(string(data), "\n@@ case ") {
			_, document, _ := strings.Cut(example, "\n")
			document, _, _ = strings.Cut(document, "@@ tasks")
			f.Add(strings.ReplaceAll(document, "<TAB>", "\t"))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		outline, err := Read(text)
		if err != nil {
			t.Skip()
		}
		document, _ := blocks.Find(text)
		owners := make([]int, len(document.Lines))
		for _, passage := range outline.Passages {
			for line := passage.First; line <= passage.Last(); line++ {
				owners[line-1]++
			}
		}
		elsewhere := linesKeptElsewhere(document, outline.Title != "")
		for i, line := range document.Lines {
			if owners[i] > 1 || owners[i] == 0 && !blocks.IsBlank(line) && !elsewhere[i] {
				t.Fatalf("line %d, %q, is in %d passages", i+1, line, owners[i])
			}
		}
	})
}

func linesKeptElsewhere(document *blocks.Document, hasTitle bool) map[int]bool {
	lines := map[int]bool{}
	for _, block := range document.Blocks {
		if block.Kind == blocks.PipeTable {
			lines[block.First], lines[block.First+1] = true, true
		}
		for i := block.First; hasTitle && (block.Kind == blocks.Heading || block.Kind == blocks.Label) && i <= block.Last; i++ {
			lines[i] = true
		}
	}
	return lines
}
