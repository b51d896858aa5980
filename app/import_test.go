package app

import (
	"fmt"
	"strings"
	"testing"

	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

func TestAnImportIsOneStepThatKeepsItsSource(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	empty := f.dump()
	const text = "# Garden\n\nFor spring.\n\n## 1. Beds (P1)\nBy the wall.\n- [x] Dig\n- [ ] Sow #seeds due: 2027-04-01\n"
	result := must(f.Import(ImportRequest{Text: text, Name: "plan.md", List: "Doing"}))
	f.equal([]any{result.Board, result.Created, result.Skipped}, []any{"Garden", 3, 0})

	beds, dig, sow := f.task(1), f.task(2), f.task(3)
	f.equal([]any{beds.Marker, beds.List, dig.List, sow.Priority, sow.Due, sow.Labels}, []any{"1", "Doing", "Done", "high", "2027-04-01", []string{"seeds"}})
	detail := must(f.GetTaskDetail(TaskRequest{Number: 1}))
	f.equal([]any{detail.Description, detail.Passage.Source.Name, detail.Passage.Line}, []any{"By the wall.", "plan.md", 5})
	source := must(f.GetSourceText(SourceRequest{Source: detail.Passage.Source.ID}))
	f.equal([]string{source.Notes, source.Document}, []string{"For spring.", text})

	must(f.ReopenTasks(numbered(2)))
	f.equal(f.task(2).List, "Doing")
	must(f.Undo(UndoRequest{}))
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), empty)
}

func TestASecondImportChangesNothingInEitherMode(t *testing.T) {
	t.Parallel()
	for _, mode := range []parser.Mode{parser.Tree, parser.Sections} {
		f := newFixture(t)
		request := ImportRequest{Text: garden + "- Dig\n- " + strings.Repeat("Very long. ", 30), Options: parser.Options{Mode: mode}}
		must(f.Import(request))
		f.ok(f.edit(2, TaskFields{Title: new("Renamed")}))
		must(f.ArchiveTasks(numbered(5)))
		before := f.dump()
		again := must(f.Import(request))
		f.equal([]int{again.Created, again.Skipped, again.Step.ID}, []int{0, 7, 0})
		f.equal(f.dump(), before)
	}
}

func TestNewChildrenLandBeneathTheirExistingParent(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.ArchiveTasks(numbered(5)))
	request := ImportRequest{Text: garden + "Deep enough for fish.\n- Line it\n"}
	preview := must(f.PreviewImport(request))
	f.equal(preview.Counts, PreviewCounts{Subtasks: 1, Duplicates: 5})
	f.equal([]any{preview.Rows[4].Duplicate, preview.Rows[4].Differs, preview.Rows[5].Under}, []any{5, true, 5})
	must(f.Import(request))
	f.equal(f.found(""), "Beds .Dig ..Deeply .Sow Pond .Line it")
}

func TestDuplicatesCanBeKept(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.equal(must(f.Import(ImportRequest{Text: garden, KeepAll: true, DryRun: true})).Created, 5)
	must(f.Import(ImportRequest{Text: garden, Keep: []int{6}}))
	f.equal(f.found("is:top"), "Beds Pond Pond")
}

func TestChoicesInThePreviewReachTheTasksAndLoseNoText(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	choices := []parser.Choice{{Line: 3, Role: parser.RoleNote}, {Line: 6, Title: "Lake"}}
	must(f.Import(ImportRequest{Text: garden, Options: parser.Options{Choices: choices}}))
	f.equal(f.found(""), "Beds .Sow Lake")
	f.equal([]string{f.found("deeply"), f.found("pond")}, []string{"Beds", "Lake"})
}

