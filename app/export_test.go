package app

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/parser"
	"slipway/store"
)

func (f *fixture) export(format string, query Query) string {
	return must(f.Export(ExportRequest{Format: format, Query: query})).Text
}

var (
	awkwardWords = []string{
		"Overview", "Non-goals", "Tasks", "项目背景", "Same", "Same", "same.", "1.2", "1.", "一、", "T004", "FR-1:", "Phase 2:", "[x]", "[ ]*", "[P]", "-", "#", "##",
		"#tag", "#[[a b]]", "C#", "(P0)", "（P1）", "🔺", "📅 2027-03-01", "due: 2027-03-01", "start: 2027-02-30", "depends on 1.2", "Priority: P1", "**Bold**:", "_a_",
		"`code`", "`", "~~x~~", "[a](https://example.com)", "<b>", "<!--", "-->", "&amp;", "&#35;", `\`, `\*`, "|", ">", "=1+1", "+1", "@me", "'", "'=", `"`, ",", ";",
		"。", ":", "👩‍🌾", "a\u200bb", "---", "none", strings.Repeat("Very long. ", 12),
	}
	awkwardLines = []string{
		"", "Plain text.", "- a list", "  - nested", "- [ ] a box", "1. one", "# Heading", "---", "===", "```", "    code", "\tTab\tbed", "> quoted", ">", "| a | b |",
		"|---|---|", "<!--", "<div>", "Due: 2027-01-01", "Depends on 1.2", "[ref]: https://example.com", "two spaces  ", "=SUM(A1)", `"quoted", with; signs`, "中文。",
	}
)

// awkwardBoard is a random tree of all that the formats could mistake for their own syntax.
func awkwardBoard(t *testing.T, seed uint64) *fixture {
	f, random := newFixture(t), rand.New(rand.NewPCG(seed, 0))
	pick := func(among ...string) string { return among[random.IntN(len(among))] }
	some := func(among []string, least, most int) (picked []string) {
		for range least + random.IntN(most-least+1) {
			picked = append(picked, pick(among...))
		}
		return picked
	}
	short := awkwardWords[:len(awkwardWords)-1]
	board := must(f.CreateBoard(CreateBoardRequest{Name: strings.Join(some(short, 1, 2), " ")})).ID
	must(f.CreateField(CreateFieldRequest{Name: "Due", Kind: "select", Options: []string{"1", "-", "=a, b"}}))
	must(f.CreateField(CreateFieldRequest{Name: "Points (net)", Kind: "number"}))
	for number := 1; number <= 24; number++ {
		fields := TaskFields{
			Title: new(strings.Join(some(awkwardWords, 1, 3), pick(" ", " ", ""))), Description: new(strings.Trim(strings.Join(some(awkwardLines, 0, 4), "\n"), "\n")),
			Priority: new(pick(append([]string{""}, vocab.Priorities...)...)), Start: new(pick("", "2027-03-04")), Due: new(pick("", "2027-07-10")),
			Estimate: new(pick("", "90", "2d")), Labels: some(short, 0, 2), Values: map[string]string{"Due": pick("", "1", "-", "=a, b"), "Points (net)": pick("", "0", "-2.5")},
		}
		parent := []int{0, number - 1, number - 1, random.IntN(number)}[random.IntN(4)]
		must(f.CreateTask(CreateTaskRequest{Board: board, Parent: parent, List: pick("To do", "Doing", "Done"), Fields: fields}))
		must(f.db.Write(func(tx *tasks.Tx) (say.Text, error) {
			task := must(tx.Task(number))
			task.Marker = pick("", "", "1.2", "T004", "一", "a`b")
			return say.Text{}, tx.SaveTasks(task)
		}))
		_, _ = f.Link(store.Relation{From: 1 + random.IntN(number), Kind: store.Blocks, To: number}) // Some would be cycles.
	}
	return f
}

