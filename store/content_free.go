package store

import "database/sql"

const (
	// hashesInRows selects the contents that the data refers to.
	hashesInRows = `SELECT hash FROM attachments UNION SELECT hash FROM source_pictures`
	// A row that refers to a content is never updated, so the journal has the hash only of one that was deleted.
	hashesInJournal = `SELECT old ->> 'hash' FROM changes WHERE tbl IN ('attachments', 'source_pictures') AND old ->> 'hash' IS NOT NULL`
)

// A content can lose its last reference only when the journal forgets a change to such a row. Even a purge is journalled first.
// The trigger notes that, so that no other write pays for a search.
const noteForgottenReferences = `
	CREATE TEMP TABLE forgotten (reference INTEGER);
	CREATE TEMP TRIGGER reference_forgotten AFTER DELETE ON main.changes
	WHEN OLD.tbl IN ('attachments', 'source_pictures') AND OLD.old IS NOT NULL BEGIN
		INSERT INTO forgotten VALUES (OLD.id);
	END;`

// freeForgottenContents ends every write.
func (tx *Tx) freeForgottenContents() error {
	if forgotten, err := queryValue[bool](tx, `SELECT EXISTS (SELECT 1 FROM forgotten)`); err != nil || !forgotten {
		return err
	}
	if err := tx.exec(`DELETE FROM forgotten`); err != nil {
		return err
	}
	return tx.freeContents()
}

// freeContents erases the contents that no row and no undo step refers to, and gives their space back to the disk.
func (tx *Tx) freeContents() error {
	unused, err := queryValues[string](tx, `SELECT hash FROM chunks EXCEPT SELECT * FROM (`+hashesInRows+` UNION `+hashesInJournal+`)`)
	if err != nil || len(unused) == 0 {
		return err
	}
	if _, err := tx.tx.Exec(`PRAGMA secure_delete = ON`); err != nil {
		return err
	}
	defer func() { _, _ = tx.tx.Exec(`PRAGMA secure_delete = OFF`) }() // Left on, it would only cost time.
	// A statement may keep in memory the pages that it changes, so each one deletes a single file.
	for _, hash := range unused {
		if err := tx.exec(`DELETE FROM chunks WHERE hash = ?`, hash); err != nil {
			return err
		}
	}
	return tx.exec(`PRAGMA incremental_vacuum`)
}

// allowShrinking rewrites a file once, so that it can give space back. If that fails, freed space is only used again.
func allowShrinking(db *sql.DB) {
	var allowed bool
	if db.QueryRow(`SELECT auto_vacuum != 0 FROM pragma_auto_vacuum`).Scan(&allowed) == nil && !allowed {
		_, _ = db.Exec(`PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM`)
	}
}
