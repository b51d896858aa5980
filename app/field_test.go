package app

import (
	"testing"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/store"
)

// withFields is the garden with the fields Stage (Design, Build) and Points.
func withFields(t testing.TB) *fixture {
	f := withGarden(t)
	must(f.CreateField(CreateFieldRequest{Name: "Stage", Kind: "select", Options: []string{"Design", "Build"}}))
	must(f.CreateField(CreateFieldRequest{Name: "Points", Kind: "number"}))
	return f
}

func (f *fixture) fill(number int, field, value string) error {
	return f.edit(number, TaskFields{Values: map[string]string{field: value}})
}

func (f *fixture) field(name string) store.Field {
	return must(tasks.Fields(must(f.GetWorkspace(None{})).Fields).Find(name))
}

func stage(option string) OptionRequest {
	return OptionRequest{FieldRequest: FieldRequest{Board: "Garden", Field: "Stage"}, Option: option}
}

func TestValuesSurviveARenameAndComeBackWithUndo(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	f.ok(f.edit(1, TaskFields{Values: map[string]string{"stage": "build", "Points": "０.1"}}))
	must(f.EditOption(EditOptionRequest{OptionRequest: stage("Build"), Name: new("Make")}))
	must(f.EditField(EditFieldRequest{FieldRequest: FieldRequest{Field: "Points"}, Name: new("Size")}))
	f.equal(f.task(1).Fields, map[string]any{"Stage": "Make", "Size": 0.1})

	before := f.dump()
	must(f.DeleteOption(stage("Make")))
	must(f.DeleteField(FieldRequest{Field: "Size"}))
	f.equal([]any{f.task(1).Fields, f.card(1).Values}, []any{map[string]any{}, []store.Value{}})
	must(f.Undo(UndoRequest{}))
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
}

func TestAValueIsAnEditOnlyIfItChanges(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	f.ok(f.fill(5, "Points", "3"))
	updated := f.task(5).Updated
	f.ok(f.fill(5, "Points", "3.0"))
	f.ok(f.fill(5, "Stage", ""))
	f.equal(f.task(5).Updated, updated)
	f.ok(f.fill(5, "Stage", "Build"))
	f.ok(f.fill(5, "Points", " "))
	f.equal(f.task(5).Updated > updated, true)
	f.equal(f.history(5), "unvalue=Points value=Stage: Build value=Points: 3 imported=")
	f.equal(f.task(must(f.DuplicateTask(TaskRequest{Number: 5})).Number).Fields, map[string]any{"Stage": "Build"})
}

func TestFieldsRefuseWhatDoesNotFit(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	create := func(name, kind string, options ...string) func() error {
		return func() error {
			return errOf(f.CreateField(CreateFieldRequest{Name: name, Kind: kind, Options: options}))
		}
	}
	f.refuses(fault.Conflict, "already has a field called “Stage”", create(" STAGE ", "number"))
	f.refuses(fault.Conflict, "already has an option called “É”", create("Size", "select", "É", "é"))
	f.refuses(fault.Invalid, "has no options", create("Size", "number", "S"))
	f.refuses(fault.Invalid, "can't be empty", create("", "number"))
	f.refuses(fault.Conflict, "already has an option", func() error {
		return errOf(f.EditOption(EditOptionRequest{OptionRequest: stage("Build"), Name: new("design")}))
	})
	f.refuses(fault.Invalid, "It has “Design”, “Build”", func() error { return f.fill(1, "Stage", "Ship") })
	f.refuses(fault.NotFound, "It has “Stage”, “Points”", func() error { return f.fill(1, "Size", "1") })
	f.refuses(fault.Limit, "15 digits", func() error { return f.fill(1, "Points", "1e999") })
	for _, text := range []string{"NaN", "Inf", "0x10", "1,5", "1,200", "3 points", "1_000"} {
		f.refuses(fault.Invalid, "not a number", func() error { return f.fill(1, "Points", text) })
	}
}

func TestValuesFollowATaskToAnotherBoardByName(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	must(f.CreateBoard(CreateBoardRequest{Name: "Yard"}))
	must(f.CreateField(CreateFieldRequest{Board: "Yard", Name: "stage", Kind: "select", Options: []string{"build"}}))
	f.ok(f.edit(1, TaskFields{Values: map[string]string{"Stage": "Build", "Points": "8"}}))
	f.ok(f.fill(3, "Stage", "Design"))
	before := f.dump()
	outcome := must(f.EditTask(EditTaskRequest{Number: 1, Move: Move{Board: "Yard"}}))
	f.equal(outcome.LeftBehind, []string{"Points", "Stage: Design"})
	f.equal([]any{f.task(1).Fields, f.task(3).Fields}, []any{map[string]any{"stage": "build"}, map[string]any{}})
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
}

func TestUndoNeverLeavesAValueOnTheWrongBoard(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	must(f.CreateBoard(CreateBoardRequest{Name: "Yard"}))
	f.ok(f.fill(5, "Points", "1"))
	deleted := must(f.DeleteField(FieldRequest{Board: "Garden", Field: "Points"})).Step.ID
	f.ok(f.move(5, Move{Board: "Yard"}))
	f.refuses(fault.Conflict, "later change", func() error { return errOf(f.Undo(UndoRequest{Step: deleted})) })
}

func TestDeletingATaskForGoodLeavesOtherTasksValuesUndoable(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	for _, number := range []int{1, 5} {
		f.ok(f.edit(number, TaskFields{Labels: []string{"soil"}, Values: map[string]string{"Points": "3"}}))
	}
	must(f.TrashTasks(numbered(5)))
	must(f.DeleteField(FieldRequest{Field: "Points"}))
	must(f.DeleteLabel(LabelRequest{Label: "soil"}))
	must(f.Purge(PurgeRequest{IDs: []string{f.task(5).ID}}))
	must(f.Undo(UndoRequest{}))
	must(f.Undo(UndoRequest{}))
	f.equal([]any{f.task(1).Labels, must(f.GetTasks(numbered(1, 1)))[0].Fields}, []any{[]string{"soil"}, map[string]any{"Points": 3.0}})
}
