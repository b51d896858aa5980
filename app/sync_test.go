package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

func withDocument(t testing.TB, text string, choices ...parser.Choice) *fixture {
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: text, Board: "Garden", Options: parser.Options{Choices: choices}}))
	return f
}

// summary reads as "added Rake; changed #2 title".
func summary(r SyncResult) string {
	var parts []string
	for i, changes := range [][]SyncChange{r.Added, r.Changed, r.Moved, r.Removed, r.Conflicts} {
		for _, change := range changes {
			part := []string{"added", "changed", "moved", "removed", "conflict"}[i] + " " + change.Title
			for _, field := range change.Fields {
				part += " (" + field.Field + ")"
			}
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "; ")
}

// sync also checks that the review said the same, and that a second sync finds nothing.
func (f *fixture) sync(request SyncRequest) string {
	f.Helper()
	request.Board = "Garden"
	review := request
	review.DryRun = true
	before, reviewed := f.dump(), summary(must(f.Sync(review)))
	f.equal(f.dump(), before)
	f.equal(summary(must(f.Sync(request))), reviewed)
	again := must(f.Sync(SyncRequest{Board: "Garden", Text: request.Text}))
	f.equal([]any{summary(again), again.Step.ID}, []any{"", 0})
	return reviewed
}

func TestItemsKeepTheirTasks(t *testing.T) {
	t.Parallel()
	for name, c := range map[string][3]string{
		"moved, with a tail":      {"## A\n- Dig the beds\n- Rest\n## B\n- Sow\n", "## A\n- Rest\n## B\n- Sow\n- Dig the beds (#12)\n", "changed Dig the beds (#12) (title); moved Dig the beds (#12) (parent)"},
		"parent and children":     {"## Beds\n- Dig a trench\n- Sow beans\n", "## Plots\n- Dig a trench by the wall\n- Sow beans in two rows\n", "changed Plots (title); changed Dig a trench by the wall (title); changed Sow beans in two rows (title)"},
		"the same lead":           {"- Dig\n- deck.css — 14 selectors lack the prefix\n- Rest\n", "- Dig\n- deck.css — nothing to do\n- Rest\n", "changed deck.css — nothing to do (title)"},
		"a steady id":             {"- T001 Dig\n- T002 Sow\n", "- T002 Water well\n- T001 Dig\n", "changed Water well (title); moved Water well (order)"},
		"numbers are no id":       {"1. Dig\n2. Sow\n", "1. Plan\n2. Dig\n3. Sow\n", "added Plan"},
		"under the same parent":   {"## A\n- Test\n## B\n- Test\n", "## A\n## B\n- Test\n", "removed Test"},
		"elsewhere, if unique":    {"## A\n- Dig\n## B\n", "## A\n## B\n- Dig\n", "moved Dig (parent)"},
		"similar in place":        {"- Dig\n- Sow the beans\n- Rest\n", "- Dig\n- Sow the runner beans\n- Rest\n", "changed Sow the runner beans (title)"},
		"similar in Chinese":      {"- 翻土\n- 支持手机号登录\n", "- 翻土\n- 支持手机号和邮箱登录\n", "changed 支持手机号和邮箱登录 (title)"},
		"a renamed parent":        {"## Beds\n- Dig\n- Sow\n", "## Plots\n- Dig\n- Sow\n", "changed Plots (title)"},
		"unsure":                  {"- Dig\n- Sow\n", "- Dig\n- Plant\n", "added Plant; removed Sow"},
		"a repeated text stays":   {"- Z\n- A\n  - Test\n- B\n  - Test\n", "- Z\n- B\n  - Test\n- Other\n  - Test\n", "added Other; added Test; removed A; removed Test"},
		"twins by their place":    {"- [x] API\n- [x] Test\n- [ ] UI\n- [ ] Test\n", "- [ ] UI\n- [ ] Test\n", "removed API; removed Test"},
		"line ends are no edit":   {"- Dig\n  deep\n- Sow\n", "\r\n- Dig\r\n  deep\r\n- Sow", ""},
		"fields":                  {"- Dig #soil #old\n", "- [x] Dig #soil #new due: 2027-03-05\n", "changed Dig (due) (done) (labels)"},
		"dependencies turn round": {"- T001 Dig\n- T002 Sow (depends on T001)\n", "- T001 Dig (depends on T002)\n- T002 Sow\n", "changed Dig (after); changed Sow (after)"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := withDocument(t, "# Garden\n"+c[0])
			before := f.dump()
			f.equal(strings.ReplaceAll(f.sync(SyncRequest{Text: "# Garden\n" + c[1]}), " (description)", ""), c[2])
			fresh := withDocument(t, "# Garden\n"+c[1])
			for _, filter := range []string{"", "is:done", "is:blocked", "label:none", "due:none"} {
				f.equal(f.found(filter+" -is:removed"), fresh.found(filter))
			}
			must(f.Undo(UndoRequest{}))
			f.equal(f.dump(), before)
		})
	}
}

