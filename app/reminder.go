package app

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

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
	remindersPreference = "reminders"
	mostDaysAhead       = 30
	clockLayout         = "15:04"
	// summaryNumber stands for the summary among the tasks that were reminded of.
	summaryNumber = 0
)

func (w *work) reminders() (Reminders, error) {
	return jsonPreference(w, remindersPreference, Reminders{DaysAhead: 1, SummaryAt: "09:00"})
}

// encode checks the settings, and returns them as they are stored.
func (r Reminders) encode() (string, error) {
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
func (s *Service) TakeReminder(None) (*Reminder, error) {
	due, err := read(s.database, (*work).dueReminders)
	if err != nil || len(due.untold) == 0 {
		return nil, err
	}
	if due.untold, err = s.store.NoteReminders(due.today, due.untold); err != nil || len(due.untold) == 0 {
		return nil, err
	}
	return read(s.database, due.word)
}

type dueReminders struct {
	today string
	// deadlines are all up to the last day that counts as soon.
	deadlines []store.Deadline
	untold    []int
}

func (w *work) dueSoon(settings Reminders) (due dueReminders, err error) {
	if !settings.Soon {
		settings.DaysAhead = 0
	}
	due.today = w.today().Format(time.DateOnly)
	due.deadlines, err = w.DeadlinesUpTo(w.today().AddDate(0, 0, settings.DaysAhead).Format(time.DateOnly))
	return due, err
}

func (w *work) dueReminders() (due dueReminders, err error) {
	settings, err := w.reminders()
	if err != nil || !settings.Soon && !settings.Overdue && !settings.Summary {
		return due, err
	}
	due, err = w.dueSoon(settings)
	var wanted []int
	for _, deadline := range due.deadlines {
		if late := deadline.Due < due.today; late && settings.Overdue || !late && settings.Soon {
			wanted = append(wanted, deadline.Number)
		}
	}
	if settings.Summary && w.now.Format(clockLayout) >= settings.SummaryAt {
		wanted = append(wanted, summaryNumber)
	}
	var unread error
	due.untold, unread = w.Unreminded(due.today, wanted)
	return due, cmp.Or(err, unread)
}

// word returns nil if none of the untold tasks is due any longer.
func (due dueReminders) word(w *work) (reminder *Reminder, err error) {
	untold := tree.SetOf(due.untold)
	summary := untold[summaryNumber]
	deadlines := slices.DeleteFunc(slices.Clone(due.deadlines), func(d store.Deadline) bool { return !summary && !untold[d.Number] })
	if summary || len(deadlines) > 1 {
		reminder, err = w.reminderOfMany(deadlines, due.today, summary)
	} else if len(deadlines) == 1 {
		reminder, err = w.reminderOf(deadlines[0].Number, due.today)
	}
	if reminder != nil {
		reminder.Subject = subjectOf(deadlines, summary)
	}
	return reminder, err
}
