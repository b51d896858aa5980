package store

import (
	"cmp"

	"slipway/internal/delta"
	"slipway/internal/fault"
)

// Version is one of the texts that a document has had.
type Version struct {
	// Number counts from 1.
	Number int
	At     string
	Origin string
	// Price is JSON, or "".
	Price string
}

// Versions returns those of a document, the oldest first.
func (tx *Tx) Versions(sourceID string) ([]Version, error) {
	return queryRows(tx, func(v *Version) []any { return []any{&v.Number, &v.At, &v.Origin, &v.Price} },
		`SELECT number, at, origin, price FROM versions WHERE source_id = ? ORDER BY number`, sourceID)
}

// LatestVersion returns the number of a document's newest version.
func (tx *Tx) LatestVersion(sourceID string) (int, error) {
	return queryValue[int](tx, `SELECT coalesce(max(number), 0) FROM versions WHERE source_id = ?`, sourceID)
}

// VersionText works back from the newest text to that of a version.
func (tx *Tx) VersionText(sourceID string, number int) (string, error) {
	latest, noLatest := tx.LatestVersion(sourceID)
	text, noText := tx.document(sourceID)
	steps, err := queryValues[string](tx, `SELECT back FROM versions WHERE source_id = ? AND number > ? ORDER BY number DESC`, sourceID, number)
	if err := cmp.Or(noLatest, noText, err); err != nil {
		return "", err
	}
	if number < 1 || number > latest {
		return "", fault.NotFound.New("There is no version %d. This document has versions 1 to %d.", "没有第 %d 版。此文档的版本为 1 到 %d。", number, latest)
	}
	for _, back := range steps {
		if text, err = delta.Apply(text, back); err != nil {
			return "", fault.Storage.New("Version %d can't be read, as the data file was edited by hand.", "无法读取第 %d 版，因为数据文件被手动修改过。", number)
		}
	}
	return text, nil
}

// SetPrice records what the newest version of a document cost.
func (tx *Tx) SetPrice(sourceID, price string) error {
	return tx.exec(`UPDATE versions SET price = ?2 WHERE source_id = ?1 AND number = (SELECT max(number) FROM versions WHERE source_id = ?1)`, sourceID, price)
}

func (tx *Tx) document(sourceID string) (string, error) {
	return queryValue[string](tx, `SELECT document FROM sources WHERE id = ?`, sourceID)
}

// keepVersion comes just before a source gets a text.
func (tx *Tx) keepVersion(sourceID, next string) error {
	text, err := tx.document(sourceID)
	if err != nil || text == next {
		return err
	}
	return tx.insertVersion(sourceID, delta.Between(next, text))
}

func (tx *Tx) insertVersion(sourceID, back string) error {
	return tx.exec(`INSERT INTO versions SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, '', ?4 FROM versions WHERE source_id = ?1`,
		sourceID, tx.Now(), tx.action.Origin, back)
}
