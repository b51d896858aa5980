// Package reminders finds the tasks that have come due, and words a notification about them.
package reminders

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Reminders says which to give. All are off until they are switched on.
type Reminders struct {
	// Soon is for tasks due from today to DaysAhead days from now.
	Soon      bool `json:"soon"`
	DaysAhead int  `json:"daysAhead"`
	Overdue   bool `json:"overdue"`
	// Summary comes once a day, from a local time such as "09:00" on.
	Summary   bool   `json:"summary"`
	SummaryAt string `json:"summaryAt"`
}

const (
	// Preference is the name under which the settings are stored.
	Preference    = "reminders"
	mostDaysAhead = 30
	clockLayout   = "15:04"
	// summaryNumber stands for the summary among the tasks that were reminded of.
	summaryNumber = 0
)

// Stored returns the settings, with defaults for those never set.
func Stored(tx *tasks.Tx) (Reminders, error) {
	return tasks.JSONPreference(tx, Preference, Reminders{DaysAhead: 1, SummaryAt: "09:00"})
}

// Encode checks the settings, and returns them as they are stored.
func (r Reminders) Encode() (string, error) {
	if r.DaysAhead < 0 || r.DaysAhead > mostDaysAhead {
		return "", fault.Invalid.New("A reminder can come from 0 to %d days ahead.", "提前天数须在 0 到 %d 之间。", mostDaysAhead)
	}
	at, err := time.Parse(clockLayout, values.Plain(r.SummaryAt))
	if err != nil {
		return "", fault.Invalid.New("%s is not a time of day. Write it as 09:00.", "%s不是有效的时间。请写成 09:00。", say.Quote(r.SummaryAt))
	}
	r.SummaryAt = at.Format(clockLayout)
	text, err := json.Marshal(r)
	return string(text), err
}

// Reminder is one notification, as plain text.
type Reminder struct {
	Title say.Text `json:"title"`
	Body  say.Text `json:"body"`
	// Task is the one to open, or 0 for the agenda.
	Task int `json:"task"`
	// Subject lets GetReminders word it again.
	Subject *ReminderSubject `json:"subject"`
}

// TakeReminder returns all that has come due as one reminder, or nil. No program gets the same task again that day.
// It keeps no schedule, so a call after sleep, a restart or a clock change is like any other.
func TakeReminder(db *tasks.DB) (*Reminder, error) {
	due, err := tasks.Read(db, findDue)
	if err != nil || len(due.untold) == 0 {
		return nil, err
	}
	if due.untold, err = db.Store.NoteReminders(due.today, due.untold); err != nil || len(due.untold) == 0 {
		return nil, err
	}
	return tasks.Read(db, due.word)
}

type dueReminders struct {
	today string
	// deadlines are all up to the last day that counts as soon.
	deadlines []store.Deadline
	untold    []int
}

func dueSoon(tx *tasks.Tx, settings Reminders) (due dueReminders, err error) {
	if !settings.Soon {
		settings.DaysAhead = 0
	}
	due.today = tx.Today().Format(time.DateOnly)
	due.deadlines, err = tx.DeadlinesUpTo(tx.Today().AddDate(0, 0, settings.DaysAhead).Format(time.DateOnly))
	return due, err
}

func findDue(tx *tasks.Tx) (due dueReminders, err error) {
	settings, err := Stored(tx)
	if err != nil || !settings.Soon && !settings.Overdue && !settings.Summary {
		return due, err
	}
	due, err = dueSoon(tx, settings)
	var wanted []int
	for _, deadline := range due.deadlines {
		if late := deadline.Due < due.today; late && settings.Overdue || !late && settings.Soon {
			wanted = append(wanted, deadline.Number)
		}
	}
	if settings.Summary && tx.Began.Format(clockLayout) >= settings.SummaryAt {
		wanted = append(wanted, summaryNumber)
	}
	var unread error
	due.untold, unread = tx.Unreminded(due.today, wanted)
	return due, cmp.Or(err, unread)
}

// word returns nil if none of the untold tasks is due any longer.
func (due dueReminders) word(tx *tasks.Tx) (reminder *Reminder, err error) {
	untold := tree.SetOf(due.untold)
	summary := untold[summaryNumber]
	deadlines := slices.DeleteFunc(slices.Clone(due.deadlines), func(d store.Deadline) bool { return !summary && !untold[d.Number] })
	if summary || len(deadlines) > 1 {
		reminder, err = reminderOfMany(tx, deadlines, due.today, summary)
	} else if len(deadlines) == 1 {
		reminder, err = reminderOf(tx, deadlines[0].Number, due.today)
	}
	if reminder != nil {
		reminder.Subject = subjectOf(deadlines, summary)
	}
	return reminder, err
}
