package views

import (
	"cmp"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
)

// Table is the tasks in groups.
type Table struct {
	Groups []RowGroup `json:"groups"`
	Match  Match      `json:"match"`
	// Filled has the sort key of each optional column in which some task of its boards has a value.
	Filled []string `json:"filled"`
}

// RowGroup is the rows under one heading of a table, a Gantt chart or the agenda.
type RowGroup struct {
	// Key, in a table, is a list's id or the value of a Lane.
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

// TableRequest says how to group a table.
type TableRequest struct {
	Query Query `json:"query"`
	// Group is "list" (the default), "priority", "assignee", "milestone", "label", or "field:" and a select field.
	Group string `json:"group,omitempty"`
}

// GetTable returns the table, with each group in outline order. A sort orders siblings.
func GetTable(tx *tasks.Tx, request TableRequest) (table Table, err error) {
	found, err := Select(tx, request.Query)
	if err != nil {
		return table, err
	}
	sum, noSums := adder(tx, found.scope)
	keys, trees, noGroups := groupsOf(tx, found, request.Group)
	if err := cmp.Or(noSums, noGroups); err != nil {
		return table, err
	}
	table = Table{Groups: make([]RowGroup, len(keys)), Match: found.match()}
	for i, own := range trees {
		own = tree.Sorted(own, found.Compare)
		table.Groups[i] = RowGroup{Key: keys[i], Rows: appendRows([]Row{}, own, 0), Sums: sum(own), Work: workOf(own)}
	}
	table.Filled, err = filledColumns(tx, found)
	return table, err
}

func appendRows(rows []Row, siblings []*tree.Task, level int) []Row {
	for _, task := range siblings {
		rows = appendRows(append(rows, Row{Number: task.Number, Level: level}), task.Children, level+1)
	}
	return rows
}

// filledColumns looks past the filter, so that the columns keep still while it is typed.
func filledColumns(tx *tasks.Tx, found *Selection) ([]string, error) {
	labelled, fieldIDs, err := tx.InUse(found.BoardIDs)
	filled := []string{}
	for _, id := range fieldIDs {
		filled = append(filled, fieldPrefix+id)
	}
	for column, has := range map[string]func(*tree.Task) bool{
		"assignee":  func(t *tree.Task) bool { return t.AssigneeID != "" },
		"milestone": func(t *tree.Task) bool { return t.MilestoneID != "" },
		"priority":  func(t *tree.Task) bool { return t.Priority != "" },
		"start":     func(t *tree.Task) bool { return t.Start != "" || !t.Dated() && t.First != "" },
		"due":       func(t *tree.Task) bool { return t.Due != "" || !t.Dated() && t.Last != "" },
		"estimate":  func(t *tree.Task) bool { return t.Estimate > 0 },
		"progress":  func(t *tree.Task) bool { return t.Branch },
		"labels":    func(*tree.Task) bool { return labelled },
	} {
		if slices.ContainsFunc(found.all, has) {
			filled = append(filled, column)
		}
	}
	slices.Sort(filled)
	return filled, err
}