func TestAKanbanDocumentBringsItsLists(t *testing.T) {
	t.Parallel()
	const kanban = "---\nkanban-plugin: board\n---\n## Ideas\n- [ ] Swing\n- [x] Bench\n## Doing\n- [ ] Gate\n"
	f := withGarden(t)
	must(f.Import(ImportRequest{Text: kanban, Name: "Yard.md"}))
	f.equal(f.columns("Yard"), "Ideas [6], Doing [8], Done [7]")
	must(f.Import(ImportRequest{Text: kanban, Board: "Garden"}))
	f.equal(f.columns("Garden"), "To do [1 5], Doing [11], Ideas [9], Done [10]")
}

func TestWhatCannotBeImportedIsRefused(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	cases := []struct {
		request ImportRequest
		code    fault.Code
		words   string
	}{
		{ImportRequest{Text: " \n"}, fault.Invalid, "the text is empty"},
		{ImportRequest{Text: "We should talk on Monday."}, fault.Invalid, "No tasks were found"},
		{ImportRequest{Text: "- a\x00b"}, fault.Invalid, "not UTF-8 text"},
		{ImportRequest{Text: strings.Repeat("a", parser.MaxBytes+1)}, fault.Limit, "8 MB"},
		{ImportRequest{Text: garden, List: "Someday"}, fault.NotFound, "no list called"},
	}
	for _, c := range cases {
		f.refuses(c.code, c.words, func() error { return errOf(f.Import(c.request)) })
	}
}

// longDocument has 10,000 tasks, each with a description or a field.
func longDocument() string {
	var text strings.Builder
	for section := range 1000 {
		fmt.Fprintf(&text, "## Feature %d (P1)\n\nWhy people want feature %d, in a sentence.\n\n", section, section)
		for item := range 9 {
			fmt.Fprintf(&text, "- [%c] Build part %d of it #area%d\n", " x"[item%2], item, item%4)
		}
	}
	return text.String()
}

func BenchmarkImport10000Tasks(b *testing.B) {
	request := ImportRequest{Text: longDocument()}
	for b.Loop() {
		b.StopTimer()
		f := newFixture(b)
		b.StartTimer()
		f.equal(must(f.Import(request)).Created, 10_000)
	}
}

func BenchmarkUndoImport10000Tasks(b *testing.B) {
	request := ImportRequest{Text: longDocument()}
	for b.Loop() {
		b.StopTimer()
		f := newFixture(b)
		must(f.Import(request))
		b.StartTimer()
		must(f.Undo(UndoRequest{}))
	}
}

func BenchmarkPreview10000Rows(b *testing.B) {
	f, request := newFixture(b), ImportRequest{Text: longDocument()}
	for b.Loop() {
		f.equal(len(must(f.PreviewImport(request)).Rows), 10_000)
	}
}

func BenchmarkArchive10000Cards(b *testing.B) {
	var text strings.Builder
	var all TasksRequest
	for number := 1; number <= 10_000; number++ {
		fmt.Fprintln(&text, "- Seed", number)
		all.Numbers = append(all.Numbers, number)
	}
	for b.Loop() {
		b.StopTimer()
		f := newFixture(b)
		must(f.Import(ImportRequest{Text: text.String()}))
		b.StartTimer()
		must(f.ArchiveTasks(all))
	}
}

func (f *fixture) boardNames() (names []string) {
	for _, board := range must(f.GetWorkspace(None{})).Boards {
		names = append(names, board.Name)
	}
	return names
}

func TestAnUntickedRowStaysSoWhenTheSameTextIsPastedAgain(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	pond := func(role parser.Role) parser.Options {
		return parser.Options{Choices: []parser.Choice{{Line: 6, Role: role}}}
	}
	must(f.Import(ImportRequest{Text: garden, Options: pond(parser.RoleNote)}))
	before := f.dump()
	f.equal(must(f.Import(ImportRequest{Text: strings.ReplaceAll(garden, "\n", "\r\n")})).Created, 0)
	f.equal(f.dump(), before)

	f.equal(must(f.Import(ImportRequest{Text: garden, Options: pond(parser.RoleTask)})).Created, 1)
	f.equal(len(must(f.GetBoardExtras(BoardRequest{})).Sources), 1)
	f.equal(len(must(f.Sync(SyncRequest{Text: garden + "- Line it\n"})).Added), 1)
	f.equal(f.found(""), "Beds .Dig ..Deeply .Sow Pond .Line it")
}

