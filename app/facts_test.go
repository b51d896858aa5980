package app

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const ferry = `# Garden
| Task | Owner | Estimate | Milestone | Status |
|---|---|---|---|---|
| Print the timetable | Ana | 2d | Beta | In progress |
| Hire a cook | Bo | 4h | Launch | Won't do |
| Paint the hull | | | | To do |

## Background
| Milestone | Date |
|---|---|
| Beta | 2027-03-01 |
| M9 | 2027-09-01 |
`

// facts reads as "Ana Beta 960 Doing".
func (f *fixture) facts(number int) string {
	task := f.task(number)
	return strings.Join(strings.Fields(fmt.Sprint(task.Assignee, " ", task.Milestone, " ", task.Estimate, " ", task.List, map[bool]string{true: " cancelled"}[task.Cancelled])), " ")
}

func (f *fixture) milestoneDates() (dates []string) {
	for _, milestone := range must(tasks.Read(f.db, func(tx *tasks.Tx) ([]store.Milestone, error) { return tx.Milestones("") })) {
		dates = append(dates, strings.TrimSpace(milestone.Name+" "+milestone.Due))
	}
	return dates
}

func TestAnImportBringsOwnersEstimatesMilestonesAndStatuses(t *testing.T) {
	t.Parallel()
	f := withDocument(t, ferry)
	f.equal([]string{f.facts(1), f.facts(2), f.facts(3)}, []string{"Ana Beta 960 Doing", "Bo Launch 240 Done cancelled", "0 To do"})
	f.equal(f.milestoneDates(), []string{"Beta 2027-03-01", "Launch"})
	f.equal(f.sync(SyncRequest{Text: ferry}), "")
}

func TestFactsFollowTheDocumentUnlessTheBoardChangedThemToo(t *testing.T) {
	t.Parallel()
	f := withDocument(t, ferry)
	f.ok(f.edit(1, TaskFields{Assignee: new("Cy"), Estimate: new("1d")}))
	next := strings.NewReplacer("Ana | 2d | Beta", "Di | 2d | Launch", "Won't do", "In progress", "| | | | To do", "| ana | 1w | Beta | Won't do", "03-01", "03-08").Replace(ferry)
	f.equal(f.sync(SyncRequest{Text: next}), "changed Print the timetable (milestone); changed Hire a cook (description) (status); "+
		"changed Paint the hull (description) (assignee) (milestone) (estimate) (status); conflict Print the timetable (assignee)")
	f.equal([]string{f.facts(1), f.facts(2), f.facts(3)}, []string{"Cy Launch 480 Doing", "Bo Launch 240 Doing", "Ana Beta 2400 Done cancelled"})
	f.equal(f.milestoneDates(), []string{"Beta 2027-03-08", "Launch"})
	must(f.SettleConflict(SettleRequest{Number: 1, Field: "assignee", TakeDocument: true}))
	f.equal(f.task(1).Assignee, "Di")
}

func TestDoneOnOneSideAndWontDoOnTheOtherIsAConflict(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "# Garden\n- [ ] Dig\n- [ ] Sow\n- [x] Rake\n")
	must(f.FinishTasks(FinishRequest{Numbers: []int{1, 2}}))
	next := "# Garden\n- [-] Dig ❌ 2027-01-01\n- [/] Sow\n- [/] Rake\n"
	f.equal(f.sync(SyncRequest{Text: next}), "changed Dig (description); changed Rake (done); conflict Dig (status)")
	f.equal([]string{f.facts(1), f.facts(2), f.facts(3)}, []string{"0 Done", "0 Done", "0 Doing"})
	must(f.Sync(SyncRequest{Board: "Garden", Text: next, Prefer: "document"}))
	f.equal(f.facts(1), "0 Done cancelled")
}

// age makes the board seem to have been imported from a text by a parser that read no facts.
func (f *fixture) age(text string) {
	must(f.db.Write(func(tx *tasks.Tx) (say.Text, error) {
		id := must(tx.Sources(""))[0].ID
		stored := must(tx.SourceText(id))
		stored.Options, stored.Document = "{}", text
		return say.New("Aged", "Aged"), tx.SaveSourceText(id, stored)
	}))
}

