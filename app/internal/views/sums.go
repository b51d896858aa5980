package views

import (
	"maps"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/store"
)

// sums has a group's total in each number field that has a value there, by the field's id.
// Across boards, the first field of a name stands for all.
type sums = map[string]float64

// adder returns a way to add up the matching tasks in some trees, at every level.
func adder(tx *tasks.Tx, s scope) (func([]*tree.Task) sums, error) {
	numeric := slices.DeleteFunc(slices.Clone(s.Fields), func(f store.Field) bool { return f.Kind != store.FieldNumber })
	firsts, places := merge(numeric, func(f store.Field) (string, string) { return f.ID, f.Name })
	amounts := map[string]map[int]store.Value{}
	for _, first := range firsts {
		amounts[first.ID] = map[int]store.Value{}
	}
	for _, field := range numeric {
		held, err := tx.ValuesIn(field.ID)
		if err != nil {
			return nil, err
		}
		maps.Copy(amounts[firsts[places[field.ID]].ID], held)
	}
	return func(roots []*tree.Task) sums {
		totals, tasks := sums{}, tree.Flatten(roots)
		for id, held := range amounts {
			var terms []float64
			for _, task := range tasks {
				if value, has := held[task.Number]; has && !task.Context {
					terms = append(terms, value.Amount)
				}
			}
			if len(terms) > 0 {
				totals[id] = values.Sum(terms)
			}
		}
		return totals
	}, nil
}

// workOf adds up the estimates of the matching tasks in some trees. What a parent's subtasks account for is counted once.
func workOf(roots []*tree.Task) (minutes int) {
	for _, task := range roots {
		if minutes += workOf(task.Children); !task.Context {
			minutes += task.OwnWork
		}
	}
	return minutes
}
