package app

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

func (f *fixture) exported() string {
	return must(ExportEverything(f.Service)).Text
}

func (f *fixture) restoreText(text string) error {
	preview, err := f.session.PreviewRestoreFrom(strings.NewReader(text), "export.json")
	if err != nil {
		return err
	}
	return errOf(f.Restore(RestoreRequest{preview.ID}))
}

func (f *fixture) restore(path string) store.SetAside {
	return must(f.Restore(RestoreRequest{must(f.session.PreviewRestoreOf(path, path)).ID}))
}

func TestAnExportAfterAnyActionsRestoresToTheSameData(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(m *monkey) {
		actions := slices.Concat(undoableActions, slices.Repeat([]monkeyAction{undoLatest, purge}, 4))
		must(m.SetPreferences(Preferences{Theme: "dark", ImportDraft: "\"草稿\"\n\u2028\\"}))
		for range 2 {
			for range 50 {
				_ = m.act(pick(m, actions...)) // It may be refused.
			}
			empty := newFixture(m.TB)
			m.ok(empty.restoreText(m.exported()))
			m.equal(empty.dump(), m.dump())
			m.equal(empty.add("Next"), m.add("Next")) // No number of a purged task comes back.
		}
	})
}

func TestARestoreIsReversedByRestoringWhatItSetAside(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	backup := must(f.session.BackUpTo(t.TempDir()))
	then := f.dump()
	f.add("Shed")
	now := f.dump()

	preview := must(f.session.PreviewRestoreOf(backup, "backup.db"))
	f.equal([]any{preview.Contents.Boards, preview.Present.Tasks}, []any{[]store.BoardSize{{Name: "Garden", Tasks: 5}}, 6})
	aside := must(f.Restore(RestoreRequest{preview.ID}))
	f.equal(f.dump(), then)
	f.equal(f.add("Gate"), 7)
	must(f.Undo(UndoRequest{}))
	f.restore(aside.Path)
	f.equal(f.dump(), now)
}

func TestUndoStopsAtARestoreAndKnowsTheWayBack(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	agent := openFixture(t, f.path, OriginMCP)
	old := must(agent.EditTask(EditTaskRequest{Number: 5, Fields: TaskFields{Title: new("Lake")}})).Step
	f.add("Shed")
	must(f.Undo(UndoRequest{}))
	aside := f.restore(must(f.session.BackUpTo(t.TempDir())))
	f.refuses(fault.NotFound, "nothing to redo", func() error { return errOf(f.Redo(UndoRequest{})) })

	must(f.TrashTasks(numbered(f.add("Gate"))))
	f.emptyTrash()
	f.add("Fence")
	f.equal(must(f.GetWayBack(UndoRequest{})).Name, "")
	must(f.Undo(UndoRequest{Own: true}))
	for _, request := range []UndoRequest{{}, {Own: true}, {Step: old.ID}} {
		f.refuses(fault.Conflict, "Undo stops at a restore", func() error { return errOf(f.Undo(request)) })
		f.equal(must(f.GetWayBack(request)).Path, aside.Path)
	}
	f.equal(must(f.GetAgentSteps(None{})), []store.Step{})

	must(f.Undo(UndoRequest{Skip: true}))
	f.equal(must(f.Undo(UndoRequest{})).Step, old)
}

func TestABackupIsSearchedBeforeItIsRestored(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Description: new("Dig it out")}))
	must(f.ArchiveTasks(numbered(5)))
	must(f.TrashTasks(numbered(2)))
	backup := must(f.session.BackUpTo(t.TempDir()))
	f.emptyTrash()
	id := must(f.session.PreviewRestoreOf(backup, "")).ID
	hits := must(f.SearchBackup(SearchBackupRequest{ID: id, Text: "DIG"}))
	for i := range hits {
		hits[i].id = ""
	}
	f.equal(hits, []BackupHit{
		{Number: 2, Title: "Dig", Board: "Garden", Trashed: true, Missing: true}, {Number: 5, Title: "Pond", Board: "Garden", Archived: true},
	})
	f.refuses(fault.NotFound, "no longer open", func() error { return errOf(f.SearchBackup(SearchBackupRequest{ID: "old", Text: "dig"})) })
}

