package app

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slipway/parser"
)

// writer makes up a document in a mixture of styles. Each item has a word of its own, such as "w12w".
type writer struct {
	*rand.Rand
	lines []string
	words int
	step  string
}

func (w *writer) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) title() string {
	w.words++
	return fmt.Sprintf(w.oneOf("Dig w%dw", "Sow the w%dw beans", "翻土 w%dw", "Fix `w%dw`", "Mend w%dw, a * b & <c>"), w.words)
}

func (w *writer) list(indent string, depth int) {
	lead, box, gap := w.oneOf("- ", "* ", "%d. ", "%d) ", "- T0%d "), w.IntN(4) > 0, w.IntN(4) == 0
	for n := range 1 + w.IntN(3) {
		start := strings.Replace(strings.Replace(lead, "T0%d", fmt.Sprintf("T%03d", w.words+1), 1), "%d", fmt.Sprint(n+1), 1)
		if box {
			start = strings.Replace(start, " ", w.oneOf(" [ ] ", " [x] ", " [/] "), 1)
		}
		w.lines = append(w.lines, indent+start+w.title()+w.oneOf("", "", " (P1)", " @ana #soil", "  "))
		if w.IntN(4) == 0 {
			w.lines = append(w.lines, "", indent+"   It goes by the wall.")
		}
		if depth < 2 && w.IntN(3) == 0 {
			w.list(indent+w.step, depth+1)
		}
		if gap {
			w.lines = append(w.lines, "")
		}
	}
}

func (w *writer) document() string {
	w.step = w.oneOf("   ", "    ", "\t")
	w.lines = []string{w.oneOf("", "\ufeff") + "# Garden", ""}
	for range 2 + w.IntN(2) {
		w.lines = append(w.lines, "## "+w.title(), w.oneOf("", "Some prose.\n"))
		if w.IntN(3) > 0 {
			w.list("", 0)
		} else {
			w.lines = append(w.lines, "| Task | Status |", "|---|---|", "| "+w.title()+" | To do |", "| "+w.title()+" | ✅ |")
		}
		w.lines = append(w.lines, w.oneOf("", "\n```\n- [ ] code\n```\n", "\n---\n"))
	}
	text := strings.TrimRight(strings.Join(w.lines, "\n"), "\n") + w.oneOf("", "\n")
	return strings.ReplaceAll(text, "\n", w.oneOf("\n", "\r\n"))
}

// work does a few things on a board that has this many tasks.
func (w *writer) work(f *fixture, count int) {
	for range 10 {
		verb := w.oneOf("done", "done", "reopen", "cancel", "start", "title", "title", "add", "after", "before")
		if f.act(fmt.Sprint(verb, " ", 1+w.IntN(count), " ", w.title())); verb == "add" || verb == "after" || verb == "before" {
			count++
		}
	}
}

var ownWord = regexp.MustCompile(`w\d+w`)

func TestAnUpdateChangesNoOtherByteAndLeavesASyncNothingToFind(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4 * *seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w, f := &writer{Rand: rand.New(rand.NewPCG(seed, 0))}, newFixture(t)
			text := w.document()
			file := LinkedFile{Path: t.TempDir() + "/prd.md"}
			f.ok(os.WriteFile(file.Path, []byte(text), 0o600))
			count := must(f.Import(ImportRequest{
				Text: must(DecodeDocument([]byte(text), "")), File: file, ParentsFollow: seed%2 == 0, Options: parser.Options{Literal: seed%3 == 0},
			})).Created
			wordOf := map[int]string{}
			for number := 1; number <= count; number++ {
				wordOf[number] = ownWord.FindString(f.task(number).Title)
			}
			w.work(f, count)
			request := UpdateRequest{Source: f.sourceID(), AddBoxes: w.IntN(3) == 0, DryRun: true}
			var touched []string
			for _, part := range must(f.session.UpdateDocument(request)).Parts {
				if w.IntN(5) == 0 {
					request.Skip = append(request.Skip, part.Key)
				} else if part.Kind != "added" {
					touched = append(touched, wordOf[part.Number])
				}
			}
			request.DryRun = false
			for _, part := range f.update(request).Unwritten {
				// Only a table has no place for a subtask, and only an item with no box none for a status.
				if part.Kind == "title" || part.Kind == "added" && !strings.Contains(text, "| Task") {
					t.Errorf("%s was not written to:\n%s", part.Key, text)
				}
			}
			checkOtherBytes(t, text, string(must(os.ReadFile(file.Path))), touched)
		})
	}
}

// checkOtherBytes takes the new items and their blank lines out, and then wants each line as it was, unless its own item was touched.
func checkOtherBytes(t *testing.T, before, after string, touched []string) {
	t.Helper()
	newline := regexp.MustCompile(`\r?\n`).FindString(before)
	if strings.HasSuffix(before, "\n") != strings.HasSuffix(after, "\n") || strings.Count(after, newline) != strings.Count(after, "\n") {
		t.Fatalf("the line ends changed:\n%q\n%q", before, after)
	}
	isNew := func(line string) bool {
		word := ownWord.FindString(line)
		return line == "" || word != "" && !strings.Contains(before, word)
	}
	rest := strings.Split(after, newline)
	for line := range strings.SplitSeq(before, newline) {
		if slices.Contains(touched, ownWord.FindString(line)) {
			continue
		}
		for len(rest) > 0 && rest[0] != line && (isNew(rest[0]) || slices.Contains(touched, ownWord.FindString(rest[0]))) {
			rest = rest[1:]
		}
		if len(rest) == 0 || rest[0] != line {
			t.Fatalf("the line %q changed:\n%s\n=====\n%s", line, before, after)
		}
		rest = rest[1:]
	}
	if slices.ContainsFunc(rest, func(line string) bool { return !isNew(line) && !slices.Contains(touched, ownWord.FindString(line)) }) {
		t.Fatalf("lines were added:\n%s", after)
	}
}
