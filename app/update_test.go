package app

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

// sources has the newest first.
func (f *fixture) sources() []store.Source {
	return must(tasks.Read(f.db, func(tx *tasks.Tx) ([]store.Source, error) { return tx.Sources("") }))
}

func (f *fixture) sourceID() string { return f.sources()[0].ID }

func (f *fixture) kept() string {
	return must(f.GetSourceText(SourceRequest{Source: f.sourceID()})).Document
}

// update also checks that the preview said the same, and that neither a sync nor a second update finds anything.
func (f *fixture) update(request UpdateRequest) UpdateResult {
	f.Helper()
	request.Source = f.sourceID()
	review, before := request, f.kept()
	review.DryRun = true
	shown := must(f.session.UpdateDocument(review))
	f.equal(f.kept(), before)
	request.Reviewed = shown.Digest
	result := must(f.session.UpdateDocument(request))
	f.equal(result.Diff, shown.Diff)
	synced := must(f.Sync(SyncRequest{Source: request.Source, Text: f.kept()}))
	f.equal([]any{summary(synced), synced.Renumbered, synced.Step.ID}, []any{"", 0, 0})
	review.Skip = nil
	for _, part := range must(f.session.UpdateDocument(review)).Parts {
		isLeft := slices.Contains(request.Skip, part.Key) || part.Within != "" || part.Kind == "status" && len(request.Skip) > 0
		f.equal([]any{part.Key, isLeft}, []any{part.Key, true})
	}
	return result
}

// act does one line of a case in testdata/updates.txt.
func (f *fixture) act(line string) {
	verb, rest, _ := strings.Cut(line, " ")
	digits, text, _ := strings.Cut(rest, " ")
	number, _ := strconv.Atoi(digits)
	switch verb {
	case "done":
		must(f.FinishTasks(FinishRequest{Numbers: []int{number}}))
	case "reopen":
		must(f.ReopenTasks(numbered(number)))
	case "cancel":
		must(f.CancelTasks(numbered(number)))
	case "start":
		f.ok(f.move(number, Move{List: "Doing"}))
	case "title":
		f.ok(f.edit(number, TaskFields{Title: &text}))
	case "group":
		must(f.GroupTasks(tasks.GroupRequest{Numbers: []int{number}, Title: text}))
	case "assign":
		f.ok(f.edit(number, TaskFields{Assignee: &text}))
	case "add":
		must(f.CreateTask(CreateTaskRequest{Board: "Garden", Parent: number, Fields: TaskFields{Title: &text}}))
	case "after", "before":
		created := must(f.CreateTask(CreateTaskRequest{Board: "Garden", Parent: f.card(number).Parent, Fields: TaskFields{Title: &text}}))
		f.ok(f.move(created.Number, Move{AmongSiblings: &store.Place{Neighbor: digits, Before: verb == "before"}}))
	}
}

func keysOf(parts []UpdatePart) string {
	var keys []string
	for _, part := range parts {
		keys = append(keys, part.Key)
	}
	return strings.Join(keys, " ")
}

func TestAnUpdateWritesInTheStyleOfTheDocument(t *testing.T) {
	t.Parallel()
	cases := strings.ReplaceAll(string(must(os.ReadFile("testdata/updates.txt"))), "\r\n", "\n")
	for _, block := range strings.Split(cases, "\n@@ case ")[1:] {
		name, rest, _ := strings.Cut(block, "\n")
		text, rest, _ := strings.Cut(rest, "@@ board\n")
		actions, want, _ := strings.Cut(rest, "@@ document\n")
		actions, unwritten, _ := strings.Cut(actions, "@@ unwritten ")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := withDocument(t, text)
			for line := range strings.SplitSeq(actions, "\n") {
				f.act(line)
			}
			result := f.update(UpdateRequest{AddBoxes: strings.Contains(actions, "\nboxes\n")})
			f.equal("\n"+f.kept(), "\n"+want)
			f.equal(keysOf(result.Unwritten), strings.TrimSpace(unwritten))
		})
	}
}

func TestEachPartOfAnUpdateCanBeSkippedAndAllOfItUndone(t *testing.T) {
	t.Parallel()
	const text = "1. [ ] Dig\n2. [ ] Sow"
	f := withDocument(t, text)
	for _, action := range []string{"done 1", "title 1 Dig deep", "add 0 Rake", "add 3 Borrow a rake", "add 0 Weed"} {
		f.act(action)
	}
	f.refuses(fault.NotFound, "no part", func() error {
		return errOf(f.UpdateKeptDocument(UpdateRequest{Source: f.sourceID(), Skip: []string{"title:2"}}))
	})
	result := f.update(UpdateRequest{Skip: []string{"status:1", "added:3"}})
	f.equal([]any{keysOf(result.Parts), result.Written}, []any{"status:1 title:1 added:3 added:4 added:5", 2})
	f.equal([]string{f.kept(), f.task(5).Marker}, []string{"1. [ ] Dig deep\n2. [ ] Sow\n3. [ ] Weed", "3"})
	must(f.Undo(UndoRequest{}))
	f.equal([]any{f.kept(), f.update(UpdateRequest{}).Written}, []any{text, 5})
}

