package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/internal/delta"
	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

const parking = `# Parking

## Non-goals

No valet service.

## Extend a stay

- [ ] Extend by up to one hour @ana (2d)
- [ ] Warn before the end
  It shows **ten** minutes before.
- [ ] Charge the difference @bo (1d)
`

// withParking has #1 Extend a stay (#2 Extend, #3 Warn, #4 Charge).
func withParking(t testing.TB) *fixture {
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: parking, Name: "prd.md"}))
	return f
}

func reworded(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(parking) }

func (f *fixture) syncText(text string) SyncResult {
	return must(f.Sync(SyncRequest{Text: text, Name: "prd.md"}))
}

func (f *fixture) versionText(number int) string {
	return must(f.GetVersion(VersionRequest{Version: &number})).Text
}

func TestEverySyncedVersionIsKept(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	texts := []string{parking, reworded("one hour", "四小时"), strings.ReplaceAll(reworded("No valet", "No robots.\n\nNo valet"), "\n", "\r\n")}
	f.syncText(texts[1])
	f.syncText(texts[1])
	f.equal(f.syncText(texts[2]).Notes, []delta.Change{{Line: 2, Heading: "Non-goals", After: "No robots."}})
	f.ok(f.restoreText(f.exported()))
	for i, text := range texts {
		f.equal(f.versionText(i+1), text)
	}
	f.equal(must(f.CompareVersions(CompareRequest{From: new(1)})).Changes, []delta.Change{{Line: 4, Heading: "Non-goals", After: "No robots."}})
	f.refuses(fault.NotFound, "versions 1 to 3", func() error { return errOf(f.GetVersion(VersionRequest{Version: new(0)})) })

	f.syncText(parking)
	must(f.Undo(UndoRequest{}))
	f.equal(must(f.GetVersion(VersionRequest{})).Version, 3)
}

func seedLines(items int) []string {
	lines := make([]string, items)
	for i := range lines {
		lines[i] = fmt.Sprintf("- [ ] T%05d Plant seed %d, and then water it, weed it and write down in the book how it has grown", i, i)
	}
	return lines
}

// growthOver syncs versions that are each a few lines apart, and returns the bytes that they add to the file.
func growthOver(f *fixture, items, versions int) int64 {
	lines := seedLines(items)
	size := func() int64 {
		path := filepath.Join(f.TempDir(), "copy.db")
		must(f.session.BackUpTo(path))
		return must(os.Stat(path)).Size()
	}
	must(f.Import(ImportRequest{Text: strings.Join(lines, "\n"), Name: "prd.md"}))
	before := size()
	for v := range versions {
		lines[v*7%items] += " again"
		lines = slices.Insert(lines, v*13%items, fmt.Sprint("- [ ] Fence bed ", v))
		f.syncText(strings.Join(lines, "\n"))
	}
	return size() - before
}

func TestVersionsAndTheirUndoStepsAreSmall(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	if growth := growthOver(f, 300, 5); growth > 30_000 {
		t.Errorf("five versions of a 30 kB document added %d bytes", growth)
	}
	third := f.versionText(3)
	for _, turn := range []func(UndoRequest) (Outcome, error){f.Undo, f.Undo, f.Redo, f.Undo, f.Undo} {
		must(turn(UndoRequest{}))
	}
	f.equal(must(f.GetVersion(VersionRequest{})).Text, third)
}

func TestALongTextThatChangedSinceIsNotUndone(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	text := strings.Join(seedLines(200), "\n")
	f.ok(f.edit(2, TaskFields{Description: &text}))
	step := must(f.EditTask(EditTaskRequest{Number: 2, Fields: TaskFields{Description: new(text + "\nMore")}})).Step
	f.ok(f.edit(2, TaskFields{Description: new("Less\n" + text + "\nMore")}))
	f.refuses(fault.Conflict, "later change", func() error { return errOf(f.Undo(UndoRequest{Step: step.ID})) })
}

func BenchmarkHundredVersions(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(growthOver(newFixture(b), 10_000, 100))/1e6, "MB-added")
	}
}

func TestFinishedWorkThatIsRewordedIsOutdated(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		text, want string
	}{
		"a title":        {reworded("one hour", "four hours"), ".Extend by up to four hours"},
		"a description":  {reworded("**ten**", "five"), ".Warn before the end"},
		"case and space": {reworded("Extend by up", "extend  BY up", "It shows", "it\n  shows"), ""},
		"marker, tick":   {reworded("- [ ] Extend", "1. [x] T001 Extend"), ""},
		"open work":      {reworded("the difference", "the whole difference"), ""},
	} {
		f := withParking(t)
		f.finish(2, 3)
		f.syncText(c.text)
		f.equal(name+": "+f.found("is:outdated"), name+": "+c.want)
	}
}

func TestAStatusCellIsOnlyATick(t *testing.T) {
	t.Parallel()
	f, table := newFixture(t), "# Ferry\n| ID | Requirement | Note | Status |\n|---|---|---|---|\n| FR-1 | Pay by card | Visa. | In review |\n"
	must(f.Import(ImportRequest{Text: table, Name: "prd.md"}))
	f.finish(1)
	f.syncText(strings.Replace(table, "In review", "Shipped", 1))
	f.equal(f.task(1).Outdated, false)
	f.syncText(strings.NewReplacer("In review", "Shipped", "Visa", "Any card").Replace(table))
	f.equal(f.task(1).Outdated, true)
}

