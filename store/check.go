package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"slipway/internal/say"
)

// Contents is what a file holds, in short.
type Contents struct {
	Boards []BoardSize `json:"boards"`
	// Tasks counts those of the live boards, archived ones too, and Trashed all the others.
	Tasks   int `json:"tasks"`
	Trashed int `json:"trashed"`
	// Changed is the time of the last change; "" if there was none.
	Changed string `json:"changed"`
}

// BoardSize is a live board, and how many tasks it has outside the trash.
type BoardSize struct {
	Name  string `json:"name"`
	Tasks int    `json:"tasks"`
}

// Contents counts what the file holds.
func (tx *Tx) Contents() (c Contents, err error) {
	c.Boards, err = queryRows(tx, func(b *BoardSize) []any { return []any{&b.Name, &b.Tasks} },
		`SELECT name, (SELECT count(*) FROM tasks WHERE board_id = boards.id AND trashed_with = '')
		FROM boards WHERE trashed_at = '' ORDER BY position, id`)
	if err != nil {
		return c, err
	}
	for _, board := range c.Boards {
		c.Tasks += board.Tasks
	}
	if c.Trashed, err = queryValue[int](tx, `SELECT count(*) - ? FROM tasks`, c.Tasks); err != nil {
		return c, err
	}
	c.Changed, err = tx.changedAt()
	return c, err
}

func (tx *Tx) changedAt() (string, error) {
	return queryValue[string](tx, `SELECT changed_at FROM revision`)
}

// Check reads the whole file, and holds it against every rule of the format.
func (s *Store) Check() error {
	path := s.Path()
	return s.Read(func(tx *Tx) error { return tx.check(path) })
}

func (tx *Tx) check(path string) error {
	if err := verifyPages(tx.tx, path, "integrity_check"); err != nil {
		return err
	}
	if err := tx.verifyReferences(path); err != nil {
		return err
	}
	if err := tx.verifyContents(path); err != nil {
		return err
	}
	if err := tx.verifyForms(path); err != nil {
		return err
	}
	boards, err := queryValues[string](tx, `SELECT id FROM boards`)
	if err != nil {
		return err
	}
	broken, err := tx.BrokenRule(boards)
	if err != nil || broken.EN == "" {
		return err
	}
	return errDamaged(path, say.New("it breaks the rule that %s", "不符合“%s”这一规则", broken))
}

type rowReader interface {
	QueryRow(query string, args ...any) *sql.Row
}

func (tx *Tx) verifyReferences(path string) error {
	broken, err := queryRows(tx, func(row *[2]string) []any { return []any{&row[0], &row[1]} },
		`SELECT "table", parent FROM pragma_foreign_key_check LIMIT 1`)
	if err != nil || len(broken) == 0 {
		return err
	}
	return errDamaged(path, say.New("one of its %s refers to one of the %s that is not there", "%s 中有一行引用了不存在的 %s", broken[0][0], broken[0][1]))
}

// A form is what some columns must look like. SQLite checks only their type, and a file may have been edited by hand.
type form struct {
	what say.Text
	// wrong is a condition, with %[1]s for the column.
	wrong   string
	columns string
}

const notATime = `%[1]s != '' AND strftime('%%Y-%%m-%%dT%%H:%%M:%%fZ', %[1]s) IS NOT %[1]s`

var forms = []form{
	{
		say.New("an id", "id"), `length(%[1]s) != 36 OR %[1]s GLOB '*[^0-9a-f-]*'`,
		"boards.id lists.id tasks.id labels.id fields.id options.id views.id sources.id templates.id people.id milestones.id",
	},
	{
		say.New("an order key", "排序键"), `%[1]s GLOB '*[^0-9A-Za-z]*' OR %[1]s NOT GLOB '*[^0]'`,
		"boards.position lists.position tasks.position tasks.rank fields.position options.position views.position",
	},
	{
		say.New("a name", "名称"), `trim(%[1]s) = ''`,
		"tasks.title boards.name lists.name labels.name fields.name options.name views.name templates.name name_roles.name people.name milestones.name",
	},
	{
		say.New("a list of days", "日期列表"), `json_type(%[1]s) != 'array' OR EXISTS (SELECT 1 FROM json_each(%[1]s) WHERE date(value) IS NOT value OR value IS NULL)`,
		"people.days_off",
	},
	{say.New("a JSON object", "JSON 对象"), `%[1]s != '' AND iif(json_valid(%[1]s), json_type(%[1]s), '') != 'object'`, "tasks.outdated"},
	{say.New("a day", "日期"), `%[1]s != '' AND date(%[1]s) IS NOT %[1]s`, "tasks.start tasks.due milestones.start milestones.due"},
	{
		say.New("a time", "时间"), notATime,
		"tasks.created_at tasks.updated_at tasks.completed_at boards.trashed_at lists.trashed_at tasks.trashed_at history.at",
	},
}

func (tx *Tx) verifyForms(path string) error {
	all := slices.Clone(forms)
	for _, t := range ownedTables {
		all = append(all, t.forms...)
	}
	for _, form := range all {
		for column := range strings.FieldsSeq(form.columns) {
			table, _, _ := strings.Cut(column, ".")
			wrong, err := queryValues[string](tx, fmt.Sprintf(`SELECT %[1]s FROM %[2]s WHERE `+form.wrong+` LIMIT 1`, column, table))
			if err != nil {
				return err
			}
			if len(wrong) > 0 {
				return errDamaged(path, say.New("%s in %s is not %s", "%[2]s 中的%[1]s不是有效的%[3]s", say.Quote(wrong[0]), column, form.what))
			}
		}
	}
	return nil
}
