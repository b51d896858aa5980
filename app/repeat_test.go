package app

import (
	"cmp"
	"strings"
	"testing"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

func (f *fixture) repeat(number int, rule, due string) {
	f.ok(f.edit(number, TaskFields{Repeat: &rule, Due: &due}))
}

// finishOne returns the next occurrence, or 0.
func (f *fixture) finishOne(number int) int {
	return append(must(f.FinishTasks(FinishRequest{Numbers: []int{number}})).Next, 0)[0]
}

func TestFinishingMakesTheNextInTheSameStep(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.CreateField(CreateFieldRequest{Name: "Points", Kind: "number"}))
	f.ok(f.edit(1, TaskFields{Start: new("2027-03-02"), Priority: new("high"), Labels: []string{"soil"}, Values: map[string]string{"Points": "3"}}))
	f.repeat(1, "Every 2 weeks", "2027-03-05")
	f.ok(f.edit(4, TaskFields{Due: new("2027-03-04")}))
	must(f.Link(store.Relation{From: 2, Kind: store.Blocks, To: 4}))
	f.ok(f.move(1, Move{List: "Doing"}))
	before := f.dump()

	outcome := must(f.FinishTasks(FinishRequest{Numbers: []int{1}, Subtasks: true}))
	f.equal(outcome.Step.Label.EN, "Finished “Beds” with all subtasks. The next is on 2027-03-19")
	f.equal(f.columns("Garden"), "To do [5 6], Doing [], Done [1]")
	f.equal(f.found("is:open"), "Beds .Dig ..Deeply .Sow Pond")
	next := f.task(6)
	f.equal([]any{next.Start, next.Due, next.Repeat, next.Priority, next.Labels, next.Fields},
		[]any{"2027-03-16", "2027-03-19", "every 2 weeks", "high", []string{"soil"}, map[string]any{"Points": 3.0}})
	f.equal([]any{f.task(9).Due, f.card(9).BlockedBy}, []any{"2027-03-18", []int{7}})

	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
	must(f.Redo(UndoRequest{}))
	f.equal(f.task(6), next)
}

func TestEveryWayOfFinishingRepeats(t *testing.T) {
	t.Parallel()
	for name, finish := range map[string]func(f *fixture) error{
		"a drop":  func(f *fixture) error { return f.move(5, Move{List: "Done"}) },
		"an edit": func(f *fixture) error { return errOf(f.EditTask(EditTaskRequest{Number: 5, Done: new(true)})) },
		"a list's kind": func(f *fixture) error {
			return errOf(f.EditList(EditListRequest{List: f.list("Doing"), Kind: new("done")}))
		},
		"a sync": func(f *fixture) error {
			return errOf(f.Sync(SyncRequest{Board: "Garden", Text: "# Garden\n## Beds\n- Dig\n  - Deeply\n- Sow\n## [x] Pond\n"}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := withGarden(t)
			f.repeat(5, "daily", "2027-03-01")
			f.ok(f.move(5, Move{List: "Doing"}))
			f.ok(finish(f))
			f.equal([]any{f.task(5).Done, f.task(6).List, f.task(6).Due}, []any{true, "To do", "2027-03-02"})
		})
	}
}

func TestFinishingTwiceMakesOne(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(5, "daily", "2027-03-01")
	again := func() int {
		must(f.ReopenTasks(numbered(5)))
		return f.finishOne(5)
	}
	f.equal([]int{f.finishOne(5), f.finishOne(5), f.commandLine().finishOne(5), again()}, []int{6, 0, 0, 0})

	f.equal(f.finishOne(6), 7)
	must(f.TrashTasks(numbered(6)))
	f.equal(again(), 0)
	must(f.TrashTasks(numbered(7)))
	f.equal(again(), 8)
	f.equal(f.finishOne(must(f.DuplicateTask(TaskRequest{Number: 8})).Number), 10)
	f.equal(f.finishOne(8), 11)
}

func TestTheNextDayDependsOnTheClock(t *testing.T) {
	t.Parallel()
	const zone = "America/Los_Angeles" // Its clocks change on 14 March and 7 November 2027.
	for _, c := range []struct{ name, rule, due, finished, next string }{
		{"just before midnight", "daily after completion", "2027-03-01", "2027-03-05 23:59", "2027-03-06"},
		{"at midnight", "daily after completion", "2027-03-01", "2027-03-06 00:00", "2027-03-07"},
		{"before a short day", "daily after completion", "", "2027-03-13 23:30", "2027-03-14"},
		{"on a long day", "daily after completion", "", "2027-11-07 00:30", "2027-11-08"},
		{"across a clock change", "weekly", "2027-03-10", "2027-03-10 23:30", "2027-03-17"},
		{"early", "weekly", "2027-03-10", "2027-03-01 09:00", "2027-03-17"},
		{"early, on a weekday", "every fri after completion", "2027-03-05", "2027-03-01 09:00", "2027-03-12"},
		{"with no date", "weekly", "", "2027-03-01 09:00", "2027-03-08"},
		{"after a week of sleep", "daily", "2027-03-01", "2027-03-08 09:00", "2027-03-08"},
		{"weeks late", "weekly", "2027-03-01", "2027-03-24 09:00", "2027-03-29"},
		{"months late", "monthly", "2027-01-15", "2027-04-01 09:00", "2027-02-15"},
		{"at a month's end", "monthly after completion", "2028-01-15", "2028-01-31 09:00", "2028-02-29"},
		{"on 29 February", "yearly after completion", "", "2028-02-29 09:00", "2029-02-28"},
		{"at the end", "weekly until 2027-03-07", "2027-03-01", "2027-03-01 09:00", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := withGarden(t)
			f.setLocalTime(c.finished, zone)
			f.repeat(5, c.rule, c.due)
			var due string
			if next := f.finishOne(5); next != 0 {
				due = f.task(next).Due
			}
			f.equal(due, c.next)
		})
	}
}

