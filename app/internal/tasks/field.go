package tasks

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// The most fields on a board, and options in a field.
const (
	MostFields  = 50
	MostOptions = 200
)

// CreateFieldRequest describes a new custom field.
type CreateFieldRequest struct {
	Board string `json:"board"`
	Name  string `json:"name"`
	// Kind is "select" or "number".
	Kind    string   `json:"kind"`
	Options []string `json:"options,omitempty"`
}

// CreateField adds a field after a board's others.
func CreateField(tx *Tx, request CreateFieldRequest) (say.Text, error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	field, err := tx.AddField(board.ID, request.Name, request.Kind, request.Options)
	tx.Outcome.ID = field.ID
	return say.New("Created the field %s", "已创建字段%s", say.Quote(field.Name)), err
}

// AddField stores a new field with its options.
func (tx *Tx) AddField(boardID, name, kind string, options []string) (store.Field, error) {
	field := store.Field{BoardID: boardID, OnCards: true}
	others, err := tx.FieldsOf(boardID)
	err = cmp.Or(err, Set(&field.Name, &name, others.freeName("")), Set(&field.Kind, &kind, fieldKind))
	if err != nil {
		return field, err
	}
	if len(others) >= MostFields {
		return field, fault.Limit.New("A board can have at most %d fields.", "每个看板最多 %d 个字段。", MostFields)
	}
	if err := tx.InsertField(&field); err != nil {
		return field, err
	}
	for _, option := range options {
		if err := tx.AddOption(&field, option, ""); err != nil {
			return field, err
		}
	}
	return field, nil
}

func fieldKind(kind string) (string, error) {
	return values.OneOf(kind, say.New("kind of field", "字段类型"), store.FieldSelect, store.FieldNumber)
}

// FieldRequest names a field: by its id, or by its board and its name.
type FieldRequest struct {
	Board string `json:"board,omitempty"`
	Field string `json:"field"`
}

// EditFieldRequest changes a field. Its kind is for good.
type EditFieldRequest struct {
	FieldRequest
	Name    *string      `json:"name"`
	OnCards *bool        `json:"onCards"`
	Place   *store.Place `json:"place"`
}

// EditField renames or reorders a field, or says whether cards show it.
func EditField(tx *Tx, request EditFieldRequest) (say.Text, error) {
	field, err := tx.findField(request.FieldRequest)
	if err != nil {
		return say.Text{}, err
	}
	all, err := tx.FieldsOf(field.BoardID)
	err = cmp.Or(
		err,
		Set(&field.Name, request.Name, all.freeName(field.ID)),
		Set(&field.OnCards, request.OnCards, asGiven),
		Set(&field.Position, request.Place, tx.KeyIn(store.FieldOrder(field.BoardID))),
	)
	if err != nil {
		return say.Text{}, err
	}
	tx.Outcome.ID = field.ID
	return say.New("Changed the field %s", "已修改字段%s", say.Quote(field.Name)), tx.SaveField(field)
}

// DeleteField removes a field with all its values. Undo brings them back.
func DeleteField(tx *Tx, request FieldRequest) (say.Text, error) {
	if err := tx.emitRemoving(); err != nil {
		return say.Text{}, err
	}
	field, err := tx.findField(request)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Deleted the field %s and its values", "已删除字段%s及其所有值", say.Quote(field.Name)), tx.DeleteField(field.ID)
}

// FieldsOf lists a board's custom fields.
func (tx *Tx) FieldsOf(boardID string) (Fields, error) {
	all, err := tx.Fields()
	return slices.DeleteFunc(all, func(f store.Field) bool { return f.BoardID != boardID }), err
}

func (tx *Tx) findField(request FieldRequest) (store.Field, error) {
	if values.IsID(request.Field) {
		all, err := tx.Fields()
		field, missing := Fields(all).Find(request.Field)
		return field, cmp.Or(err, missing)
	}
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return store.Field{}, err
	}
	own, err := tx.FieldsOf(board.ID)
	field, missing := own.Find(request.Field)
	return field, cmp.Or(err, missing)
}

// Find takes a field's id or its name.
func (fs Fields) Find(reference string) (store.Field, error) {
	var known []string
	for _, field := range fs {
		if IsNamed(reference, field.ID, field.Name) {
			return field, nil
		}
		known = append(known, say.Quote(field.Name))
	}
	switch {
	case values.IsID(reference):
		return store.Field{}, fault.NotFound.New("That field no longer exists.", "该字段已不存在。")
	case len(known) == 0:
		return store.Field{}, fault.NotFound.New("This board has no field called %s.", "此看板没有名为%s的字段。", say.Quote(reference))
	}
	return store.Field{}, fault.NotFound.New("This board has no field called %s. It has %s.", "此看板没有名为%s的字段。现有字段：%s。",
		say.Quote(reference), strings.Join(known, ", "))
}

// freeName returns a check that no field but the given one has a name.
func (fs Fields) freeName(id string) func(string) (string, error) {
	return func(name string) (string, error) {
		name, err := values.Name(name)
		if other, missing := fs.Find(name); missing == nil && other.ID != id {
			return "", fault.Conflict.New("This board already has a field called %s.", "此看板已有名为%s的字段。", say.Quote(other.Name))
		}
		return name, err
	}
}

// Fields are some custom fields, in order.
type Fields []store.Field
