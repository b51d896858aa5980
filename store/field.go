package store

import "fmt"

// The kinds of custom field.
const (
	FieldSelect = "select"
	FieldNumber = "number"
)

// Field is a custom field of one board.
type Field struct {
	ID       string `db:"id" json:"id"`
	BoardID  string `db:"board_id" json:"boardId"`
	Name     string `db:"name" json:"name"`
	Kind     string `db:"kind" json:"kind"`
	OnCards  bool   `db:"on_cards" json:"onCards"`
	Position string `db:"position" json:"-"`
	// Options are in order, and empty in a number field.
	Options []Option `json:"options"`
}

// Option is one choice of a select field.
type Option struct {
	ID       string `db:"id" json:"id"`
	FieldID  string `db:"field_id" json:"-"`
	Name     string `db:"name" json:"name"`
	Color    string `db:"color" json:"color"`
	Position string `db:"position" json:"-"`
}

// Value is what a task holds in a field: an option or, if OptionID is "", an amount.
type Value struct {
	Task     int     `json:"-"`
	FieldID  string  `json:"field"`
	OptionID string  `json:"option"`
	Amount   float64 `json:"amount"`
}

var (
	fieldRecord  = newRecord[Field]("fields")
	optionRecord = newRecord[Option]("options")
)

// Fields returns the fields of every live board, with their options, in order.
func (tx *Tx) Fields() ([]Field, error) {
	fields, err := fieldRecord.all(tx, `JOIN boards ON boards.id = board_id WHERE trashed_at = ''
		ORDER BY boards.position, boards.id, fields.position, fields.id`)
	if err != nil {
		return nil, err
	}
	options, err := optionRecord.all(tx, `ORDER BY position, id`)
	byField := map[string][]Option{}
	for _, option := range options {
		byField[option.FieldID] = append(byField[option.FieldID], option)
	}
	for i, field := range fields {
		fields[i].Options = append([]Option{}, byField[field.ID]...)
	}
	return fields, err
}

// InsertField adds a field after its board's others, without its options, and fills in its id.
func (tx *Tx) InsertField(field *Field) (err error) {
	field.ID = newID()
	if field.Position, err = tx.Key(FieldOrder(field.BoardID), Place{}); err != nil {
		return err
	}
	_, err = fieldRecord.insert(tx, field)
	return err
}

// SaveField writes a changed field, without its options.
func (tx *Tx) SaveField(field Field) error { return fieldRecord.update(tx, nil, &field) }

// DeleteField removes a field with its options and values.
func (tx *Tx) DeleteField(id string) error {
	return tx.execEach([]string{
		`DELETE FROM field_values WHERE field_id = ?`,
		`DELETE FROM options WHERE field_id = ?`,
		`DELETE FROM fields WHERE id = ?`,
	}, id)
}

// InsertOption adds an option after its field's others, and fills in its id.
func (tx *Tx) InsertOption(option *Option) (err error) {
	option.ID = newID()
	if option.Position, err = tx.Key(OptionOrder(option.FieldID), Place{}); err != nil {
		return err
	}
	_, err = optionRecord.insert(tx, option)
	return err
}

// SaveOption writes a changed option.
func (tx *Tx) SaveOption(option Option) error { return optionRecord.update(tx, nil, &option) }

// DeleteOption clears an option from every task and removes it.
func (tx *Tx) DeleteOption(id string) error {
	return tx.execEach([]string{`DELETE FROM field_values WHERE option_id = ?`, `DELETE FROM options WHERE id = ?`}, id)
}

// Values returns all that these tasks hold in custom fields.
func (tx *Tx) Values(numbers []int) ([]Value, error) {
	from, wanted := rowsOfTasks("field_values", numbers)
	return queryPacked(tx, valueCells, from, wanted)
}

var (
	taskCell = cell[Value]{`task`, func(v *Value, text string) { v.Task = parseInt(text) }}
	// Only quote keeps every digit of a fraction. It is slow, so whole numbers go round it.
	amountCell = cell[Value]{`iif(amount = CAST(amount AS INTEGER), CAST(amount AS INTEGER), quote(amount))`, func(v *Value, text string) { v.Amount = parseFloat(text) }}
	valueCells = []cell[Value]{
		taskCell, amountCell,
		{`field_id`, func(v *Value, text string) { v.FieldID = text }},
		{`coalesce(option_id, '')`, func(v *Value, text string) { v.OptionID = text }},
	}
)

// ValuesIn returns what each task holds in one of these fields, which are on different boards. It must not be changed.
func (tx *Tx) ValuesIn(fieldIDs ...string) (map[int]Value, error) {
	return Cached(tx, "values "+jsonArray(fieldIDs), func() (map[int]Value, error) {
		rows, err := queryPacked(tx, valueCells, `field_values WHERE field_id IN (SELECT value FROM json_each(?))`, jsonArray(fieldIDs))
		values := make(map[int]Value, len(rows))
		for _, value := range rows {
			values[value.Task] = value
		}
		return values, err
	})
}

// AmountsIn returns what each task holds in a number field. It must not be changed.
func (tx *Tx) AmountsIn(fieldID string) (map[int]float64, error) {
	return Cached(tx, "amounts "+fieldID, func() (map[int]float64, error) {
		rows, err := queryPacked(tx, []cell[Value]{taskCell, amountCell}, `field_values WHERE field_id = ?`, fieldID)
		amounts := make(map[int]float64, len(rows))
		for _, value := range rows {
			amounts[value.Task] = value.Amount
		}
		return amounts, err
	})
}

// SetValue fills one of a task's fields. Save the task afterwards, as a change counts as an update.
func (tx *Tx) SetValue(task *Task, value Value) error {
	return tx.touching(task, `INSERT INTO field_values (task, field_id, option_id, amount) VALUES (?, ?, nullif(?, ''), ?)
		ON CONFLICT DO UPDATE SET option_id = excluded.option_id, amount = excluded.amount
		WHERE option_id IS NOT excluded.option_id OR amount != excluded.amount`,
		task.Number, value.FieldID, value.OptionID, value.Amount)
}

// ClearValue empties one of a task's fields, on the same terms as SetValue.
func (tx *Tx) ClearValue(task *Task, fieldID string) error {
	return tx.touching(task, `DELETE FROM field_values WHERE task = ? AND field_id = ?`, task.Number, fieldID)
}

// touching runs a statement, and marks the task as updated if that changed a row.
func (tx *Tx) touching(task *Task, query string, args ...any) error {
	result, err := tx.run(query, args...)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if changed > 0 {
		task.UpdatedAt = tx.Now()
	}
	return err
}

// InUse reports whether any task that is in view on some boards has a label, and which of the boards' fields have a value.
func (tx *Tx) InUse(boardIDs []string) (labelled bool, fieldIDs []string, err error) {
	const onBoards = `board_id IN (SELECT value FROM json_each(?))`
	used, err := Cached(tx, fmt.Sprint("in use ", boardIDs), func() ([]string, error) {
		return queryValues[string](tx, `SELECT '' WHERE EXISTS (
				SELECT 1 FROM tasks INDEXED BY tasks_by_board CROSS JOIN task_labels ON task = number WHERE `+onBoards+` AND `+inView+`)
			UNION ALL SELECT id FROM fields WHERE `+onBoards+` AND EXISTS (SELECT 1 FROM field_values WHERE field_id = fields.id)`,
			jsonArray(boardIDs), jsonArray(boardIDs))
	})
	if len(used) > 0 && used[0] == "" {
		return true, used[1:], err
	}
	return false, used, err
}