// outlined describes each task in outline order, in what Markdown keeps or, in full, what CSV does.
func (f *fixture) outlined(inFull bool) (all []string) {
	places := map[int]int{}
	for i, task := range must(f.FindTasks(FindRequest{})).Tasks {
		stored := must(tasks.Read(f.db, func(tx *tasks.Tx) (*store.Task, error) { return tx.Task(task.Number) }))
		places[task.Number] = i + 1
		kept := []any{task.Board, places[stored.Parent], task.Marker, task.Title, task.Done, task.Priority, task.Start, task.Due, task.Labels, stored.Description}
		if inFull {
			kept = append(kept, task.List, task.Estimate, task.Fields, task.Blocked, task.Created, task.Completed)
		}
		all = append(all, fmt.Sprintf("%#v", kept))
	}
	return all
}

func (f *fixture) equalLines(got, want []string) {
	f.Helper()
	f.equal(len(got), len(want))
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			f.Fatalf("task %d:\n got %s\nwant %s", i+1, got[i], want[i])
		}
	}
}

func TestSlowMarkdownImportsBackAsItWas(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*seeds) {
		from, to := awkwardBoard(t, seed), newFixture(t)
		request := ImportRequest{Text: from.export("markdown", on()), Options: parser.Options{Depth: 4}}
		to.equal(must(to.Import(request)).Warnings, []parser.Warning{})
		to.equalLines(to.outlined(false), from.outlined(false))
		from.equal(must(from.Import(request)).Created, 0)
	}
}

func TestSlowCSVImportsBackAsItWas(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*seeds) {
		from, to := awkwardBoard(t, seed), newFixture(t)
		text := must(from.Export(ExportRequest{Format: "csv", Language: []say.Language{say.English, say.Chinese}[seed%2]})).Text
		to.equal(to.imports(to.upload("tasks.csv", text)), []string(nil))
		to.equalLines(to.outlined(true), from.outlined(true))
	}
}

func TestAnExportAddsNothingToTheBoardThatADocumentMade(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "# Garden\n## 1. Beds (P1)\n- **Dig**: deeply #soil\n"}))
	text := f.export("markdown", on())
	f.equal(text, "<!-- slipway: verbatim -->\n\n# Garden\n\n- [ ] `1` Beds (P1)\n  - [ ] Dig (P1) #soil\n    > deeply #soil\n")
	f.equal(must(f.Import(ImportRequest{Text: text})).Created, 0)
	f.equal(must(f.ImportUpload(f.upload("a.csv", f.export("csv", on())))).Created, 0)
}

func TestAFilteredExport(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	query := f.where("beds,deeply")
	f.equal(strings.Count(f.export("markdown", query), "- [ ]"), 3) // Dig is between them.
	to := newFixture(t)
	to.imports(to.upload("a.csv", f.export("csv", query)))
	to.equal(to.placed(""), []string{"Beds @ To do", "Beds › Deeply @ To do"})
}

func TestATitleLikeAFormulaStaysTextAndComesBack(t *testing.T) {
	t.Parallel()
	for _, title := range []string{"=1+1", "+86 call", "-5 degrees", "@ada", "'=quoted"} {
		from, to := newFixture(t), newFixture(t)
		from.add(title)
		text, marked := strings.CutPrefix(from.export("csv", on()), "\ufeff")
		from.equal([]any{marked, must(csv.NewReader(strings.NewReader(text)).ReadAll())[1][1]}, []any{true, "'" + title})
		to.imports(to.upload("a.csv", text))
		to.equal(to.task(1).Title, title)
	}
}