func TestRenumberingChangesOnlyMarkers(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "1. Dig\n2. Sow\n")
	sow := f.task(2)
	f.sync(SyncRequest{Text: "1. Dig\n2. Rake\n3. Sow\n"})
	sow.Marker = "3"
	f.equal([]any{f.task(2), f.columns("Garden")}, []any{sow, "To do [1 3 2], Doing [], Done []"})
	f.equal(*must(f.GetTaskDetail(TaskRequest{Number: 2})).Passage, Passage{Source: must(f.GetBoardExtras(BoardRequest{})).Sources[0], Line: 3, Text: "3. Sow"})
}

func TestInAConflictTheBoardsValueStaysUntilTheUserChooses(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- T001 Dig due: 2027-03-05\n- T002 Sow\n- T003 Rest due: 2027-03-09\n")
	f.ok(f.edit(1, TaskFields{Title: new("Dig here"), Due: new("2027-03-06"), Labels: []string{"mine"}}))
	f.ok(f.edit(3, TaskFields{Start: new("2027-03-08")}))
	f.ok(f.move(2, Move{List: "Doing"}))
	text := "- T001 Dig there #soil due: 2027-03-07\n- T002 Sow seeds\n- T003 Rest due: 2027-03-02\n"
	f.equal(strings.ReplaceAll(f.sync(SyncRequest{Text: text}), " (description)", ""),
		"changed Dig there (labels); changed Sow seeds (title); conflict Dig there (title); conflict Dig there (due); conflict Rest (due)")
	dig := f.task(1)
	f.equal([]any{dig.Title, dig.Due, dig.Labels, f.task(2).List, f.found("is:conflict")}, []any{"Dig here", "2027-03-06", []string{"mine", "soil"}, "Doing", "Dig here Rest"})

	must(f.SettleConflict(SettleRequest{Number: 1, Field: "due", TakeDocument: true}))
	must(f.SettleConflict(SettleRequest{Number: 1, Field: "title", TakeDocument: false}))
	f.ok(f.edit(3, TaskFields{Due: new("2027-03-10")}))
	f.equal([]any{f.task(1).Title, f.task(1).Due, f.found("is:conflict")}, []any{"Dig here", "2027-03-07", ""})
	f.sync(SyncRequest{Text: strings.Replace(text, "there", "yonder", 1), Prefer: "document"})
	f.equal([]string{f.task(1).Title, f.found("is:conflict")}, []string{"Dig yonder", ""})
}

func TestWhatWasTrashedOrLeftUntickedDoesNotComeBack(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Dig the beds\n- Sow the beans\n- Rest a while\n- Weed\n", parser.Choice{Line: 3, Role: parser.RoleNote}, parser.Choice{Line: 4, Title: "Hoe"})
	must(f.TrashTasks(numbered(1, 2)))
	must(f.Purge(PurgeRequest{IDs: []string{f.task(2).ID}}))
	text := "- Plan\n- Skip me\n  - And me\n- Dig the new beds\n  - Deeply\n- Sow the beans\n- Rest a good while\n- Weed\n"
	f.equal(f.sync(SyncRequest{Text: text, Decisions: map[string]string{"added:2": "skip"}}), "added Plan; added Skip me; added And me")
	f.equal(f.sync(SyncRequest{Text: text + "- Water\n"}), "added Water")
	f.equal(f.found(""), "Plan Hoe Water")
}

func TestARemovedItemIsMarkedJoinedTrashedOrFoundAgain(t *testing.T) {
	t.Parallel()
	const first = "- Dig\n- Sow\n- Weed\n- Rest\n"
	f := withDocument(t, first)
	f.add("Water")
	decided := SyncRequest{Text: "- Dig\n- Plant\n- water\n", Joins: map[int]int{2: 2}, Decisions: map[string]string{"removed:4": "trash"}}
	f.equal(f.sync(decided), "changed Plant (title); removed Weed; removed Rest")
	f.equal([]string{f.found(""), f.found("is:removed")}, []string{"Dig Plant Weed Water", "Weed"})
	f.equal(f.sync(SyncRequest{Text: decided.Text + "- Weed\n"}), "")
	f.equal(f.found("is:removed"), "")
}

