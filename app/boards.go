package app

import (
	"slipway/app/internal/exchange"
	"slipway/app/internal/tasks"
)

type (
	// BoardRequest names a board.
	BoardRequest = tasks.BoardRequest
	// CreateBoardRequest names a new board, and the language of its first lists.
	CreateBoardRequest = tasks.CreateBoardRequest
	// CreateFieldRequest describes a new custom field.
	CreateFieldRequest = tasks.CreateFieldRequest
	// CreateListRequest names a new list.
	CreateListRequest = tasks.CreateListRequest
	// EditBoardRequest changes a board.
	EditBoardRequest = tasks.EditBoardRequest
	// EditFieldRequest changes a field.
	EditFieldRequest = tasks.EditFieldRequest
	// EditLabelRequest changes a label on every board.
	EditLabelRequest = tasks.EditLabelRequest
	// EditListRequest changes a list.
	EditListRequest = tasks.EditListRequest
	// EditOptionRequest changes an option.
	EditOptionRequest = tasks.EditOptionRequest
	// FieldRequest names a field: by its id, or by its board and its name.
	FieldRequest = tasks.FieldRequest
	// LabelRequest names a label.
	LabelRequest = tasks.LabelRequest
	// ListRequest names a list by its id.
	ListRequest = tasks.ListRequest
	// OptionRequest names an option of a select field, by its id or its name.
	OptionRequest = tasks.OptionRequest
)

// EditBoard renames, colours, stars or reorders a board.
func (s *Service) EditBoard(request EditBoardRequest) (Outcome, error) {
	return write(s, request, tasks.EditBoard)
}

// TrashBoard moves a board to the trash, with all that is on it.
func (s *Service) TrashBoard(request BoardRequest) (Outcome, error) {
	return write(s, request, tasks.TrashBoard)
}

// UntrashBoard brings back a board, given its id.
func (s *Service) UntrashBoard(request BoardRequest) (Outcome, error) {
	return write(s, request, tasks.UntrashBoard)
}

// CreateBoard adds a board with a to-do, a doing and a done list, or with all that a template has.
func (s *Service) CreateBoard(request CreateBoardRequest) (Outcome, error) {
	if request.Template != "" {
		return write(s, request, exchange.CreateBoardFromTemplate)
	}
	return write(s, request, tasks.CreateBoard)
}

// CreateList adds a list before a board's first done list or, if it is one itself, at the end.
func (s *Service) CreateList(request CreateListRequest) (Outcome, error) {
	return write(s, request, tasks.CreateList)
}

// EditList changes a list. A change of kind ticks or reopens its tasks.
func (s *Service) EditList(request EditListRequest) (Outcome, error) {
	return write(s, request, tasks.EditList)
}

// TrashList moves a list to the trash, with its cards. An archived task, or a subtask of a card elsewhere,
// moves to a similar list.
func (s *Service) TrashList(request ListRequest) (Outcome, error) {
	return write(s, request, tasks.TrashList)
}

// UntrashList returns a list to its board, with the cards that went with it.
func (s *Service) UntrashList(request ListRequest) (Outcome, error) {
	return write(s, request, tasks.UntrashList)
}

// EditLabel renames or colours a label.
func (s *Service) EditLabel(request EditLabelRequest) (Outcome, error) {
	return write(s, request, tasks.EditLabel)
}

// DeleteLabel removes a label from every task. Undo brings it back.
func (s *Service) DeleteLabel(request LabelRequest) (Outcome, error) {
	return write(s, request, tasks.DeleteLabel)
}

// CreateField adds a field after a board's others.
func (s *Service) CreateField(request CreateFieldRequest) (Outcome, error) {
	return write(s, request, tasks.CreateField)
}

// EditField renames or reorders a field, or says whether cards show it.
func (s *Service) EditField(request EditFieldRequest) (Outcome, error) {
	return write(s, request, tasks.EditField)
}

// DeleteField removes a field with all its values. Undo brings them back.
func (s *Service) DeleteField(request FieldRequest) (Outcome, error) {
	return write(s, request, tasks.DeleteField)
}

// CreateOption adds an option with that name after a field's others.
func (s *Service) CreateOption(request OptionRequest) (Outcome, error) {
	return write(s, request, tasks.CreateOption)
}

// EditOption renames, colours or reorders an option.
func (s *Service) EditOption(request EditOptionRequest) (Outcome, error) {
	return write(s, request, tasks.EditOption)
}

// DeleteOption removes an option from its field and from every task. Undo brings it back.
func (s *Service) DeleteOption(request OptionRequest) (Outcome, error) {
	return write(s, request, tasks.DeleteOption)
}
