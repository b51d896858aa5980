package app

import (
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
)

// FollowRequest holds a document that a board may or may not follow yet.
type FollowRequest struct {
	Text string `json:"text"`
	Name string `json:"name,omitempty"`
	// Board is as in ImportRequest. Without it, any board may turn out to follow the document.
	Board string `json:"board,omitempty"`
	// Options apply to an import, as a sync keeps those that it had. Prefer is as in SyncRequest.
	Options  parser.Options `json:"options"`
	Prefer   string         `json:"prefer,omitempty"`
	DryRun   bool           `json:"dryRun,omitempty"`
	Language say.Language   `json:"language,omitempty"`
}

// Followed has one result or the other.
type Followed struct {
	Imported *ImportResult `json:"imported"`
	Synced   *SyncResult   `json:"synced"`
}

// ImportOrSync syncs a document that a board follows, known by its title and name, and imports any other.
func (s *Service) ImportOrSync(request FollowRequest) (Followed, error) {
	source, err := s.sourceToSync(request)
	if err != nil {
		return Followed{}, err
	}
	if source == "" {
		result, err := s.Import(ImportRequest{
			Text: request.Text, Name: request.Name, Board: request.Board, Options: request.Options, DryRun: request.DryRun, Language: request.Language,
		})
		return Followed{Imported: &result}, err
	}
	result, err := s.Sync(SyncRequest{Source: source, Text: request.Text, Name: request.Name, Prefer: request.Prefer, DryRun: request.DryRun})
	return Followed{Synced: &result}, err
}

// sourceToSync never guesses: a wrong sync would mark another document's tasks as removed.
func (s *Service) sourceToSync(request FollowRequest) (string, error) {
	plan, err := PlanDocument(request.Text, parser.Options{})
	if err != nil {
		return "", err
	}
	return read(s, func(w *work) (string, error) {
		source, guessed, err := w.findSource(SyncRequest{Board: request.Board, Name: request.Name}, plan.Title)
		if guessed || fault.NotFound.Has(err) {
			return "", nil
		}
		return source.ID, err
	})
}