func TestTheNextRunClearsWhatAKilledRestoreLeft(t *testing.T) {
	f, temporary := withGarden(t), t.TempDir()
	backup := must(f.session.BackUpTo(t.TempDir()))
	t.Setenv("TMPDIR", temporary)
	restorer := exec.Command(os.Args[0])
	restorer.Env = append(os.Environ(), "SLIPWAY_DB="+f.path, "SLIPWAY_TEST_RESTORE="+backup)
	output := must(restorer.StdoutPipe())
	must(restorer.StdinPipe())
	f.ok(restorer.Start())
	must(output.Read(make([]byte, 1)))

	f.commandLine()
	f.equal(len(must(os.ReadDir(temporary))), 1) // It is still in use.
	f.ok(restorer.Process.Kill())
	_ = restorer.Wait()
	f.commandLine()
	f.equal(len(must(os.ReadDir(temporary))), 0)
}

// beginRestore prints a line once it has its copy of a backup, and then waits to be killed.
func beginRestore(backup string) {
	must(must(Open(Config{Origin: OriginCLI})).PreviewRestoreOf(backup, ""))
	fmt.Println()
	_, _ = os.Stdin.Read(make([]byte, 1))
}

func TestARestoreLosesNoWriteOfAnotherProgramAndThatOneCarriesOn(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	backup, other := must(f.session.BackUpTo(t.TempDir())), f.commandLine()
	generation := other.status().Generation
	var writing sync.WaitGroup
	writing.Go(func() {
		for n := range 40 {
			other.add(fmt.Sprint("Row ", n))
			time.Sleep(5 * time.Millisecond)
		}
	})
	aside := f.restore(backup)
	writing.Wait()
	rows := func(g *fixture) int { return must(g.CountTasks(g.where("row"))) }
	f.equal(rows(f)+rows(openFixture(t, aside.Path, OriginCLI)), 40)
	must(f.session.Check())

	updates, cancel := other.session.Watch()
	defer cancel()
	for status := range updates {
		if f.equal(status.Problem == nil, true); status.Generation > generation || t.Failed() {
			break
		}
	}
}

func TestABackupIsReadWithItsWAL(t *testing.T) {
	t.Parallel()
	f, copied := withGarden(t), filepath.Join(t.TempDir(), "copy.db")
	for _, suffix := range []string{"", "-wal"} {
		f.ok(os.WriteFile(copied+suffix, must(os.ReadFile(f.path+suffix)), 0o600))
	}
	empty := newFixture(t)
	empty.restore(copied)
	f.equal(empty.found("is:top"), "Beds Pond")
}

func TestAnExportRestoresAsOtherToolsSaveIt(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	f.add("登录 é 😀")
	text := f.exported()
	var parsed any
	f.ok(json.Unmarshal([]byte(text), &parsed))
	for _, variant := range []string{
		"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), string(must(json.MarshalIndent(parsed, "", "\t"))),
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
	} {
		empty := newFixture(t)
		f.ok(empty.restoreText(variant))
		f.equal(empty.dump(), f.dump())
	}
}

func TestWhatCannotBeRestoredIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.saveView("Open", FindRequest{Filter: "is:open"})
	text := f.exported()
	edited := func(from, to string) string { return strings.Replace(text, from, to, 1) }
	backup := string(must(os.ReadFile(must(f.session.BackUpTo(t.TempDir())))))
	for words, content := range map[string]string{
		"is empty":                      "",
		"import it":                     "# Garden\n- Dig\n",
		"neither a Slipway":             `{"name": "Trello board", "cards": []}`,
		"in UTF-8":                      edited("Pond", "\xb5\xc7"),
		"is not valid JSON":             text[:len(text)/2],
		"newer version":                 edited(`"version": 2`, `"version": 99`),
		"no array called “views”":       edited(`"views": [`, `"views": {"a": [`) + "}",
		"row 1 of boards has no color":  edited(`"color"`, `"colour"`),
		"unknown key “owner”":           edited(`"title":"Pond"`, `"title":"Pond","owner":"me"`),
		"row 1 of tasks can't be":       edited(`"priority":""`, `"priority":"soon"`),
		"“2027-02-30” in tasks.due":     edited(`"due":""`, `"due":"2027-02-30"`),
		"refers to one of the tasks":    edited(`"parent":1`, `"parent":77`),
		"no task is its own ancestor":   edited(`"parent":1`, `"parent":3`),
		"can't be understood":           edited(`"settings":"{`, `"settings":"[`),
		"part of it is missing or can'": backup[:len(backup)/2],
	} {
		before := f.dump()
		if err := f.restoreText(content); err == nil || !strings.Contains(err.Error(), words) || !strings.Contains(err.Error(), "export.json") {
			t.Errorf("got %v; want %q", err, words)
		}
		f.equal(f.dump(), before)
	}
	f.refuses(fault.Invalid, "live data file itself", func() error { return errOf(f.session.PreviewRestoreOf(f.path, "")) })
	f.refuses(fault.NotFound, "no longer there", func() error { return errOf(f.PreviewRestore(BackupRequest{"../slipway.db"})) })
	f.equal(f.backups(), []string(nil))
}

