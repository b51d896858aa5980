package app

import (
	"cmp"

	"slipway/app/internal/reminders"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/say"
)

// Preferences live in the file, so that they travel with a backup.
type Preferences struct {
	// Theme is "system", "light" or "dark".
	Theme string `json:"theme,omitempty"`
	// Language is "system", "en" or "zh".
	Language string `json:"language,omitempty"`
	// Location is where the window was, in the frontend's own notation.
	Location string `json:"location,omitempty"`
	// Views holds each board's view and its options, also in the frontend's notation.
	Views string `json:"views,omitempty"`
	// ImportDraft is the document on the import page, with the choices made about it.
	ImportDraft string `json:"importDraft,omitempty"`
	// DocumentDraft is an edit of a document that is not saved yet, in the frontend's notation.
	DocumentDraft string `json:"documentDraft,omitempty"`
	// CommentDrafts are the comments that were typed and not sent, also in its notation.
	CommentDrafts string `json:"commentDrafts,omitempty"`
	// ShownReminders has the subjects of the reminders in the page that were not dismissed, as JSON.
	ShownReminders string `json:"shownReminders,omitempty"`
	// FollowOffered has the ids of the boards on which "parents follow their subtasks" was offered or chosen, between spaces.
	FollowOffered string     `json:"followOffered,omitempty"`
	Week          *Week      `json:"week"`
	Reminders     *Reminders `json:"reminders"`
}

const followSystem = "system"

// GetPreferences returns every preference, with defaults for those never set.
func (s *Service) GetPreferences(None) (Preferences, error) {
	return tasks.Read(s.db, func(tx *tasks.Tx) (p Preferences, err error) {
		for name, field := range p.byName() {
			if *field, err = tx.Preference(name); err != nil {
				return p, err
			}
		}
		p.Theme, p.Language = cmp.Or(p.Theme, followSystem), cmp.Or(p.Language, followSystem)
		week, noWeek := tx.Week()
		reminders, noReminders := reminders.Stored(tx)
		p.Week, p.Reminders = &week, &reminders
		return p, cmp.Or(noWeek, noReminders)
	})
}

// SetPreferences changes those that are not empty. It is not an undo step.
func (s *Service) SetPreferences(p Preferences) (None, error) {
	_, badTheme := values.OneOf(cmp.Or(p.Theme, followSystem), say.New("theme", "主题"), followSystem, "light", "dark")
	_, badLanguage := values.OneOf(cmp.Or(p.Language, followSystem), say.New("language", "语言"), followSystem, "en", "zh")
	var badWeek, badReminders error
	changed := map[string]string{}
	if p.Week != nil {
		changed[tasks.WeekPreference], badWeek = p.Week.Encode()
	}
	if p.Reminders != nil {
		changed[reminders.Preference], badReminders = p.Reminders.Encode()
	}
	if err := cmp.Or(badTheme, badLanguage, badWeek, badReminders); err != nil {
		return None{}, err
	}
	for name, field := range p.byName() {
		if *field != "" {
			changed[name] = *field
		}
	}
	return None{}, s.db.Store.SetPreferences(changed)
}

func (p *Preferences) byName() map[string]*string {
	return map[string]*string{
		"theme": &p.Theme, "language": &p.Language, "location": &p.Location, "views": &p.Views,
		"importDraft": &p.ImportDraft, "documentDraft": &p.DocumentDraft, "shownReminders": &p.ShownReminders,
		"followOffered": &p.FollowOffered, "commentDrafts": &p.CommentDrafts,
	}
}
