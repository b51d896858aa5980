package app

import (
	"testing"
	"time"

	"slipway/store"
)

// withListBeyondDone has Beds repeat, a last list called Later, and a clock that stands still.
func withListBeyondDone(t *testing.T) *fixture {
	f := withGarden(t)
	later := must(f.CreateList(CreateListRequest{Name: "Later"})).ID
	must(f.EditList(EditListRequest{List: later, Place: &store.Place{}}))
	f.repeat(1, "weekly", "2027-03-01")
	f.setClock(f.db.Now())
	return f
}

func TestANewListGoesBeforeDone(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.CreateList(CreateListRequest{Name: "Review"}))
	must(f.CreateList(CreateListRequest{Name: "已完成"}))
	f.equal(f.columns("Garden"), "To do [1 5], Doing [], Review [], Done [], 已完成 []")
}

func TestATickTakenBackAtOnceLeavesNoTrace(t *testing.T) {
	t.Parallel()
	ticks := map[string]func(f *fixture) error{
		"a tick": func(f *fixture) error { return errOf(f.FinishTasks(FinishRequest{Numbers: []int{1}})) },
		"with subtasks": func(f *fixture) error {
			return errOf(f.EditTask(EditTaskRequest{Number: 1, Done: new(true), Subtasks: true}))
		},
		"a drop": func(f *fixture) error { return f.move(1, Move{List: "Done"}) },
	}
	reopenings := map[string]func(f *fixture) error{
		"reopened": func(f *fixture) error { return errOf(f.ReopenTasks(numbered(1))) },
		"edited":   func(f *fixture) error { return errOf(f.EditTask(EditTaskRequest{Number: 1, Done: new(false)})) },
		"dropped beside its own next occurrence": func(f *fixture) error {
			return f.move(1, Move{List: "To do", InColumn: &store.Place{Neighbor: "6"}})
		},
	}
	for ticked, tick := range ticks {
		for reopened, reopen := range reopenings {
			t.Run(ticked+", "+reopened, func(t *testing.T) {
				f := withListBeyondDone(t)
				before := f.dump()
				f.ok(tick(f))
				done := f.dump()
				f.ok(reopen(f))
				f.equal(f.dump(), before)

				must(f.Undo(UndoRequest{}))
				f.equal(f.dump(), done)
				must(f.Redo(UndoRequest{}))
				f.equal(f.dump(), before)
				must(f.Undo(UndoRequest{}))
				must(f.Undo(UndoRequest{}))
				f.equal(f.dump(), before)
			})
		}
	}
}

func TestPassingThroughDoneIsLikeGoingStraightThere(t *testing.T) {
	t.Parallel()
	f := withListBeyondDone(t)
	must(f.CreateList(CreateListRequest{Name: "已完成"}))
	for _, list := range []string{"Done", "已完成", "Later"} {
		must(f.EditTasks(EditTasksRequest{Numbers: []int{1, 5}, Move: Move{List: list, InColumn: &store.Place{}}}))
	}
	f.equal(f.found("list:Later"), "Beds .Dig ..Deeply .Sow Pond")
	f.equal(f.found("-list:Later"), "")
	f.equal(f.history(5), "list=Later imported=")
}

func TestATickStandsOnceSomethingElseHasHappened(t *testing.T) {
	t.Parallel()
	for name, meanwhile := range map[string]func(f *fixture){
		"a minute":                func(f *fixture) { f.setClock(f.db.Now().Add(time.Minute)) },
		"an edit to the next one": func(f *fixture) { f.due(6, "2027-03-09") },
	} {
		t.Run(name, func(t *testing.T) {
			f := withListBeyondDone(t)
			f.finishOne(1)
			meanwhile(f)
			f.ok(f.move(1, Move{List: "Later"}))
			f.equal(f.columns("Garden"), "To do [5 6], Doing [], Done [], Later [1]")
			f.equal(f.task(2).List, "Later")
		})
	}
}

func TestAnEditThatCameWithATickOutlastsIt(t *testing.T) {
	t.Parallel()
	f := withListBeyondDone(t)
	must(f.EditTask(EditTaskRequest{Number: 5, Fields: TaskFields{Priority: new("high")}, Move: Move{List: "Done"}}))
	must(f.ReopenTasks(numbered(5)))
	f.equal([]any{f.task(5).Priority, f.task(5).Done}, []any{"high", false})
}
