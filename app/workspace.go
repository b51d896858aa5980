package app

import "slipway/store"

// Workspace is what the window needs on every page.
type Workspace struct {
	// Wails finds no types inside an embedded struct, so these are not a store.Catalog.
	Boards []store.Board `json:"boards"`
	Lists  []store.List  `json:"lists"`
	Fields []store.Field `json:"fields"`
	Labels []store.Label `json:"labels"`

	Views    []View        `json:"views"`
	BuiltIns []BuiltInView `json:"builtIns"`
	// Intakes has, for each board, the id of the list that takes new tasks.
	Intakes map[string]string `json:"intakes"`
	// Inbox is the id of the board that takes captured tasks, or "" until the first is.
	Inbox string `json:"inbox"`
}

// GetWorkspace returns the boards with their lists, fields and views, and the labels.
func (s *Service) GetWorkspace(None) (Workspace, error) {
	return read(s.database, func(w *work) (workspace Workspace, err error) {
		catalog, err := w.Catalog()
		if err != nil {
			return workspace, err
		}
		workspace = Workspace{
			Boards: catalog.Boards, Lists: catalog.Lists, Fields: catalog.Fields, Labels: catalog.Labels,
			BuiltIns: builtInViews, Intakes: map[string]string{}, Inbox: inboxAmong(catalog.Boards).ID,
		}
		byBoard := map[string]lists{}
		for _, list := range workspace.Lists {
			byBoard[list.BoardID] = append(byBoard[list.BoardID], list)
		}
		for id, own := range byBoard {
			workspace.Intakes[id] = own.intake().ID
		}
		workspace.Views, err = w.views()
		return workspace, err
	})
}

// BoardExtras is what a board has besides the tasks in its views.
type BoardExtras struct {
	Archived []int          `json:"archived"`
	Sources  []store.Source `json:"sources"`
}

// GetBoardExtras returns a board's archive and its documents.
func (s *Service) GetBoardExtras(request BoardRequest) (BoardExtras, error) {
	return read(s.database, func(w *work) (extras BoardExtras, err error) {
		board, err := w.findBoard(request.Board)
		if err != nil {
			return extras, err
		}
		if extras.Archived, err = w.ArchivedCards(board.ID); err != nil {
			return extras, err
		}
		extras.Sources, err = w.Sources(board.ID)
		return extras, err
	})
}
