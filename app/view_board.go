package app

import (
	"cmp"
	"slices"
	"strconv"

	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/store"
)

// BoardViewRequest says how to lay a board out.
type BoardViewRequest struct {
	Board string `json:"board"`
	// Cards is "top" (the default), "second" or "leaves". A top-level task with no subtasks is always a card.
	Cards string `json:"cards,omitempty"`
	// Lanes is "none" (the default), "parent", "priority" or "label".
	Lanes string `json:"lanes,omitempty"`
}

// BoardView is a board's layout. Its cards are fetched apart, as they come into view.
type BoardView struct {
	Board   store.Board `json:"board"`
	Columns []Column    `json:"columns"`
	Lanes   []Lane      `json:"lanes"`
	// Intake is the id of the list that takes new tasks.
	Intake   string         `json:"intake"`
	Archived []int          `json:"archived"`
	Sources  []store.Source `json:"sources"`
}

// Column is a list, and the numbers of its cards in order.
type Column struct {
	List  store.List `json:"list"`
	Cards []int      `json:"cards"`
}

// Lane holds the cards that share a value. A card with several labels is in the lane of the first.
type Lane struct {
	// Value is a parent's number, a priority or a label's id; "" is the lane of those with none.
	Value string `json:"value"`
	Cards []int  `json:"cards"`
}

var isCard = map[string]func(*tree.Task) bool{
	"top":    func(t *tree.Task) bool { return t.Level == 0 },
	"second": func(t *tree.Task) bool { return t.Level == 1 || t.Level == 0 && len(t.Children) == 0 },
	"leaves": func(t *tree.Task) bool { return len(t.Children) == 0 },
}

// GetBoard returns a board's layout.
func (s *Service) GetBoard(request BoardViewRequest) (BoardView, error) {
	level, badLevel := values.OneOf(cmp.Or(request.Cards, "top"), say.New("kind of card", "卡片层级"), "top", "second", "leaves")
	lanes, badLanes := values.OneOf(cmp.Or(request.Lanes, "none"), say.New("kind of lane", "泳道类型"), "none", "parent", "priority", "label")
	if err := cmp.Or(badLevel, badLanes); err != nil {
		return BoardView{}, err
	}
	return read(s, func(w *work) (view BoardView, err error) {
		board, roots, err := w.boardTree(request.Board)
		if err != nil {
			return view, err
		}
		lists, err := w.listsOf(board.ID)
		if err != nil {
			return view, err
		}
		view = BoardView{Board: board, Intake: lists.intake().ID}
		cards := slices.DeleteFunc(tree.Flatten(roots), func(t *tree.Task) bool { return !isCard[level](t) })
		if view.Lanes, err = w.lanes(cards, lanes); err != nil {
			return view, err
		}
		for _, list := range lists {
			view.Columns = append(view.Columns, Column{List: list, Cards: tree.Numbers(inList(cards, list))})
		}
		if view.Archived, err = w.ArchivedCards(board.ID); err != nil {
			return view, err
		}
		view.Sources, err = w.Sources(board.ID)
		return view, err
	})
}

func (w *work) boardTree(reference string) (store.Board, []*tree.Task, error) {
	board, err := w.findBoard(reference)
	if err != nil {
		return board, nil, err
	}
	nodes, err := w.Nodes(board.ID)
	return board, tree.Build(nodes), err
}

// inList picks a list's tasks, in column order.
func inList(tasks []*tree.Task, list store.List) []*tree.Task {
	own := slices.DeleteFunc(slices.Clone(tasks), func(t *tree.Task) bool { return t.ListID != list.ID })
	slices.SortFunc(own, tree.InColumn)
	return own
}

// lanes takes cards in outline order. The lane of those with no value comes last, and is always there to drop in.
func (w *work) lanes(cards []*tree.Task, by string) ([]Lane, error) {
	members := map[string][]int{}
	var order []string
	join := func(value string, card *tree.Task) { members[value] = append(members[value], card.Number) }
	switch by {
	case "none":
		return []Lane{}, nil
	case "priority":
		order = values.Priorities
		for _, card := range cards {
			join(card.Priority, card)
		}
	case "parent":
		for _, card := range cards {
			value := ""
			if card.Parent != 0 {
				if value = strconv.Itoa(card.Parent); members[value] == nil {
					order = append(order, value)
				}
			}
			join(value, card)
		}
	case "label":
		labelled, inOrder, err := w.firstLabels(cards)
		if err != nil {
			return nil, err
		}
		order = inOrder
		for _, card := range cards {
			join(labelled[card.Number], card)
		}
	}
	var lanes []Lane
	for _, value := range slices.Concat(order, []string{""}) {
		lanes = append(lanes, Lane{Value: value, Cards: append([]int{}, members[value]...)})
	}
	return lanes, nil
}

// firstLabels returns the id of each task's first label by name, and the ids of all that the tasks use.
func (w *work) firstLabels(tasks []*tree.Task) (first map[int]string, used []string, err error) {
	labelled, err := w.TaskLabels(tree.Numbers(tasks))
	if err != nil {
		return nil, nil, err
	}
	first, inUse := map[int]string{}, map[string]bool{}
	for number, ids := range labelled {
		first[number] = ids[0]
		for _, id := range ids {
			inUse[id] = true
		}
	}
	labels, err := w.Labels()
	for _, label := range labels {
		if inUse[label.ID] {
			used = append(used, label.ID)
		}
	}
	return first, used, err
}
