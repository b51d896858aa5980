package store

import "encoding/json"

// FileWrite is the note of a linked file that is about to be replaced, or was. The schema describes its fields.
type FileWrite struct {
	Draft, SourceID, Origin, Path, Stamp, Base string
	Text                                       SourceText
}

// FileWrites returns the unfinished writes of a document, or for "" of any, oldest first.
func (tx *Tx) FileWrites(sourceID string) ([]FileWrite, error) {
	return queryRows(tx, func(f *FileWrite) []any {
		return []any{&f.Draft, &f.SourceID, &f.Origin, &f.Path, &f.Stamp, &f.Base, &f.Text.Options, fromJSON{&f.Text.Items}, &f.Text.Notes, &f.Text.Document}
	}, `SELECT draft, source_id, origin, path, stamp, base, options, items, notes, document FROM file_writes
		WHERE ?1 IN ('', source_id) ORDER BY rowid`, sourceID)
}

// BeginFileWrite commits the note. That is no undo step.
func (s *Store) BeginFileWrite(f FileWrite) error {
	items, _ := json.Marshal(append([]SourceItem{}, f.Text.Items...)) // Numbers always encode.
	return s.write(Action{}, func(tx *Tx) error {
		if _, err := tx.Source(f.SourceID); err != nil {
			return err
		}
		return tx.exec(`INSERT INTO file_writes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			f.Draft, f.SourceID, f.Origin, f.Path, f.Stamp, f.Base, f.Text.Options, string(items), f.Text.Notes, f.Text.Document)
	})
}

// EndFileWrite deletes the note, and reports whether it was still there.
func (tx *Tx) EndFileWrite(draft string) (bool, error) {
	return queryValue[bool](tx, `DELETE FROM file_writes WHERE draft = ? RETURNING true`, draft)
}
