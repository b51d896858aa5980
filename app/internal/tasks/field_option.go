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

// OptionRequest names an option of a select field, by its id or its name.
type OptionRequest struct {
	FieldRequest
	Option string `json:"option"`
}

// CreateOption adds an option with that name after a field's others.
func CreateOption(tx *Tx, request OptionRequest) (say.Text, error) {
	field, err := tx.findField(request.FieldRequest)
	if err != nil {
		return say.Text{}, err
	}
	tx.Outcome.ID = field.ID
	return say.New("Added %s to %s", "已为%[2]s添加选项%[1]s", say.Quote(request.Option), say.Quote(field.Name)), tx.AddOption(&field, request.Option, "")
}

// AddOption takes the next colour unless it is given one.
func (tx *Tx) AddOption(field *store.Field, name, color string) (err error) {
	switch {
	case field.Kind != store.FieldSelect:
		return fault.Invalid.New("%s is a number field, and has no options.", "%s是数字字段，没有选项。", say.Quote(field.Name))
	case len(field.Options) >= MostOptions:
		return fault.Limit.New("A field can have at most %d options.", "每个字段最多 %d 个选项。", MostOptions)
	}
	option := store.Option{FieldID: field.ID, Color: cmp.Or(color, values.Colors[len(field.Options)%len(values.Colors)])}
	if option.Name, err = freeOptionName(*field, "")(name); err != nil {
		return err
	}
	err = tx.InsertOption(&option)
	field.Options = append(field.Options, option)
	return err
}

// EditOptionRequest changes an option. The tasks that have it keep it.
type EditOptionRequest struct {
	OptionRequest
	Name  *string      `json:"name"`
	Color *string      `json:"color"`
	Place *store.Place `json:"place"`
}

// EditOption renames, colours or reorders an option.
func EditOption(tx *Tx, request EditOptionRequest) (say.Text, error) {
	field, option, err := tx.optionToChange(request.OptionRequest)
	if err != nil {
		return say.Text{}, err
	}
	err = cmp.Or(
		Set(&option.Name, request.Name, freeOptionName(field, option.ID)),
		Set(&option.Color, request.Color, values.Color),
		Set(&option.Position, request.Place, tx.KeyIn(store.OptionOrder(field.ID))),
	)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Changed the option %s", "已修改选项%s", say.Quote(option.Name)), tx.SaveOption(option)
}

// DeleteOption removes an option from its field and from every task. Undo brings it back.
func DeleteOption(tx *Tx, request OptionRequest) (say.Text, error) {
	_, option, err := tx.optionToChange(request)
	if err != nil {
		return say.Text{}, err
	}
	if err := tx.emitRemoving(); err != nil {
		return say.Text{}, err
	}
	return say.New("Deleted the option %s", "已删除选项%s", say.Quote(option.Name)), tx.DeleteOption(option.ID)
}

func (tx *Tx) optionToChange(request OptionRequest) (field store.Field, option store.Option, err error) {
	if field, err = tx.findField(request.FieldRequest); err != nil {
		return field, option, err
	}
	tx.Outcome.ID = field.ID
	option, err = FindOption(field, request.Option)
	return field, option, err
}

// FindOption finds one by its id or its name.
func FindOption(field store.Field, reference string) (store.Option, error) {
	if i := slices.IndexFunc(field.Options, func(o store.Option) bool { return IsNamed(reference, o.ID, o.Name) }); i >= 0 {
		return field.Options[i], nil
	}
	if values.IsID(reference) || len(field.Options) == 0 {
		return store.Option{}, fault.Invalid.New("%s has no such option.", "%s没有这个选项。", say.Quote(field.Name))
	}
	var known []string
	for _, option := range field.Options {
		known = append(known, say.Quote(option.Name))
	}
	return store.Option{}, fault.Invalid.New("%s has no option called %s. It has %s.", "%s没有名为%s的选项。现有选项：%s。",
		say.Quote(field.Name), say.Quote(reference), strings.Join(known, ", "))
}

// freeOptionName returns a check that no option but the given one has a name.
func freeOptionName(field store.Field, id string) func(string) (string, error) {
	return func(name string) (string, error) {
		name, err := values.Name(name)
		if other, missing := FindOption(field, name); missing == nil && other.ID != id {
			return "", fault.Conflict.New("%s already has an option called %s.", "%s已有名为%s的选项。", say.Quote(field.Name), say.Quote(other.Name))
		}
		return name, err
	}
}
