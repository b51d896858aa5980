package app

import (
	"testing"
	"time"

	"slipway/internal/fault"
	"slipway/store"
)

func (f *fixture) saveView(name string, typed FindRequest) string {
	return must(f.CreateView(CreateViewRequest{Name: name, Settings: must(f.ReadSettings(typed))})).ID
}

func (f *fixture) viewed(name string) []any {
	found := must(f.FindTasks(FindRequest{View: name}))
	return []any{numbersIn(found), found.Stale}
}

func TestAViewFollowsRenamesAndIgnoresWhatIsDeleted(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	f.ok(f.edit(4, TaskFields{Labels: []string{"soil"}, Values: map[string]string{"Stage": "Build", "Points": "1"}}))
	f.ok(f.edit(5, TaskFields{Labels: []string{"soil"}, Values: map[string]string{"Stage": "Design", "Points": "2"}}))
	f.saveView("Now", FindRequest{Board: "Garden", Filter: `field:Stage=Build label:soil list:"To do" is:leaf`, Sort: "field:Points:desc"})

	must(f.EditOption(EditOptionRequest{OptionRequest: stage("Build"), Name: new("Make it")}))
	must(f.EditLabel(EditLabelRequest{Label: "soil", Name: new("earth")}))
	must(f.EditList(EditListRequest{List: f.list("To do"), Name: new("Next")}))
	f.equal(f.viewed("now"), []any{[]int{4}, false})
	f.equal(must(f.FormatSettings(must(f.GetWorkspace(None{})).Views[0].Settings)),
		TypedSettings{Filter: `field:Stage="Make it" label:earth list:Next is:leaf`, Sort: "field:Points:desc"})

	must(f.DeleteOption(stage("Make it")))
	f.equal(f.viewed("Now"), []any{[]int{5, 4}, true})
	must(f.DeleteField(FieldRequest{Field: "Points"}))
	must(f.DeleteLabel(LabelRequest{Label: "earth"}))
	must(f.DeleteField(FieldRequest{Field: "Stage"}))
	f.equal(f.viewed("Now"), []any{[]int{3, 4, 5}, true})
	for range 4 {
		must(f.Undo(UndoRequest{}))
	}
	f.equal(f.viewed("Now"), []any{[]int{4}, false})
}

func TestRelativeDatesStayRelativeAndFollowTheLocalDay(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	auckland := must(time.LoadLocation("Pacific/Auckland"))
	at := func(day, hour int) {
		f.db.Now = func() time.Time { return time.Date(2027, 7, day, hour, 30, 0, 0, auckland) }
	}
	at(9, 0) // Still the 8th in UTC.
	f.ok(f.edit(5, TaskFields{Due: new("2027-07-10")}))
	for name, filter := range map[string]string{"Due": "due:today", "Late": "is:overdue", "Fresh": "updated:today"} {
		f.saveView(name, FindRequest{Filter: filter})
	}
	showing := func() (names string) {
		for _, name := range []string{"Due", "Late", "Fresh"} {
			if len(f.viewed(name)[0].([]int)) > 0 {
				names += name
			}
		}
		return names
	}
	for when, want := range map[[2]int]string{{9, 23}: "Fresh", {10, 0}: "Due", {10, 23}: "Due", {11, 0}: "Late"} {
		at(when[0], when[1])
		f.equal(showing(), want)
	}
}

func TestViewsAreRenamedDuplicatedReorderedAndDeleted(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	first := f.saveView("Soon", FindRequest{Board: "Garden"})
	f.saveView("Soon", FindRequest{})
	twin := must(f.DuplicateView(ViewRequest{View: first})).ID
	must(f.EditView(EditViewRequest{ViewRequest: ViewRequest{View: twin}, Place: &store.Place{Before: true}}))
	var listed []string
	for _, view := range must(f.GetWorkspace(None{})).Views {
		listed = append(listed, view.Name)
	}
	f.equal(listed, []string{"Soon 2", "Soon", "Soon"})

	rename := func(view, name string) func() error {
		return func() error {
			return errOf(f.EditView(EditViewRequest{ViewRequest: ViewRequest{View: view}, Name: &name}))
		}
	}
	f.refuses(fault.Conflict, "already a view", rename(twin, "SOON"))
	f.refuses(fault.Conflict, "already a view", rename(twin, "我的任务"))
	f.refuses(fault.Invalid, "built in", rename("My tasks", "Mine"))
	f.refuses(fault.Invalid, "built in", func() error { return errOf(f.DeleteView(ViewRequest{View: "All"})) })
	must(f.DeleteView(ViewRequest{Board: "Garden", View: "Soon"}))
	f.equal(must(f.GetWorkspace(None{})).Views[1].BoardID, "")
}

func TestAViewOfChosenBoardsNeverWidensWhenTheyGo(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.Import(ImportRequest{Text: "# Yard\n- Rake\n"}))
	must(f.Import(ImportRequest{Text: "# Attic\n- Sort\n"}))
	must(f.CreateView(CreateViewRequest{Name: "Chores", Settings: ViewSettings{Query: on("Attic", "Yard")}}))
	f.equal(f.viewed("Chores"), []any{[]int{6, 7}, false})
	yard := must(f.ReadSettings(FindRequest{Board: "Yard"})).Boards[0]
	must(f.TrashBoard(BoardRequest{Board: "Yard"}))
	view := must(f.GetWorkspace(None{})).Views[0]
	must(f.EditView(EditViewRequest{ViewRequest: ViewRequest{View: view.ID}, Settings: &view.Settings}))
	must(f.UntrashBoard(BoardRequest{Board: yard}))
	f.equal(f.viewed("Chores"), []any{[]int{6, 7}, false})
	must(f.TrashBoard(BoardRequest{Board: "Yard"}))
	must(f.TrashBoard(BoardRequest{Board: "Attic"}))
	f.equal(f.viewed("Chores"), []any{[]int{}, true})
}

func TestMyTasksAreOpenAndSoonestDueFirst(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Due: new("2027-04-01")}))
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	f.ok(f.edit(4, TaskFields{Due: new("2027-05-01")}))
	f.equal(f.viewed("My tasks")[0], []int{5, 4, 1, 2})
	f.equal(f.viewed("最近更新")[0], []int{4, 3, 5, 1, 2})
}
