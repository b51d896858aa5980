package app

import (
	"fmt"
	"strings"
	"testing"

	"slipway/app/internal/planning"
	"slipway/app/internal/tasks"
	"slipway/internal/say"
)

// withBeta has the garden's tasks in Beta, which is due on Friday 5 March. Ana has six days of them, and Bo one with no estimate.
func withBeta(t testing.TB) *fixture {
	f := withGarden(t)
	must(f.CreateMilestone(CreateMilestoneRequest{Board: "Garden", Name: "Beta", Due: march(5)}))
	f.ok(f.edit(1, TaskFields{Assignee: new("Ana"), Milestone: new("Beta"), Estimate: new("6d")}))
	f.ok(f.edit(5, TaskFields{Assignee: new("Bo"), Milestone: new("Beta")}))
	return f
}

func (f *fixture) beta(from string) MilestoneForecast {
	return must(f.GetForecast(ForecastRequest{Board: "Garden", From: from}))[0]
}

func (f *fixture) betaEnds(from string, date, lateDays int) {
	f.Helper()
	forecast := f.beta(from)
	f.equal([]any{forecast.Forecast, forecast.LateDays}, []any{march(date), lateDays})
}

func TestTheForecastHasLoadsAndLateTasksAndChangesNothing(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	before, forecast, day := f.dump(), f.beta(""), 8*60
	f.equal(f.dump(), before)
	f.betaEnds("", 8, 1)
	f.equal([]int{forecast.Tasks, forecast.Done, forecast.Unestimated, forecast.DaysLeft, forecast.LateTasks}, []int{3, 0, 1, 5, 1})
	f.equal(forecast.Late, []planning.LateTask{{Number: 4, Work: 3 * day, Ends: march(8)}})
	f.equal(forecast.Loads, []planning.Load{
		{PersonID: f.card(1).AssigneeID, Work: 6 * day, Room: 5 * day, Ends: march(8)},
		{PersonID: f.card(5).AssigneeID, Work: day, Room: 5 * day, Ends: march(1)},
	})
	must(f.FinishTasks(FinishRequest{Numbers: []int{3}}))
	must(f.CancelTasks(numbered(5)))
	f.betaEnds("", 3, 0)
	f.equal([]int{f.beta("").Tasks, f.beta("").Done}, []int{2, 1})
}

func TestTheForecastFollowsAScheduledPlan(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	f.equal(fmt.Sprint(must(f.Schedule(ScheduleRequest{})).Milestones), "[{Beta 2027-03-08 1}]")
	f.betaEnds(march(3), 8, 1)
	f.betaEnds(march(8), 15, 6)
	f.ok(f.edit(4, TaskFields{Assignee: new("Bo")}))
	f.betaEnds("", 4, 0)
	f.date(4, 10, 12)
	f.betaEnds("", 12, 5)
	f.equal(f.beta("").Late[0].Held, true)
}

func TestAPersonsWorkOnAnotherBoardCounts(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	office := must(f.CreateTask(CreateTaskRequest{Board: "Office", Fields: TaskFields{Title: new("Audit"), Assignee: new("Ana")}})).Number
	f.date(must(f.CreateTask(CreateTaskRequest{Parent: office, Fields: TaskFields{Title: new("Count")}})).Number, 1, 2)
	f.betaEnds("", 10, 3)
	f.equal(f.beta("").Loads[0].Room, 3*8*60)
	must(f.Schedule(ScheduleRequest{Board: "Garden"}))
	f.hasDates(3, 3, 5)
	must(f.TrashBoard(BoardRequest{Board: "Office"}))
	f.betaEnds("", 8, 1)
}

func TestTheForecastRemembersHowManyRunAtATime(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	must(f.DeletePerson(PersonRequest{Person: "Ana"}))
	must(f.Schedule(ScheduleRequest{AtOnce: 2, DryRun: true}))
	f.betaEnds("", 8, 1)
	must(f.Schedule(ScheduleRequest{AtOnce: 2}))
	f.betaEnds("", 3, 0)
}

func TestAPushSaysWhichMilestoneItMoved(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	must(f.CreateMilestone(CreateMilestoneRequest{Board: "Garden", Name: "Launch", Due: march(9)}))
	f.ok(f.edit(5, TaskFields{Milestone: new("Launch")}))
	f.ok(f.block(4, 5))
	must(f.Schedule(ScheduleRequest{}))
	f.date(4, 4, 10)
	f.equal(fmt.Sprint(must(f.PushDependents(PushRequest{Numbers: []int{4}})).Milestones), "[{Launch 2027-03-11 2}]")
}

