package app

import (
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"slipway/internal/fault"
)

const berlin = "Europe/Berlin" // Its clocks change on 28 March and 31 October 2027.

func (f *fixture) remindOf(settings Reminders) {
	if settings.SummaryAt == "" {
		settings.SummaryAt = "09:00"
	}
	must(f.SetPreferences(Preferences{Reminders: &settings}))
}

func (f *fixture) due(number int, day string) { f.ok(f.edit(number, TaskFields{Due: &day})) }

// reminder reads as "Pond / Due today · Garden / 5", or is "".
func (f *fixture) reminder() string {
	if r := must(f.TakeReminder(None{})); r != nil {
		return fmt.Sprint(r.Title.EN, " / ", r.Body.EN, " / ", r.Task)
	}
	return ""
}

func (f *fixture) reminderAt(local string) string {
	f.setLocalTime(local, berlin)
	return f.reminder()
}

func TestRemindersAreOffUntilSwitchedOn(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.due(1, "2027-02-01")
	f.due(5, "2027-03-01")
	f.equal(f.reminderAt("2027-03-01 12:00"), "")
	f.remindOf(Reminders{Overdue: true})
	f.equal(f.reminder(), "Beds / 28 days overdue · Garden / 1")
	f.remindOf(Reminders{Soon: true})
	f.equal(f.reminder(), "Pond / Due today · Garden / 5")
}

func TestATaskIsRemindedOfOnceADayAcrossMidnightAndRestarts(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.due(5, "2028-03-01")
	f.remindOf(Reminders{Soon: true, DaysAhead: 2, Overdue: true})
	f.equal(f.reminderAt("2028-02-27 23:59"), "")
	f.equal(f.reminderAt("2028-02-28 00:00"), "Pond / Due in 2 days · Garden / 5")
	f.equal(f.reminderAt("2028-02-28 23:59"), "")
	f.equal(f.reminderAt("2028-02-29 00:00"), "Pond / Due tomorrow · Garden / 5")

	f.ok(f.session.Close())
	f = openFixture(t, f.path, OriginWindow)
	f.equal(f.reminderAt("2028-02-29 08:00"), "")
	f.equal(f.reminderAt("2028-03-01 08:00"), "Pond / Due today · Garden / 5")
	f.equal(f.reminderAt("2028-02-29 23:00"), "") // The clock was put back.
	f.equal(f.reminderAt("2028-03-02 08:00"), "Pond / 1 day overdue · Garden / 5")
	f.equal(must(f.Undo(UndoRequest{})).Step.Label.EN, "Edited “Pond”")
}

func TestAWeekOfSleepEndsInOneReminder(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	for number, day := range []string{"2027-03-03", "2027-03-05", "2027-03-08", "2027-03-09", "2027-03-20"} {
		f.due(number+1, day)
	}
	f.remindOf(Reminders{Soon: true, DaysAhead: 1, Overdue: true, Summary: true})
	f.equal(f.reminderAt("2027-03-01 08:00"), "")
	f.equal(f.reminderAt("2027-03-08 11:00"), "Your day: 1 due today, 2 overdue, 1 due soon / “Deeply”, “Dig”, “Beds” and 1 more / 0")
	f.equal(f.reminderAt("2027-03-08 11:01"), "")
	f.equal(f.reminderAt("2027-03-09 07:00"), "Tasks: 1 due today, 3 overdue / “Sow”, “Deeply”, “Dig” and 1 more / 0")
}

func TestTheSummaryComesOnceOnTheDaysThatClocksChange(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.remindOf(Reminders{Summary: true, SummaryAt: "2:30"})
	for day, want := range map[string]string{"2027-03-28": "03:00 CEST", "2027-10-31": "02:30 CEST"} {
		var times []string
		midnight := must(time.ParseInLocation(time.DateOnly, day, must(time.LoadLocation(berlin))))
		for at := midnight; at.Day() == midnight.Day(); at = at.Add(15 * time.Minute) {
			if f.setClock(at); f.reminder() == "Nothing is due today /  / 0" {
				times = append(times, at.Format("15:04 MST"))
			}
		}
		f.equal(times, []string{want})
	}
}

func TestWhatIsPutAwayIsNotRemindedOf(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	for _, number := range []int{3, 4, 5, must(f.CreateTask(CreateTaskRequest{Board: "Old", Fields: TaskFields{Title: new("Gone")}})).Number} {
		f.due(number, "2027-02-01")
	}
	f.finishOne(3)
	must(f.ArchiveTasks(numbered(4)))
	must(f.TrashTasks(numbered(5)))
	must(f.TrashBoard(BoardRequest{Board: "Old"}))
	f.remindOf(Reminders{Overdue: true})
	f.equal(f.reminder(), "")
	must(f.UntrashTasks(numbered(5)))
	f.equal(f.reminder(), "Pond / 28 days overdue · Garden / 5")
}

func TestOnlyOneOfTwoProgramsGivesAReminder(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.due(5, "2027-02-01")
	f.remindOf(Reminders{Overdue: true})
	var given atomic.Int32
	var both sync.WaitGroup
	for _, program := range []*fixture{f, f.commandLine()} {
		both.Go(func() {
			if program.reminder() != "" {
				given.Add(1)
			}
		})
	}
	both.Wait()
	f.equal(given.Load(), int32(1))
}

func TestReminderSettingsAreCheckedAndTravelWithABackup(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	for words, settings := range map[string]Reminders{"0 to 30 days": {DaysAhead: 31, SummaryAt: "09:00"}, "not a time of day": {SummaryAt: "25:00"}} {
		f.refuses(fault.Invalid, words, func() error { return errOf(f.SetPreferences(Preferences{Reminders: &settings})) })
	}
	f.remindOf(Reminders{Soon: true, DaysAhead: 3, SummaryAt: "7:30"})
	copied := openFixture(t, must(f.session.BackUpTo(filepath.Join(t.TempDir(), "copy.db"))), OriginWindow)
	f.equal(*must(copied.GetPreferences(None{})).Reminders, Reminders{Soon: true, DaysAhead: 3, SummaryAt: "07:30"})
}

func TestAReminderThatWasGivenFollowsItsTasks(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.due(4, "2027-02-01")
	f.due(5, "2027-02-27")
	f.remindOf(Reminders{Overdue: true})
	given := []ReminderSubject{*must(f.TakeReminder(None{})).Subject}
	shown := func() (lines []string) {
		for _, r := range must(f.GetReminders(RemindersRequest{Subjects: given})) {
			lines = append(lines, r.Title.EN+" / "+r.Body.EN)
		}
		return lines
	}
	f.equal(shown(), []string{"Tasks: 2 overdue / “Pond”, “Sow”"})
	f.finishOne(4)
	f.equal(shown(), []string{"Pond / 2 days overdue · Garden"})
	must(f.TrashTasks(numbered(5)))
	f.equal(len(shown()), 0)
	must(f.Undo(UndoRequest{}))

	f.setLocalTime("2027-03-02 08:00", berlin)
	given = append(given, *must(f.TakeReminder(None{})).Subject, ReminderSubject{Summary: true}, ReminderSubject{Summary: true})
	f.equal(shown(), []string{"Pond / 3 days overdue · Garden", "Your day: 1 overdue / “Pond”"})
	f.due(5, "2027-06-01")
	f.equal(shown(), []string{"Nothing is due today / "})
}