func TestAnOutdatedTaskIsSettled(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	f.finish(2)
	f.syncText(reworded("one hour", "two hours"))
	f.syncText(reworded("one hour", "four hours"))
	f.equal(*must(f.GetTaskDetail(TaskRequest{Number: 2})).Outdated, tasks.Outdated{Title: "Extend by up to one hour", Version: 3})
	f.equal(f.card(1).OutdatedBeneath, store.Marked{Count: 1, First: 2})
	for _, settle := range []func(){
		func() { must(f.ReopenTasks(numbered(2))) },
		func() { must(f.ConfirmDone(numbered(2))) },
		func() { f.finish(2) },
		func() { f.syncText(parking) },
		func() {
			next := f.task(must(f.AddFollowUp(FollowUpRequest{Number: 2})).Number)
			f.equal([]any{next.Title, next.Assignee, *next.Parent, f.task(2).Done}, []any{"Follow up: Extend by up to four hours", "ana", 1, true})
		},
	} {
		settle()
		f.equal(f.task(2).Outdated, false)
		must(f.Undo(UndoRequest{}))
		f.equal(f.task(2).Outdated, true)
	}
}

func TestAReviewGivesThePriceAndTheVersionKeepsIt(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	must(f.CreateMilestone(CreateMilestoneRequest{Name: "Beta", Due: "2027-03-03"}))
	f.ok(f.edit(1, TaskFields{Milestone: new("Beta")}))
	f.finish(3)
	text := reworded("**ten**", "five", "- [ ] Charge the difference @bo (1d)", "- [ ] Vibrate on a watch @ana (3d)")
	want := &Price{
		Added: 1, Changed: 1, Removed: 1, Outdated: 1,
		Work:   []WorkChange{{Person: "ana", AddedMinutes: 3 * 480, AddedTasks: 1}, {Person: "bo", RemovedMinutes: 480, RemovedTasks: 1}},
		Impact: []Impact{{Milestone: "Beta", Due: "2027-03-03", Before: "2027-03-02", After: "2027-03-05"}},
	}
	before := f.dump()
	preview := must(f.Sync(SyncRequest{Name: "prd.md", Text: text, DryRun: true}))
	f.equal(*preview.Price, *want)
	declined := must(f.Sync(SyncRequest{Name: "prd.md", Text: text, DryRun: true, Decisions: map[string]string{preview.Added[0].Key: "skip"}}))
	f.equal([]any{declined.Price.Added, declined.Price.Impact[0].After}, []any{0, "2027-03-02"})
	f.equal(f.dump(), before)

	f.equal(f.syncText(text).Added[0].Number, 5)
	f.equal(*must(f.ListDocuments(BoardRequest{}))[0].Versions[1].Price, *want)
}

func TestASubtaskWithinItsParentsEstimateAddsNoMinutes(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	f.ok(f.edit(1, TaskFields{Assignee: new("bo"), Estimate: new("5d")}))
	f.equal(f.syncText(parking+"- [ ] Vibrate (3d)\n").Price.Work, []WorkChange{{Person: "bo", AddedMinutes: 480, AddedTasks: 1}})
}

func TestAnEditIsSyncedAndWrittenOrNeither(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	windows := func(text string) []byte { return []byte("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")) }
	f.importFile("prd.md", windows(parking), "")
	source := must(f.ListDocuments(BoardRequest{}))[0].Source
	edited := reworded("one hour", "four hours")
	must(f.session.SyncAndWrite(SyncRequest{Source: source.ID, Text: edited}))
	f.equal(must(os.ReadFile(source.Path)), windows(edited))

	f.ok(os.WriteFile(source.Path, windows(parking), 0o600))
	f.refuses(fault.Conflict, "Sync it first", func() error {
		return errOf(f.session.SyncAndWrite(SyncRequest{Source: source.ID, Text: reworded("one hour", "a day")}))
	})
	f.equal([]any{f.task(2).Title, must(os.ReadFile(source.Path))}, []any{"Extend by up to four hours", windows(parking)})
}

func TestAnEditKeepsWhatWasSyncedMeanwhile(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	source := f.syncText(reworded("**ten**", "five")).Source.ID
	f.equal(must(f.RebaseEdit(documents.Edit{Source: source, Base: reworded(), Text: reworded("valet", "robot")})), reworded("**ten**", "five", "valet", "robot"))
	f.refuses(fault.Conflict, "same lines", func() error {
		return errOf(f.RebaseEdit(documents.Edit{Source: source, Base: reworded(), Text: reworded("**ten**", "six")}))
	})
}

func TestATitleThatLooksLikeAStatusOrEmphasisIsStillWording(t *testing.T) {
	t.Parallel()
	for before, after := range map[string]string{"Status: show HTTP 200": "Status: show HTTP 500", "Draw a grid of 2*3": "Draw a grid of 23"} {
		f := newFixture(t)
		must(f.Import(ImportRequest{Text: "- [x] " + before + "\n- [ ] Rest\n", Options: parser.Options{Literal: true}}))
		must(f.Sync(SyncRequest{Text: "- [x] " + after + "\n- [ ] Rest\n"}))
		f.equal(f.task(1).Outdated, true)
	}
}
