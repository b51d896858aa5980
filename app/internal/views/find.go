package views

import (
	"slices"
	"strings"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/store"
)

// FindRequest is a query as it is typed. Every part can be left out.
type FindRequest struct {
	Board string `json:"board,omitempty"`
	// View is a saved or built-in view. The filter narrows it further, and the sort replaces its own.
	View   string `json:"view,omitempty"`
	Filter string `json:"filter"`
	// Sort is a key, which can end in ":desc" or ":asc".
	Sort string `json:"sort,omitempty"`
}

// Found is the answer to a FindRequest. Stale is as in Match.
type Found struct {
	Tasks []tasks.Task `json:"tasks"`
	Stale bool         `json:"stale"`
}

// FindTasks returns the tasks, at every level, that match. Unless sorted, they are in outline order.
func FindTasks(tx *tasks.Tx, request FindRequest) (found Found, err error) {
	settings, err := typedSettings(tx, request)
	if err != nil {
		return found, err
	}
	numbers, stale, err := listMatches(tx, settings.Query)
	if err != nil {
		return found, err
	}
	tasks, err := tx.Describe(numbers)
	return Found{tasks, stale}, err
}

// ReadSettings returns what a typed request stands for, as a view would keep it.
func ReadSettings(tx *tasks.Tx, request FindRequest) (ViewSettings, error) {
	return typedSettings(tx, request)
}

func typedSettings(tx *tasks.Tx, request FindRequest) (settings ViewSettings, err error) {
	catalog, err := tx.Catalog()
	if err != nil {
		return settings, err
	}
	if builtIn, found := builtInView(request.View, catalog); found {
		settings.Query = builtIn.Query
	} else if request.View != "" {
		view, err := findView(tx, ViewRequest{Board: request.Board, View: request.View})
		if err != nil {
			return settings, err
		}
		if settings, err = settingsOf(tx, view); err != nil {
			return settings, err
		}
	}
	if request.Board != "" {
		board, err := tx.FindBoard(request.Board)
		if err != nil {
			return settings, err
		}
		settings.Boards = []string{board.ID}
	}
	if request.Sort != "" {
		settings.Sort, settings.Descending = strings.CutSuffix(strings.TrimSuffix(request.Sort, ":asc"), ":desc")
	}
	within, err := scopeOf(tx, settings.Boards)
	if err != nil {
		return settings, err
	}
	terms, err := within.parse(tx, request.Filter)
	settings.Filter = slices.Concat(settings.Filter, terms)
	return settings, err
}

// listMatches answers a query as one flat list. It reads no more of the boards than it needs for the order.
func listMatches(tx *tasks.Tx, query Query) (numbers []int, stale bool, err error) {
	within, err := scopeOf(tx, query.Boards)
	if err != nil {
		return nil, false, err
	}
	compiled, err := compile(tx, &within, query.Filter)
	if err != nil {
		return nil, false, err
	}
	roots, err := within.matchingTrees(tx, compiled, query.Sort == "progress")
	if err != nil {
		return nil, false, err
	}
	compare, err := comparisonOf(tx, &within, query, roots, asList)
	if err != nil {
		return nil, false, err
	}
	tasks := slices.DeleteFunc(tree.Flatten(roots), func(t *tree.Task) bool { return t.Context })
	slices.SortStableFunc(tasks, compare)
	return tree.Numbers(tasks), within.stale, nil
}

// matchingTrees knows the progress of its tasks only if it is asked to read the whole boards.
func (s scope) matchingTrees(tx *tasks.Tx, compiled store.Filter, whole bool) ([]*tree.Task, error) {
	if len(compiled.Conditions) == 0 {
		nodes, err := tx.Nodes(s.BoardIDs, compiled.Archived)
		return s.trees(nodes), err
	}
	matches, err := tx.Find(compiled)
	if err != nil {
		return nil, err
	}
	var nodes []store.Node
	if whole {
		nodes, err = tx.Nodes(s.BoardIDs, compiled.Archived)
	} else {
		nodes, err = tx.NodesDownTo(matches)
	}
	return tree.Keep(s.trees(nodes), tree.SetOf(matches)), err
}

// TypedSettings are a view's filter and sort as they would be typed. Stale is as in Match.
type TypedSettings struct {
	Filter string `json:"filter"`
	Sort   string `json:"sort"`
	Stale  bool   `json:"stale"`
}

// FormatSettings writes a view's filter and sort as they would be typed.
func FormatSettings(tx *tasks.Tx, settings ViewSettings) (typed TypedSettings, err error) {
	within, err := scopeOf(tx, settings.Boards)
	if err != nil {
		return typed, err
	}
	_, err = compile(tx, &within, settings.Filter)
	typed = TypedSettings{Filter: filter.Format(settings.Filter, within.everywhere), Sort: settings.Sort}
	if id, isField := strings.CutPrefix(typed.Sort, fieldPrefix); isField {
		if found, _ := within.fieldsCalled(id); len(found) > 0 {
			typed.Sort = fieldPrefix + found[0].Name
		} else {
			typed.Sort = ""
		}
	}
	if typed.Sort != "" && settings.Descending {
		typed.Sort += ":desc"
	}
	typed.Stale = within.stale
	return typed, err
}