func TestAForecastInAWriteSeesWhatWasWritten(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	must(f.db.Write(func(tx *tasks.Tx) (say.Text, error) {
		before := must(planning.Forecast(tx, ForecastRequest{}))
		label := must(tasks.EditTasks(tx, EditTasksRequest{Numbers: []int{1}, Fields: TaskFields{Estimate: new("8d")}}))
		f.equal([]int{before[0].LateDays, must(planning.Forecast(tx, ForecastRequest{}))[0].LateDays}, []int{1, 3})
		return label, nil
	}))
}

// BenchmarkForecast edits a task before each forecast, so that the board is read from the file again.
func BenchmarkForecast(b *testing.B) {
	var text strings.Builder
	for n := range 10_000 {
		fmt.Fprintf(&text, "%s- [ ] T%05d Plant seed %[2]d", strings.Repeat("  ", min(n%10, 1)), n)
		if n%10 == 4 || n%10 == 8 && n > 10 {
			fmt.Fprintf(&text, " (depends on T%05d)", n-2-n%10/8*10)
		}
		text.WriteString("\n")
	}
	f := withDocument(b, text.String())
	for i := range 10 {
		must(f.CreateMilestone(CreateMilestoneRequest{Name: fmt.Sprint("M", i), Due: fmt.Sprintf("+%dw", 8*(i+1))}))
	}
	for i := range 1000 {
		f.ok(f.edit(1+10*i, TaskFields{Assignee: new(fmt.Sprint("P", i%20)), Milestone: new(fmt.Sprint("M", i*7%10)), Estimate: new(fmt.Sprint(3+i%12, "d"))}))
	}
	for i := range 20 {
		must(f.EditPerson(EditPersonRequest{Person: fmt.Sprint("P", i), Fields: PersonFields{Share: new(100 - i%3*20), DaysOff: []string{"2027-04-05..2027-04-16"}}}))
	}
	must(f.Schedule(ScheduleRequest{}))
	for i := 0; b.Loop(); i++ {
		b.StopTimer()
		f.ok(f.edit(2, TaskFields{Title: new(fmt.Sprint("Seed ", i))}))
		b.StartTimer()
		must(f.GetForecast(ForecastRequest{From: "+2w"}))
	}
}

func TestWorkThatGrowsWhileItIsUnderWayMovesTheForecast(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	must(f.Schedule(ScheduleRequest{}))
	f.betaEnds(march(2), 8, 1)
	f.ok(f.edit(3, TaskFields{Estimate: new("5d")}))
	f.ok(f.edit(4, TaskFields{Estimate: new("3d")}))
	f.betaEnds(march(2), 10, 3)
}

func TestArchivingFinishedSubtasksLeavesTheForecast(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	f.finish(3, 2)
	must(f.ArchiveTasks(numbered(2)))
	f.betaEnds("", 3, 0)
	f.equal([]int{f.beta("").Tasks, f.beta("").Done}, []int{2, 0})
	f.finish(4)
	must(f.ArchiveTasks(numbered(4)))
	f.betaEnds("", 8, 1) // With no subtask in view, it is a leaf.
}

func TestASomedayDateStopsNoSyncOrReport(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	f.ok(f.edit(4, TaskFields{Due: new("9999-12-31")}))
	f.ok(f.block(4, 5))
	f.equal(f.beta("").Forecast, "9999-12-31")
	f.equal(f.sync(SyncRequest{Text: garden + "## Shed\n"}), "added Shed")
}

func TestATaskThatLeftItsDocumentIsNotScheduled(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	f.equal(f.sync(SyncRequest{Text: strings.Replace(garden, "## Pond\n", "", 1)}), "removed Pond")
	must(f.Schedule(ScheduleRequest{}))
	f.hasDates(4, 4, 8)
	f.equal(f.task(5).Due, "")
}

func TestACancelledSubtaskLeavesItsParentsSpan(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.date(3, 1, 2)
	f.date(4, 22, 26)
	must(f.CancelTasks(numbered(4)))
	f.equal([]string{f.card(1).SpanStart, f.card(1).SpanDue}, []string{march(1), march(2)})
}

func TestAScheduleEndsWithTheTasksThatKeepTheirDates(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	f.date(5, 22, 26)
	f.equal(must(f.Schedule(ScheduleRequest{DryRun: true})).Ends, march(26))
}
