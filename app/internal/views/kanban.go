package views

import (
	"cmp"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/store"
)

// KanbanRequest says how to lay tasks out as cards.
type KanbanRequest struct {
	Query Query `json:"query"`
	// Cards is "top" (the default), "second" or "leaves". A top-level task with no subtasks is always a card.
	Cards string `json:"cards,omitempty"`
	// Lanes is "none" (the default), "parent", "priority", "label", "assignee", "milestone", or "field:" and a select field.
	Lanes string `json:"lanes,omitempty"`
}

// Kanban is the layout of the board view. Its cards are fetched apart, as they come into view.
type Kanban struct {
	Columns []Column `json:"columns"`
	Lanes   []Lane   `json:"lanes"`
	Match   Match    `json:"match"`
}

// Column is a list, and the numbers of its cards in order.
type Column struct {
	List  store.List `json:"list"`
	Cards []int      `json:"cards"`
	// Total counts the cards that a filter hides too.
	Total int  `json:"total"`
	Sums  sums `json:"sums"`
	// Work is the total of the cards' estimates, in minutes.
	Work int `json:"work"`
}

var isCard = map[string]func(*tree.Task) bool{
	"top":    func(t *tree.Task) bool { return t.Level == 0 },
	"second": func(t *tree.Task) bool { return t.Level == 1 || t.Level == 0 && !t.Branch },
	"leaves": func(t *tree.Task) bool { return !t.Branch },
}

func cardLevel(level string) (string, error) {
	return values.OneOf(cmp.Or(level, "top"), say.New("kind of card", "卡片层级"), "top", "second", "leaves")
}

// GetKanban returns the board view.
func GetKanban(db *tasks.DB, request KanbanRequest) (Kanban, error) {
	level, err := cardLevel(request.Cards)
	if err != nil {
		return Kanban{}, err
	}
	isShown := isCard[level]
	return tasks.Read(db, func(tx *tasks.Tx) (view Kanban, err error) {
		found, err := Select(tx, request.Query)
		if err != nil {
			return view, err
		}
		sum, err := adder(tx, found.scope)
		if err != nil {
			return view, err
		}
		cards := slices.DeleteFunc(tree.Flatten(found.Roots), func(t *tree.Task) bool { return !isShown(t) })
		if view.Lanes, err = lanes(tx, &found.scope, cards, request.Lanes, sum); err != nil {
			return view, err
		}
		lists, inLists := found.byColumn(cards)
		view.Columns, view.Match = make([]Column, len(lists)), found.match()
		for i, own := range inLists {
			slices.SortStableFunc(own, found.Compare)
			view.Columns[i] = Column{List: lists[i], Cards: tree.Numbers(own), Sums: sum(own), Work: workOf(own)}
		}
		_, places := found.columns()
		for _, task := range found.all {
			if isShown(task) {
				view.Columns[places[task.ListID]].Total++
			}
		}
		return view, nil
	})
}

// byColumn deals tasks out to their columns, each in the user's own order.
func (s scope) byColumn(tasks []*tree.Task) (tasks.Lists, [][]*tree.Task) {
	columns, places := s.columns()
	dealt, boards := make([][]*tree.Task, len(columns)), s.BoardPlaces()
	for _, task := range tasks {
		dealt[places[task.ListID]] = append(dealt[places[task.ListID]], task)
	}
	for _, own := range dealt {
		slices.SortFunc(own, func(a, b *tree.Task) int {
			if a.ListID != b.ListID {
				return boards[a.ListID] - boards[b.ListID]
			}
			return tree.InColumn(a, b)
		})
	}
	return columns, dealt
}