func TestWhatAnUpdateWroteFollowsTheDocumentFromThenOn(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "| Task | Status |\n|-|-|\n| Dig the beds | To do |\n")
	f.act("done 1")
	f.act("add 0 Sow the beans")
	f.update(UpdateRequest{})
	f.equal(must(f.Import(ImportRequest{Board: "Garden", Text: f.kept() + "\nMore.\n", DryRun: true})).Created, 0)
	next := "| Task | Status |\n|-|-|\n| Dig the beds | To do |\n| Sow the runner beans | To do |\n"
	f.equal(f.sync(SyncRequest{Text: next}), "changed Dig the beds (description) (done); changed Sow the runner beans (title)")
}

func TestAnUpdateKeepsTheChoicesOfTheImport(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Board: "Garden", Text: "## Beds\n- [ ] Dig\n- [ ] Sow\n- [ ] Rake\n## Pond\n- [ ] Fill\n", Options: parser.Options{
		Depth: 2, Section: "Beds", Choices: []parser.Choice{{Line: 3, Role: parser.RoleNote}, {Line: 4, Title: "Comb"}},
	}}))
	for _, action := range []string{"title 1 Plots", "add 2 Too deep", "title 3 Level"} {
		f.act(action)
	}
	f.update(UpdateRequest{})
	f.equal(f.kept(), "## Plots\n- [ ] Dig\n  - [ ] Too deep\n- [ ] Sow\n- [ ] Level\n## Pond\n- [ ] Fill\n")
}

func TestAnUpdateLeavesOutWhatIsUndecidedOrWasRemoved(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- [ ] Dig the beds\n- [ ] Sow\n- [ ] Rake\n")
	f.act("title 1 Dig the long beds")
	f.equal(f.sync(SyncRequest{Text: "- [ ] Dig the beds twice\n- [ ] Rake\n"}), "removed Sow; conflict Dig the beds twice (title)")
	must(f.KeepRemovedTasks(numbered(2)))
	must(f.TrashTasks(numbered(3)))
	must(f.Import(ImportRequest{Board: "Garden", Text: "- [ ] Paint the shed\n"}))
	f.act("add 0 Oil the hinges")
	sources := f.sources()
	for i, want := range []string{"added:5", ""} {
		f.equal(keysOf(must(f.UpdateKeptDocument(UpdateRequest{Source: sources[i].ID, DryRun: true})).Parts), want)
	}
}

func TestAnUpdateOfAFileHasTheGuardsOfAWriteBack(t *testing.T) {
	t.Parallel()
	l := withTickToWrite(t)
	l.act("title 1 Dig deep")
	request := UpdateRequest{Source: l.source}
	update := func() error { return errOf(l.session.UpdateDocument(request)) }
	l.refuses(fault.Invalid, "linked file", func() error { return errOf(l.UpdateKeptDocument(request)) })
	l.save(unticked + added)
	l.refuses(fault.Conflict, "Sync it first", update)
	l.save(unticked)
	request.Reviewed = "stale"
	l.refuses(fault.Conflict, "Review it again", update)
	request.Reviewed = ""
	l.onceDrafted(func() { l.save(unticked + added) })
	l.refuses(fault.Conflict, "saved by another program", update)
	l.equal([]any{l.text(), len(l.drafts())}, []any{unticked + added, 0})
}

func TestAnUpdateKeepsTheEncodingOrRefuses(t *testing.T) {
	t.Parallel()
	f, gbk := newFixture(t), simplifiedchinese.GBK.NewEncoder()
	file := f.importFile("prd.md", must(gbk.Bytes([]byte("- [ ] 翻土\r\n"))), "gbk")
	must(f.CreateTask(CreateTaskRequest{Parent: 1, Fields: TaskFields{Title: new("买铲子")}}))
	must(f.session.UpdateDocument(UpdateRequest{File: LinkedFile{Path: file.Path}}))
	f.equal(must(os.ReadFile(file.Path)), must(gbk.Bytes([]byte("- [ ] 翻土\r\n  - [ ] 买铲子\r\n"))))
	f.act("title 1 翻土 🌱")
	f.refuses(fault.Invalid, "Save it as UTF-8", func() error { return errOf(f.session.UpdateDocument(UpdateRequest{File: file})) })
}

func TestAWordFileAndAnUnfinishedMergeAreRefused(t *testing.T) {
	t.Parallel()
	l := withTickToWrite(t)
	const merged = "- [ ] Dig\n<<<<<<< HEAD\n- [ ] Sow\n=======\n- [ ] Rake\n>>>>>>> theirs\n"
	l.save(merged)
	l.refuses(fault.Invalid, "Line 2", func() error { return errOf(l.Import(ImportRequest{Text: merged})) })
	l.refuses(fault.Invalid, "Line 2", func() error { return errOf(l.Sync(SyncRequest{Source: l.source, Text: merged})) })
	l.refuses(fault.Invalid, "Line 2", func() error { return errOf(l.session.UpdateDocument(UpdateRequest{Source: l.source})) })
	must(l.Import(ImportRequest{Board: "Garden", Name: "guide.docx", Text: "- [ ] Explain\n\n```\n" + merged + "```\n"}))
	l.refuses(fault.Invalid, "Word file", func() error { return errOf(l.UpdateKeptDocument(UpdateRequest{Source: l.sourceID()})) })
}