func TestAnUpdateUndoesNothingThatAnEarlierParserMissed(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Dig, as it was read then\n- [ ] Sow\n- [ ] Rake\n")
	f.age("- ✅ Dig\n- [ ] ~~Sow~~\n- [ ] Rake\n")
	f.act("done 3")
	f.act("title 3 Rake well")
	f.equal(keysOf(f.update(UpdateRequest{}).Parts), "status:3 title:3")
}

func TestABoardFromBeforeFactsWereReadHasNoFalseConflict(t *testing.T) {
	t.Parallel()
	const text = "# Garden\n- [ ] Dig the beds @bo (4h)\n\n| Task | Owner | Status |\n|---|---|---|\n| Sow | Ana | To do |\n"
	f := withDocument(t, text)
	f.ok(f.edit(1, TaskFields{Title: new("Dig the beds @bo (4h)"), Assignee: new(""), Estimate: new("")}))
	f.ok(f.edit(2, TaskFields{Description: new("**Owner**: Ana\n\n**Status**: To do"), Assignee: new("")}))
	f.age(text)
	f.equal(f.sync(SyncRequest{Text: text + "\n"}), "")
	next := strings.NewReplacer("the beds", "the long beds", "Ana | To do", "Cy | Done").Replace(text)
	f.equal(f.sync(SyncRequest{Text: next}), "changed Dig the long beds (title) (assignee) (estimate); changed Sow (description) (assignee) (done)")
}

func TestParentsThatFollowLeaveASyncNothingToFind(t *testing.T) {
	t.Parallel()
	f, path := newFixture(t), t.TempDir()+"/prd.md"
	text := "# Garden\n- [ ] Beds\n  - [x] Dig\n  - [ ] Sow\n  - [ ] ~~Rake~~\n"
	f.ok(os.WriteFile(path, []byte(text), 0o600))
	must(f.Import(ImportRequest{Text: text, File: LinkedFile{Path: path}, ParentsFollow: true}))
	f.equal([]string{f.facts(1), f.sync(SyncRequest{Text: text})}, []string{"0 Doing", ""})
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	f.equal(must((&Session{Service: f.Service}).WriteBack(WriteBackRequest{File: LinkedFile{Path: path}})).Ticked, []int{2, 4})
	f.equal(f.sync(SyncRequest{Text: string(must(os.ReadFile(path)))}), "")
}

func TestAMarkdownExportAndATemplateCarryTheFacts(t *testing.T) {
	t.Parallel()
	f := withDocument(t, ferry)
	f.ok(f.edit(3, TaskFields{Title: new("Ask @bo (4h) [owner:: Cy]"), Assignee: new("QA [team]")}))
	exported := must(f.Export(ExportRequest{Query: on("Garden"), Format: "markdown"})).Text
	copied := newFixture(t)
	must(copied.Import(ImportRequest{Text: exported}))
	for number := 1; number <= 3; number++ {
		f.equal([]string{copied.task(number).Title, copied.facts(number)}, []string{f.task(number).Title, f.facts(number)})
	}
	must(f.SaveTemplate(SaveTemplateRequest{Board: "Garden", Name: "Ferry"}))
	must(f.CreateBoard(CreateBoardRequest{Name: "Next", Template: "Ferry"}))
	f.equal(f.facts(5), "Bo Launch 240 To do")
}

