package reminders

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/store"
)

// ReminderSubject is what a reminder is about: some tasks, or the whole day.
type ReminderSubject struct {
	Tasks   []int `json:"tasks,omitempty"`
	Summary bool  `json:"summary,omitempty"`
}

// ShownRequest has the subjects of reminders that were given, oldest first.
type ShownRequest struct {
	Subjects []ReminderSubject `json:"subjects"`
}

// GetReminders words them as things stand now. A task drops out once it is no longer due, or a later reminder names it,
// and so does a reminder with no task left. Of the summaries, the last one stays.
func GetReminders(tx *tasks.Tx, request ShownRequest) ([]Reminder, error) {
	settings, err := Stored(tx)
	if err != nil {
		return nil, err
	}
	due, err := dueSoon(tx, settings)
	if err != nil {
		return nil, err
	}
	reminders, named := []Reminder{}, map[int]bool{}
	for _, subject := range slices.Backward(request.Subjects) {
		if subject.Summary {
			subject.Tasks = []int{summaryNumber}
		}
		due.untold = slices.DeleteFunc(slices.Clone(subject.Tasks), func(number int) bool { return named[number] })
		for _, number := range due.untold {
			named[number] = true
		}
		reminder, err := due.word(tx)
		if err != nil {
			return nil, err
		} else if reminder != nil {
			reminders = slices.Insert(reminders, 0, *reminder)
		}
	}
	return reminders, nil
}

func subjectOf(deadlines []store.Deadline, summary bool) *ReminderSubject {
	subject := &ReminderSubject{Summary: summary}
	if !summary {
		for _, deadline := range deadlines {
			subject.Tasks = append(subject.Tasks, deadline.Number)
		}
	}
	return subject
}
