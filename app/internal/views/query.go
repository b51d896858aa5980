// Package views answers queries, lays the answers out for each screen, and keeps saved views. It changes no task.
package views

import (
	"fmt"
	"slices"
	"strconv"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/store"
)

// Query chooses tasks and orders them, for any view.
type Query struct {
	// Boards is empty for all of them.
	Boards []string      `json:"boards"`
	Filter []filter.Term `json:"filter"`
	// Sort is one of sortKeys, or "field:" and a custom field; "" is the user's own order.
	Sort       string `json:"sort"`
	Descending bool   `json:"descending"`
}

// Match says what a filter did to a view.
type Match struct {
	// Matching of the Total tasks, at every level, pass the filter.
	Matching int `json:"matching"`
	Total    int `json:"total"`
	// Context has the tasks that are shown only for their subtasks, and how many of those match.
	Context map[int]int `json:"context"`
	// Stale is true if the query names something that is gone. That part of it is ignored.
	Stale bool `json:"stale"`
}

// scope is a query's boards, with all that is on them.
type scope struct {
	store.Catalog
	BoardIDs []string
	// everywhere is the catalog of all boards. A saved id may be of a board that the view no longer spans.
	everywhere store.Catalog
	stale      bool
}

func scopeOf(tx *tasks.Tx, references []string) (s scope, err error) {
	if s.everywhere, err = tx.Catalog(); err != nil {
		return s, err
	}
	chosen := map[string]bool{}
	for _, reference := range references {
		board, err := tx.FindBoard(reference)
		if fault.NotFound.Has(err) && values.IsID(reference) {
			s.stale = true
		} else if err != nil {
			return s, err
		}
		chosen[board.ID] = true
	}
	outside := func(boardID string) bool { return len(references) > 0 && !chosen[boardID] }
	s.Catalog = store.Catalog{
		Boards: slices.DeleteFunc(slices.Clone(s.everywhere.Boards), func(b store.Board) bool { return outside(b.ID) }),
		Lists:  slices.DeleteFunc(slices.Clone(s.everywhere.Lists), func(l store.List) bool { return outside(l.BoardID) }),
		Fields: slices.DeleteFunc(slices.Clone(s.everywhere.Fields), func(f store.Field) bool { return outside(f.BoardID) }),
		Labels: s.everywhere.Labels, People: s.everywhere.People,
		Milestones: slices.DeleteFunc(slices.Clone(s.everywhere.Milestones), func(m store.Milestone) bool { return outside(m.BoardID) }),
	}
	for _, board := range s.Boards {
		s.BoardIDs = append(s.BoardIDs, board.ID)
	}
	return s, nil
}

// compile returns what terms ask of the scope's boards today.
func compile(tx *tasks.Tx, s *scope, terms []filter.Term) (store.Filter, error) {
	clock, err := tx.Clock()
	if err != nil {
		return store.Filter{}, err
	}
	compiled, stale, err := filter.Compile(terms, s.everywhere, clock)
	compiled.BoardIDs, s.stale = s.BoardIDs, s.stale || stale
	return compiled, err
}

// Selection is the answer to a query, before a view lays it out.
type Selection struct {
	scope
	// all is every task in outline order, and Roots the trees that the filter left. Other answers share them, so they must not be changed.
	all, Roots []*tree.Task
	// withArchive is true if all has archived tasks too.
	withArchive bool
	Compare     func(a, b *tree.Task) int
}

type outline struct{ roots, all []*tree.Task }

