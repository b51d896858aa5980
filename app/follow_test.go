package app

import (
	"strings"
	"testing"
	"time"

	"slipway/store"
)

// states has a letter for each of the first tasks: open, started, done or cancelled (x).
func (f *fixture) states(count int) string {
	var letters strings.Builder
	for number := 1; number <= count; number++ {
		task := f.task(number)
		if task.Cancelled {
			task.List = "x"
		}
		letters.WriteString(map[string]string{"To do": "o", "Doing": "s", "Done": "d", "x": "x"}[task.List])
	}
	return letters.String()
}

func (f *fixture) finish(numbers ...int) Outcome {
	return must(f.FinishTasks(FinishRequest{Numbers: numbers}))
}

func TestParentsFollowTheirSubtasks(t *testing.T) {
	t.Parallel()
	f := withFerry(t, true)
	f.ok(f.move(4, Move{List: "Doing"}))
	f.equal(f.states(6), "sossoo")
	f.finish(4, 5)
	f.equal(f.states(6), "sodddo")
	must(f.CancelTasks(numbered(2)))
	f.equal(f.states(6), "dxdddo")
	must(f.Undo(UndoRequest{}))
	f.equal(f.states(6), "sodddo")
	f.finish(2)
	must(f.ReopenTasks(numbered(5)))
	f.equal(f.states(6), "sdsdoo")
	f.finish(5)
	must(f.CreateTask(CreateTaskRequest{Parent: 3, Fields: TaskFields{Title: new("Voucher")}}))
	must(f.CreateTask(CreateTaskRequest{Parent: 3, Fields: TaskFields{Title: new("Cheque")}}))
	f.equal(f.states(8), "sdsddooo")
}

func TestWhatAnActionDoesToAParentStands(t *testing.T) {
	t.Parallel()
	f := withFerry(t, true)
	f.finish(3, 4)
	f.equal(f.states(5), "soddo")
	f.finish(5)
	f.setClock(f.db.Now().Add(time.Hour))
	must(f.ReopenTasks(numbered(3)))
	f.equal(f.states(5), "soodd")
}

func TestATickTakenBackLeavesItsParentsAsTheyWere(t *testing.T) {
	t.Parallel()
	f := withFerry(t, true)
	f.setClock(f.db.Now())
	f.finish(4)
	must(f.ReopenTasks(numbered(4)))
	f.equal(f.states(5), "ooooo")
}

func TestRepeatsAndParentsThatFollow(t *testing.T) {
	t.Parallel()
	f := withFerry(t, true)
	f.ok(f.edit(5, TaskFields{Repeat: new("daily")}))
	f.finish(4, 5)
	f.equal(f.states(7), "sosddoo")

	f = withFerry(t, true)
	f.ok(f.edit(3, TaskFields{Repeat: new("weekly")}))
	f.equal(f.finish(2, 4, 5).Next, []int{7})
	f.equal(f.states(9), "sddddoooo")
}

func TestElsewhereFollowingIsOffered(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	f.equal(f.finish(6).CouldFollow, "")
	board := f.finish(4, 5).CouldFollow
	f.equal(f.states(5), "ooodd")
	must(f.EditBoard(EditBoardRequest{Board: board, ParentsFollow: new(true)}))
	f.equal(f.states(5), "soddd")
}

func TestWontDoIsNoDoneWork(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	must(f.Link(store.Relation{From: 3, Kind: store.Blocks, To: 6}))
	f.finish(4)
	f.setClock(f.db.Now().Add(time.Hour))
	must(f.CancelTasks(numbered(3)))
	f.equal(f.states(6), "ooxdxo")
	f.equal([]any{f.task(3).Done, f.task(6).Blocked, f.card(1).DoneLeaves, f.card(1).Leaves}, []any{true, false, 1, 2})
	f.equal(f.found("is:cancelled"), ".Pay ..Cash")
	dashboard := must(f.GetDashboard(DashboardRequest{Days: 7}))
	f.equal([]int{dashboard.Done.Count, dashboard.Cancelled.Count, dashboard.Period.Whole.Completed.Count, dashboard.Boards[0].Leaves.Count}, []int{1, 2, 1, 3})

	must(f.CreateList(CreateListRequest{Name: "已完成"}))
	for _, kind := range []string{"todo", "done"} {
		must(f.EditList(EditListRequest{List: f.card(4).ListID, Kind: &kind}))
	}
	f.equal(f.states(6), "ooxdxo")

	must(f.ReopenTasks(numbered(3)))
	f.equal(f.states(6), "ooodoo")
	must(f.CancelTasks(numbered(4)))
	f.equal(f.states(4), "ooox")
	f.finish(4)
	f.equal(f.states(4), "oood")
}

func TestAnOpenSubtaskThatArrivesReopensItsParent(t *testing.T) {
	t.Parallel()
	f := withFerry(t, true)
	f.finish(4, 5)
	f.ok(f.move(2, Move{Parent: new(3)}))
	f.equal(f.states(6), "sosddo")
	must(f.TrashTasks(numbered(2)))
	f.finish(3)
	must(f.UntrashTasks(numbered(2)))
	f.equal(f.states(6), "sosddo")
	must(f.ArchiveTasks(numbered(2)))
	f.finish(3)
	must(f.UnarchiveTasks(numbered(2)))
	f.equal(f.states(6), "sosddo")
	f.ok(f.move(4, Move{Parent: new(6)}))
	f.equal(f.states(6), "sosddo")
}

func TestAClosedParentIsCancelledOnlyWhileAllItsSubtasksAre(t *testing.T) {
	t.Parallel()
	f := withFerry(t, true)
	must(f.CancelTasks(numbered(1)))
	f.finish(4)
	f.equal(f.states(5), "dxddx")
	must(f.CancelTasks(numbered(4)))
	f.equal(f.states(5), "xxxxx")
}
