package app

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// TableRequest says how to order a board's table.
type TableRequest struct {
	Board string `json:"board"`
	// Sort is a column: number, title, list, priority, start, due, estimate, labels or progress. "" is the user's own order.
	Sort       string `json:"sort,omitempty"`
	Descending bool   `json:"descending,omitempty"`
}

// RowGroup is the trees under one heading of a table or a Gantt chart.
type RowGroup struct {
	// Key is a list's id in a table.
	Key  string `json:"key"`
	Rows []Row  `json:"rows"`
}

// Row is a task's place in a tree. In a Gantt chart it also has the days that its bar covers.
type Row struct {
	Number   int    `json:"number"`
	Level    int    `json:"level,omitempty"`
	First    string `json:"first,omitempty"`
	Last     string `json:"last,omitempty"`
	Critical bool   `json:"critical,omitempty"`
}

// GetTable returns every task in view, grouped by the list of its top-level task. A sort orders siblings.
func (s *Service) GetTable(request TableRequest) ([]RowGroup, error) {
	return read(s, func(w *work) (groups []RowGroup, err error) {
		board, roots, err := w.boardTree(request.Board)
		if err != nil {
			return nil, err
		}
		lists, err := w.listsOf(board.ID)
		if err != nil {
			return nil, err
		}
		compare, err := w.comparison(request, roots, lists)
		if err != nil {
			return nil, err
		}
		for _, list := range lists {
			own := inList(roots, list)
			tree.Sort(own, compare)
			group := RowGroup{Key: list.ID, Rows: []Row{}}
			for _, task := range tree.Flatten(own) {
				group.Rows = append(group.Rows, Row{Number: task.Number, Level: task.Level})
			}
			groups = append(groups, group)
		}
		return groups, nil
	})
}

func (w *work) comparison(request TableRequest, roots []*tree.Task, lists lists) (func(a, b *tree.Task) int, error) {
	descending := request.Descending
	switch request.Sort {
	case "":
		return func(_, _ *tree.Task) int { return 0 }, nil
	case "number":
		return by(descending, func(t *tree.Task) int { return t.Number }), nil
	case "title":
		return by(descending, func(t *tree.Task) string { return strings.ToLower(t.Title) }), nil
	case "list":
		return by(descending, func(t *tree.Task) int {
			return 1 + slices.IndexFunc(lists, func(l store.List) bool { return l.ID == t.ListID })
		}), nil
	case "priority":
		return by(descending, func(t *tree.Task) int { return 1 + slices.Index(values.Priorities, t.Priority) }), nil
	case "start":
		return by(descending, func(t *tree.Task) string { return shownDate(t, t.Start, t.First) }), nil
	case "due":
		return by(descending, func(t *tree.Task) string { return shownDate(t, t.Due, t.Last) }), nil
	case "estimate":
		return by(descending, func(t *tree.Task) int { return t.Estimate }), nil
	case "progress":
		return by(descending, func(t *tree.Task) float64 {
			return float64(min(t.Leaves, 1)) * (1 + float64(t.DoneLeaves)/float64(max(t.Leaves, 1)))
		}), nil
	case "labels":
		first, inOrder, err := w.firstLabels(tree.Flatten(roots))
		return by(descending, func(t *tree.Task) int { return 1 + slices.Index(inOrder, first[t.Number]) }), err
	}
	return nil, fault.Invalid.New("The table has no column called %s.", "表格中没有名为%s的列。", say.Quote(request.Sort))
}

func shownDate(task *tree.Task, own, derived string) string {
	if task.Dated() {
		return own
	}
	return derived
}

// by compares a value of two tasks. Those that have none come last in either direction.
func by[T cmp.Ordered](descending bool, value func(*tree.Task) T) func(a, b *tree.Task) int {
	return func(a, b *tree.Task) int {
		var none T
		x, y := value(a), value(b)
		if descending || x == none || y == none {
			return cmp.Compare(y, x)
		}
		return cmp.Compare(x, y)
	}
}
