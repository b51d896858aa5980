package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnExportImportsBackByItsExtension(t *testing.T) {
	for _, name := range []string{"out.md", "out.csv", "out.xlsx"} {
		from, path := newShell(t), filepath.Join(t.TempDir(), name)
		from.run("import", "-")
		from.equal(from.run("export", "-o", path), "Exported 4 tasks to "+path+".\n")
		want := from.run("list")
		to := newShell(t)
		to.run("import", path)
		to.equal(to.run("list"), want)
	}
}

func TestExportTakesAFilterAndAView(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.run("view", "save", "Open", "is:open")
	s.equal(s.run("export", "--format", "markdown", "--view", "Open", "is:leaf", "label:seeds"),
		"<!-- slipway: verbatim -->\n\n# Garden\n\n- [ ] `1` Beds\n  - [ ] 播种 #seeds\n")
}

func TestImportingATableFromStandardInput(t *testing.T) {
	s := newShell(t)
	stdout, stderr, _ := s.try("What\tWhen\nSow\t03/04/2027\nReap\tsoon\n", "import", "-", "--format", "tsv", "--board", "Garden",
		"--column", "What=title", "--column", "2=due", "--date-order", "dmy")
	s.equal(stdout, "Created 2 tasks on “Garden”; 0 already there.\n")
	s.equal(stderr, "row 3: “soon” under “When” is not a date, so that stays in the description.\n")
	s.equal(decode[object](s, "show", "1")["due"], "2027-04-03")
}

func TestWarningsOfOneKindAreGroupedForPeople(t *testing.T) {
	s, table := newShell(t), "Title,Start,Due\nDig,soon,\n"
	for day := range 28 {
		table += fmt.Sprintf("Sow %d,,3月%d日\n", day, day+1)
	}
	args := []string{"import", "-", "--format", "csv", "--dry-run"}
	_, stderr, _ := s.try(table, args...)
	s.equal(strings.Count(stderr, "\n"), 7)
	s.equal(strings.HasSuffix(stderr, "and 23 more like it; --json lists them all.\n"), true)
	stdout, _, _ := s.try(table, append(args, "--json")...)
	s.equal(strings.Count(stdout, "has no year"), 28)
}

func TestTheCommandLineNamesItsEncodingFlag(t *testing.T) {
	s := newShell(t)
	for _, format := range []string{"csv", "markdown"} {
		_, stderr, _ := s.try("Title\n\xb5\xc7", "import", "-", "--format", format)
		s.equal(strings.Contains(stderr, "--encoding gb18030"), true)
	}
}

func TestFormatsAndFlagsThatAreRefused(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	for words, args := range map[string][]string{
		"not a format":         {"export", "--format", "pdf"},
		"csv (.csv)":           {"export", "-o", filepath.Join(t.TempDir(), "x.ods")},
		"is your data file":    {"export", "--format", "csv", "-o", s.db},
		"restore it instead":   {"import", s.db},
		"is only for CSV":      {"import", "-", "--date-order", "dmy"},
		"is only for Markdown": {"import", "-", "--format", "csv", "--depth", "2"},
	} {
		if _, stderr, status := s.try(garden, args...); status == 0 || !strings.Contains(stderr, words) {
			t.Errorf("%v: status %d: %s", args, status, stderr)
		}
	}
}

func TestTheHeaderRowCanBeChosen(t *testing.T) {
	s := newShell(t)
	_, stderr, status := s.try("Name,Garden\nTask,Owner\nSow,Ada\n", "import", "-", "--format", "csv", "--header-row", "2")
	s.equal([]any{status, stderr, s.titles("")}, []any{0, "Left out: rows above the header (1).\n", []string{"Sow"}})
	_, stderr, _ = s.try("", "export", "--format", "markdown")
	s.equal(strings.Contains(stderr, "leaves out: Which list each task is in"), true)
}

func TestAnUpdateListsItsChanges(t *testing.T) {
	s := newShell(t)
	s.run("add", "Dig", "--board", "Garden", "--key", "G-1", "--link", "https://example.org/1")
	update := func(flags ...string) string {
		stdout, _, _ := s.try("Key,Title\nG-1,Dig deep\nG-2,Sow\n", append([]string{"import", "-", "--format", "csv", "--update"}, flags...)...)
		return stdout
	}
	changes := "changed  #1  Dig      title: “Dig” → “Dig deep”\nadded        G-2 Sow\n"
	s.equal(update("--dry-run"), changes+"An update of “Garden” would give 1 added, 1 changed and 0 as they were. This was a dry run: nothing was changed.\n")
	s.equal(update(), changes+"Updated “Garden”: 1 added, 1 changed and 0 as they were.\n")
	s.equal(update(), "Nothing to change on “Garden”.\n")
	s.has(decode[object](s, "show", "1"), object{"title": "Dig deep", "outsideKey": "G-1", "link": "https://example.org/1"})
}
