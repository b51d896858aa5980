package app

import (
	"testing"

	"slipway/internal/fault"
	"slipway/store"
)

func TestLiveBoardsAndListsHaveNamesOfTheirOwn(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.refuses(fault.Conflict, "already a board", func() error { return errOf(f.CreateBoard(CreateBoardRequest{Name: " garden"})) })
	f.refuses(fault.Conflict, "already has a list", func() error { return errOf(f.CreateList(CreateListRequest{Name: "DOING"})) })
	must(f.EditBoard(EditBoardRequest{Name: new("GARDEN")}))
	f.equal(f.task(1).Board, "GARDEN")
}

func TestABoardMayBeLeftOutOnlyWhileThereIsOne(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	add := func(board string) (Outcome, error) {
		return f.CreateTask(CreateTaskRequest{Board: board, Fields: TaskFields{Title: new("Call")}})
	}
	f.equal(f.task(must(add("")).Number).Board, "Inbox")
	f.equal(f.task(must(add("")).Number).Board, "Inbox")
	f.equal(f.task(must(add("Work")).Number).Board, "Work")
	f.refuses(fault.Invalid, "Name a board", func() error { return errOf(add("")) })
}

func TestABoardKeepsAnOpenAndADoneList(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	const rule = "at least one open list and one done list"
	f.refuses(fault.Invalid, rule, func() error { return errOf(f.TrashList(ListRequest{List: f.list("Done")})) })
	f.refuses(fault.Invalid, rule, func() error { return errOf(f.EditList(EditListRequest{List: f.list("Done"), Kind: new("todo")})) })
	must(f.TrashList(ListRequest{List: f.list("Doing")}))
	f.refuses(fault.Invalid, rule, func() error { return errOf(f.EditList(EditListRequest{List: f.list("To do"), Kind: new("done")})) })
}

func TestAListsKindTicksOrReopensItsTasks(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.move(5, Move{List: "Doing"}))
	must(f.EditList(EditListRequest{List: f.list("Doing"), Kind: new("done")}))
	f.equal(f.found("is:done"), "Pond")
	must(f.EditList(EditListRequest{List: f.list("Doing"), Kind: new("todo")}))
	f.equal(f.found("is:done"), "")
	f.equal(f.history(5), "done= done=yes list=Doing imported=")
}

func TestListsAreReorderedAndAStarredOneTakesNewTasks(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.EditList(EditListRequest{List: f.list("Done"), Place: &store.Place{Before: true}}))
	must(f.EditList(EditListRequest{List: f.list("Doing"), Starred: new(true)}))
	f.add("Shed")
	f.equal(f.columns("Garden"), "Done [], To do [1 5], Doing [6]")
}

func TestALabelIsRenamedOrDeletedEverywhere(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Labels: []string{"wet", "big"}}))
	f.refuses(fault.Conflict, "already a label", func() error { return errOf(f.EditLabel(EditLabelRequest{Label: "wet", Name: new("BIG")})) })
	must(f.EditLabel(EditLabelRequest{Label: "wet", Name: new("damp")}))
	must(f.DeleteLabel(LabelRequest{Label: "big"}))
	f.equal(f.task(5).Labels, []string{"damp"})
}

func TestPreferencesAreKeptAndAreNotUndone(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.SetPreferences(Preferences{Theme: "dark"}))
	must(f.Undo(UndoRequest{}))
	f.equal(must(f.commandLine().GetPreferences(None{})), Preferences{Theme: "dark", Language: "system", Week: &Week{FirstDay: 1, Workdays: []int{1, 2, 3, 4, 5}, DaysOff: []string{}, ExtraDays: []string{}}, Reminders: &Reminders{DaysAhead: 1, SummaryAt: "09:00"}})
	f.refuses(fault.Invalid, "not a theme", func() error { return errOf(f.SetPreferences(Preferences{Theme: "sepia"})) })
}

func TestChangingADoneListsKindAndBackKeepsWhenItsTasksWereFinished(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	done := f.list("Done")
	f.ok(f.move(5, Move{List: "Doing"}))
	must(f.FinishTasks(FinishRequest{Numbers: []int{4, 5}}))
	finished := f.task(5).Completed
	must(f.EditList(EditListRequest{List: must(f.CreateList(CreateListRequest{Name: "Shipped"})).ID, Kind: new("done")}))
	for _, kind := range []string{"todo", "doing", "done", "todo"} {
		must(f.EditList(EditListRequest{List: done, Kind: &kind}))
	}
	f.equal([]any{f.task(5).Done, f.history(5)}, []any{false, "done= done=yes done= list=Done list=Doing imported="})
	f.ok(f.edit(5, TaskFields{Title: new("Lake")}))
	f.ok(f.move(4, Move{List: "To do"}))
	f.ok(f.move(4, Move{List: done}))

	must(f.EditList(EditListRequest{List: done, Kind: new("done")}))
	f.equal([]any{f.task(5).Completed, f.task(4).Completed > finished}, []any{finished, true}) // Sow was worked on again.
	must(f.ReopenTasks(numbered(5)))
	f.equal(f.task(5).List, "Doing")
}
