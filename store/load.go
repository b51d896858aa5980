package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"

	"slipway/internal/fault"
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
func load(path, name string, text []byte, scripts []string) error {
	var head exportHead
	var parts map[string]json.RawMessage
	if err := json.Unmarshal(text, &parts); err != nil {
		return errNotJSON(name, text, err)
	}
	err := json.Unmarshal(text, &head)
	switch {
	case head.Format != exportFormat:
		return errNotExport(name)
	case head.Version > len(scripts):
		return errNewer(name)
	case err != nil || head.Version < 1:
		return errDamaged(name, say.New("its version, or its last task number, is not a whole number", "其版本号或最后的任务编号不是整数"))
	}
	if err := migrate(path, scripts[:head.Version], nil); err != nil {
		return err
	}
	maps.DeleteFunc(parts, func(key string, _ json.RawMessage) bool { return slices.Contains(headKeys, key) })
	return withConnection(path, "", func(db *sql.DB) error {
		return transact(db, func(tx *Tx) error {
			if err := tx.loadTables(name, parts); err != nil {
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

// raiseCounter keeps a table from using any number up to the given one again.
func raiseCounter(table, least string) string {
	return fmt.Sprintf(`INSERT INTO sqlite_sequence SELECT '%[1]s', 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = '%[1]s');
		UPDATE sqlite_sequence SET seq = max(seq, %[2]s) WHERE name = '%[1]s'`, table, least)
}

func (tx *Tx) loadTables(name string, parts map[string]json.RawMessage) error {
	tables, err := readTables(tx, unexported)
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		if _, known := tables[key]; !known {
			return errDamaged(name, say.New("%s is not part of an export", "导出文件不应包含%s", say.Quote(key)))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(tables)) {
		var rows []json.RawMessage
		if json.Unmarshal(parts[key], &rows) != nil {
			return errDamaged(name, say.New("it has no array called %s", "缺少名为%s的数组", say.Quote(key)))
		}
		t := tables[key]
		insert := fmt.Sprintf(`INSERT INTO "%s" (%s) VALUES (%s)`, key, joinEach(t.columns, `"%s"`, ", "), joinEach(t.columns, `?1 ->> '%s'`, ", "))
		for i, row := range rows {
			if flaw, err := tx.loadRow(t, insert, row); err != nil {
				return err
			} else if flaw.EN != "" {
				return errDamaged(name, say.New("row %d of %s %s", "%[2]s 的第 %[1]d 行%[3]s", i+1, key, flaw))
			}
		}
	}
	return nil
}

// loadRow says what is wrong with a row that can't be taken.
func (tx *Tx) loadRow(t table, insert string, row json.RawMessage) (say.Text, error) {
	var cells map[string]json.RawMessage
	if json.Unmarshal(row, &cells) != nil {
		return say.New("is not an object", "不是对象"), nil //nolint:nilerr // The text is the failure.
	}
	for _, column := range t.columns {
		if cells[column] == nil {
			return say.New("has no %s", "缺少 %s", column), nil
		}
		delete(cells, column)
	}
	for unknown := range cells {
		return say.New("has the unknown key %s", "含有未知的键%s", say.Quote(unknown)), nil
	}
	err := tx.exec(insert, string(row))
	if code := resultCode(err); code == sqlite3.SQLITE_CONSTRAINT || code == sqlite3.SQLITE_MISMATCH {
		return say.New("can't be stored (%s)", "无法存入（%s）", strings.TrimPrefix(err.Error(), "constraint failed: ")), nil
	}
	return say.Text{}, err
}

func errNotJSON(name string, text []byte, err error) error {
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	if !isSyntax || !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return errNotExport(name)
	}
	line := 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))
	return errDamaged(name, say.New("line %d is not valid JSON (%v)", "第 %d 行不是有效的 JSON（%v）", line, err))
}

func errNotExport(name string) error {
	return fault.Invalid.New(
		"%s is neither a Slipway .db file nor its JSON export. To bring in a document, a spreadsheet or another app's export, import it.",
		"%s 既不是 Slipway 的 .db 文件，也不是它导出的 JSON。文档、表格或其他应用的导出文件请使用导入。", name)
}
