package store

import (
	"fmt"
	"strings"

	"slipway/internal/fault"
)

// Source is an imported document, without its text.
type Source struct {
	ID         string `db:"id" json:"id"`
	BoardID    string `db:"board_id" json:"boardId"`
	Name       string `db:"name" json:"name"`
	Path       string `db:"path" json:"path"`
	Encoding   string `db:"encoding" json:"-"`
	LinkedIn   int64  `db:"linked_in" json:"-"`
	Title      string `db:"title" json:"title"`
	ImportedAt string `db:"imported_at" json:"imported"`
	SyncedAt   string `db:"synced_at" json:"synced"`
}

// SourceText is the bulk of a Source, which is read only when asked for.
type SourceText struct {
	Options  string       `json:"-"`
	Items    []SourceItem `json:"-"`
	Notes    string       `json:"notes"`
	Document string       `json:"document"`
}

// SourceItem is a task's number, and the first and last line of its item. The task may be gone,
// and the number is 0 if the user declined it. An item that is not listed is no task.
type SourceItem [3]int

// Waiting stands in for the number of an item that has no task yet, as the one above it is in the trash.
const Waiting = -1

// Number is the task's.
func (i SourceItem) Number() int { return i[0] }

// Lines are the item's first and last.
func (i SourceItem) Lines() (first, last int) { return i[1], i[2] }

var (
	sourceRecord     = newRecord[Source]("sources")
	errMissingSource = fault.NotFound.New("That document no longer exists.", "该文档已不存在。")
)

// Sources returns the documents that were imported into a board, or for "" into any live board, newest first.
func (tx *Tx) Sources(boardID string) ([]Source, error) {
	return sourceRecord.all(tx, `WHERE board_id = ?1 OR ?1 = '' AND `+onLiveBoard+` ORDER BY id DESC`, boardID)
}

// Source returns one document.
func (tx *Tx) Source(id string) (Source, error) {
	return sourceRecord.first(tx, errMissingSource, `WHERE id = ?`, id)
}

// SourceText returns a document's notes and text.
func (tx *Tx) SourceText(id string) (SourceText, error) {
	texts, err := queryRows(tx, func(t *SourceText) []any { return []any{&t.Options, fromJSON{&t.Items}, &t.Notes, &t.Document} },
		`SELECT options, items, notes, document FROM sources WHERE id = ?`, id)
	if err != nil {
		return SourceText{}, err
	}
	if len(texts) == 0 {
		return SourceText{}, errMissingSource
	}
	line := 0
	for i, item := range texts[0].Items {
		line += item[1]
		texts[0].Items[i] = SourceItem{item.Number(), line, line + item[2]}
	}
	return texts[0], nil
}

// encodeItems counts each item's lines from the one before, as the schema describes.
func encodeItems(items []SourceItem) string {
	rows, previous := make([]string, len(items)), 0
	for i, item := range items {
		first, last := item.Lines()
		rows[i], previous = fmt.Sprintf("[%d,%d,%d]", item.Number(), first-previous, last-first), first
	}
	return "[" + strings.Join(rows, ",\n") + "]"
}

// SourceWith returns the id of one of a board's documents that has these notes and this text, or "".
func (tx *Tx) SourceWith(boardID string, text SourceText) (string, error) {
	return queryValue[string](tx, `SELECT id FROM sources WHERE board_id = ? AND notes = ? AND document = ? ORDER BY id DESC`,
		boardID, text.Notes, text.Document)
}

// SourceOf returns the id of the document in which a task has an item, or "". That is best the one that made it.
func (tx *Tx) SourceOf(task *Task) (string, error) {
	return queryValue[string](tx, `SELECT id FROM sources WHERE (id = ?1 OR board_id = ?2) AND instr(items, format('[%d,', ?3))
		ORDER BY id != ?1, id DESC`, task.SourceID, task.BoardID, task.Number)
}

// InsertSource keeps a document as its first version, and fills in its id.
func (tx *Tx) InsertSource(source *Source, text SourceText) error {
	source.ID, source.ImportedAt = newID(), tx.Now()
	err := tx.exec(`INSERT INTO sources (id, board_id, name, path, encoding, linked_in, title, imported_at, synced_at, options, items, notes, document)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '[]', ?, ?)`, source.ID, source.BoardID, source.Name, source.Path, source.Encoding, source.LinkedIn,
		source.Title, source.ImportedAt, source.SyncedAt, text.Options, text.Notes, text.Document)
	if err != nil {
		return err
	}
	return tx.insertVersion(source.ID, "[]")
}

// SaveSource writes a changed source, without its text.
func (tx *Tx) SaveSource(source Source) error { return sourceRecord.update(tx, nil, &source) }

// SaveSourceText writes a source's changed text. If the document itself differs, that makes a version.
func (tx *Tx) SaveSourceText(id string, text SourceText) error {
	if err := tx.keepVersion(id, text.Document); err != nil {
		return err
	}
	return tx.exec(`UPDATE sources SET options = ?, items = ?, notes = ?, document = ? WHERE id = ?`,
		text.Options, encodeItems(text.Items), text.Notes, text.Document, id)
}

// Generation is a number that only a restore changes.
func (tx *Tx) Generation() (int64, error) {
	return queryValue[int64](tx, `SELECT generation FROM revision`)
}

// Wording is the text by which a task names other things, and the document that made it.
type Wording struct {
	Number, Parent                       int
	SourceID, Marker, Title, Description string
	// Labels are names, between spaces.
	Labels string
}

// Wordings returns those of a board's tasks that are in view, oldest first. They must not be changed.
func (tx *Tx) Wordings(boardID string) ([]Wording, error) {
	return Cached(tx, "wordings "+boardID, func() ([]Wording, error) {
		return queryRows(tx, func(w *Wording) []any {
			return []any{&w.Number, &w.Parent, &w.SourceID, &w.Marker, &w.Title, &w.Description, &w.Labels}
		}, `SELECT number, coalesce(parent, 0), coalesce(source_id, ''), marker, title, description,
			coalesce((SELECT group_concat(name, ' ') FROM task_labels CROSS JOIN labels ON labels.id = label_id WHERE task = number), '')
			FROM tasks WHERE board_id = ? AND `+inView+` AND NOT source_removed ORDER BY number`, boardID)
	})
}

// TasksBesides returns a board's tasks that no document made, and those whose items left one document.
func (tx *Tx) TasksBesides(source Source) ([]int, error) {
	return queryValues[int](tx, `SELECT number FROM tasks WHERE board_id = ?1 AND `+inView+`
		AND (source_id IS NULL OR source_id = ?2 AND source_removed)`, source.BoardID, source.ID)
}
