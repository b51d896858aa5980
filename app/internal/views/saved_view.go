package views

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// View is a saved view. Its BoardID is "" if it spans boards.
type View struct {
	ID       string       `json:"id"`
	BoardID  string       `json:"boardId"`
	Name     string       `json:"name"`
	Settings ViewSettings `json:"settings"`
}

// ViewSettings are all that a view restores.
type ViewSettings struct {
	Query
	// Type is "board", "table", "gantt", "calendar" or "document". The rest are their options; one that is left out is as usual.
	Type          string         `json:"type,omitempty"`
	Cards         string         `json:"cards,omitempty"`
	Lanes         string         `json:"lanes,omitempty"`
	Group         string         `json:"group,omitempty"`
	HiddenOnCards []string       `json:"hiddenOnCards,omitempty"`
	HiddenColumns []string       `json:"hiddenColumns,omitempty"`
	ColumnWidths  map[string]int `json:"columnWidths,omitempty"`
	Zoom          string         `json:"zoom,omitempty"`
	HideRelations bool           `json:"hideRelations,omitempty"`
	CriticalPath  bool           `json:"criticalPath,omitempty"`
	// LostNames has, by id, the last name of each deleted thing that the rest refers to.
	LostNames map[string]string `json:"lostNames,omitempty"`
}

// BuiltInView is one that every board has. It leaves the layout as it is.
type BuiltInView struct {
	ID    string   `json:"id"`
	Name  say.Text `json:"name"`
	Query Query    `json:"query"`
}

// builtInViews narrows "My tasks" to the user's own, once a person is marked as them.
func builtInViews(catalog store.Catalog) []BuiltInView {
	mine := []filter.Term{term("is", "open")}
	if filter.Me(catalog) != "" {
		mine = append(mine, term("assignee", "me"))
	}
	return []BuiltInView{
		{"all", say.New("All", "全部"), Query{Filter: []filter.Term{}}},
		{"mine", say.New("My tasks", "我的任务"), Query{Filter: mine, Sort: "due"}},
		{"recent", say.New("Recently updated", "最近更新"), Query{Filter: []filter.Term{}, Sort: "updated", Descending: true}},
	}
}

func builtInView(name string, catalog store.Catalog) (BuiltInView, bool) {
	for _, view := range builtInViews(catalog) {
		if values.SameName(name, view.Name.EN) || values.SameName(name, view.Name.ZH) {
			return view, true
		}
	}
	return BuiltInView{}, false
}

// SavedViews lists the saved views of all boards.
func SavedViews(tx *tasks.Tx) ([]View, error) {
	stored, err := tx.Views()
	views := make([]View, len(stored))
	for i, row := range stored {
		settings, unread := settingsOf(tx, row)
		views[i], err = View{ID: row.ID, BoardID: row.BoardID, Name: row.Name, Settings: settings}, cmp.Or(err, unread)
	}
	return views, err
}

// CreateViewRequest describes a new view.
type CreateViewRequest struct {
	Name     string       `json:"name"`
	Settings ViewSettings `json:"settings"`
}

// CreateView saves a view after the others: with its board if it has one, and else among those that span boards.
func CreateView(tx *tasks.Tx, request CreateViewRequest) (say.Text, error) {
	view, err := AddView(tx, request.Name, request.Settings)
	tx.Outcome.ID = view.ID
	return say.New("Saved the view %s", "已保存视图%s", say.Quote(view.Name)), err
}

// AddView checks a view's settings and stores it.
func AddView(tx *tasks.Tx, name string, settings ViewSettings) (view store.View, err error) {
	if err := applySettings(tx, &view, settings); err != nil {
		return view, err
	}
	if view.Name, err = freeViewName(tx, view)(name); err != nil {
		return view, err
	}
	return view, tx.InsertView(&view, store.Place{})
}

// applySettings checks settings, and stores them with ids in place of names.
func applySettings(tx *tasks.Tx, view *store.View, settings ViewSettings) error {
	_, badType := values.OneOf(cmp.Or(settings.Type, "board"), say.New("type of view", "视图类型"), "board", "table", "gantt", "calendar", "document")
	_, badZoom := values.OneOf(cmp.Or(settings.Zoom, "day"), say.New("zoom", "缩放级别"), "day", "week", "month")
	_, badCards := cardLevel(settings.Cards)
	_, badLanes := laneKind(settings.Lanes)
	within, err := scopeOf(tx, settings.Boards)
	if err := cmp.Or(badType, badZoom, badCards, badLanes, checkGroup(settings.Group), err); err != nil {
		return err
	}
	_, badFilter := compile(tx, &within, settings.Filter)
	_, badSort := comparisonOf(tx, &within, settings.Query, nil, asTrees)
	if err := cmp.Or(badFilter, badSort, within.pinField(&settings.Sort), within.pinField(&settings.Lanes), within.pinField(&settings.Group)); err != nil {
		return err
	}
	view.BoardID = ""
	if len(settings.Boards) > 0 && len(within.BoardIDs) == 0 {
		return tasks.ErrBoardGone
	} else if len(settings.Boards) > 0 {
		// A board in the trash stays part of the view, to which it may come back.
		given := slices.DeleteFunc(slices.Clone(settings.Boards), func(reference string) bool { return !values.IsID(reference) })
		settings.Boards = slices.Compact(slices.Sorted(slices.Values(append(given, within.BoardIDs...))))
	}
	if len(settings.Boards) == 1 {
		view.BoardID = settings.Boards[0]
	}
	settings.Boards, settings.Filter = append([]string{}, settings.Boards...), append([]filter.Term{}, settings.Filter...)
	text, err := json.Marshal(settings)
	view.Settings = string(text)
	return err
}

// pinField replaces the name in "field:Stage" with an id.
func (s *scope) pinField(key *string) error {
	reference, isField := strings.CutPrefix(*key, fieldPrefix)
	if !isField || values.IsID(reference) {
		return nil
	}
	found, err := s.fieldsCalled(reference)
	if err == nil {
		*key = fieldPrefix + found[0].ID
	}
	return err
}

// freeViewName returns a check that no other view in the same place has a name.
func freeViewName(tx *tasks.Tx, view store.View) func(string) (string, error) {
	return func(name string) (string, error) {
		name, badName := values.Name(name)
		others, err := tx.Views()
		_, taken := builtInView(name, store.Catalog{})
		if taken || slices.ContainsFunc(others, func(v store.View) bool {
			return v.ID != view.ID && v.BoardID == view.BoardID && values.SameName(name, v.Name)
		}) {
			return "", fault.Conflict.New("There is already a view called %s.", "已有名为%s的视图。", say.Quote(name))
		}
		return name, cmp.Or(badName, err)
	}
}