func TestMonthlyFromThe31stReturnsToItAfterARestart(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(5, "monthly", "2027-01-31")
	f.equal(f.task(f.finishOne(5)).Due, "2027-02-28")
	f.ok(f.session.Close())
	f = openFixture(t, f.path, OriginWindow)
	f.equal(f.task(f.finishOne(6)).Due, "2027-03-31")
	f.equal(f.task(f.finishOne(7)).Due, "2027-04-30")
	f.ok(f.edit(8, TaskFields{Due: new("2027-04-10")}))
	f.equal(f.task(f.finishOne(8)).Due, "2027-05-10")
}

func TestARepeatingSubtaskComesBackOnceAndInStep(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(1, "weekly", "2027-03-07")
	f.repeat(3, "daily until 2027-03-02", "2027-03-01")
	f.repeat(4, "daily", "2027-03-01")
	must(f.Link(store.Relation{From: 4, Kind: store.Blocks, To: 2}))
	f.equal(f.task(f.finishOne(4)).Parent, new(1))
	f.equal(must(f.FinishTasks(FinishRequest{Numbers: []int{1}, Subtasks: true})).Next, []int{7})
	f.equal(f.found("is:open"), "Beds .Dig .Sow Pond")
	f.equal([]any{f.task(7).Due, f.task(9).Due, f.task(9).Repeat, f.card(8).BlockedBy}, []any{"2027-03-14", "2027-03-08", "daily", []int{9}})
}

func TestACopyHasOneOfEachRepeatingSubtaskHoweverTheyAreOrdered(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(1, "weekly", "2027-03-07")
	f.repeat(4, "daily", "2027-03-01")
	latest := f.finishOne(f.finishOne(4))
	f.ok(f.move(latest, Move{AmongSiblings: &store.Place{Before: true}}))
	sowDates := func(root int) (dates []string) {
		for _, task := range must(f.FindTasks(FindRequest{Filter: "sow"})).Tasks {
			if *task.Parent == root {
				dates = append(dates, task.Due)
			}
		}
		return dates
	}
	f.equal(sowDates(must(f.DuplicateTask(TaskRequest{Number: 1})).Number), []string{"2027-03-03"})
	f.equal(sowDates(must(f.FinishTasks(FinishRequest{Numbers: []int{1}, Subtasks: true})).Next[0]), []string{"2027-03-08"})
}

