package app

import (
	"strings"
	"testing"

	"slipway/internal/fault"
	"slipway/internal/say"
)

func (f *fixture) capture(request CaptureRequest) Task {
	return f.task(must(f.Capture(request)).Number)
}

func TestTheInboxIsMadeOnFirstUseAndServesBothLanguages(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	before := f.dump()
	task := f.capture(CaptureRequest{Text: "Call the bank tomorrow !high #admin"})
	f.equal([]any{task.Board, task.Title, task.Due, task.Priority, task.Labels}, []any{"Inbox", "Call the bank", "2027-03-02", "high", []string{"admin"}})
	task = f.capture(CaptureRequest{Text: "周五 提交周报", Language: say.Chinese})
	f.equal([]string{task.Board, task.Title, task.Due}, []string{"Inbox", "提交周报", "2027-03-05"})
	f.equal(f.columns("Inbox"), "To do [7 6], Doing [], Done []")
	must(f.Undo(UndoRequest{}))
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
}

func TestACapturedRepeatStartsOnItsFirstDay(t *testing.T) {
	t.Parallel()
	task := withGarden(t).capture(CaptureRequest{Text: "Weed every thu #beds", Board: "Garden", Ignore: []string{"#beds"}})
	if got := strings.Join([]string{task.Board, task.Title, task.Repeat, task.Due}, "|"); got != "Garden|Weed #beds|weekly on thu|2027-03-04" {
		t.Error(got)
	}
}

func TestTomorrowIsLocalAndMovesOnAtMidnight(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for local, want := range map[string]string{"2028-02-28 23:59": "2028-02-29", "2028-02-29 00:00": "2028-03-01", "2027-09-25 23:30": "2027-09-26"} {
		f.setLocalTime(local, "Pacific/Auckland") // Its clocks go forward on 26 September 2027.
		f.equal(f.capture(CaptureRequest{Text: "Call tomorrow"}).Due, want)
	}
}

func TestACaptureThatIsRefusedMakesNoInbox(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.refuses(fault.Invalid, "title can't be empty", func() error { return errOf(f.Capture(CaptureRequest{Text: "tomorrow #admin"})) })
	f.refuses(fault.Limit, "too long", func() error { return errOf(f.Capture(CaptureRequest{Text: strings.Repeat("long ", 1000)})) })
}
