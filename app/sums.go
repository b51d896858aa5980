package app

import (
	"slipway/app/internal/tree"
	"slipway/store"
)

// sums has a group's total in each number field that has a value there, by the field's id.
type sums = map[string]float64

// adder returns a way to add up the matching tasks in some trees, at every level.
func (w *work) adder(s scope) (func([]*tree.Task) sums, error) {
	amounts := map[string]map[int]store.Value{}
	for _, field := range s.Fields {
		if field.Kind != store.FieldNumber {
			continue
		}
		var err error
		if amounts[field.ID], err = w.ValuesIn(field.ID); err != nil {
			return nil, err
		}
	}
	return func(roots []*tree.Task) sums {
		totals, tasks := sums{}, tree.Flatten(roots)
		for id, held := range amounts {
			for _, task := range tasks {
				if value, has := held[task.Number]; has && !task.Context {
					totals[id] += value.Amount
				}
			}
		}
		return totals
	}, nil
}
