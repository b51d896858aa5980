package store

import "slipway/internal/fault"

// Source is an imported document, without its text.
type Source struct {
	ID         string `db:"id" json:"id"`
	BoardID    string `db:"board_id" json:"boardId"`
	Name       string `db:"name" json:"name"`
	Path       string `db:"path" json:"-"`
	Title      string `db:"title" json:"title"`
	ImportedAt string `db:"imported_at" json:"imported"`
}

// SourceText is the bulk of a Source, which is read only when asked for.
type SourceText struct {
	Options  string `json:"-"`
	Notes    string `json:"notes"`
	Document string `json:"document"`
}

var (
	sourceRecord     = newRecord[Source]("sources")
	errMissingSource = fault.NotFound.New("That document no longer exists.", "该文档已不存在。")
)

// Sources returns the documents that were imported into a board, newest first.
func (tx *Tx) Sources(boardID string) ([]Source, error) {
	return sourceRecord.all(tx, `WHERE board_id = ? ORDER BY id DESC`, boardID)
}

// Source returns one document.
func (tx *Tx) Source(id string) (Source, error) {
	return sourceRecord.first(tx, errMissingSource, `WHERE id = ?`, id)
}

// SourceText returns a document's notes and text.
func (tx *Tx) SourceText(id string) (SourceText, error) {
	texts, err := queryRows(tx, func(t *SourceText) []any { return []any{&t.Options, &t.Notes, &t.Document} },
		`SELECT options, notes, document FROM sources WHERE id = ?`, id)
	if err != nil {
		return SourceText{}, err
	}
	if len(texts) == 0 {
		return SourceText{}, errMissingSource
	}
	return texts[0], nil
}

// HoldsText reports whether one of a board's documents already has these notes and this text.
func (tx *Tx) HoldsText(boardID string, text SourceText) (bool, error) {
	return queryValue[bool](tx, `SELECT 1 FROM sources WHERE board_id = ? AND notes = ? AND document = ?`,
		boardID, text.Notes, text.Document)
}

// InsertSource keeps a document, and fills in its id.
func (tx *Tx) InsertSource(source *Source, text SourceText) error {
	source.ID, source.ImportedAt = newID(), tx.Now()
	return tx.exec(`INSERT INTO sources (id, board_id, name, path, title, imported_at, options, notes, document)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		source.ID, source.BoardID, source.Name, source.Path, source.Title, source.ImportedAt, text.Options, text.Notes, text.Document)
}
