package app

import (
	"strconv"
	"strings"
	"testing"

	"slipway/internal/fault"
	"slipway/store"
)

func TestAnEditKeepsAbsentFieldsAndClearsEmptyOnes(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Priority: new("High"), Due: new("2027-07-10"), Estimate: new("1d 2h"), Labels: []string{"wet", "Big", "WET"}}))
	f.ok(f.edit(5, TaskFields{Priority: new(""), Title: new(" Frog\npond "), RemoveLabels: []string{"big"}}))
	pond := f.task(5)
	f.equal([]any{pond.Title, pond.Priority, pond.Due, pond.Estimate, pond.Labels}, []any{"Frog pond", "", "2027-07-10", 600, []string{"wet"}})
	f.equal(f.history(5), "title=Frog pond priority= unlabel=Big priority=high due=2027-07-10 estimate=600 label=wet label=Big imported=")
}

func TestADayCanBeRelativeToTheLocalToday(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.setLocalTime("2027-02-28 23:30", "America/Los_Angeles")
	for typed, day := range map[string]string{"Today": "2027-02-28", "明天": "2027-03-01", "＋7d": "2027-03-07", "-2w": "2027-02-14", "Friday": "2027-03-05", "3月15日": "2027-03-15"} {
		must(f.EditTask(EditTaskRequest{Number: 5, Fields: TaskFields{Start: &typed, Due: &typed}}))
		pond := must(f.GetTasks(numbered(5)))[0]
		f.equal([]string{pond.Start, pond.Due}, []string{day, day})
	}
	f.equal(must(f.Schedule(ScheduleRequest{Board: "Garden", From: "+2d"})).Changes[0].Start, "2027-03-02")
}

func TestBadEditsAreRefusedWhole(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Due: new("2027-03-01")}))
	for words, fields := range map[string]TaskFields{
		"not a date":         {Title: new("Lake"), Due: new("2027-02-30")},
		"after the due date": {Start: new("2027-03-02")},
		"can't be empty":     {Title: new("  ")},
		"not a priority":     {Priority: new("soon")},
		"not an estimate":    {Estimate: new("a while")},
		"not UTF-8":          {Description: new("\xff")},
	} {
		f.refuses(fault.Invalid, words, func() error { return f.edit(5, fields) })
	}
	f.refuses(fault.Limit, "at most 500", func() error { return f.edit(5, TaskFields{Title: new(strings.Repeat("长", 501))}) })
	f.refuses(fault.NotFound, "no task #99", func() error { return f.edit(99, TaskFields{}) })
}

func TestATaskCannotBecomeItsOwnAncestor(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.refuses(fault.Invalid, "its own parent", func() error { return f.move(1, Move{Parent: new(1)}) })
	f.refuses(fault.Invalid, "its own subtasks", func() error { return f.move(1, Move{Parent: new(3)}) })
}

func TestSubtasksAreReorderedAndReparented(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.move(4, Move{AmongSiblings: &store.Place{Neighbor: "2", Before: true}}))
	f.equal(f.found(""), "Beds .Sow .Dig ..Deeply Pond")
	f.ok(f.move(2, Move{Parent: new(5)}))
	f.ok(f.move(4, Move{Parent: new(0)}))
	f.equal(f.found(""), "Beds Pond .Dig ..Deeply Sow")
	f.equal(f.columns("Garden"), "To do [1 4 5], Doing [], Done []")
}

func TestTickingIsAMoveToDoneAndReopeningReturns(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.move(5, Move{List: "doing"}))
	must(f.FinishTasks(FinishRequest{Numbers: []int{5}}))
	finished := f.task(5)
	f.equal([]any{finished.List, finished.Done, finished.Completed != ""}, []any{"Done", true, true})

	f.ok(f.edit(5, TaskFields{Title: new("Lake")}))
	f.equal(f.task(5).Completed, finished.Completed)

	must(f.ReopenTasks(numbered(5)))
	f.equal([]any{f.task(5).List, f.task(5).Completed}, []any{"Doing", ""})
	f.equal(f.history(5), "list=Doing title=Lake list=Done list=Doing imported=")
}

func TestAParentTakesAlongTheSubtasksThatSharedItsOpenList(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.FinishTasks(FinishRequest{Numbers: []int{4}}))
	f.ok(f.move(1, Move{List: "Doing"}))
	f.equal([]string{f.task(3).List, f.task(4).List}, []string{"Doing", "Done"})

	f.ok(f.move(1, Move{List: "Done"}))
	f.equal(f.found("is:open"), ".Dig ..Deeply Pond")
	f.equal(f.card(1).OpenSubtasks, 2)
	must(f.FinishTasks(FinishRequest{Numbers: []int{1}, Subtasks: true}))
	f.equal(f.found("is:open"), "Pond")
}