func TestAnAdoptedTaskTakesWhatItLacksFromItsItem(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- [ ] Dig\n")
	f.add("Water")
	f.equal(f.sync(SyncRequest{Text: "- [ ] Dig\n- [x] Water #pond due: 2027-03-05\n"}), "changed Water (due) (done) (labels)")
	f.equal([]string{f.found(""), f.found("is:done label:pond")}, []string{"Dig Water", "Water"})
}

func TestAnItemThatLeftAndReturnsFindsItsTask(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- A\n  - T001 Dig\n  - T002 Sow\n  - Weed\n- B\n")
	must(f.TrashTasks(numbered(2)))
	f.sync(SyncRequest{Text: "- A\n- B\n"})
	f.equal(f.sync(SyncRequest{Text: "- A\n- B\n  - T001 Dig\n  - T002 Sow peas\n  - Weed\n"}), "changed Sow peas (title); moved Sow peas (parent); moved Weed (parent)")
	f.equal([]string{f.found(""), f.task(3).Title, f.found("is:removed")}, []string{"A B .Sow peas .Weed", "Sow peas", ""})
}

func TestAnItemThatReturnsRewordedFollowsTheDocument(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Dig\n- Sow the beans #soil\n\n  in rows\n- Weed\n\n  by hand\n- Rest\n")
	f.ok(f.edit(3, TaskFields{Description: new("mine")}))
	f.sync(SyncRequest{Text: "- Dig\n- Rest\n"})
	f.sync(SyncRequest{Text: "- Dig deep\n- Rest\n"})
	f.equal(f.sync(SyncRequest{Text: "- Weed\n\n  with a hoe\n- Dig deep\n- Rest\n- Sow the runner beans\n\n  up poles\n"}),
		"changed Sow the runner beans (title) (description) (labels); conflict Weed (description)")
	f.equal([]string{f.found(""), f.titled("Sow the runner beans").Description, f.titled("Weed").Description}, []string{"Weed Dig deep Rest Sow the runner beans", "up poles", "mine"})
}

func TestAnItemMayReturnBothMovedAndReworded(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Beds\n  - Dig\n  - Sow the beans\n- Pond\n  - Fill\n")
	f.sync(SyncRequest{Text: "- Beds\n  - Dig\n- Pond\n  - Fill\n"})
	f.sync(SyncRequest{Text: "- Beds\n  - Dig\n- Pond\n  - Fill\n  - Sow the beans early\n"})
	f.equal(f.found(""), "Beds .Dig Pond .Fill .Sow the beans early")
}

func TestACommonTextBeneathANewParentIsNewWork(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Beds\n  - Dig\n  - Write tests\n")
	f.sync(SyncRequest{Text: "- Beds\n  - Dig\n"})
	f.equal(f.sync(SyncRequest{Text: "- Beds\n  - Dig\n- Pond\n  - Write tests\n"}), "added Pond; added Write tests")
}

func TestASharedLeadHandsNoTickToOtherWork(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Dig\n- API: add rate limiting\n- Rest\n")
	must(f.FinishTasks(FinishRequest{Numbers: []int{2}}))
	f.equal(f.sync(SyncRequest{Text: "- Dig\n- API: add pagination\n- Rest\n"}), "added API: add pagination; removed API: add rate limiting")
}

func TestTheSameVersionAlwaysGetsTheSameReview(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- FR-001 Basket\n  - Add an item\n  - Remove a line\n")
	digests := map[string]bool{}
	for range 30 {
		request := SyncRequest{Board: "Garden", Text: "- FR-001 Shopping cart\n  - Add an item twice\n  - Remove a line again\n", DryRun: true}
		digests[must(f.Sync(request)).Digest] = true
	}
	f.equal(len(digests), 1)
}

func TestAnIDThatFellFreeIsNoLongerItsOldItem(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- T001 Dig\n- T002 Sow\n")
	f.sync(SyncRequest{Text: "- T001 Dig\n"})
	f.equal(f.sync(SyncRequest{Text: "- T001 Dig\n- T002 Buy a hose\n"}), "added Buy a hose")
}

