package app

import (
	"fmt"
	"strings"
	"testing"

	"slipway/internal/fault"
	"slipway/store"
)

func (f *fixture) block(from, to int) error {
	return errOf(f.Link(store.Relation{From: from, Kind: store.Blocks, To: to}))
}

func TestABlockerOnAnyBoardBlocksTheWholeSubtreeWhileItIsOpenAndInView(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	permit := must(f.CreateTask(CreateTaskRequest{Board: "Office", Fields: TaskFields{Title: new("Permit")}})).Number
	f.ok(f.block(permit, 2))
	must(f.Link(store.Relation{From: permit, Kind: store.Relates, To: 5}))
	f.equal([]any{f.found("is:blocked"), f.found("is:ready"), f.card(3).BlockedBy, f.task(3).Blocked}, []any{".Dig ..Deeply", ".Sow Pond Permit", []int{permit}, true})

	for _, putAway := range []func() (Outcome, error){
		func() (Outcome, error) { return f.FinishTasks(FinishRequest{Numbers: []int{permit}}) },
		func() (Outcome, error) { return f.ArchiveTasks(numbered(permit)) },
		func() (Outcome, error) { return f.TrashTasks(numbered(permit)) },
		func() (Outcome, error) { return f.TrashBoard(BoardRequest{Board: "Office"}) },
	} {
		must(putAway())
		f.equal([]any{f.found("is:blocked"), f.card(3).BlockedBy}, []any{"", []int{}})
		must(f.Undo(UndoRequest{}))
	}
}

func TestRelationsReturnFromTheTrashAndGoWithAPurge(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.block(5, 1))
	relations := func() int { return len(must(f.GetTaskDetail(TaskRequest{Number: 1})).Relations) }
	must(f.TrashTasks(numbered(5)))
	f.equal(relations(), 0)
	must(f.UntrashTasks(numbered(5)))
	f.equal([]any{relations(), f.history(1)}, []any{1, "link=5 imported="})
	must(f.TrashTasks(numbered(5)))
	must(f.Purge(PurgeRequest{IDs: []string{f.task(5).ID}}))
	f.equal(strings.Contains(f.dump(), "relations"), false)
}

func TestACycleIsRefusedWithItsWholePath(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.refuses(fault.Conflict, "#1 “Beds” blocks #3; #3 “Deeply” is part of #2; #2 “Dig” is part of #1", func() error { return f.block(1, 3) })
	f.refuses(fault.Conflict, "#4 “Sow” blocks #1; #1 “Beds” contains #4", func() error { return f.block(4, 1) })
	f.refuses(fault.Invalid, "itself", func() error { return f.block(4, 4) })
	f.ok(f.block(2, 4))
	f.ok(f.block(4, 5))
	f.refuses(fault.Conflict, "#5 “Pond” blocks #2; #2 “Dig” blocks #4; #4 “Sow” blocks #5", func() error { return f.block(5, 2) })
	f.refuses(fault.Conflict, "cycle", func() error { return f.move(5, Move{Parent: new(2)}) })
	must(f.TrashTasks(numbered(4)))
	f.refuses(fault.Conflict, "“Sow” (in the trash)", func() error { return f.block(5, 2) })
}

func TestALongCycleIsToldByItsEndsAndACount(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	table := []string{"ID,Title,Blocked by", "1,Row 1,"}
	for n := 2; n <= 500; n++ {
		table = append(table, fmt.Sprintf("%d,Row %[1]d,%d", n, n-1))
	}
	f.imports(f.upload("chain.csv", strings.Join(table, "\n")))
	f.equal(f.block(500, 1).Error(), "That would make a cycle: #500 “Row 500” blocks #1; #1 “Row 1” blocks #2; #2 “Row 2” blocks #3; "+
		"then 494 more links; #497 “Row 497” blocks #498; #498 “Row 498” blocks #499; #499 “Row 499” blocks #500.")
}

func TestUndoCannotBringBackACycle(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.block(1, 5))
	must(f.Unlink(store.Relation{From: 5, To: 1}))
	f.ok(f.commandLine().block(5, 1))
	f.refuses(fault.Conflict, "can't be undone", func() error { return errOf(f.Undo(UndoRequest{Own: true})) })
}

func TestADocumentsDependenciesBecomeRelationsAndACycleAWarning(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	request := ImportRequest{Text: "- [ ] T001 Dig (depends on T003)\n- [ ] T002 Sow (depends on T001)\n- [ ] T003 Reap (depends on T002)\n"}
	f.equal(len(must(f.PreviewImport(request)).Warnings), 1)
	result := must(f.Import(request))
	f.equal([]any{result.Created, result.Warnings[0].Line, f.found("is:blocked")}, []any{3, 3, "Dig Sow"})

	// A new task would close a cycle with what the board already has.
	f = withGarden(t)
	f.ok(f.block(1, 5))
	result = must(f.Import(ImportRequest{Text: "# Garden\n## 1. Beds\nDepends on 3.\n## 2. Pond\n## 3. Shed\nDepends on 2.\n"}))
	f.equal([]int{result.Created, len(result.Warnings)}, []int{1, 1})
}

func TestSeveralTasksAreChangedTogetherOrNotAtAll(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.add("Shed")
	must(f.EditTasks(EditTasksRequest{Numbers: []int{6, 1, 5}, Move: Move{List: "Doing", InColumn: &store.Place{Before: true}}}))
	f.equal(f.columns("Garden"), "To do [], Doing [6 1 5], Done []")
	must(f.FinishTasks(FinishRequest{Numbers: []int{6, 1}}))
	f.equal(f.columns("Garden"), "To do [], Doing [5], Done [6 1]")
	f.ok(f.edit(5, TaskFields{Start: new("2027-04-01")}))
	f.refuses(fault.Invalid, "#5: The start date", func() error {
		return errOf(f.EditTasks(EditTasksRequest{Numbers: []int{1, 5}, Fields: TaskFields{Due: new("2027-03-01")}}))
	})
}
