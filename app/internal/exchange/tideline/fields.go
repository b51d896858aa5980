package tideline

import (
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
	"slipway/store"
)

type field struct {
	*imported.Field
	// options has their names by id.
	options map[string]string
}

func (r *reader) readFields() {
	for _, source := range inOrder(r.source.CustomFields) {
		board := r.boardOf(source.BoardID)
		if board == nil {
			continue
		}
		f := field{&imported.Field{Name: source.Name, Kind: store.FieldNumber}, map[string]string{}}
		if source.FieldType != "number" {
			f.Kind = store.FieldSelect
			for _, option := range source.Options {
				f.options[option.ID], f.Options = option.Label, append(f.Options, option.Label)
			}
		}
		board.Fields, r.fields[onBoard{source.BoardID, source.ID}] = append(board.Fields, f.Field), f
	}
}

func (r *reader) readValues() {
	for _, source := range r.source.CardFieldValues {
		task := r.tasks[source.CardID]
		field := r.fields[onBoard{task.board, source.FieldID}]
		text := field.options[source.ValueText]
		if source.ValueNumber != nil {
			text = amount(source.ValueNumber)
		}
		if task.Task == nil || field.Field == nil || text == "" {
			r.LeaveOut("values whose card, field or option is gone", "卡片、字段或选项已不存在的值", 1)
			continue
		}
		task.Values = append(task.Values, imported.Value{Field: field.Field, Text: text})
	}
}

func amount(number *imported.Number) string { return values.FormatAmount(float64(*number)) }
