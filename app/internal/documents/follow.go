package documents

import (
	"cmp"

	"slipway/app/internal/tasks"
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
	// Options apply to an import, as a sync keeps those that it had. Prefer and Anyway are as in SyncRequest.
	Options  parser.Options `json:"options"`
	Prefer   string         `json:"prefer,omitempty"`
	Anyway   bool           `json:"anyway,omitempty"`
	DryRun   bool           `json:"dryRun,omitempty"`
	Language say.Language   `json:"language,omitempty"`
}

// Followed has one result or the other.
type Followed struct {
	Imported *ImportResult `json:"imported"`
	Synced   *SyncResult   `json:"synced"`
}

// ImportOrSync syncs a document that a board follows, known by its title or name and its items, and imports any other.
func ImportOrSync(db *tasks.DB, request FollowRequest) (Followed, error) {
	source, err := sourceToSync(db, request)
	if err != nil {
		return Followed{}, err
	}
	if source == "" {
		result, err := Import(db, ImportRequest{
			Text: request.Text, Name: request.Name, Board: request.Board, Options: request.Options, DryRun: request.DryRun, Language: request.Language,
		})
		return Followed{Imported: &result}, err
	}
	result, err := Sync(db, SyncRequest{Source: source, Text: request.Text, Name: request.Name, Prefer: request.Prefer, Anyway: request.Anyway, DryRun: request.DryRun})
	return Followed{Synced: &result}, err
}

// sourceToSync looks only among namesakes: two checklists made from one template are not versions of each other.
func sourceToSync(db *tasks.DB, request FollowRequest) (string, error) {
	next, err := readVersion(request.Text, request.Prefer)
	if err != nil {
		return "", err
	}
	return tasks.Read(db, func(tx *tasks.Tx) (string, error) {
		sources, err := followedOn(tx, request.Board)
		alike := closest(tx, namesakes(sources, request.Name, next.Title()), SyncRequest{Name: request.Name}, next)
		if len(alike) == 0 && (err == nil || fault.NotFound.Has(err)) {
			return "", nil
		}
		source, several := newestOnOneBoard(alike)
		return source.ID, cmp.Or(err, several)
	})
}