func TestTheCalendarEscapesAndFoldsItsLines(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	title := strings.Repeat("播种", 30) + `; a, b\`
	f.equal(f.edit(4, TaskFields{Title: &title, Due: new("2027-12-31"), Description: new("One\r\nTwo"), Priority: new("urgent")}), nil)
	file := must(f.Export(ExportRequest{Format: "ics"}))
	f.equal([]any{file.Name, file.Tasks}, []any{"Garden.ics", 1})
	for line := range strings.SplitSeq(file.Text, "\r\n") {
		if len(line) > 75 || strings.ToValidUTF8(line, "") != line || strings.ContainsAny(line, "\r\n") {
			t.Errorf("a bad line: %q", line)
		}
	}
	want := "DTEND;VALUE=DATE:20280101\r\nSUMMARY:" + strings.Repeat("播种", 30) + `\; a\, b\\` + "\r\nDESCRIPTION:One\\nTwo\r\nPRIORITY:1\r\n"
	if unfolded := strings.ReplaceAll(file.Text, "\r\n ", ""); !strings.Contains(unfolded, want) {
		t.Errorf("no %q in %q", want, unfolded)
	}
}

func TestSavingAnExportReplacesAnyFileButTheData(t *testing.T) {
	t.Parallel()
	f, folder := withGarden(t), t.TempDir()
	link, path := filepath.Join(folder, "link.csv"), filepath.Join(folder, "tasks.csv")
	f.equal(os.Symlink(f.path, link), nil)
	for _, data := range []string{f.path, f.path + "-wal", link} {
		f.refuses(fault.Invalid, "your data file", func() error { return SaveFile(f.Service, data, "") })
	}
	f.refuses(fault.Storage, "can't be written", func() error { return SaveFile(f.Service, filepath.Join(folder, "no", "a.csv"), "") })
	f.equal([]error{SaveFile(f.Service, path, "first"), SaveFile(f.Service, path, "second")}, []error{nil, nil})
	f.equal([]any{string(must(os.ReadFile(path))), len(must(os.ReadDir(folder)))}, []any{"second", 2})
}

func TestMarkdownHasTheNotesAndTheyImportBackAsNotes(t *testing.T) {
	t.Parallel()
	notesOf := func(f *fixture) string {
		return must(f.GetSourceText(SourceRequest{Source: must(f.GetBoardExtras(BoardRequest{})).Sources[0].ID})).Notes
	}
	from, to := newFixture(t), newFixture(t)
	must(from.Import(ImportRequest{Text: "# Garden\nFor spring.\n## Non-goals\n- Paving\n## Beds\n- Dig\n"}))
	must(to.Import(ImportRequest{Text: from.export("markdown", on())}))
	to.equal([]any{to.found(""), notesOf(to), strings.Contains(notesOf(to), "- Paving")}, []any{"Beds .Dig", notesOf(from), true})

	must(from.Import(ImportRequest{Text: "# Yard\nFor autumn.\n## Leaves\n- Rake\n"}))
	from.equal(strings.Contains(from.export("markdown", on()), "## Yard\n\n> For autumn.\n\n- [ ] Leaves"), true)
}

func TestAnExportNamesWhatItLeavesOut(t *testing.T) {
	t.Parallel()
	leftOut := func(f *fixture, format string) (names []string) {
		for _, name := range must(f.Export(ExportRequest{Format: format})).LeftOut {
			names = append(names, strings.Fields(name.EN)[0])
		}
		return names
	}
	plain, full := withGarden(t), sample(t)
	plain.equal([][]string{leftOut(plain, "markdown"), leftOut(plain, "csv")}, [][]string{{"Which", "History,"}, nil})
	full.equal(leftOut(full, "markdown"), []string{"Which", "Repeats", "Custom", "Relations", "Attached", "Archived", "History,"})
	must(full.Link(store.Relation{From: 3, Kind: store.Relates, To: 4}))
	full.equal([][]string{leftOut(full, "csv"), leftOut(full, "ics")}, [][]string{{"Relations,", "Attached", "Archived"}, {"Tasks"}})
}

func TestEachVersionOfAnEventHasAHigherSequence(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	sequence := func() int {
		return must(strconv.Atoi(regexp.MustCompile(`\r\nSEQUENCE:(\d+)\r\n`).FindStringSubmatch(f.export("ics", on()))[1]))
	}
	f.ok(f.edit(4, TaskFields{Due: new("2027-03-05")}))
	first := sequence()
	f.ok(f.edit(4, TaskFields{Due: new("2027-03-09")}))
	moved := sequence()
	must(f.Undo(UndoRequest{}))
	undone := sequence()
	f.equal([]bool{first < moved, moved < undone, undone < math.MaxInt32}, []bool{true, true, true})
}

func TestACalendarWithNoEventsStillHasAComponent(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	file := must(f.Export(ExportRequest{Format: "ics"}))
	f.equal([]any{file.Tasks, regexp.MustCompile(`BEGIN:\w+`).FindAllString(file.Text, -1)},
		[]any{0, []string{"BEGIN:VCALENDAR", "BEGIN:VTIMEZONE", "BEGIN:STANDARD"}})
}
