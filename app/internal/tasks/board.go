package tasks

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
	// ParentsFollow makes a parent start with its first subtask, and finish with its last.
	ParentsFollow bool `json:"parentsFollow,omitempty"`
}

// CreateBoard adds a board with a to-do, a doing and a done list.
func CreateBoard(tx *Tx, request CreateBoardRequest) (say.Text, error) {
	tx.NewBoardsFollow = request.ParentsFollow
	board, err := tx.AddBoard(request.Name, StarterLists(request.Language))
	return tx.ReportNewBoard(board), err
}

// ReportNewBoard makes a board the outcome of the action, and returns the label.
func (tx *Tx) ReportNewBoard(board store.Board) say.Text {
	tx.Outcome.ID = board.ID
	return say.New("Created the board %s", "已创建看板%s", say.Quote(board.Name))
}

// AddBoard stores a new board with its first lists.
func (tx *Tx) AddBoard(name string, first Lists) (board store.Board, err error) {
	if board.Name, err = tx.FreeBoardName("")(name); err != nil {
		return board, err
	}
	boards, err := tx.Boards()
	if err != nil {
		return board, err
	}
	board.Color, board.ParentsFollow = values.Colors[len(boards)%len(values.Colors)], tx.NewBoardsFollow
	if err := tx.InsertBoard(&board); err != nil {
		return board, err
	}
	for _, list := range first {
		list.BoardID = board.ID
		if err := tx.InsertList(&list, store.Place{}); err != nil {
			return board, err
		}
	}
	return board, nil
}

// FreeBoardName returns a check that no live board but the given one has a name.
func (tx *Tx) FreeBoardName(id string) func(string) (string, error) {
	return func(name string) (string, error) {
		name, err := values.Name(name)
		if err != nil {
			return "", err
		}
		other, err := tx.FindBoard(name)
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
	// ParentsFollow also starts and finishes, as it is turned on, the parents that lag behind their subtasks.
	ParentsFollow *bool `json:"parentsFollow,omitempty"`
}

// EditBoard renames, colours, stars or reorders a board, or says whether its parents follow their subtasks.
func EditBoard(tx *Tx, request EditBoardRequest) (say.Text, error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	tx.Outcome.ID = board.ID
	followed := board.ParentsFollow
	err = cmp.Or(
		Set(&board.ParentsFollow, request.ParentsFollow, asGiven),
		Set(&board.Name, request.Name, tx.FreeBoardName(board.ID)),
		Set(&board.Color, request.Color, values.Color),
		Set(&board.Starred, request.Starred, asGiven),
		Set(&board.Position, request.Place, tx.KeyIn(store.BoardOrder())),
	)
	if err == nil && board.ParentsFollow && !followed {
		err = tx.catchUp(board.ID)
	}
	if err != nil {
		return say.Text{}, err
	}
	if request.Place != nil {
		return say.New("Moved the board %s", "已移动看板%s", say.Quote(board.Name)), tx.SaveBoard(board)
	}
	return say.New("Changed the board %s", "已修改看板%s", say.Quote(board.Name)), tx.SaveBoard(board)
}

// KeyIn returns a check that turns a place into an order key.
func (tx *Tx) KeyIn(order store.Order) func(store.Place) (string, error) {
	return func(place store.Place) (string, error) { return tx.Key(order, place) }
}