func TestADocumentsNamesStillHoldAfterARename(t *testing.T) {
	t.Parallel()
	f := withDocument(t, ferry)
	must(f.EditPerson(EditPersonRequest{Person: "Ana", Fields: PersonFields{Name: new("Ana Li")}}))
	must(f.EditMilestone(EditMilestoneRequest{MilestoneRequest: MilestoneRequest{Milestone: "Beta"}, Name: new("Pilot")}))
	next := strings.NewReplacer("| Paint the hull", "| Sell tickets | Ana | | Beta | To do |\n| Paint the hull", "03-01", "03-08").Replace(ferry)
	f.equal(f.sync(SyncRequest{Text: next}), "added Sell tickets")
	f.equal(f.facts(4), "Ana Li Pilot 0 To do")
	f.equal(f.milestoneDates(), []string{"Pilot 2027-03-08", "Launch"})
	f.equal(f.sync(SyncRequest{Text: strings.Replace(next, "Ana | 2d", "Bo | 2d", 1)}), "changed Print the timetable (assignee)")
}

func TestANewStatusLeavesTheUsersDescriptionAlone(t *testing.T) {
	t.Parallel()
	for before, after := range map[string]string{
		ferry:                    strings.Replace(ferry, "In progress", "Done", 1),
		"- [ ] Dig\n- [ ] Sow\n": "- [ ] ~~Dig~~\n- [ ] Sow\n",
	} {
		f := withDocument(t, before)
		f.ok(f.edit(1, TaskFields{Description: new("Ask the harbour first.")}))
		result := must(f.Sync(SyncRequest{Board: "Garden", Text: after}))
		f.equal([]any{len(result.Conflicts), f.task(1).Done}, []any{0, true})
	}
}

func TestAMilestonesNewDateIsReviewedAndCanBeDeclinedForGood(t *testing.T) {
	t.Parallel()
	f := withDocument(t, ferry)
	next := strings.NewReplacer("03-01 |", "03-08 |\n| Launch | 2027-04-01 |", "Paint the hull | | |", "Paint the hull | | | M9").Replace(ferry)
	review := must(f.Sync(SyncRequest{Text: next, DryRun: true}))
	var listed []string
	for _, change := range review.Milestones {
		listed = append(listed, fmt.Sprint(change.Title, change.Fields))
	}
	f.equal(listed, []string{"Beta[{due 2027-03-01 2027-03-08}]", "Launch[{due  2027-04-01}]"})
	for declined, want := range [][]string{{"Beta 2027-03-01", "Launch 2027-04-01", "M9 2027-09-01"}, {"Beta 2027-03-08", "M9 2027-09-01", "Launch"}} {
		must(f.Sync(SyncRequest{Text: next, Reviewed: review.Digest, Decisions: map[string]string{review.Milestones[declined].Key: "skip"}}))
		f.equal(f.milestoneDates(), want)
		f.equal(must(f.Sync(SyncRequest{Text: next + "\nMore notes.\n", DryRun: true})).Milestones, []SyncChange{})
		must(f.Undo(UndoRequest{}))
	}
	must(f.EditMilestone(EditMilestoneRequest{MilestoneRequest: MilestoneRequest{Milestone: "Beta"}, Due: new("2027-03-02")}))
	f.refuses(fault.Conflict, "Review it again", func() error { return errOf(f.Sync(SyncRequest{Text: next, Reviewed: review.Digest})) })
}

func TestAMilestoneWithItsOwnDateTakesTheDocumentsOnlyByADecision(t *testing.T) {
	t.Parallel()
	f := withDocument(t, ferry)
	must(f.EditMilestone(EditMilestoneRequest{MilestoneRequest: MilestoneRequest{Milestone: "Beta"}, Due: new("2027-03-02")}))
	next := strings.Replace(ferry, "03-01 |", "03-08 |", 1)
	review := must(f.Sync(SyncRequest{Text: next, DryRun: true}))
	f.equal([]any{len(review.Milestones), review.ContestedDates[0].Fields}, []any{0, []Difference{{Field: "due", Board: "2027-03-02", Document: "2027-03-08"}}})
	for _, c := range []struct{ decision, prefer, want string }{
		{"", "", "03-02"}, {"board", "", "03-02"}, {"", "board", "03-02"}, {"document", "", "03-08"}, {"", "document", "03-08"},
	} {
		must(f.Sync(SyncRequest{Text: next, Prefer: c.prefer, Decisions: map[string]string{review.ContestedDates[0].Key: c.decision}}))
		f.equal(f.milestoneDates()[0], "Beta 2027-"+c.want)
		must(f.Undo(UndoRequest{}))
	}
}

