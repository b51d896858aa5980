package app

import (
	"testing"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

// withFerry has #1 Booking (#2 Search, #3 Pay (#4 Card, #5 Cash)) and #6 Crew.
func withFerry(t testing.TB, parentsFollow bool) *fixture {
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "# Ferry\n- Booking\n  - Search\n  - Pay\n    - Card\n    - Cash\n- Crew\n", Options: parser.Options{Literal: true}, ParentsFollow: parentsFollow}))
	return f
}

func (f *fixture) assign(number int, person string) {
	f.ok(f.edit(number, TaskFields{Assignee: &person}))
}

func TestSubtasksInheritTheAssigneeAndTheMilestone(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	must(f.CreateMilestone(CreateMilestoneRequest{Name: "Beta", Due: "2027-03-26"}))
	f.ok(f.edit(1, TaskFields{Assignee: new("Ana"), Milestone: new("beta")}))
	f.assign(3, "@Bo")
	f.equal([]string{f.task(2).Assignee, f.task(5).Assignee, f.task(5).Milestone, f.task(6).Assignee}, []string{"Ana", "Bo", "Beta", ""})
	f.equal([]bool{f.card(3).InheritsAssignee, f.card(3).InheritsMilestone, f.card(4).InheritsAssignee}, []bool{false, true, true})
	for filter, want := range map[string]string{
		"assignee:ana": "Booking .Search", "assignee:bo": ".Pay ..Card ..Cash", "assignee:none": "Crew", "-assignee:ana,none": ".Pay ..Card ..Cash",
		"milestone:none": "Crew", "milestone:Beta is:leaf": ".Search ..Card ..Cash", "parent:#1": ".Search .Pay", "parent:none": "Booking Crew",
		"负责人:Bo 父任务:3": "..Card ..Cash",
	} {
		f.equal(filter+": "+f.found(filter), filter+": "+want)
	}
	must(f.DeletePerson(PersonRequest{Person: "Bo"}))
	f.equal(f.task(5).Assignee, "Ana")
	must(f.Undo(UndoRequest{}))
	f.equal(f.task(5).Assignee, "Bo")
}

func TestANameThatIsNotThereIsAnError(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	for filter, words := range map[string]string{
		"assignee:Ana": "no person called", "assignee:me": "Nobody is marked", "milestone:Beta": "no milestone called",
		"parent:99": "no task #99", "parent:x": "not a task number", "estimate:soon": "not an estimate",
	} {
		f.refuses(fault.Invalid, words, func() error { return errOf(f.FindTasks(FindRequest{Filter: filter})) })
	}
	f.refuses(fault.NotFound, "no milestone called", func() error { return f.edit(1, TaskFields{Assignee: new("Ana"), Milestone: new("Beta")}) })
	f.equal(len(must(f.GetWorkspace(None{})).People), 0)
	f.refuses(fault.Invalid, "needs a due date", func() error { return errOf(f.CreateMilestone(CreateMilestoneRequest{Name: "Beta"})) })
}

func TestMyTasksAreMineOnceIAmSomeone(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	mine := func() int { return len(must(f.FindTasks(FindRequest{View: "My tasks"})).Tasks) }
	f.assign(3, "Ana")
	f.assign(6, "Bo")
	f.equal(mine(), 6)
	must(f.EditPerson(EditPersonRequest{Person: "Ana", Fields: PersonFields{Me: new(true)}}))
	f.equal(mine(), 3)
	must(f.EditPerson(EditPersonRequest{Person: "Bo", Fields: PersonFields{Me: new(true), DaysOff: []string{"2027-03-04", "2027-03-02..2027-03-04"}}}))
	f.assign(2, "me")
	f.equal(f.found("assignee:me"), ".Search Crew")
	f.equal(must(f.GetWorkspace(None{})).People[1].DaysOff, store.Days{"2027-03-02", "2027-03-03", "2027-03-04"})
}

func TestCaptureTakesAPerson(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.CreatePerson(PersonFields{Name: new("Ana Ruiz")}))
	for text, want := range map[string][2]string{
		"Call @ana": {"Call", "Ana Ruiz"}, "退票 @小陈": {"退票", "小陈"}, "Bump @types/node": {"Bump @types/node", ""}, "Mail a@b.org": {"Mail a@b.org", ""},
	} {
		task := f.task(must(f.Capture(CaptureRequest{Text: text})).Number)
		f.equal([2]string{task.Title, task.Assignee}, want)
	}
}

func TestAMilestoneFollowsATaskToAnotherBoardByName(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	must(f.CreateBoard(CreateBoardRequest{Name: "Port"}))
	for _, m := range [][2]string{{"Ferry", "Beta"}, {"Ferry", "Launch"}, {"Port", "Beta"}} {
		must(f.CreateMilestone(CreateMilestoneRequest{Board: m[0], Name: m[1], Due: "2027-03-26"}))
	}
	f.ok(f.edit(1, TaskFields{Milestone: new("Beta")}))
	f.ok(f.edit(3, TaskFields{Milestone: new("Launch")}))
	f.equal(must(f.EditTask(EditTaskRequest{Number: 1, Move: Move{Board: "Port"}})).LeftBehind, []string{"Launch"})
	f.equal(f.task(4).Milestone, "Beta")
	f.ok(f.db.Store.Check())
}

