package app

import (
	"fmt"
	"testing"

	"slipway/internal/fault"
	"slipway/store"
)

// date takes days of March 2027, and 0 for none.
func (f *fixture) date(number, start, due int) {
	f.ok(f.edit(number, TaskFields{Start: new(march(start)), Due: new(march(due))}))
}

func march(date int) string {
	if date == 0 {
		return ""
	}
	return fmt.Sprintf("2027-03-%02d", date)
}

func (f *fixture) hasDates(number, start, due int) {
	f.Helper()
	task := f.task(number)
	f.equal([]string{task.Start, task.Due}, []string{march(start), march(due)})
}

func (f *fixture) bar(number int) Row {
	for _, group := range must(f.GetGantt(Query{})).Groups {
		for _, row := range group.Rows {
			if row.Number == number {
				return row
			}
		}
	}
	panic("no row")
}

func TestScheduleIsPreviewedAndThenOneStep(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(3, TaskFields{Estimate: new("9h")}))
	f.ok(f.block(5, 4))
	must(f.SetPreferences(Preferences{Week: &Week{Workdays: []int{1, 2, 3, 4, 5}, DaysOff: []string{"2027/3/2"}}}))
	before := f.dump()
	want := []DateChange{{Number: 3, Start: "2027-03-01", Due: "2027-03-03", Pushed: false}, {Number: 4, Start: "2027-03-05", Due: "2027-03-05", Pushed: false}, {Number: 5, Start: "2027-03-04", Due: "2027-03-04", Pushed: false}}
	f.equal(must(f.Schedule(ScheduleRequest{From: " ", DryRun: true})).Changes, want)
	f.equal(f.dump(), before)
	f.equal(must(f.Schedule(ScheduleRequest{})).Changes, want)
	calendar := must(f.GetCalendar(Query{}))
	f.equal([]any{calendar.Days, calendar.Undated}, []any{map[string][]int{"2027-03-03": {3}, "2027-03-04": {5}, "2027-03-05": {4}}, []int{}})
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
	f.refuses(fault.Invalid, "working day", func() error { return errOf(f.SetPreferences(Preferences{Week: &Week{}})) })
}

func TestMovingPastABlockedTaskIsAConflictUntilItIsPushed(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.block(1, 5))
	must(f.Schedule(ScheduleRequest{}))
	must(f.ShiftDates(ShiftRequest{Numbers: []int{3, 1}, Days: 2, Subtasks: true}))
	gantt := must(f.GetGantt(Query{}))
	f.equal(gantt.Groups[0].Rows[0], Row{Number: 1, First: "2027-03-03", Last: "2027-03-04", CriticalBeneath: true})
	f.equal(gantt.Links, []GanttLink{{From: 1, Kind: "blocks", To: 5, Conflict: true}})
	must(f.PushDependents(PushRequest{Numbers: []int{1}}))
	f.equal([]any{f.task(5).Due, must(f.GetGantt(Query{})).Links[0].Conflict}, []any{"2027-03-05", false})
	f.refuses(fault.Limit, "9999", func() error { return errOf(f.ShiftDates(ShiftRequest{Numbers: []int{5}, Days: 4_000_000})) })
}

func TestAParentsDatesAndEstimateAreScheduled(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(1, TaskFields{Start: new(march(8)), Due: new(march(10)), Estimate: new("5d")}))
	result := must(f.Schedule(ScheduleRequest{}))
	f.hasDates(3, 8, 10)
	f.hasDates(4, 11, 12)
	f.equal(fmt.Sprint(result.Overruns), "[{1 2027-03-10 2027-03-12}]")
	f.equal(must(f.Schedule(ScheduleRequest{})).Step.ID, 0)
}

func TestABarWithOnlyAStartIsAsLongAsItsEstimate(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(4, TaskFields{Start: new(march(4)), Estimate: new("5d")}))
	f.date(5, 8, 8)
	f.ok(f.block(4, 5))
	f.equal([]any{f.bar(4).Last, must(f.GetGantt(Query{})).Links[0].Conflict}, []any{march(10), true})
	week := *must(f.GetPreferences(None{})).Week
	week.DaysOff = []string{march(9)}
	must(f.SetPreferences(Preferences{Week: &week}))
	f.equal(f.bar(4).Last, march(11))
}