func TestARenumberedItemKeepsItsTick(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- FR-001 Users can log in\n- FR-002 Users can export a report\n- FR-003 Users can log out\n")
	must(f.FinishTasks(FinishRequest{Numbers: []int{2}}))
	f.equal(f.sync(SyncRequest{Text: "- FR-001 Users can log in\n- FR-002 Users can reset a password\n- FR-003 Users can export a report\n- FR-004 Users can log out\n"}),
		"added Users can reset a password")
	f.equal([]string{f.found("is:done"), f.task(2).Marker}, []string{"Users can export a report", "FR-003"})
}

func TestADoubtfulMatchNeverMakesAnOpenItemDone(t *testing.T) {
	t.Parallel()
	const first, last = "- FR-001 Users can sign up\n", " Users can delete their account\n"
	for next, want := range map[string]string{
		"- FR-002 Support two-factor login\n- FR-003":                                                    "Users can reset their password",
		"- FR-002 Users can change their email\n- FR-003 Users can reset a forgotten password\n- FR-004": "Users can reset a forgotten password",
	} {
		f := withDocument(t, first+"- FR-002 Users can reset their password\n- FR-003"+last)
		must(f.FinishTasks(FinishRequest{Numbers: []int{2}}))
		f.sync(SyncRequest{Text: first + next + last})
		f.equal(f.found("is:done"), want)
	}
}

func TestAFileThatNowHoldsAnotherDocumentIsFollowedByItsNewBoard(t *testing.T) {
	t.Parallel()
	f, file := newFixture(t), LinkedFile{Path: filepath.Join(t.TempDir(), "prd.md")}
	must(f.Import(ImportRequest{Text: "# Garden\n- Dig\n- Sow\n", File: file}))
	f.equal(must(f.Import(ImportRequest{Text: "# Shop\n- Invoice\n- Tax\n", File: file})).Follows == nil, true)
	f.equal(must(f.Sync(SyncRequest{Text: "# Shop\n- Invoice\n- Tax\n- Refund\n", File: file})).Board, "Shop")
}

func TestAnotherBoxLeavesTheOtherItemsTheirRoles(t *testing.T) {
	t.Parallel()
	const text = "## Features\n- Log in\n- Log out\n- Search\n- Export\n## Tasks\n- [ ] A\n- [ ] B\n- [ ] C\n- [ ] D\n- [ ] E\n"
	f := withDocument(t, text)
	f.equal(f.sync(SyncRequest{Text: text + "- [ ] F\n"}), "added F")
}

func TestAnySiblingsCanAllBeReworded(t *testing.T) {
	t.Parallel()
	var before, after strings.Builder
	for i := range 501 {
		fmt.Fprintf(&before, "- Plant row %d\n", i)
		fmt.Fprintf(&after, "- Plant row %d again\n", i)
	}
	result := must(withDocument(t, before.String()).Sync(SyncRequest{Board: "Garden", Text: after.String()}))
	if len(result.Changed) != 501 || len(result.Added)+len(result.Moved) > 0 || result.Changed[500].Number != 501 {
		t.Errorf("changed %d, added %d, moved %d", len(result.Changed), len(result.Added), len(result.Moved))
	}
}

func TestAReviewDoubtsSplitsAndSuggests(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- T001 Dig\n- T002 Sow\n- Rake up the fallen leaves\n- Rest\n")
	request := SyncRequest{Board: "Garden", Text: "- T001 Dig deep\n- T002 Water\n- Rest\n- Buy a hose\n- Burn the leaves\n", DryRun: true}
	result := must(f.Sync(request))
	f.equal([]any{result.Changed[0].Doubtful, result.Changed[1].Doubtful, result.Removed[0].Likely}, []any{false, true, 5})
	f.equal(f.sync(SyncRequest{Text: request.Text, Splits: []int{2}, Joins: map[int]int{5: 3}}),
		"added Water; added Buy a hose; changed Dig deep (title); changed Burn the leaves (title); moved Rest (order); removed Sow")
}

func TestAPlaceAloneIsNoReasonToSuggest(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Dig a bed\n- Thank a lender\n- Buy a hose\n")
	f.equal(must(f.Sync(SyncRequest{Board: "Garden", Text: "- Dig a bed\n- Report a broken tool\n- Buy a hose\n"})).Removed[0].Likely, 0)
}