func TestAnOccurrenceOnATrashedBoardDoesNotCount(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(5, "daily", "")
	must(f.CreateBoard(CreateBoardRequest{Name: "Old"}))
	f.ok(f.move(f.finishOne(5), Move{Board: "Old"}))
	must(f.TrashBoard(BoardRequest{Board: "Old"}))
	must(f.ReopenTasks(numbered(5)))
	f.equal(f.finishOne(5), 7)
}

func TestComingOccurrencesFollowTheFilterAndTheEnd(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(1, "monthly", "2027-01-31")
	f.repeat(5, "every mon,thu until 2027-03-11", "2027-03-01")
	coming := func(filter string) map[string][]int {
		return must(f.GetOccurrences(OccurrencesRequest{Query: f.where(filter), From: "2027-03-01", To: "2027-04-11"}))
	}
	f.equal(coming(""), map[string][]int{"2027-03-04": {5}, "2027-03-08": {5}, "2027-03-11": {5}, "2027-03-31": {1}})
	f.finishOne(5)
	must(f.ReopenTasks(numbered(5)))
	f.equal(coming("pond"), map[string][]int{"2027-03-08": {6}, "2027-03-11": {6}})
}

func TestARuleThatCannotBeReadIsRefused(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.refuses(fault.Invalid, "“sometimes” is not a way to repeat", func() error { return f.edit(5, TaskFields{Repeat: new("sometimes")}) })
}

func TestARuleForADayOfTheMonthIsCapturedRepeatedAndExported(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	number := must(f.Capture(CaptureRequest{Text: "Club every 3rd Thursday"})).Number
	f.equal([]string{f.task(number).Title, f.task(number).Due}, []string{"Club", "2027-03-18"})
	f.equal(f.task(f.finishOne(number)).Due, "2027-04-15")
	calendar := must(f.Export(ExportRequest{Format: "ics"})).Text
	f.equal(strings.Count(calendar, "RRULE"), 1)
	f.equal(strings.Contains(calendar, "DTEND;VALUE=DATE:20270416\r\nRRULE:FREQ=MONTHLY;BYDAY=3TH\r\n"), true)
}

func TestARuleThatIsAlreadyOverGetsAWarning(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	for rule, want := range map[string]string{
		"daily until 2027-02-01":  "The repeat ends on 2027-02-01, which has passed.",
		"weekly until 2027-03-07": "The repeat ends on 2027-03-07, before the task would come again.",
		"weekly until 2027-03-08": "",
	} {
		fields := TaskFields{Title: new("Weed"), Repeat: &rule}
		for _, warning := range []*say.Text{
			must(f.EditTasks(EditTasksRequest{Numbers: []int{4, 5}, Fields: fields})).Warning,
			must(f.CreateTasks(CreateTasksRequest{Tasks: []NewTask{{Fields: fields}}})).Warning,
		} {
			f.equal(cmp.Or(warning, &say.Text{}).EN, want)
		}
	}
	ending := func(until string) NewTask {
		return NewTask{Fields: TaskFields{Title: new("Weed"), Repeat: new("daily until " + until)}}
	}
	f.equal(must(f.CreateTasks(CreateTasksRequest{Tasks: []NewTask{ending("2027-01-01"), ending("2027-02-01")}})).Warning.EN,
		"The repeat ends on 2027-01-01, which has passed. The repeat ends on 2027-02-01, which has passed.")
}

func TestARuleSetOnAFinishedOccurrenceHoldsForTheRestOfItsSeries(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(5, "daily", "2027-03-01")
	f.equal(f.finishOne(f.finishOne(5)), 7)
	f.ok(f.edit(6, TaskFields{Repeat: new("weekly")}))
	f.equal([]string{f.task(5).Repeat, f.task(7).Repeat}, []string{"daily", "weekly"})
	f.ok(f.edit(5, TaskFields{Repeat: new("")}))
	f.equal(f.finishOne(7), 0)
	must(f.Undo(UndoRequest{}))
	must(f.Undo(UndoRequest{}))
	f.equal(f.finishOne(7), 8)
}
