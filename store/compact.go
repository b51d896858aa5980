package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"slipway/internal/delta"
)

// The journal would hold a long text twice for each edit to it. It keeps only the edits that lead back,
// and a digest of the text that they apply to. In a change's JSON, an object stands for either.

const longText = 2 << 10

type compacted struct {
	Back   json.RawMessage `json:"back,omitempty"`
	Digest string          `json:"digest,omitempty"`
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// compactStep shrinks the long texts in a step's updates.
func (tx *Tx) compactStep(step int) error {
	type update struct {
		id       int
		old, new map[string]json.RawMessage
	}
	updates, err := queryRows(tx, func(u *update) []any { return []any{&u.id, fromJSON{&u.old}, fromJSON{&u.new}} },
		`SELECT id, old, new FROM changes WHERE step = ?1 AND octet_length(new) > ?2`, step, longText)
	for _, u := range updates {
		for column := range u.new {
			var was, now string
			if len(u.new[column]) <= longText || json.Unmarshal(u.new[column], &now) != nil || json.Unmarshal(u.old[column], &was) != nil {
				continue
			}
			u.old[column] = json.RawMessage(toJSON(compacted{Back: json.RawMessage(delta.Between(now, was))}))
			u.new[column] = json.RawMessage(toJSON(compacted{Digest: digest(now)}))
		}
		if err := tx.exec(`UPDATE changes SET old = ?, new = ? WHERE id = ?`, toJSON(u.old), toJSON(u.new), u.id); err != nil {
			return err
		}
	}
	return err
}

// expand gives a change its whole texts again, from the row as it is now.
func (tx *Tx) expand(t table, c *change) error {
	if !strings.Contains(c.new.String, `:{"digest":`) {
		return nil
	}
	var old, current map[string]json.RawMessage
	if err := cmp.Or(json.Unmarshal([]byte(c.old.String), &old), json.Unmarshal([]byte(c.new.String), &current)); err != nil {
		return err
	}
	for _, column := range t.columns {
		var kept compacted
		if json.Unmarshal(current[column], &kept) != nil || kept.Digest == "" {
			continue
		}
		now, err := queryValue[string](tx, fmt.Sprintf(`SELECT "%s" FROM "%s" WHERE %s`, column, t.name, t.matchKey()), c.row)
		if err := cmp.Or(err, json.Unmarshal(old[column], &kept)); err != nil {
			return err
		}
		if digest(now) != kept.Digest {
			return errChangedSince
		}
		was, err := delta.Apply(now, string(kept.Back))
		if err != nil {
			return err
		}
		old[column], current[column] = json.RawMessage(toJSON(was)), json.RawMessage(toJSON(now))
	}
	c.old.String, c.new.String = toJSON(old), toJSON(current)
	return nil
}

// toJSON is for values that always encode.
func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