func TestAnUnrelatedDocumentIsSyncedOnlyWhenAskedTwice(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- T001 Dig\n- T002 Sow\n- T003 Weed\n")
	request := SyncRequest{Source: must(f.GetBoardExtras(BoardRequest{})).Sources[0].ID, Text: "- T001 Invoice\n- T002 Tax\n- T003 Refund\n"}
	f.refuses(fault.Conflict, "another document", func() error { return errOf(f.Sync(request)) })
	request.DryRun = true
	f.equal(must(f.Sync(request)).Unrelated, true)
	request.DryRun, request.Anyway = false, true
	f.equal(len(must(f.Sync(request)).Removed), 3)
}

func TestAnItemBeneathATrashedOneWaits(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- A\n- B\n")
	must(f.TrashTasks(numbered(1)))
	result := must(f.Sync(SyncRequest{Text: "- A\n  - Dig\n  - Sow\n- B\n"}))
	f.equal([]any{summary(result), len(result.Warnings)}, []any{"", 2})
	f.equal(f.sync(SyncRequest{Text: "- A\n  - Dig\n- B\n  - Sow\n"}), "added Sow")
}

func TestTrashingARemovedItemTakesNoSurvivorWithIt(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Old\n  - Dig\n- Older\n- Rest\n")
	f.ok(f.move(4, Move{Parent: new(3)}))
	f.sync(SyncRequest{Text: "- Rest\n", Decisions: map[string]string{"removed:1": "trash", "removed:2": "skip", "removed:3": "trash"}})
	f.equal(f.found(""), "Old .Dig Older .Rest")
}

func TestAReviewIsRefusedOnceTheBoardHasMovedOnAndPreferSettlesWhatWasLeft(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- T001 Dig\n")
	f.ok(f.edit(1, TaskFields{Title: new("Mine")}))
	request := SyncRequest{Board: "Garden", Text: "- T001 Dig deep\n", DryRun: true}
	request.Reviewed = must(f.Sync(request)).Digest
	must(f.Sync(request))
	f.ok(f.edit(1, TaskFields{Title: new("Mine, later")}))
	f.refuses(fault.Conflict, "meanwhile", func() error { return errOf(f.Sync(request)) })
	f.sync(SyncRequest{Text: request.Text})
	f.equal(f.sync(SyncRequest{Text: request.Text, Prefer: "document"}), "conflict Dig deep (title)")
	f.equal([]string{f.task(1).Title, f.found("is:conflict")}, []string{"Dig deep", ""})
}

func TestOnlyALikeTextIsTakenForANewVersion(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	const auth = "- T001 Log in\n- T002 Log out\n- Write tests\n"
	must(f.ImportOrSync(FollowRequest{Name: "auth.md", Text: "# Tasks\n" + auth}))
	billing := FollowRequest{Name: "billing.md", Text: "# Tasks\n- T001 Invoice\n- T002 Tax\n- Write tests\n", DryRun: true}
	f.refuses(fault.NotFound, "No board follows", func() error { return errOf(f.Sync(SyncRequest{Name: billing.Name, Text: billing.Text})) })
	f.equal(must(f.ImportOrSync(billing)).Synced == nil, true)
	f.equal(summary(*must(f.ImportOrSync(FollowRequest{Name: "auth.md", Text: "# Auth v2\n" + auth + "- Reset\n"})).Synced), "added Reset")
}

func TestAMoveThatTheBoardHasNoRoomForIsLeftOutWithAWarning(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "- Dig\n- Sow\n- Rest\n")
	must(f.Link(store.Relation{From: 1, Kind: "blocks", To: 2}))
	result := must(f.Sync(SyncRequest{Text: "- Dig\n  - Sow\n  - Rest\n"}))
	f.equal([]any{f.found(""), strings.Contains(result.Warnings[0].Message.EN, "cycle")}, []any{"Dig .Rest Sow", true})
}

func TestCardsOfAKanbanDocumentFollowItsLists(t *testing.T) {
	t.Parallel()
	const head = "---\nkanban-plugin: basic\n---\n"
	f := withDocument(t, head+"## To do\n- [ ] Dig\n- [ ] Sow\n## Doing\n- [ ] Rest\n")
	f.ok(f.move(2, Move{List: "Doing"}))
	f.sync(SyncRequest{Text: head + "## To do\n## Doing\n- [ ] Rest\n## Waiting\n- [ ] Dig\n- [ ] Sow\n"})
	f.equal([]string{f.task(1).List, f.task(2).List, f.found("is:conflict")}, []string{"Waiting", "Doing", "Sow"})
}

