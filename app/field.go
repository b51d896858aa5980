package app

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const (
	mostFields  = 50
	mostOptions = 200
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
func (s *Service) CreateField(request CreateFieldRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		board, err := w.findBoard(request.Board)
		if err != nil {
			return say.Text{}, err
		}
		field, err := w.createField(board.ID, request.Name, request.Kind, request.Options)
		w.made.ID = field.ID
		return say.New("Created the field %s", "已创建字段%s", say.Quote(field.Name)), err
	})
}

func (w *work) createField(boardID, name, kind string, options []string) (store.Field, error) {
	field := store.Field{BoardID: boardID, OnCards: true}
	others, err := w.fieldsOf(boardID)
	err = cmp.Or(err, set(&field.Name, &name, others.freeName("")), set(&field.Kind, &kind, fieldKind))
	if err != nil {
		return field, err
	}
	if len(others) >= mostFields {
		return field, fault.Limit.New("A board can have at most %d fields.", "每个看板最多 %d 个字段。", mostFields)
	}
	if err := w.InsertField(&field); err != nil {
		return field, err
	}
	for _, option := range options {
		if err := w.addOption(&field, option, ""); err != nil {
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
func (s *Service) EditField(request EditFieldRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		field, err := w.findField(request.FieldRequest)
		if err != nil {
			return say.Text{}, err
		}
		all, err := w.fieldsOf(field.BoardID)
		err = cmp.Or(
			err,
			set(&field.Name, request.Name, all.freeName(field.ID)),
			set(&field.OnCards, request.OnCards, asGiven),
			set(&field.Position, request.Place, w.keyIn(store.FieldOrder(field.BoardID))),
		)
		if err != nil {
			return say.Text{}, err
		}
		w.made.ID = field.ID
		return say.New("Changed the field %s", "已修改字段%s", say.Quote(field.Name)), w.SaveField(field)
	})
}

// DeleteField removes a field with all its values. Undo brings them back.
func (s *Service) DeleteField(request FieldRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		if err := w.emitRemoving(); err != nil {
			return say.Text{}, err
		}
		field, err := w.findField(request)
		if err != nil {
			return say.Text{}, err
		}
		return say.New("Deleted the field %s and its values", "已删除字段%s及其所有值", say.Quote(field.Name)), w.DeleteField(field.ID)
	})
}

func (w *work) fieldsOf(boardID string) (fields, error) {
	all, err := w.Fields()
	return slices.DeleteFunc(all, func(f store.Field) bool { return f.BoardID != boardID }), err
}

func (w *work) findField(request FieldRequest) (store.Field, error) {
	if values.IsID(request.Field) {
		all, err := w.Fields()
		field, missing := fields(all).find(request.Field)
		return field, cmp.Or(err, missing)
	}
	board, err := w.findBoard(request.Board)
	if err != nil {
		return store.Field{}, err
	}
	own, err := w.fieldsOf(board.ID)
	field, missing := own.find(request.Field)
	return field, cmp.Or(err, missing)
}

func (fs fields) find(reference string) (store.Field, error) {
	var known []string
	for _, field := range fs {
		if names(reference, field.ID, field.Name) {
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
func (fs fields) freeName(id string) func(string) (string, error) {
	return func(name string) (string, error) {
		name, err := values.Name(name)
		if other, missing := fs.find(name); missing == nil && other.ID != id {
			return "", fault.Conflict.New("This board already has a field called %s.", "此看板已有名为%s的字段。", say.Quote(other.Name))
		}
		return name, err
	}
}

// fields are some custom fields, in order.
type fields []store.Field
