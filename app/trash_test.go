package app

import (
	"bytes"
	"os"
	"testing"

	"slipway/internal/fault"
)

func TestArchivedTasksLeaveTheViewsAndStaySearchable(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.ArchiveTasks(numbered(4)))
	must(f.ArchiveTasks(numbered(1, 5)))
	f.equal(f.columns("Garden"), "To do [], Doing [], Done []")
	f.equal(f.found(""), "")
	f.equal(f.found("is:archived deep"), "..Deeply")
	f.equal(f.search(SearchRequest{Text: "sow", Archived: "only"}), []int{4})

	// Deeply brings back what it lies beneath. Sow was archived on its own.
	must(f.UnarchiveTasks(numbered(3)))
	f.equal(f.found(""), "Beds .Dig ..Deeply")
	f.equal(must(f.GetBoardExtras(BoardRequest{})).Archived, []int{5, 4})
}

func TestARestoredTaskReturnsWithItsSubtasksValuesAndPlace(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(1, TaskFields{Labels: []string{"soil"}}))
	must(f.TrashTasks(numbered(4)))
	must(f.TrashTasks(numbered(1)))
	f.equal(f.found(""), "Pond")
	f.refuses(fault.Conflict, "in the trash", func() error { return f.edit(2, TaskFields{Title: new("x")}) })

	must(f.UntrashTasks(numbered(1)))
	f.equal(f.found(""), "Beds .Dig ..Deeply Pond")
	f.equal(f.columns("Garden"), "To do [1 5], Doing [], Done []")
	f.equal(f.task(1).Labels, []string{"soil"})
}

func TestARestoredTaskFindsAHomeIfItsOwnIsGone(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.TrashTasks(numbered(2)))
	must(f.TrashList(ListRequest{List: f.list("To do")}))
	must(f.UntrashTasks(numbered(2)))
	f.equal(f.columns("Garden"), "Doing [2], Done []")
	f.equal(f.found(""), "Dig .Deeply")
}

func TestAParentAndSubtaskRestoredTogetherStayTogether(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.TrashTasks(numbered(2, 1)))
	must(f.UntrashTasks(numbered(2, 1)))
	f.equal(f.found(""), "Beds .Dig ..Deeply .Sow Pond")
}

func TestATrashedListTakesOnlyItsOwnCards(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	doing := f.list("Doing")
	f.ok(f.move(4, Move{List: doing}))
	f.ok(f.move(5, Move{List: doing}))
	must(f.TrashList(ListRequest{List: doing}))
	f.equal([]string{f.found(""), f.task(4).List}, []string{"Beds .Dig ..Deeply .Sow", "To do"})

	must(f.CreateList(CreateListRequest{Name: "Doing"}))
	must(f.UntrashList(ListRequest{List: doing}))
	f.equal(f.columns("Garden"), "To do [1], Doing 2 [5], Doing [], Done []")
}

func TestARestoredBoardGetsAFreeName(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.TrashBoard(BoardRequest{}))
	f.equal(f.found(""), "")
	must(f.CreateBoard(CreateBoardRequest{Name: "Garden"}))
	must(f.UntrashBoard(BoardRequest{Board: must(f.GetTrash(None{}))[0].ID}))
	f.equal(f.task(1).Board, "Garden 2")
}

func TestDeletingForGoodLeavesNoTraceAndKeepsOtherSteps(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Title: new("Lake")}))
	secret := f.add("Buried treasure")
	f.ok(f.edit(secret, TaskFields{Title: new("Hidden treasure"), Description: new("Under the treasure tree")}))
	f.refuses(fault.NotFound, "no longer in the trash", func() error { return errOf(f.Purge(PurgeRequest{IDs: []string{f.task(secret).ID}})) })
	must(f.TrashTasks(numbered(secret)))
	must(f.Purge(PurgeRequest{IDs: []string{f.task(secret).ID}}))

	f.equal(must(f.Undo(UndoRequest{})).Step.Label.EN, "Edited “Lake”")
	f.equal(f.add("Next"), secret+1)
	f.ok(f.session.Close())
	if bytes.Contains(must(os.ReadFile(f.path)), []byte("treasure")) {
		t.Error("its text is still in the file")
	}
}

func TestDeletingABoardForGoodSparesTasksThatLeftIt(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.CreateBoard(CreateBoardRequest{Name: "Yard"}))
	f.ok(f.move(2, Move{Board: "Yard"}))
	must(f.TrashBoard(BoardRequest{Board: "Garden"}))
	must(f.Purge(PurgeRequest{IDs: []string{must(f.GetTrash(None{}))[0].ID}}))
	f.equal(f.found(""), "Dig .Deeply")
	f.equal(len(must(f.GetTrash(None{}))), 0)
}

func (f *fixture) emptyTrash() {
	var ids []string
	for _, item := range must(f.GetTrash(None{})) {
		ids = append(ids, item.ID)
	}
	must(f.Purge(PurgeRequest{IDs: ids}))
	must(f.session.Check())
}

func TestArchivedTasksOutliveTheirList(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.ArchiveTasks(numbered(1, 5)))
	must(f.TrashList(ListRequest{List: f.list("To do")}))
	f.equal(f.found("is:archived"), "Beds .Dig ..Deeply .Sow Pond")
	f.emptyTrash()
	must(f.UnarchiveTasks(numbered(1, 5)))
	f.equal([]string{f.found(""), f.task(3).List}, []string{"Beds .Dig ..Deeply .Sow Pond", "Doing"})
}

func TestAnArchivedSubtaskOutlivesTheListOfItsParent(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.ArchiveTasks(numbered(2)))
	must(f.TrashList(ListRequest{List: f.list("To do")}))
	f.equal(must(f.GetTrash(None{}))[0].Spared, 2)
	f.emptyTrash()
	f.equal([]string{f.found(""), f.found("is:archived")}, []string{"", "Dig .Deeply"})
}

func TestEmptyingTheTrashDeletesOnlyTheArchivedTasksThatWereChosen(t *testing.T) {
	t.Parallel()
	for _, alsoTheList := range []bool{false, true} {
		f := withGarden(t)
		must(f.ArchiveTasks(numbered(2, 5)))
		must(f.TrashTasks(numbered(1, 5)))
		trash := must(f.GetTrash(None{}))
		f.equal([]int{trash[0].Spared, trash[1].Tasks, trash[1].Spared}, []int{0, 3, 2})
		if alsoTheList {
			must(f.TrashList(ListRequest{List: f.list("To do")}))
			must(f.Purge(PurgeRequest{IDs: []string{f.task(1).ID}}))
			must(f.session.Check())
		}
		f.emptyTrash()
		f.equal([]string{f.found(""), f.found("is:archived")}, []string{"", "Dig .Deeply"})
	}
}
