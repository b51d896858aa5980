package app

import (
	"cmp"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// BoardRequest names a board.
type BoardRequest struct {
	Board string `json:"board"`
}

// CreateBoardRequest names a new board, and the language of its first lists.
type CreateBoardRequest struct {
	Name     string       `json:"name"`
	Language say.Language `json:"language"`
	// Template is one's id or name. With it, Name can be left out.
	Template string `json:"template,omitempty"`
}

// createStarterBoard adds a board with a to-do, a doing and a done list.
func createStarterBoard(w *work, request CreateBoardRequest) (say.Text, error) {
	board, err := w.createBoard(request.Name, starterLists(request.Language))
	return w.reportNewBoard(board), err
}

// reportNewBoard makes a board the outcome of the action, and returns the label.
func (w *work) reportNewBoard(board store.Board) say.Text {
	w.made.ID = board.ID
	return say.New("Created the board %s", "已创建看板%s", say.Quote(board.Name))
}

func (w *work) createBoard(name string, first lists) (board store.Board, err error) {
	if board.Name, err = w.freeBoardName("")(name); err != nil {
		return board, err
	}
	boards, err := w.Boards()
	if err != nil {
		return board, err
	}
	board.Color = values.Colors[len(boards)%len(values.Colors)]
	if err := w.InsertBoard(&board); err != nil {
		return board, err
	}
	for _, list := range first {
		list.BoardID = board.ID
		if err := w.InsertList(&list, store.Place{}); err != nil {
			return board, err
		}
	}
	return board, nil
}

// freeBoardName returns a check that no live board but the given one has a name.
func (w *work) freeBoardName(id string) func(string) (string, error) {
	return func(name string) (string, error) {
		name, err := values.Name(name)
		if err != nil {
			return "", err
		}
		other, err := w.findBoard(name)
		switch {
		case fault.NotFound.Has(err), err == nil && other.ID == id:
			return name, nil
		case err != nil:
			return "", err
		}
		return "", fault.Conflict.New("There is already a board called %s.", "已有名为%s的看板。", say.Quote(other.Name))
	}
}

// EditBoardRequest changes a board.
type EditBoardRequest struct {
	Board   string       `json:"board"`
	Name    *string      `json:"name"`
	Color   *string      `json:"color"`
	Starred *bool        `json:"starred"`
	Place   *store.Place `json:"place"`
}

// EditBoard renames, colours, stars or reorders a board.
func (s *Service) EditBoard(request EditBoardRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		board, err := w.findBoard(request.Board)
		if err != nil {
			return say.Text{}, err
		}
		w.made.ID = board.ID
		err = cmp.Or(
			set(&board.Name, request.Name, w.freeBoardName(board.ID)),
			set(&board.Color, request.Color, values.Color),
			set(&board.Starred, request.Starred, asGiven),
			set(&board.Position, request.Place, w.keyIn(store.BoardOrder())),
		)
		if err != nil {
			return say.Text{}, err
		}
		return say.New("Changed the board %s", "已修改看板%s", say.Quote(board.Name)), w.SaveBoard(board)
	})
}

func (w *work) keyIn(order store.Order) func(store.Place) (string, error) {
	return func(place store.Place) (string, error) { return w.Key(order, place) }
}