func TestACardSumsUpItsLeavesAndTheirDates(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	f.ok(f.edit(3, TaskFields{Start: new("2027-03-02")}))
	f.ok(f.edit(4, TaskFields{Due: new("2027-03-09")}))
	summary := func() []any { c := f.card(1); return []any{c.DoneLeaves, c.Leaves, c.SpanStart, c.SpanDue, c.Due} }
	f.equal(summary(), []any{1, 2, "2027-03-02", "2027-03-09", ""})
	must(f.TrashTasks(numbered(3)))
	must(f.ArchiveTasks(numbered(4)))
	f.equal(summary(), []any{0, 1, "", "", ""})
}

func TestOrderHoldsThroughCrowdingAndARestart(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	third := f.add("Shed")
	// Each move halves the same gap, until the column has to be rebalanced.
	for i := range 151 {
		f.ok(f.move([]int{third, 5}[i%2], Move{InColumn: &store.Place{Neighbor: "1"}}))
	}
	f.add("Gate")
	f.ok(f.session.Close())
	f.equal(f.commandLine().columns("Garden"), "To do [1 6 5 7], Doing [], Done []")
}

func TestAMoveBesideACardThatHasLeftIsAConflict(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.refuses(fault.Conflict, "just moved", func() error {
		return f.move(1, Move{List: "Doing", InColumn: &store.Place{Neighbor: "5"}})
	})
}

func TestASubtreeMovesToAnotherBoardsMatchingLists(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.CreateBoard(CreateBoardRequest{Name: "院子", Language: "zh"}))
	f.ok(f.move(2, Move{List: "Doing"}))
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	f.ok(f.move(2, Move{Board: "院子"}))
	f.equal(f.columns("院子"), "待办 [], 进行中 [2], 已完成 []")
	f.equal(f.history(2), "board=院子 list=进行中 parent= list=Doing imported=")
	f.equal([]string{f.task(3).Board, f.task(3).List}, []string{"院子", "已完成"})
}

func TestADuplicateStandsNextToItsOriginal(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(2, TaskFields{Labels: []string{"soil"}}))
	must(f.TrashTasks(numbered(4)))
	twin := must(f.DuplicateTask(TaskRequest{Number: 1})).Number
	f.equal(f.columns("Garden"), "To do [1 "+strconv.Itoa(twin)+" 5], Doing [], Done []")
	f.equal(f.found(""), "Beds .Dig ..Deeply Beds .Dig ..Deeply Pond")
	f.equal(f.found("soil"), ".Dig .Dig")
}

func TestSearchIsBySubstringWithoutCaseOrAccents(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	for _, title := range []string{"Résumé", "支持登录功能", "50%", "500", "Taxes", "Text", "かぎ 한국"} {
		f.add(title)
	}
	f.ok(f.edit(5, TaskFields{Description: new("With ＬＩＬＩＥＳ in it")}))
	for filter, want := range map[string]string{
		"かき,하": "", "かぎ 한": "かぎ 한국", "#5,#1": "Beds Pond", "resume": "Résumé", "登录": "支持登录功能", "50%": "50%", "tax": "Taxes", `"lilies in"`: "Pond", "dee is:leaf": "..Deeply", "d -is:top -deep": ".Dig",
	} {
		f.equal(f.found(filter), want)
	}
	f.equal(f.search(SearchRequest{Text: "5"}), []int{5, 9, 8})
}

func TestAnEditOfTextThatHasChangedSinceItWasSeenIsAConflict(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	other := f.commandLine()
	typeTitle := func(seen, title string) error {
		return errOf(f.EditTask(EditTaskRequest{Number: 5, Fields: TaskFields{Title: &title}, Seen: &SeenText{Title: &seen}, Spell: "a"}))
	}
	f.ok(typeTitle("Pond", "Big "))
	f.ok(typeTitle("Big ", "Big  pond"))
	f.ok(other.edit(5, TaskFields{Description: new("Deep")}))
	f.ok(typeTitle("Big  pond", "Big ponds"))
	f.ok(other.edit(5, TaskFields{Title: new("Lake")}))
	f.refuses(fault.Conflict, "title of #5 was changed elsewhere", func() error { return typeTitle("Big ponds", "Big ponds too") })
	f.ok(typeTitle("Big ponds", "Lake"))
	f.refuses(fault.NotFound, "not in the file that is now open", func() error {
		return errOf(f.EditTask(EditTaskRequest{Number: 4, Fields: TaskFields{Description: new("Wide")}, Seen: &SeenText{ID: withGarden(t).card(4).ID}}))
	})
	f.refuses(fault.Conflict, "description of #5", func() error {
		return errOf(f.EditTask(EditTaskRequest{Number: 5, Fields: TaskFields{Description: new("Wide")}, Seen: &SeenText{Description: new("")}}))
	})
}
