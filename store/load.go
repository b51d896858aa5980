package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"

	"slipway/internal/say"
)

type exportHead struct {
	Format         string `json:"format"`
	Version        int    `json:"version"`
	Exported       string `json:"exported"`
	Changed        string `json:"changed"`
	LastTaskNumber int    `json:"lastTaskNumber"`
}

var headKeys = []string{"format", "version", "exported", "changed", "lastTaskNumber"}

// load fills a new file from an export, in the export's own version of the schema.
// It starts the text twice, as an export that was reformatted may have its version last.
func load(path, name string, text func() io.Reader, scripts []string) error {
	head, err := readHead(newExportReader(text(), name), len(scripts))
	if err != nil {
		return err
	}
	if err := migrate(path, scripts[:head.Version], nil); err != nil {
		return err
	}
	return withConnection(path, "", func(db *sql.DB) error {
		return transact(db, func(tx *Tx) error {
			if err := tx.loadTables(newExportReader(text(), name)); err != nil {
				return err
			}
			return tx.execEach([]string{
				`UPDATE revision SET changed_at = coalesce(strftime('%Y-%m-%dT%H:%M:%fZ', ?2), '')`,
				raiseCounter("tasks", `?1`),
				raiseCounter("steps", `(SELECT coalesce(max(step), 0) FROM history)`),
			}, head.LastTaskNumber, head.Changed)
		})
	})
}

// readHead stops as soon as it has every key of the head.
func readHead(r *exportReader, newest int) (head exportHead, err error) {
	found := map[string]json.RawMessage{}
	err = r.eachKey(func(key string) (goOn bool, err error) {
		if slices.Contains(headKeys, key) {
			found[key], err = r.value()
		} else {
			_, err = r.eachRow(func(int, json.RawMessage) error { return nil })
		}
		return len(found) < len(headKeys), err
	})
	if err != nil {
		return head, err
	}
	object, _ := json.Marshal(found) // The decoder has passed each value.
	switch err := json.Unmarshal(object, &head); {
	case head.Format != exportFormat:
		return head, errNotExport(r.name)
	case head.Version > newest:
		return head, errNewer(r.name)
	case err != nil || head.Version < 1:
		return head, errDamaged(r.name, say.New("its version, or its last task number, is not a whole number", "其版本号或最后的任务编号不是整数"))
	}
	return head, nil
}

// raiseCounter keeps a table from using any number up to the given one again.
func raiseCounter(table, least string) string {
	return fmt.Sprintf(`INSERT INTO sqlite_sequence SELECT '%[1]s', 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = '%[1]s');
		UPDATE sqlite_sequence SET seq = max(seq, %[2]s) WHERE name = '%[1]s'`, table, least)
}

func (tx *Tx) loadTables(r *exportReader) error {
	tables, err := readTables(tx, unexported)
	if err != nil {
		return err
	}
	missing := maps.Clone(tables)
	err = r.eachKey(func(key string) (bool, error) {
		t, known := tables[key]
		if slices.Contains(headKeys, key) {
			_, err := r.value()
			return true, err
		} else if !known {
			return false, errDamaged(r.name, say.New("%s is not part of an export", "导出文件不应包含%s", say.Quote(key)))
		}
		isArray, err := tx.loadTable(r, t)
		if isArray {
			delete(missing, key)
		}
		return true, err
	})
	if err != nil || len(missing) == 0 {
		return err
	}
	return errDamaged(r.name, say.New("it has no array called %s", "缺少名为%s的数组", say.Quote(slices.Sorted(maps.Keys(missing))[0])))
}

func (tx *Tx) loadTable(r *exportReader, t table) (isArray bool, err error) {
	insert := fmt.Sprintf(`INSERT INTO "%s" (%s) VALUES (%s)`, t.name, joinEach(t.columns, `"%s"`, ", "), joinEach(t.columns, `?1 ->> '%s'`, ", "))
	return r.eachRow(func(number int, row json.RawMessage) error {
		flaw, err := tx.loadRow(t, insert, row)
		if flaw.EN != "" {
			return errDamaged(r.name, say.New("row %d of %s %s", "%[2]s 的第 %[1]d 行%[3]s", number, t.name, flaw))
		}
		return err
	})
}

// loadRow says what is wrong with a row that can't be taken.
func (tx *Tx) loadRow(t table, insert string, row json.RawMessage) (flaw say.Text, err error) {
	var cells map[string]json.RawMessage
	if json.Unmarshal(row, &cells) != nil {
		return say.New("is not an object", "不是对象"), nil //nolint:nilerr // The text is the failure.
	}
	for _, column := range t.columns {
		if cells[column] == nil {
			return say.New("has no %s", "缺少 %s", column), nil
		}
	}
	for key := range cells {
		if !slices.Contains(t.columns, key) {
			return say.New("has the unknown key %s", "含有未知的键%s", say.Quote(key)), nil
		}
	}
	if t.name != chunksTable {
		err = tx.exec(insert, string(row))
	} else if c, isChunk := readChunk(cells); isChunk {
		err = tx.insertChunk(c.Hash, c.Part, c.Data)
	} else {
		return say.New("is not a hash, a whole number and data in base64", "不是由哈希值、整数和 base64 数据组成"), nil
	}
	if code := resultCode(err); code == sqlite3.SQLITE_CONSTRAINT || code == sqlite3.SQLITE_MISMATCH {
		return say.New("can't be stored (%s)", "无法存入（%s）", strings.TrimPrefix(err.Error(), "constraint failed: ")), nil
	}
	return say.Text{}, err
}
