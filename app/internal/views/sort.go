package views

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/fault"
	"slipway/internal/han"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

var sortKeys = []string{"due", "start", "priority", "title", "created", "updated", "number", "list", "board", "estimate", "labels", "progress", "assignee", "milestone"}

// In a tree, a task also answers for what is beneath it: their span of dates, and their latest update.
const (
	asTrees = true
	asList  = false
)

type comparison = func(a, b *tree.Task) int

func unsorted(_, _ *tree.Task) int { return 0 }

func comparisonOf(tx *tasks.Tx, s *scope, query Query, roots []*tree.Task, inTrees bool) (comparison, error) {
	descending := query.Descending
	switch query.Sort {
	case "":
		return unsorted, nil
	case "number":
		return by(descending, func(t *tree.Task) int { return t.Number }), nil
	case "title", "created", "updated":
		texts, err := tx.SortTexts(query.Sort, tree.Numbers(tree.Flatten(roots)))
		if query.Sort == "title" {
			for number, title := range texts {
				texts[number] = byAmount(byChineseAmount(title))
			}
		}
		if query.Sort == "updated" && inTrees {
			for _, task := range slices.Backward(tree.Flatten(roots)) {
				texts[task.Parent] = max(texts[task.Parent], texts[task.Number])
			}
		}
		// An import makes many tasks in one instant.
		byText, byNumber := by(descending, func(t *tree.Task) string { return texts[t.Number] }), unsorted
		if query.Sort == "created" {
			byNumber = by(descending, func(t *tree.Task) int { return t.Number })
		}
		return func(a, b *tree.Task) int { return cmp.Or(byText(a, b), byNumber(a, b)) }, err
	case "list":
		_, places := s.columns()
		return by(descending, func(t *tree.Task) int { return 1 + places[t.ListID] }), nil
	case "board":
		places := s.BoardPlaces()
		return by(descending, func(t *tree.Task) int { return places[t.ListID] }), nil
	case "priority":
		return by(descending, func(t *tree.Task) int { return 1 + slices.Index(vocab.Priorities, t.Priority) }), nil
	case "start":
		return by(descending, func(t *tree.Task) string { return shownDate(t, t.Start, t.First, inTrees) }), nil
	case "due":
		return by(descending, func(t *tree.Task) string { return shownDate(t, t.Due, t.Last, inTrees) }), nil
	case "estimate":
		return by(descending, func(t *tree.Task) int {
			if inTrees {
				return t.Work
			}
			return t.Estimate
		}), nil
	case "progress":
		return by(descending, func(t *tree.Task) float64 {
			return float64(min(t.Leaves, 1)) * (1 + float64(t.DoneLeaves)/float64(max(t.Leaves, 1)))
		}), nil
	case "assignee":
		return by(descending, func(t *tree.Task) int {
			return 1 + slices.IndexFunc(s.People, func(p store.Person) bool { return p.ID == t.AssigneeID })
		}), nil
	case "milestone":
		_, places := s.milestones()
		return by(descending, func(t *tree.Task) int { return min(len(t.MilestoneID), 1) + places[t.MilestoneID] }), nil
	case "labels":
		first, inOrder, err := firstLabels(tx, tree.Flatten(roots))
		return by(descending, func(t *tree.Task) int { return 1 + slices.Index(inOrder, first[t.Number]) }), err
	}
	if reference, ok := strings.CutPrefix(query.Sort, fieldPrefix); ok {
		return byField(tx, s, reference, descending)
	}
	return nil, fault.Invalid.New("Tasks can't be sorted by %s. Use one of: %s, field:NAME.", "无法按%s排序。可选值：%s、field:名称。",
		say.Quote(query.Sort), strings.Join(sortKeys, ", "))
}

// byAmount starts each run of digits with its length, so that "Step 2" sorts before "Step 10".
func byAmount(title string) string {
	const digits = "0123456789"
	var key strings.Builder
	for start := strings.IndexAny(title, digits); start >= 0; start = strings.IndexAny(title, digits) {
		rest := strings.TrimLeft(title[start:], digits)
		amount := strings.TrimLeft(title[start:len(title)-len(rest)], "0")
		key.WriteString(title[:start] + "0" + string(rune(len(amount))) + amount)
		title = rest
	}
	return key.String() + title
}

// byChineseAmount writes 二十 as 一20, which keeps a title among the Chinese ones. After 第 it writes just 20, as 第20步 is the same step.
func byChineseAmount(title string) string {
	var key strings.Builder
	copied := 0
	for i, r := range title {
		if r < '一' || i < copied {
			continue
		}
		if amount, rest := han.CutNumber(title[i:]); amount > 0 {
			if key.WriteString(title[copied:i]); !strings.HasSuffix(title[:i], "第") {
				key.WriteRune('一')
			}
			key.WriteString(strconv.Itoa(amount))
			copied = len(title) - len(rest)
		}
	}
	return key.String() + title[copied:]
}

// byField orders options as the field does.
func byField(tx *tasks.Tx, s *scope, reference string, descending bool) (comparison, error) {
	fields, err := s.fieldsCalled(reference)
	if err != nil || len(fields) == 0 {
		return unsorted, err
	}
	held, err := tx.ValuesIn(idsOf(fields)...)
	_, places := optionsOf(fields)
	amount := func(value store.Value) float64 { return value.Amount + float64(places[value.OptionID]) }
	return func(a, b *tree.Task) int {
		x, hasX := held[a.Number]
		y, hasY := held[b.Number]
		switch {
		case hasX && hasY && descending:
			return cmp.Compare(amount(y), amount(x))
		case hasX && hasY:
			return cmp.Compare(amount(x), amount(y))
		}
		return cmp.Compare(y.Task, x.Task) // One that has none is task 0 here, and comes last.
	}, err
}

func shownDate(task *tree.Task, own, derived string, inTrees bool) string {
	if task.Dated() || !inTrees {
		return own
	}
	return derived
}

// by compares a value of two tasks. Those that have none come last in either direction.
func by[T cmp.Ordered](descending bool, value func(*tree.Task) T) comparison {
	return func(a, b *tree.Task) int {
		var none T
		x, y := value(a), value(b)
		if descending || x == none || y == none {
			return cmp.Compare(y, x)
		}
		return cmp.Compare(x, y)
	}
}