func TestADocumentFindsItsBoardUnderAnotherName(t *testing.T) {
	t.Parallel()
	for _, text := range []string{garden, strings.TrimPrefix(garden, "# Garden\n")} {
		f := newFixture(t)
		must(f.Import(ImportRequest{Text: text, Board: "Yard"}))
		preview := must(f.PreviewImport(ImportRequest{Text: text + "## Shed\n"}))
		f.equal([]any{preview.Board, preview.Follows != nil, preview.Counts.Tasks}, []any{"Yard", true, 1})
		f.equal(must(f.Import(ImportRequest{Text: text})).Created, 0)
		f.equal(f.boardNames(), []string{"Yard"})
	}
}

func TestUntitledDocumentsGetABoardEach(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "## Setup\n- Buy seeds\n- Dig\n"}))
	must(f.Import(ImportRequest{Text: "## Setup\n- Hire a van\n- Pack\n"}))
	must(f.Import(ImportRequest{Name: "tasks.md", Text: "## Setup\n- Book the hall\n- Invite\n"}))
	must(f.Import(ImportRequest{Name: "tasks.md", Text: "## Setup\n- Order paint\n- Sand\n"}))
	f.equal(f.boardNames(), []string{"Setup", "Setup 2", "tasks", "tasks 2"})
}

func TestADocumentKeepsToTheLimitOnLevels(t *testing.T) {
	t.Parallel()
	stairs := func(levels int) (text string) {
		for level := range levels {
			text += fmt.Sprintf("%s- Step %d\n", strings.Repeat("  ", level), level)
		}
		return text
	}
	f := newFixture(t)
	f.refuses(fault.Limit, "60 levels", func() error { return errOf(f.Import(ImportRequest{Text: stairs(61)})) })
	f.equal(must(f.Import(ImportRequest{Text: stairs(60)})).Created, 60)
	f.refuses(fault.Limit, "60 levels", func() error { return errOf(f.Sync(SyncRequest{Text: stairs(61)})) })
}

func TestAChoiceForANameIsRememberedAndForgotten(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	names := parser.Options{Names: []parser.NameChoice{{Name: "Tools", Role: parser.RoleNote}}}
	must(f.Import(ImportRequest{Text: "# Yard\n- Mow\n  - Tools: use the scythe\n", Options: names}))
	later := ImportRequest{Text: "# Roof\n- Tile it\n- TOOLS\n  - Borrow a ladder\n"}
	f.equal(must(f.PreviewImport(later)).Counts, PreviewCounts{Tasks: 1, Notes: 1})
	f.equal(must(f.PreviewImport(ImportRequest{Text: "- [ ] Tools\n"})).Counts, PreviewCounts{Tasks: 1})

	must(f.ForgetNameRole(NameRequest{Name: "tools"}))
	f.equal(must(f.PreviewImport(later)).Counts, PreviewCounts{Tasks: 2, Subtasks: 1})
	f.equal(len(must(f.Sync(SyncRequest{Text: "# Yard\n- Mow\n  - Tools: use the mower\n", DryRun: true})).Added), 0)
	f.refuses(fault.NotFound, "No choice", func() error { return errOf(f.ForgetNameRole(NameRequest{Name: "tools"})) })
	must(f.Undo(UndoRequest{}))
	f.equal(must(f.GetNameRoles(None{})), []store.NameRole{{Name: "Tools", Role: "note"}})
}

func TestPlainLinesAreImportedAndSyncedAsTasks(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "Buy seeds\nDig the beds\n  by the wall\n", Options: parser.Options{Each: parser.Line}}))
	must(f.Sync(SyncRequest{Text: "Buy seeds\nSow\nDig the beds\n  by the wall\n"}))
	f.equal(f.found(""), "Buy seeds Sow Dig the beds .by the wall")
}
