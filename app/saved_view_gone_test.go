package app

import (
	"testing"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// withYard adds #6 Rake (Build) and #7 Burn, on a second board that has the same fields. In the garden, #5 is in Build.
func withYard(f *fixture) *fixture {
	must(f.Import(ImportRequest{Text: "# Yard\n- Rake\n- Burn\n"}))
	must(f.CreateField(CreateFieldRequest{Board: "Yard", Name: "Stage", Kind: "select", Options: []string{"Build"}}))
	must(f.CreateField(CreateFieldRequest{Board: "Yard", Name: "Points", Kind: "number"}))
	must(f.EditTasks(EditTasksRequest{Numbers: []int{5, 6}, Fields: TaskFields{Values: map[string]string{"Stage": "Build"}}}))
	return f
}

var gardenStage = FieldRequest{Board: "Garden", Field: "Stage"}

func TestAViewGoesOnWithTheNamesakesOfWhatIsDeleted(t *testing.T) {
	t.Parallel()
	for deleted, remove := range map[string]func(f *fixture) error{
		"the option": func(f *fixture) error {
			return errOf(f.DeleteOption(OptionRequest{FieldRequest: gardenStage, Option: "Build"}))
		},
		"the field": func(f *fixture) error { return errOf(f.DeleteField(gardenStage)) },
		"the board": func(f *fixture) error { return errOf(f.TrashBoard(BoardRequest{Board: "Garden"})) },
	} {
		for _, yardFirst := range []bool{true, false} {
			t.Run(deleted, func(t *testing.T) {
				f := withFields(t)
				if yardFirst {
					withYard(f)
				}
				f.saveView("Building", FindRequest{Filter: "field:Stage=Build", Sort: "field:Stage"})
				if !yardFirst {
					withYard(f)
				}
				f.ok(remove(f))
				f.equal(f.viewed("Building"), []any{[]int{6}, false})
				f.equal(must(f.FormatSettings(must(f.GetWorkspace(None{})).Views[0].Settings)), TypedSettings{Filter: "field:Stage=Build", Sort: "field:Stage"})
				must(f.Undo(UndoRequest{}))
				f.equal(f.viewed("Building"), []any{[]int{5, 6}, false})
			})
		}
	}
}

func TestAViewNamesWhatItIgnores(t *testing.T) {
	t.Parallel()
	f := withYard(withFields(t))
	f.ok(f.edit(5, TaskFields{Labels: []string{"soil"}}))
	settings := must(f.ReadSettings(FindRequest{Board: "Garden", Filter: "label:soil list:Doing,Done is:open"}))
	settings.Lanes = "field:Stage"
	must(f.CreateView(CreateViewRequest{Name: "Now", Settings: settings}))
	must(f.EditLabel(EditLabelRequest{Label: "soil", Name: new("earth")}))
	must(f.DeleteLabel(LabelRequest{Label: "earth"}))
	must(f.TrashList(ListRequest{List: f.list("Doing")}))
	must(f.DeleteField(gardenStage))

	checked := must(f.CheckView(must(f.GetWorkspace(None{})).Views[0].Settings))
	f.equal(say.List(checked.Ignored).EN, "the label “earth”, the list “Doing”, the field “Stage”")
	f.equal([]any{must(f.FormatSettings(checked.Pruned)), checked.Pruned.Lanes}, []any{TypedSettings{Filter: "list:Done is:open"}, "none"})
}

func TestANameFromAnotherBoardIsNotCalledUnknown(t *testing.T) {
	t.Parallel()
	f := withYard(withFields(t))
	for filter, words := range map[string]string{"board:Garden": "outside the boards", "field:Stage=Design": "outside the boards", "board:Attic": "no board called"} {
		f.refuses(fault.Invalid, words, func() error { return errOf(f.FindTasks(FindRequest{Board: "Yard", Filter: filter})) })
	}
}

func TestSumsAreExactAlsoAcrossBoards(t *testing.T) {
	t.Parallel()
	f := withYard(withFields(t))
	sum := func(query Query) (totals []float64) {
		for _, total := range must(f.GetKanban(KanbanRequest{Query: query})).Columns[0].Sums {
			totals = append(totals, total)
		}
		return totals
	}
	for number, points := range map[int]string{4: "100.10", 5: "-100", 6: "0.2"} {
		f.ok(f.edit(number, TaskFields{Values: map[string]string{"Points": points}}))
	}
	f.equal([][]float64{sum(on("Garden")), sum(on())}, [][]float64{{0.1}, {0.3}})
}
