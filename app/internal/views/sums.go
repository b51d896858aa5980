package views

import (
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
	amounts := map[string][]map[int]float64{}
	for _, field := range numeric {
		held, err := tx.AmountsIn(field.ID)
		if err != nil {
			return nil, err
		}
		first := firsts[places[field.ID]].ID
		amounts[first] = append(amounts[first], held)
	}
	return func(roots []*tree.Task) sums {
		totals, tasks := sums{}, tree.Flatten(roots)
		for id, namesakes := range amounts {
			var terms []float64
			for _, held := range namesakes {
				for _, task := range tasks {
					if amount, has := held[task.Number]; has && !task.Context {
						terms = append(terms, amount)
					}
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
