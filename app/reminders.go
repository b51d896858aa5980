package app

import (
	"slipway/app/internal/reminders"
)

type (
	// Reminder is one notification, as plain text.
	Reminder = reminders.Reminder
	// ReminderSubject is what a reminder is about: some tasks, or the whole day.
	ReminderSubject = reminders.ReminderSubject
	// Reminders says which to give.
	Reminders = reminders.Reminders
	// RemindersRequest has the subjects of reminders that were given, oldest first.
	RemindersRequest = reminders.ShownRequest
)

// TakeReminder returns all that has come due as one reminder, or nil. No program gets the same task again that day.
// It keeps no schedule, so a call after sleep, a restart or a clock change is like any other.
func (s *Service) TakeReminder(None) (*Reminder, error) {
	return reminders.TakeReminder(s.db)
}

// GetReminders words them as things stand now. A task drops out once it is no longer due, or a later reminder names it,
// and so does a reminder with no task left. Of the summaries, the last one stays.
func (s *Service) GetReminders(request RemindersRequest) ([]Reminder, error) {
	return read(s, request, reminders.GetReminders)
}
