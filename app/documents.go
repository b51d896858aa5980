package app

import (
	"io"

	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/parser"
	"slipway/store"
)

type (
	// DecodeRequest holds a file's bytes.
	DecodeRequest = documents.DecodeRequest
	// Difference is one field that a sync would change.
	Difference = documents.Difference
	// FollowRequest holds a document that a board may or may not follow yet.
	FollowRequest = documents.FollowRequest
	// Followed has one result or the other.
	Followed = documents.Followed
	// ImportRequest holds a document, and says how to read it and where its tasks go.
	ImportRequest = documents.ImportRequest
	// ImportResult counts tasks at every level.
	ImportResult = documents.ImportResult
	// Link stands for a LinkedFile in a page, which never names a path.
	Link = documents.FileToken
	// LinkState is how a linked file stands to its last sync.
	LinkState = documents.LinkState
	// LinkedFile is a document on disk, and the encoding that the user named for it, if any.
	LinkedFile = documents.LinkedFile
	// NameRequest holds the name of a row in a document.
	NameRequest = documents.NameRequest
	// Preview is what an import would do, row by row.
	Preview = documents.Preview
	// PreviewCounts sums up the rows.
	PreviewCounts = documents.PreviewCounts
	// PreviewRow is one heading or item.
	PreviewRow = documents.PreviewRow
	// SourceRequest names an imported document by its id.
	SourceRequest = documents.SourceRequest
	// SyncChange is one line of a review.
	SyncChange = documents.SyncChange
	// SyncRequest holds a new version of a document, and what the user decided in its review.
	SyncRequest = documents.SyncRequest
	// SyncResult lists what the new version changes on the board, in document order.
	SyncResult = documents.SyncResult
	// UpdatePart is one change to one item of a document.
	UpdatePart = documents.UpdatePart
	// UpdateRequest names a document, and says which parts of its patch to write.
	UpdateRequest = documents.UpdateRequest
	// UpdateResult is the patch that brings a document up to its board.
	UpdateResult = documents.UpdateResult
	// WriteBackRequest names a document: by its id, or by the file that the user has just named, which confirms that.
	WriteBackRequest = documents.WriteBackRequest
	// WrittenBack lists the lines whose boxes were ticked, and those unticked.
	WrittenBack = documents.WrittenBack
)

// ReadDocument reads a file's bytes, and refuses one that is over the limit before reading it all.
// A Word file has a higher limit, which leaves room for its pictures.
func ReadDocument(file io.Reader) ([]byte, error) { return documents.ReadDocument(file) }

// ReadDocumentFile is ReadDocument for a path.
func ReadDocumentFile(path string) ([]byte, error) { return documents.ReadDocumentFile(path) }

// DecodeDocument returns a file's text, or says why the file can't be read. A Word file's text is Markdown.
func (s *Service) DecodeDocument(request DecodeRequest) (string, error) {
	return s.files.DecodeFromPage(request)
}

// DecodeDocument is the method of that name, for a program that has the bytes and no open file.
func DecodeDocument(data []byte, encoding string) (string, error) {
	return documents.DecodeDocument(data, encoding)
}

// PlanDocument works out the tasks in a text. It needs no file.
func PlanDocument(text string, options parser.Options) (*parser.Plan, error) {
	return documents.PlanDocument(text, options)
}

// ImportOrSync syncs a document that a board follows, known by its title or name and its items, and imports any other.
func (s *Service) ImportOrSync(request FollowRequest) (Followed, error) {
	return documents.ImportOrSync(s.db, request)
}

// UnlinkSource stops looking at a document's file. A pasted version can still be synced.
func (s *Service) UnlinkSource(request SourceRequest) (Outcome, error) {
	return write(s, request, documents.UnlinkSource)
}

// GetSourceText returns an imported document, and its notes.
func (s *Service) GetSourceText(request SourceRequest) (store.SourceText, error) {
	return read(s, request, documents.GetSourceText)
}

// GetNameRoles lists the choices of "all like this", which later imports follow.
func (s *Service) GetNameRoles(None) ([]store.NameRole, error) {
	return tasks.Read(s.db, documents.GetNameRoles)
}

// ForgetNameRole leaves the rows with a name to the evidence again. Documents that were imported already keep their roles.
func (s *Service) ForgetNameRole(request NameRequest) (Outcome, error) {
	return write(s, request, documents.ForgetNameRole)
}

// OfferLink returns the token by which a page can link a file that the user has just chosen.
func (s *Session) OfferLink(path string) string { return s.Service.files.Offer(path) }

// WithEncoding fills in the encoding that a file was linked with, unless it has one.
func (s *Session) WithEncoding(file LinkedFile) LinkedFile {
	return documents.WithEncoding(s.Service.db, file)
}

// LinkStates looks at each file that a board follows.
func (s *Session) LinkStates(board string) ([]LinkState, error) {
	return s.Service.files.States(s.Service.db, board)
}

// ReadLinked returns the present text of a document's file.
func (s *Session) ReadLinked(source string) (string, error) {
	return read(s.Service, source, s.Service.files.ReadLinked)
}

// ConfirmLink lets a link that came in through a restore be read and written.
func (s *Session) ConfirmLink(id string) (Outcome, error) {
	return documents.ConfirmLink(s.Service.db, id)
}

// WriteBack ticks and unticks the boxes in a linked file to match the board, and changes no other byte.
// It is refused for a Word file, and if the file has changed since the last sync.
func (s *Session) WriteBack(request WriteBackRequest) (WrittenBack, error) {
	return documents.WriteBack(s.Service.db, request)
}

// UpdateDocument writes a board's statuses, titles and new tasks into its document, and changes no other byte.
// It writes a linked file with the guards of WriteBack. For any other document, it changes the text that is kept.
func (s *Session) UpdateDocument(request UpdateRequest) (UpdateResult, error) {
	return documents.Update(s.Service.db, request)
}

// UpdateKeptDocument is the Session's UpdateDocument for a document that has no linked file. It refuses any other.
func (s *Service) UpdateKeptDocument(request UpdateRequest) (UpdateResult, error) {
	return documents.UpdateKept(s.db, request)
}

// Import creates a document's tasks, except those that the board already has, and keeps the document.
func (s *Service) Import(request ImportRequest) (ImportResult, error) {
	return s.files.Import(s.db, request)
}

// PreviewImport shows what Import would do with the same request, and changes nothing.
func (s *Service) PreviewImport(request ImportRequest) (Preview, error) {
	request.File = s.files.FileFor(request.File, request.Link, request.Text)
	return documents.PreviewImport(s.db, request)
}

// Sync brings a document's tasks up to a new version of it, and keeps whatever the user changed on the board.
func (s *Service) Sync(request SyncRequest) (SyncResult, error) {
	return s.files.Sync(s.db, request)
}
