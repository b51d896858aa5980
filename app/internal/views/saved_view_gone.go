package views

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/internal/say"
	"slipway/store"
)

// A view refers to things by id, and keeps the name of one that is deleted. By that name it finds another
// on its boards, or else says what it ignores.

// KeepLostNames lets each view keep the names of what an action has just removed.
func KeepLostNames(tx *tasks.Tx, events []tasks.Removing, label say.Text) (say.Text, error) {
	return label, keepNames(tx, filter.Names(events[0].Before))
}

func keepNames(tx *tasks.Tx, before map[string]string) error {
	catalog, noCatalog := tx.Catalog()
	views, noViews := tx.Views()
	if err := cmp.Or(noCatalog, noViews); err != nil {
		return err
	}
	live := filter.Names(catalog)
	for _, view := range views {
		lost := maps.Clone(before)
		maps.DeleteFunc(lost, func(id, _ string) bool { return live[id] != "" || !strings.Contains(view.Settings, id) })
		if len(lost) == 0 {
			continue
		}
		settings := ViewSettings{LostNames: map[string]string{}}
		if err := json.Unmarshal([]byte(view.Settings), &settings); err != nil {
			return err
		}
		maps.Copy(settings.LostNames, lost)
		text, err := json.Marshal(settings)
		if err != nil {
			return err
		}
		view.Settings = string(text)
		if err := tx.SaveView(view); err != nil {
			return err
		}
	}
	return nil
}

// settingsOf reads a saved view's settings, with stand-ins for what was deleted.
func settingsOf(tx *tasks.Tx, view store.View) (settings ViewSettings, err error) {
	if err := json.Unmarshal([]byte(view.Settings), &settings); err != nil || len(settings.LostNames) == 0 {
		return settings, err
	}
	within, err := scopeOf(tx, settings.Boards)
	return within.mend(settings), err
}

func (s scope) mend(settings ViewSettings) ViewSettings {
	mender := filter.Mender{Within: s.Catalog, Live: filter.Names(s.everywhere), Lost: settings.LostNames}
	settings.Filter = append([]filter.Term{}, settings.Filter...)
	for i, term := range settings.Filter {
		if len(term.Values) > 0 { // Else it is a chip that is still being made.
			settings.Filter[i] = mender.Term(term)
		}
	}
	for _, key := range []*string{&settings.Sort, &settings.Lanes, &settings.Group} {
		if id, isField := strings.CutPrefix(*key, fieldPrefix); isField {
			*key = fieldPrefix + mender.Field(id)
		}
	}
	return settings
}

// CheckedView says what has become of the things that a view refers to.
type CheckedView struct {
	// Mended has stand-ins for those that were deleted.
	Mended ViewSettings `json:"mended"`
	// Ignored names those that have none, and Pruned is the view without them.
	Ignored []say.Text   `json:"ignored"`
	Pruned  ViewSettings `json:"pruned"`
}

// CheckView is for a view whose Match is stale.
func CheckView(tx *tasks.Tx, settings ViewSettings) (CheckedView, error) {
	within, err := scopeOf(tx, settings.Boards)
	if err != nil {
		return CheckedView{}, err
	}
	live := filter.Names(within.everywhere)
	checked := CheckedView{Mended: within.mend(settings), Ignored: []say.Text{}}
	checked.Pruned = within.prune(checked.Mended, live, func(key, id string) {
		what := say.New("a deleted %s", "已删除的%s", filter.Kinds[key])
		if name := cmp.Or(live[id], settings.LostNames[id]); name != "" {
			what = say.New("the %s %s", "%s%s", filter.Kinds[key], say.Quote(name))
		}
		if !slices.Contains(checked.Ignored, what) {
			checked.Ignored = append(checked.Ignored, what)
		}
	})
	return checked, nil
}

func (s scope) prune(settings ViewSettings, live map[string]string, gone func(key, id string)) ViewSettings {
	settings.Filter = filter.Prune(settings.Filter, live, gone)
	for _, key := range []*string{&settings.Sort, &settings.Lanes, &settings.Group} {
		if id, isField := strings.CutPrefix(*key, fieldPrefix); isField {
			if found, _ := s.fieldsCalled(id); len(found) == 0 {
				gone("field", id)
				*key = ""
			}
		}
	}
	settings.Lanes, settings.Descending = cmp.Or(settings.Lanes, "none"), settings.Descending && settings.Sort != ""
	// With no board left, the view would widen to all of them. So it keeps the ones that it lost.
	if boards := filter.Prune([]filter.Term{{Key: "board", Values: settings.Boards}}, live, gone); len(boards) > 0 {
		settings.Boards = boards[0].Values
	}
	return settings
}
