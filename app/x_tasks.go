package app

// CreateBoard adds a board with a to-do, a doing and a done list, or with all that a template has.
func (s *Service) CreateBoard(request CreateBoardRequest) (Outcome, error) {
	if request.Template != "" {
		return write(s, request, createBoardFromTemplate)
	}
	return write(s, request, createStarterBoard)
}
