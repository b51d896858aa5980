package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// applicationID is "SLPW". SQLite keeps it in the file's header.
const applicationID = 0x534c5057

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations returns the scripts in order. A file's version is the number that it has had.
func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // Embedded files can't fail to be read.
	scripts := make([]string, len(names))
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		scripts[i] = string(script)
	}
	return scripts
}

// inspect returns the file's version, 0 for a new one, without changing the file.
func inspect(path string, verify bool, newest int, lend lender) (version int, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, nil
	case err != nil:
		return 0, err
	case info.IsDir():
		return 0, fault.Storage.New("%s is a folder. Name a file in it.", "%s 是文件夹，请指定其中的一个文件。", path)
	}
	if info.Size() == 0 && !exists(path+"-journal") && len(backupsOf(path)) > 0 {
		return 0, errDamaged(path, say.New("it is empty", "文件是空的")) // It is no new file, as it has been backed up.
	}
	err = lend(path, func(db *sql.DB) (err error) {
		if version, err = versionOf(db, path, info.Size(), newest); err != nil || version == 0 || !verify {
			return err
		}
		return verifyForOpening(db, path)
	})
	return version, err
}

func versionOf(db *sql.DB, path string, size int64, newest int) (version int, err error) {
	var owner, objects int
	err = db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&owner, &version, &objects)
	switch {
	case err != nil:
		return 0, err
	case owner == 0 && objects == 0 && version == 0 && size != 1: // SQLite takes any one byte for an empty file.
		return 0, nil
	case size == 1:
		return 0, errUnrecognisable(path)
	case owner != applicationID:
		return 0, errForeign(path)
	case version > newest:
		return 0, errNewer(path)
	}
	return version, nil
}

// readAsItIs lends a connection to a file that can be written to. A writable connection would fold an existing WAL
// into the file as it closes, and a read-only one would leave a new WAL behind.
func readAsItIs(path string, use func(*sql.DB) error) error {
	if exists(resolved(path) + "-wal") {
		return withConnection(path, "mode=ro", use)
	}
	return withConnection(path, "mode=rw", use)
}

// verifyPages takes "quick_check", or "integrity_check" to hold the indexes against the tables too.
func verifyPages(db rowReader, path, check string) error {
	var result string
	if err := db.QueryRow(`PRAGMA ` + check + `(1)`).Scan(&result); err != nil || result == "ok" {
		return err
	}
	return errUnreadable(path)
}

// migrate runs the missing scripts in one transaction. Foreign keys are off on its connection,
// as rebuilding a table would cascade, and are checked at the end.
func migrate(path string, scripts []string, backUp func() error) error {
	db, err := connect(path, "_txlock=immediate", 1)
	if err != nil {
		return err
	}
	defer db.Close()
	err = transact(db, func(tx *Tx) error {
		// Read under the lock: another program may have just migrated the file.
		version, err := queryValue[int](tx, `PRAGMA user_version`)
		if err != nil || version >= len(scripts) {
			return err
		}
		if version > 0 {
			if err := backUp(); err != nil {
				return err
			}
		}
		for _, script := range scripts[version:] {
			if err := tx.exec(script); err != nil {
				return err
			}
		}
		if err := tx.verifyReferences(path); err != nil {
			return err
		}
		// Undo stops here, as the journal describes the old tables.
		return tx.exec(fmt.Sprintf(`DELETE FROM changes; DELETE FROM steps;
			PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(scripts)))
	})
	if err == nil {
		allowShrinking(db)
	}
	return err
}
