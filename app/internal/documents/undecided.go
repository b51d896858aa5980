package documents

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/internal/say"
	"slipway/store"
)

// undecidedAfter says which of a sync's conflicts, removals and outdated tasks are left for the user, or is nil.
// It counts subtasks apart, as a board may show none of them.
func undecidedAfter(tx *tasks.Tx, result SyncResult) (*say.Text, error) {
	var numbers []int
	for _, change := range slices.Concat(result.Conflicts, result.Removed, result.Changed) {
		numbers = append(numbers, change.Number)
	}
	cards, err := tx.Cards(numbers)
	var parts []say.Text
	for _, mark := range []struct {
		en, zh string
		isOn   func(store.Card) bool
	}{
		{"%s with a conflict", "%s有冲突", func(c store.Card) bool { return c.Conflicted }},
		{"%s no longer in the document", "%s已从文档中移除", func(c store.Card) bool { return c.Removed }},
		{"%s changed after being finished", "%s在完成后有变更", func(c store.Card) bool { return c.Outdated }},
	} {
		var tasks, subtasks int
		for _, card := range cards {
			switch {
			case card.Trashed || !mark.isOn(card):
			case card.Parent == 0:
				tasks++
			default:
				subtasks++
			}
		}
		if tasks > 0 {
			parts = append(parts, say.New(mark.en, mark.zh, say.Count(tasks, "task", "tasks", "个任务")))
		}
		if subtasks > 0 {
			parts = append(parts, say.New(mark.en, mark.zh, say.Count(subtasks, "subtask", "subtasks", "个子任务")))
		}
	}
	if len(parts) == 0 {
		return nil, err
	}
	return new(say.New("Left to decide: %s", "待决定：%s", say.List(parts))), err
}