// Select answers a query.
func Select(tx *tasks.Tx, query Query) (_ *Selection, err error) {
	s := &Selection{}
	if s.scope, err = scopeOf(tx, query.Boards); err != nil {
		return nil, err
	}
	compiled, err := compile(tx, &s.scope, query.Filter)
	if err != nil {
		return nil, err
	}
	s.withArchive = compiled.Archived
	whole, err := store.Cached(tx.Tx, fmt.Sprint("outline ", s.BoardIDs, s.withArchive), func() (outline, error) {
		nodes, err := tx.Nodes(s.BoardIDs, s.withArchive)
		roots := s.trees(nodes)
		return outline{roots, tree.Flatten(roots)}, err
	})
	if err != nil {
		return nil, err
	}
	s.Roots, s.all = whole.roots, whole.all
	if len(compiled.Conditions) > 0 {
		matches, err := tx.Sift(compiled)
		if err != nil {
			return nil, err
		}
		s.Roots = tree.Keep(s.Roots, matches)
	}
	s.Compare, err = comparisonOf(tx, &s.scope, query, s.Roots, asTrees)
	return s, err
}

// trees returns the top-level tasks, board by board.
func (s scope) trees(nodes []store.Node) []*tree.Task {
	roots := tree.Build(nodes)
	if len(s.Boards) > 1 {
		places := s.BoardPlaces()
		slices.SortStableFunc(roots, func(a, b *tree.Task) int { return places[a.ListID] - places[b.ListID] })
	}
	return roots
}

// BoardPlaces gives, for each list, the place of its board, from 1.
func (s scope) BoardPlaces() map[string]int {
	places := map[string]int{}
	for _, list := range s.Lists {
		places[list.ID] = 1 + slices.Index(s.BoardIDs, list.BoardID)
	}
	return places
}

func (s *Selection) match() Match {
	match := Match{Total: len(s.all), Context: map[int]int{}, Stale: s.stale}
	for _, task := range tree.Flatten(s.Roots) {
		if task.Context {
			match.Context[task.Number] = task.Beneath
		} else {
			match.Matching++
		}
	}
	return match
}

// CountTasks returns how many tasks match, at every level.
func CountTasks(tx *tasks.Tx, query Query) (int, error) {
	within, err := scopeOf(tx, query.Boards)
	if err != nil {
		return 0, err
	}
	compiled, err := compile(tx, &within, query.Filter)
	if err != nil {
		return 0, err
	}
	matches, err := tx.Find(compiled)
	return len(matches), err
}

// ParseFilterRequest holds a filter as it is typed, for some boards or, if none, for all.
type ParseFilterRequest struct {
	Boards []string `json:"boards"`
	Text   string   `json:"text"`
}

// ParsedFilter has the terms that could be read, and the others.
type ParsedFilter struct {
	Terms    []filter.Term    `json:"terms"`
	Mistakes []filter.Mistake `json:"mistakes"`
	// Completions are ways to finish the last term.
	Completions []filter.Completion `json:"completions"`
}

// ParseFilter reads the filter language.
func ParseFilter(tx *tasks.Tx, request ParseFilterRequest) (parsed ParsedFilter, err error) {
	within, err := scopeOf(tx, request.Boards)
	parsed.Terms, parsed.Mistakes = within.read(tx, request.Text)
	parsed.Completions = filter.Complete(request.Text, within.Catalog)
	return parsed, err
}

// read also checks the tasks that a filter names, which no catalog holds.
func (s scope) read(tx *tasks.Tx, text string) ([]filter.Term, []filter.Mistake) {
	terms, mistakes := filter.ParseWithin(text, s.Catalog, s.everywhere)
	terms = slices.DeleteFunc(terms, func(term filter.Term) bool {
		for _, value := range term.Values {
			if number, notANumber := strconv.Atoi(value); term.Key == "parent" && notANumber == nil {
				if _, err := tx.Task(number); err != nil {
					mistakes = append(mistakes, filter.NewMistake(filter.Format([]filter.Term{term}, s.Catalog), fault.From(err).Message))
					return true
				}
			}
		}
		return false
	})
	return terms, mistakes
}

// parse reads a filter that must be right throughout.
func (s scope) parse(tx *tasks.Tx, text string) ([]filter.Term, error) {
	terms, mistakes := s.read(tx, text)
	if len(mistakes) > 0 {
		return nil, fault.Invalid.New("%s", "%s", mistakes[0].Message)
	}
	return terms, nil
}