var newSample = flag.String("new-sample", "", "write testdata/NAME.db and NAME.json in the current format")

// sample has something in every table.
func sample(t *testing.T) *fixture {
	f := withFields(t)
	f.ok(f.edit(4, TaskFields{
		Description: new("播种 in **rows**"), Priority: new("high"), Start: new("2027-03-01"), Due: new("2027-03-05"), Estimate: new("2h"),
		Repeat: new("monthly"), Labels: []string{"spring"}, Values: map[string]string{"Stage": "Build", "Points": "2.5"},
	}))
	must(f.Link(store.Relation{From: 2, Kind: "blocks", To: 4}))
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	must(f.ArchiveTasks(numbered(5)))
	must(f.TrashTasks(numbered(f.add("Shed"))))
	f.saveView("Building", FindRequest{Board: "Garden", Filter: "field:Stage=Build label:spring", Sort: "due"})
	must(f.SaveTemplate(SaveTemplateRequest{Name: "Plot"}))
	must(f.Import(ImportRequest{Text: garden, Options: parser.Options{Names: []parser.NameChoice{{Name: "Input", Role: parser.RoleNote}}}}))
	f.attachBytes(4, "seeds.txt", []byte("Beans"))
	must(f.SetPreferences(Preferences{Theme: "dark", Reminders: &Reminders{Overdue: true, SummaryAt: "07:30"}}))
	return f
}

func TestTheSampleOfEachFormatVersionOpensWhole(t *testing.T) {
	t.Parallel()
	if *newSample != "" {
		f := sample(t)
		f.ok(f.session.SaveCopy("testdata/"+*newSample+".db", "db"))
		f.ok(f.session.SaveCopy("testdata/"+*newSample+".json", "json"))
	}
	var current struct{ Version int }
	if err := json.Unmarshal([]byte(newFixture(t).exported()), &current); err != nil {
		t.Fatal(err)
	}
	for version := 1; version <= current.Version; version++ {
		name := fmt.Sprint("testdata/format-", version)
		path := filepath.Join(t.TempDir(), "slipway.db")
		_ = os.WriteFile(path, must(os.ReadFile(name+".db")), 0o600)
		opened, fromFile, fromExport := openFixture(t, path, OriginCLI), newFixture(t), newFixture(t)
		fromFile.restore(name + ".db")
		fromExport.restore(name + ".json")
		for _, f := range []*fixture{opened, fromFile, fromExport} {
			must(f.session.Check())
			sow := f.task(4)
			f.equal([]any{sow.Priority, sow.Start, sow.Due, sow.Estimate, sow.Labels, sow.Fields, sow.Blocked},
				[]any{"high", "2027-03-01", "2027-03-05", 120, []string{"spring"}, map[string]any{"Stage": "Build", "Points": 2.5}, true})
			f.equal([]string{f.found("播种"), f.found("is:done"), f.found("is:archived"), f.history(3)}, []string{".Sow", "..Deeply", "Pond", "list=Done imported="})
			f.equal([]any{f.viewed("Building"), must(f.GetTrash(None{}))[0].Name, must(f.GetPreferences(None{})).Theme}, []any{[]any{[]int{4}, false}, "Shed", "dark"})
			f.equal(must(f.GetSourceText(SourceRequest{Source: must(f.GetBoardExtras(BoardRequest{})).Sources[0].ID})).Document, garden)
			f.equal(len(must(f.GetNameRoles(None{}))), min(version-1, 1))
			f.equal(strings.Join(f.attached(4), ""), strings.Repeat("seeds.txt=Beans/5", min(version-1, 1)))
			f.equal(f.add("Gate"), 7)
			f.equal([]any{f.task(f.finishOne(4)).Due, must(f.PreviewTemplate(TemplateRequest{Template: "Plot"})).Tasks}, []any{"2027-04-05", 4})
			f.equal(*must(f.GetPreferences(None{})).Reminders, Reminders{Overdue: true, SummaryAt: "07:30"})
		}
	}
}