func TestATaskThatLeftItsDocumentIsInNoConflictAndOnNoCriticalPath(t *testing.T) {
	t.Parallel()
	const kept = "# Shed\n- [ ] Base (estimate: 1d)\n- [ ] Roof (estimate: 1d)\n"
	f := withDocument(t, kept+"- [ ] Survey the plot (estimate: 9d)\n")
	f.equal(f.block(3, 2), nil)
	must(f.Schedule(ScheduleRequest{}))
	f.syncText(kept)
	must(f.Schedule(ScheduleRequest{Everything: true}))
	gantt := must(f.GetGantt(Query{}))
	var critical []int
	for _, row := range gantt.Groups[0].Rows {
		if row.Critical {
			critical = append(critical, row.Number)
		}
	}
	f.equal([]any{gantt.Links[0].Conflict, critical}, []any{false, []int{1, 2}})
}

func TestAStrikeChangesOnlyTheStatus(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		"Dig", "T001 [P] [US2] Dig (by hand)", "Dig\n\n  Mind the roots.", "**Dig**: by hand", "**Dig:** by hand", "Dig [here](https://example.com)",
		"Dig the beds. " + strings.Repeat("Mind the roots. ", 9),
	} {
		text := "# Garden\n- [ ] " + line + "\n- [ ] Sow\n"
		f, other := withDocument(t, text), withDocument(t, text)
		title, description := f.task(1).Title, must(f.GetTaskDetail(TaskRequest{Number: 1})).Description
		for _, action := range []string{"cancel 1", "reopen 1"} {
			f.act(action)
			f.equal(f.update(UpdateRequest{}).Written, 1)
			f.equal(must(f.GetTaskDetail(TaskRequest{Number: 1})).Description, description)
			f.equal(other.sync(SyncRequest{Text: f.kept()}), "changed "+title+" (status)")
		}
	}
}

func TestAStruckLineThatAnEarlierParserKeptIsNoEditOfTheUsers(t *testing.T) {
	t.Parallel()
	const text = "# Garden\n- [ ] ~~Dig #soil~~\n\n  By hand.\n- [ ] Sow\n"
	for next, want := range map[string]string{
		text + "\n":                                 "",
		strings.ReplaceAll(text, "~~", ""):          "changed Dig (description) (status)",
		strings.ReplaceAll(text, "hand", "tractor"): "changed Dig (description)",
	} {
		f := withDocument(t, text)
		f.ok(f.edit(1, TaskFields{Description: new("~~Dig #soil~~\n\nBy hand.")}))
		f.equal(f.sync(SyncRequest{Text: next}), want)
		f.equal(strings.Contains(must(f.GetTaskDetail(TaskRequest{Number: 1})).Description, "~~"), want == "")
	}
	f := withDocument(t, text)
	f.ok(f.edit(1, TaskFields{Description: new("~~Dig #soil~~\n\nBy hand.")}))
	f.act("reopen 1")
	f.update(UpdateRequest{})
	f.equal(must(f.GetTaskDetail(TaskRequest{Number: 1})).Description, "By hand.")
}

func TestWhatTheUserWroteBesideAKeptStruckLineStays(t *testing.T) {
	t.Parallel()
	const text, own = "# Garden\n- [ ] ~~Dig~~\n- [ ] Sow\n", "~~Dig~~\n\n**Owner**: ask Bob"
	f := withDocument(t, text)
	f.ok(f.edit(1, TaskFields{Title: new("Dig deep"), Description: new(own)}))
	f.equal(f.update(UpdateRequest{}).Written, 1)
	f.equal(must(f.GetTaskDetail(TaskRequest{Number: 1})).Description, own)
	f.sync(SyncRequest{Text: strings.ReplaceAll(f.kept(), "~~", "")})
	f.equal(must(f.GetTaskDetail(TaskRequest{Number: 1})).Description, own)
}
