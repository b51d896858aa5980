package desktop

import "slipway/app"

// Linked files are read and written only by the window, never for a browser.

// GetLinks says how each of a board's linked files stands.
func (h *Host) GetLinks(request app.BoardRequest) ([]app.LinkState, error) {
	return h.session.LinkStates(request.Board)
}

// ReadLinked returns the present text of a document's file.
func (h *Host) ReadLinked(request app.SourceRequest) (string, error) {
	return h.session.ReadLinked(request.Source)
}

// ConfirmLink trusts a link that came in through a restore.
func (h *Host) ConfirmLink(request app.SourceRequest) (app.Outcome, error) {
	return h.session.ConfirmLink(request.Source)
}

// WriteBack ticks the file's boxes to match the board.
func (h *Host) WriteBack(request app.SourceRequest) (app.WrittenBack, error) {
	return h.session.WriteBack(app.WriteBackRequest{Source: request.Source})
}

// UpdateDocument writes the board's changes into a document, be it a linked file or not.
func (h *Host) UpdateDocument(request app.UpdateRequest) (app.UpdateResult, error) {
	return h.session.UpdateDocument(request)
}

// SyncAndWrite applies an edit that was made in the window, and writes it to the file.
func (h *Host) SyncAndWrite(request app.SyncRequest) (app.SyncResult, error) {
	return h.session.SyncAndWrite(request)
}
