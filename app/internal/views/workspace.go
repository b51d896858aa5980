package views

import (
	"slipway/app/internal/tasks"
	"slipway/store"
)

// Workspace is what the window needs on every page.
type Workspace struct {
	// Wails finds no types inside an embedded struct, so these are not a store.Catalog.
	Boards     []store.Board     `json:"boards"`
	Lists      []store.List      `json:"lists"`
	Fields     []store.Field     `json:"fields"`
	Labels     []store.Label     `json:"labels"`
	People     []store.Person    `json:"people"`
	Milestones []store.Milestone `json:"milestones"`

	Views    []View        `json:"views"`
	BuiltIns []BuiltInView `json:"builtIns"`
	// Intakes has, for each board, the id of the list that takes new tasks.
	Intakes map[string]string `json:"intakes"`
	// Inbox is the id of the board that takes captured tasks, or "" until the first is.
	Inbox string `json:"inbox"`
}

// GetWorkspace returns the boards with their lists, fields, milestones and views, and the labels and people.
func GetWorkspace(tx *tasks.Tx) (workspace Workspace, err error) {
	catalog, err := tx.Catalog()
	if err != nil {
		return workspace, err
	}
	workspace = Workspace{
		Boards: catalog.Boards, Lists: catalog.Lists, Fields: catalog.Fields, Labels: catalog.Labels,
		People: catalog.People, Milestones: catalog.Milestones,
		BuiltIns: builtInViews(catalog), Intakes: map[string]string{}, Inbox: tasks.InboxAmong(catalog.Boards).ID,
	}
	byBoard := map[string]tasks.Lists{}
	for _, list := range workspace.Lists {
		byBoard[list.BoardID] = append(byBoard[list.BoardID], list)
	}
	for id, own := range byBoard {
		workspace.Intakes[id] = own.Intake().ID
	}
	workspace.Views, err = SavedViews(tx)
	return workspace, err
}

// BoardExtras is what a board has besides the tasks in its views.
type BoardExtras struct {
	Archived []int          `json:"archived"`
	Sources  []store.Source `json:"sources"`
}

// GetBoardExtras returns a board's archive and its documents.
func GetBoardExtras(tx *tasks.Tx, request tasks.BoardRequest) (extras BoardExtras, err error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return extras, err
	}
	if extras.Archived, err = tx.ArchivedCards(board.ID); err != nil {
		return extras, err
	}
	extras.Sources, err = tx.Sources(board.ID)
	return extras, err
}
