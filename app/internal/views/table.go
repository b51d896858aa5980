package views

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
)

// Table is the tasks in groups, by the list of their top-level task.
type Table struct {
	Groups []RowGroup `json:"groups"`
	Match  Match      `json:"match"`
}

// RowGroup is the rows under one heading of a table, a Gantt chart or the agenda.
type RowGroup struct {
	// Key is a list's id in a table.
	Key  string `json:"key"`
	Rows []Row  `json:"rows"`
	Sums sums   `json:"sums,omitempty"`
	// Work is the total of the rows' estimates, in minutes.
	Work int `json:"work,omitempty"`
}

// Row is a task's place in a tree. In a Gantt chart it also has the days that its bar covers.
type Row struct {
	Number   int    `json:"number"`
	Level    int    `json:"level,omitempty"`
	First    string `json:"first,omitempty"`
	Last     string `json:"last,omitempty"`
	Critical bool   `json:"critical,omitempty"`
	// CriticalBeneath is true if one of its subtasks, at any level, is on the critical path.
	CriticalBeneath bool      `json:"criticalBeneath,omitempty"`
	Baseline        *Baseline `json:"baseline,omitempty"`
}

// GetTable returns the table, with each group in outline order. A sort orders siblings.
func GetTable(tx *tasks.Tx, query Query) (table Table, err error) {
	found, err := Select(tx, query)
	if err != nil {
		return table, err
	}
	sum, err := adder(tx, found.scope)
	if err != nil {
		return table, err
	}
	lists, inLists := found.byColumn(found.Roots)
	table = Table{Groups: make([]RowGroup, len(lists)), Match: found.match()}
	outline := make(map[*tree.Task]int, len(found.Roots))
	for i, root := range found.Roots {
		outline[root] = i
	}
	for i, own := range inLists {
		slices.SortFunc(own, func(a, b *tree.Task) int { return outline[a] - outline[b] })
		tree.Sort(own, found.Compare)
		group := RowGroup{Key: lists[i].ID, Rows: []Row{}, Sums: sum(own), Work: workOf(own)}
		for _, task := range tree.Flatten(own) {
			group.Rows = append(group.Rows, Row{Number: task.Number, Level: task.Level})
		}
		table.Groups[i] = group
	}
	return table, nil
}
