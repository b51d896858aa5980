package store

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"slices"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// chunkSize bounds what a backup, an export or a restore holds of a file at once.
const chunkSize = 256 << 10

// contentHash is the name under which a content is stored.
func contentHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// StoreContent keeps a file's bytes, unless the same bytes are there already, and returns their hash.
// The caller must make a row refer to them in the same transaction.
func (tx *Tx) StoreContent(content []byte) (string, error) {
	hash := contentHash(content)
	if stored, err := queryValue[bool](tx, `SELECT EXISTS (SELECT 1 FROM chunks WHERE hash = ?)`, hash); err != nil || stored {
		return hash, err
	}
	for part := 0; part == 0 || len(content) > 0; part++ {
		size := min(len(content), chunkSize)
		if err := tx.insertChunk(hash, part, content[:size]); err != nil {
			return "", err
		}
		content = content[size:]
	}
	return hash, nil
}

func (tx *Tx) insertChunk(hash string, part int, data []byte) error {
	return tx.exec(`INSERT INTO chunks (hash, part, data) VALUES (?, ?, coalesce(?, x''))`, hash, part, data) // No bytes may be bound as NULL.
}

var errContentChanged = fault.Storage.New(
	"The stored copy of this file is damaged. A backup may still have it whole.", "此文件存储的内容已损坏。备份中可能还有完好的副本。")

// Content returns a file's bytes. SQLite can't tell that a byte has changed, so they are held against their hash.
func (tx *Tx) Content(hash string) ([]byte, error) {
	chunks, err := queryValues[[]byte](tx, `SELECT data FROM chunks WHERE hash = ? ORDER BY part`, hash)
	if err != nil {
		return nil, err
	}
	if len(chunks) == 0 {
		return nil, fault.NotFound.New("That file is no longer there.", "该文件已不存在。")
	}
	content := bytes.Join(chunks, nil)
	if contentHash(content) != hash {
		return nil, errContentChanged
	}
	return content, nil
}

// verifyContents holds every content against its hash, a chunk at a time.
func (tx *Tx) verifyContents(path string) error {
	hashes, err := queryValues[string](tx, `SELECT DISTINCT hash FROM chunks`)
	if err != nil {
		return err
	}
	for _, hash := range hashes {
		sum := sha256.New()
		if err := tx.eachChunk(hash, func(_ int, data []byte) { sum.Write(data) }); err != nil {
			return err
		}
		if hex.EncodeToString(sum.Sum(nil)) == hash {
			continue
		}
		name, err := queryValue[string](tx, `SELECT coalesce(min(name), ?1) FROM attachments WHERE hash = ?1`, hash)
		if err != nil {
			return err
		}
		return errDamaged(path, say.New("the content of the file %s is incomplete or has changed", "文件%s的内容不完整或已被改动", say.Quote(name)))
	}
	return nil
}

func (tx *Tx) eachChunk(hash string, use func(part int, data []byte)) error {
	rows, err := tx.tx.Query(`SELECT part, data FROM chunks WHERE hash = ? ORDER BY part`, hash)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var part int
		var data sql.RawBytes
		if err := rows.Scan(&part, &data); err != nil {
			return err
		}
		use(part, data)
	}
	return rows.Err()
}

// contentSize is how much of a file is contents. It is 0 for a format that has none, and if they can't be counted.
func contentSize(db *sql.DB) (size int64) {
	_ = db.QueryRow(`SELECT coalesce(sum(length(data)), 0) FROM chunks`).Scan(&size)
	return size
}

// verifyForOpening leaves out the contents, so that opening takes no longer for them. They are checked whenever they are read.
func verifyForOpening(db *sql.DB, path string) error {
	if contentSize(db) == 0 {
		return verifyPages(db, path, "quick_check")
	}
	return transact(db, func(tx *Tx) error {
		tables, err := queryValues[string](tx, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'chunks'`)
		if err != nil {
			return err
		}
		// The check of sqlite_schema covers the list of free pages too.
		for _, table := range slices.Insert(tables, 0, "sqlite_schema") {
			if result, err := queryValue[string](tx, `SELECT * FROM pragma_quick_check(?)`, table); err != nil {
				return err
			} else if result != "ok" {
				return errUnreadable(path)
			}
		}
		return nil
	})
}