func (f *fixture) importFile(name string, data []byte, encoding string) LinkedFile {
	file := LinkedFile{Path: filepath.Join(f.TempDir(), name), Encoding: encoding}
	f.ok(os.WriteFile(file.Path, data, 0o640))
	must(f.Import(ImportRequest{Text: must(DecodeDocument(data, encoding)), Name: name, File: file, Board: "Garden"}))
	return file
}

func TestABoardFollowsSeveralDocuments(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	beds, pond := f.importFile("tasks.md", []byte("- Dig\n"), ""), f.importFile("tasks.md", []byte("- Fill\n"), "")
	f.equal(summary(must(f.Sync(SyncRequest{File: beds, Text: "- Dig\n- Sow\n"}))), "added Sow")
	f.equal(must(f.PreviewImport(ImportRequest{File: pond, Text: "- Fill\n- Stock\n"})).Follows.Path, pond.Path)
	f.refuses(fault.NotFound, "follows several", func() error { return errOf(f.Sync(SyncRequest{Board: "Garden", Text: "- Rest\n"})) })
	f.refuses(fault.Invalid, "no tasks at all", func() error { return errOf(f.Sync(SyncRequest{File: pond, Text: ""})) })
	f.refuses(fault.Conflict, "meanwhile", func() error { return errOf(f.Sync(SyncRequest{File: pond, Text: "- A\n", Reviewed: "earlier"})) })
	other := withGarden(t)
	other.refuses(fault.NotFound, "No board follows", func() error { return errOf(other.Sync(SyncRequest{Text: "- Something else\n"})) })
}

func TestWritingBackChangesOnlyTheBoxes(t *testing.T) {
	t.Parallel()
	const document = "---\r\ntitle: 花园\r\n---\r\n\r\n1. [%s] 翻土 [ ] twice\r\n   * [%s]   Sow  \r\n2. No box\r\n3. [X] Stays\r\n\r\n```\r\n- [ ] code\r\n```\r\nFooter"
	for encoding, encode := range map[string]func(string) (string, error){
		"":         unicode.UTF8.NewEncoder().String,
		"utf-8":    unicode.UTF8BOM.NewEncoder().String,
		"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"gbk":      simplifiedchinese.GBK.NewEncoder().String,
	} {
		f := newFixture(t)
		file := f.importFile("prd.md", []byte(must(encode(fmt.Sprintf(document, " ", "x")))), encoding)
		must(f.FinishTasks(FinishRequest{Numbers: []int{1, 3}}))
		must(f.ReopenTasks(numbered(2)))
		source := must(f.session.LinkStates(""))[0].Source.ID
		f.equal(must(f.session.WriteBack(WriteBackRequest{Source: source})), WrittenBack{Ticked: []int{5}, Unticked: []int{6}})
		f.equal(string(must(os.ReadFile(file.Path))), must(encode(fmt.Sprintf(document, "x", " "))))
		f.equal([]any{must(os.Stat(file.Path)).Mode().Perm(), must(f.session.LinkStates(""))[0].State}, []any{os.FileMode(0o640), "same"})
	}
}

func TestALinkedFileIsWrittenOnlyIfUnchangedAndConfirmed(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	file := f.importFile("prd.md", []byte("- [ ] Dig\n"), "")
	must(f.FinishTasks(FinishRequest{Numbers: []int{1}}))
	state := func() LinkState { return must(f.session.LinkStates(""))[0] }
	writeBack := func() error { return errOf(f.session.WriteBack(WriteBackRequest{Source: state().Source.ID})) }
	f.ok(os.WriteFile(file.Path, []byte("- [ ] Dig\n- [ ] Sow\n"), 0o600))
	f.equal(state().State, "changed")
	f.refuses(fault.Conflict, "changed since the last sync", writeBack)
	f.sync(SyncRequest{Source: state().Source.ID, Text: must(f.session.ReadLinked(state().Source.ID))})

	f.ok(f.restoreText(f.exported()))
	f.equal(state().State, "unconfirmed")
	f.refuses(fault.Conflict, "Confirm it first", writeBack)
	f.refuses(fault.Conflict, "Confirm it first", func() error { return errOf(f.session.ReadLinked(state().Source.ID)) })
	must(f.session.ConfirmLink(state().Source.ID))
	f.ok(writeBack())
	f.equal(string(must(os.ReadFile(file.Path))), "- [x] Dig\n- [ ] Sow\n")
	f.ok(os.Remove(file.Path))
	f.equal(state().State, "unreadable")
}