func TestEstimatesAreTotalledOnce(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	for number, estimate := range map[int]string{1: "5d", 2: "1d", 3: "1d", 4: "1d", 5: "2d", 6: "4h"} {
		f.ok(f.edit(number, TaskFields{Estimate: &estimate}))
	}
	f.assign(3, "Bo")
	total := func(filter string) int {
		return must(f.GetKanban(KanbanRequest{Query: f.where(filter)})).Columns[0].Work / 60
	}
	f.equal([]int{f.card(1).Work / 60, f.card(3).Work / 60, total(""), total("assignee:Bo"), total("assignee:none")}, []int{40, 24, 44, 24, 20})
	f.equal(f.found("estimate:>=2d"), "Booking ..Cash")
	f.equal(f.found("estimate:<1d"), "Crew")
	must(f.CancelTasks(numbered(5)))
	f.equal(f.card(3).Work/60, 8)
}

func TestACardShowsWhatIsStartedAndLateBeneathIt(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	f.setLocalTime("2027-03-10 09:00", "UTC")
	for number, due := range map[int]string{2: "2027-03-09", 4: "2027-03-10", 5: "2027-03-01"} {
		f.ok(f.edit(number, TaskFields{Due: &due}))
	}
	f.ok(f.move(4, Move{List: "Doing"}))
	must(f.FinishTasks(FinishRequest{Numbers: []int{5}}))
	f.equal([]int{f.card(1).StartedLeaves, f.card(1).LateLeaves, f.card(3).LateLeaves}, []int{1, 1, 0})
}

func TestTablesCarryPeopleMilestonesAndWontDo(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	must(f.CreateMilestone(CreateMilestoneRequest{Name: "Beta", Due: "2027-03-26"}))
	f.ok(f.edit(1, TaskFields{Assignee: new("Ruiz, Ana"), Milestone: new("Beta")}))
	must(f.CancelTasks(numbered(5)))
	other := newFixture(t)
	other.imports(other.upload("ferry.csv", must(f.Export(ExportRequest{Format: "csv"})).Text))
	cash := other.task(5)
	f.equal([]any{cash.Assignee, cash.Milestone, cash.Cancelled, other.card(5).InheritsAssignee}, []any{"Ruiz, Ana", "Beta", true, true})

	other.imports(other.upload("more.csv", "Title,Status\nPaint,Cancelled\nSand,Done\n"))
	f.equal([]any{other.task(7).Cancelled, other.task(7).List, other.task(8).Cancelled}, []any{true, "Done", false})
}

func TestASubtaskTakesWhatItInheritsToAnotherBoard(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	must(f.CreateBoard(CreateBoardRequest{Name: "Port"}))
	f.equal(must(f.EditTask(EditTaskRequest{Number: 2, Move: Move{Board: "Port"}})).LeftBehind, []string{"Beta"})
	f.equal(f.task(3).Assignee, "Ana")
}

func TestNoneAndAnAtSignNameNobodyNew(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	must(f.CreatePerson(PersonFields{Name: new("@Bo")}))
	f.assign(1, "@bo")
	f.equal(f.task(1).Assignee, "Bo")
	f.assign(1, "None")
	f.equal(f.task(1).Assignee, "")
}

func TestClearingWhatIsInheritedNamesTheParent(t *testing.T) {
	f := newFixture(t)
	f.imports(f.upload("Shed.csv", "Title,Parent,Owner,Milestone\nShed,,Ann,\nRoof,Shed,,Beta\nTiles,Roof,,\nBase,Shed,Bo,"))
	warning := func(outcome Outcome, err error) string {
		f.ok(err)
		if outcome.Warning == nil {
			return ""
		}
		return outcome.Warning.EN
	}
	nobody, before := TaskFields{Assignee: new("")}, f.dump()
	const assignee = "#3 inherits its assignee from #1 “Shed”. Change or clear it there."
	f.equal(warning(f.EditTask(EditTaskRequest{Number: 3, Fields: nobody})), assignee)
	f.equal(warning(f.SetCells(tasks.CellsRequest{Columns: []string{"assignee", "milestone"}, Rows: []tasks.CellRow{{Number: 3, Texts: []string{"", ""}}}})),
		assignee+" #3 inherits its milestone from #2 “Roof”. Change or clear it there.")
	f.equal(warning(f.EditTasks(EditTasksRequest{Numbers: []int{3, 2}, Fields: nobody})), assignee+" Of these tasks, 2 keep an inherited one.")
	f.equal(f.dump(), before)

	f.equal(warning(f.EditTask(EditTaskRequest{Number: 4, Fields: nobody})), "")
	f.equal(f.task(4).Assignee, "Ann")
	f.equal(warning(f.EditTasks(EditTasksRequest{Numbers: []int{3, 1}, Fields: nobody})), "")
	f.equal(f.task(3).Assignee, "")
}
