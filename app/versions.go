package app

import (
	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/parser"
)

type (
	// CompareRequest names two versions of a document.
	CompareRequest = documents.CompareRequest
	// Impact is the forecast of a milestone before a version and after it.
	Impact = documents.Impact
	// WorkChange is the open work that one person gains and loses.
	WorkChange = documents.WorkChange
	// Price is what a version does to the work and to the dates.
	Price = documents.Price
	// SectionRequest names a section of a document.
	SectionRequest = documents.SectionRequest
	// VersionRequest names a version of a document.
	VersionRequest = documents.VersionRequest
)

// ListDocuments returns the documents of a board or, if none is named, of all boards, each with its versions.
func (s *Service) ListDocuments(request BoardRequest) ([]documents.Listed, error) {
	return read(s, request, documents.List)
}

// GetVersion returns the text of a version of a document.
func (s *Service) GetVersion(request VersionRequest) (documents.Text, error) {
	return read(s, request, documents.GetText)
}

// CompareVersions lists what changed from one version of a document to another.
func (s *Service) CompareVersions(request CompareRequest) (documents.Comparison, error) {
	return read(s, request, documents.Compare)
}

// GetDocument returns the layout of the Document view.
func (s *Service) GetDocument(request views.DocumentRequest) (views.Document, error) {
	return tasks.Read(s.db, func(tx *tasks.Tx) (views.Document, error) { return views.GetDocument(tx, s.reader, request) })
}

// GetBlocks returns a page of the text that GetDocument lays out.
func (s *Service) GetBlocks(request views.BlocksRequest) ([]parser.Block, error) {
	return tasks.Read(s.db, func(tx *tasks.Tx) ([]parser.Block, error) { return views.GetBlocks(tx, s.reader, request) })
}

// GetCitations links the requirements on a board to the tasks of its other documents that name them.
func (s *Service) GetCitations(request BoardRequest) (documents.Citations, error) {
	return read(s, request, documents.GetCitations)
}

// SetRole makes a note of a document a task, or a task a note.
func (s *Service) SetRole(request documents.RoleRequest) (Outcome, error) {
	return documents.SetRole(s.db, request)
}

// RebaseEdit returns the text to review for an edit, which keeps whatever was synced while it was being typed.
func (s *Service) RebaseEdit(request documents.Edit) (string, error) {
	return read(s, request, documents.Rebase)
}

// SyncAndWrite is Sync for a text that was typed in Slipway. It also writes the text to the linked file.
func (s *Session) SyncAndWrite(request SyncRequest) (SyncResult, error) {
	return documents.SyncAndWrite(s.Service.db, request)
}

// GetExcerpt returns one section of a document, or else its notes.
func (s *Service) GetExcerpt(request SectionRequest) (documents.Excerpt, error) {
	return tasks.Read(s.db, func(tx *tasks.Tx) (documents.Excerpt, error) { return documents.GetExcerpt(tx, s.reader, request) })
}
