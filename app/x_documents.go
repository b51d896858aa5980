package app

// OfferLink returns the token by which a page can link a file that the user has just chosen.
func (s *Session) OfferLink(path string) string { return s.Service.files.offer(path) }

// WithEncoding fills in the encoding that a file was linked with, unless it has one.
func (s *Session) WithEncoding(file LinkedFile) LinkedFile {
	return s.Service.withEncoding(file)
}

// LinkStates looks at each file that a board follows.
func (s *Session) LinkStates(board string) ([]LinkState, error) {
	return s.Service.files.states(s.Service.database, board)
}

// ReadLinked returns the present text of a document's file.
func (s *Session) ReadLinked(source string) (string, error) {
	return query(s.Service, source, (*work).readLinked)
}

// ConfirmLink lets a link that came in through a restore be read and written.
func (s *Session) ConfirmLink(id string) (Outcome, error) {
	return s.Service.confirmLink(id)
}

// WriteBack ticks and unticks the boxes in a linked file to match the board, and changes no other byte.
// It is refused for a Word file, and if the file has changed since the last sync.
func (s *Session) WriteBack(request WriteBackRequest) (WrittenBack, error) {
	return s.Service.writeBack(request)
}

// Import creates a document's tasks, except those that the board already has, and keeps the document.
func (s *Service) Import(request ImportRequest) (ImportResult, error) {
	request.File = s.files.fileFor(request.File, request.Link, request.Text)
	return s.importDocument(request)
}

// PreviewImport shows what Import would do with the same request, and changes nothing.
func (s *Service) PreviewImport(request ImportRequest) (Preview, error) {
	request.File = s.files.fileFor(request.File, request.Link, request.Text)
	return s.previewImport(request)
}

// Sync brings a document's tasks up to a new version of it, and keeps whatever the user changed on the board.
func (s *Service) Sync(request SyncRequest) (SyncResult, error) {
	request.File = s.files.fileFor(request.File, request.Link, request.Text)
	return s.syncDocument(request)
}
