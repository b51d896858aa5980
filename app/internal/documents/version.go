package documents

import (
	"slipway/app/internal/tasks"
	"slipway/store"
)

// saveVersion is the one place where a source gets a text, be it from an import, a sync or a write to its file.
// That text is then the base of the next sync.
func saveVersion(tx *tasks.Tx, source *store.Source, text store.SourceText) error {
	source.SyncedAt = tx.Now()
	if err := tx.SaveSourceText(source.ID, text); err != nil {
		return err
	}
	return tx.SaveSource(*source)
}