func TestTheGanttMarksTheCriticalPathThroughParents(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.block(1, 5))
	f.date(3, 1, 1)
	f.date(4, 2, 3)
	f.date(5, 4, 4)
	f.equal([]bool{f.bar(1).CriticalBeneath, f.bar(2).CriticalBeneath, f.bar(4).Critical, must(f.GetGantt(Query{})).Links[0].Critical}, []bool{true, false, true, true})
	f.date(5, 8, 8)
	f.equal([]bool{f.bar(1).CriticalBeneath, f.bar(5).Critical, must(f.GetGantt(Query{})).Links[0].Critical}, []bool{false, true, false})
}

func TestATaskThatIsMovedBeforeItsBlockerIsReported(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.block(5, 1))
	f.date(5, 8, 9)
	for due, want := range map[int][]int{10: nil, 3: {5}} {
		f.date(3, 0, due)
		f.equal(must(f.PushDependents(PushRequest{Numbers: []int{3}, DryRun: true})).Blockers, want)
	}
}

func TestFinishedSubtasksStayWhenTheirParentMoves(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.date(3, 1, 2)
	f.date(4, 3, 4)
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	must(f.ShiftDates(ShiftRequest{Numbers: []int{1}, Days: 7, Subtasks: true}))
	f.hasDates(3, 1, 2)
	f.hasDates(4, 10, 11)
}

func TestADueDateBeforeTheStartTakesTheStartAlong(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.date(4, 10, 12)
	f.date(5, 1, 12)
	must(f.SetDue(DueRequest{Numbers: []int{3, 4, 5}, Due: march(5)}))
	f.hasDates(3, 0, 5)
	f.hasDates(4, 3, 5)
	f.hasDates(5, 1, 5)
	must(f.SetDue(DueRequest{Numbers: []int{5}, Due: march(15), KeepLength: true}))
	f.hasDates(5, 11, 15)
	f.refuses(fault.Invalid, "soon", func() error { return errOf(f.SetDue(DueRequest{Numbers: []int{5}, Due: "soon"})) })
}

func TestATaskWithOnlyAStartIsOnItsDayInTheAgenda(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(3, TaskFields{Start: new("2027-02-01")}))
	f.date(4, 20, 0)
	f.date(5, 2, 0)
	f.equal(rowsOf(must(f.GetAgenda(None{}))), "[] [3] [5] [4] []")
}

func TestAParentWhoseDatedSubtasksAreDoneIsInTheTray(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.date(3, 0, 2)
	f.equal(must(f.GetCalendar(Query{})).Undated, []int{4, 5})
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	f.equal(must(f.GetCalendar(Query{})).Undated, []int{1, 2, 4, 5})
}

func TestTheTableAndTheGanttHaveOneOutlineOrder(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.move(5, Move{AmongSiblings: &store.Place{Before: true}}))
	f.equal([]string{rowsOf(must(f.GetTable(Query{})).Groups), rowsOf(must(f.GetGantt(Query{})).Groups)}, []string{"[5 1 2 3 4] [] []", "[] [5 1 2 3 4]"})
}

func TestABaselineShowsSlipsUntilItIsCleared(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	board := BoardRequest{Board: "Garden"}
	f.refuses(fault.Invalid, "No task has a date", func() error { return errOf(f.SaveBaseline(board)) })
	must(f.Schedule(ScheduleRequest{}))
	must(f.SaveBaseline(board))
	f.date(4, 5, 8)
	f.date(5, 1, 1)
	f.equal(fmt.Sprint(*f.bar(1).Baseline, *f.bar(4).Baseline, f.bar(5).Baseline.Slip), "{2027-03-01 2027-03-02 4} {2027-03-02 2027-03-02 4} -2")
	f.equal(f.bar(must(f.DuplicateTask(TaskRequest{Number: 5})).Number).Baseline == nil, true)
	must(f.ClearBaseline(board))
	f.equal(must(f.GetGantt(Query{})).BaselineDay, "")
	must(f.Undo(UndoRequest{}))
	f.equal(must(f.GetGantt(Query{})).BaselineDay, march(1))
	must(f.SaveBaseline(board))
	f.equal(f.bar(4).Baseline.Slip, 0)
}
