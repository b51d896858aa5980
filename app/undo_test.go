package app

import (
	"testing"

	"slipway/internal/fault"
)

func TestUndoAndRedoSurviveARestart(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.move(1, Move{List: "Doing"}))
	f.ok(f.session.Close())

	f = openFixture(t, f.path, OriginWindow)
	f.equal(must(f.Undo(UndoRequest{Own: true})).Step.Label.EN, "Moved “Beds” to Doing")
	f.ok(f.session.Close())

	f = openFixture(t, f.path, OriginWindow)
	must(f.Redo(UndoRequest{Own: true}))
	f.equal(f.columns("Garden"), "To do [5], Doing [1], Done []")
}

func TestTwoProgramsEditDifferentFieldsAndUndoTheirOwn(t *testing.T) {
	t.Parallel()
	window := withGarden(t)
	script := window.commandLine()
	window.ok(window.edit(5, TaskFields{Title: new("Lake")}))
	script.ok(script.edit(5, TaskFields{Priority: new("low")}))
	window.equal([]string{window.task(5).Title, window.task(5).Priority}, []string{"Lake", "low"})

	must(window.Undo(UndoRequest{Own: true}))
	window.equal([]string{window.task(5).Title, window.task(5).Priority}, []string{"Pond", "low"})
	window.equal(window.history(5), "priority=low imported=")
}

func TestUndoRefusesToOverwriteOrBreakLaterWork(t *testing.T) {
	t.Parallel()
	cases := map[string]struct{ first, later func(*fixture) error }{
		"the same field": {
			func(f *fixture) error { return f.edit(5, TaskFields{Title: new("Lake")}) },
			func(f *fixture) error { return f.edit(5, TaskFields{Title: new("Sea")}) },
		},
		"an edit to what it made": {
			func(f *fixture) error { f.add("Shed"); return nil },
			func(f *fixture) error { return f.edit(6, TaskFields{Description: new("Wooden")}) },
		},
		"a subtask of what it made": {
			func(f *fixture) error { f.add("Shed"); return nil },
			func(f *fixture) error { return f.move(5, Move{Parent: new(6)}) },
		},
		"a cycle": {
			func(f *fixture) error { return f.move(2, Move{Parent: new(0)}) },
			func(f *fixture) error { return f.move(1, Move{Parent: new(2)}) },
		},
		"a start after the due date": {
			func(f *fixture) error {
				f.ok(f.edit(5, TaskFields{Due: new("2027-03-01")}))
				return f.edit(5, TaskFields{Due: new("2027-04-01")})
			},
			func(f *fixture) error { return f.edit(5, TaskFields{Start: new("2027-03-15")}) },
		},
		"a trashed list": {
			func(f *fixture) error { return f.move(5, Move{List: "Doing"}) },
			func(f *fixture) error { return errOf(f.TrashList(ListRequest{List: f.list("To do")})) },
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			window := withGarden(t)
			script := window.commandLine()
			window.ok(c.first(window))
			script.ok(c.later(script))
			window.refuses(fault.Conflict, "can't be undone", func() error { return errOf(window.Undo(UndoRequest{Own: true})) })

			must(script.Undo(UndoRequest{}))
			must(window.Undo(UndoRequest{Own: true}))
		})
	}
}

func TestSkippingAStepChangesNoData(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.add("Shed")
	f.ok(f.edit(5, TaskFields{Title: new("Lake")}))
	f.refuses(fault.Invalid, "was kept", func() error { return errOf(f.Undo(UndoRequest{Own: true, Skip: true})) })
	f.ok(f.commandLine().edit(5, TaskFields{Title: new("Sea")}))
	must(f.Undo(UndoRequest{Own: true, Skip: true}))
	must(f.Undo(UndoRequest{Own: true}))
	f.equal(f.found("is:top"), "Beds Sea")
}

func TestRedoCannotPutAwayASubtaskThatHasLeft(t *testing.T) {
	t.Parallel()
	for _, putAway := range []func(*Service, TasksRequest) (Outcome, error){(*Service).TrashTasks, (*Service).ArchiveTasks} {
		for _, parent := range []int{0, 5} {
			f := withGarden(t)
			must(putAway(f.Service, numbered(1)))
			must(f.Undo(UndoRequest{}))
			f.ok(f.commandLine().move(4, Move{Parent: &parent}))
			f.refuses(fault.Conflict, "can't be redone", func() error { return errOf(f.Redo(UndoRequest{})) })
		}
	}
}

func TestOneSpellOfTypingIsOneStep(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	before := f.dump()
	for _, title := range []string{"L", "La", "Lake"} {
		must(f.EditTask(EditTaskRequest{Number: 5, Fields: TaskFields{Title: &title}, Spell: "one"}))
	}
	f.equal(f.history(5), "title=Lake imported=")
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
}

func TestANewActionEndsRedoAndOneThatChangesNothingIsNoStep(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.add("Shed")
	must(f.Undo(UndoRequest{}))
	f.equal(must(f.EditTask(EditTaskRequest{Number: 5, Fields: TaskFields{Title: new("Pond")}})).Step.ID, 0)
	must(f.Redo(UndoRequest{}))
	must(f.Undo(UndoRequest{}))

	f.equal(f.add("Gate"), 7) // Shed's number is not used again.
	f.refuses(fault.NotFound, "nothing to redo", func() error { return errOf(f.Redo(UndoRequest{})) })
}
