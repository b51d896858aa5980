package documents

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/parser"
	"slipway/store"
)

// saveVersion is the one place where a source gets a text, be it from an import, a sync or a write to its file.
// That text is then the base of the next sync.
func saveVersion(tx *tasks.Tx, source *store.Source, text store.SourceText) error {
	source.SyncedAt = tx.Now()
	if err := tx.SaveSourceText(source.ID, text); err != nil {
		return err
	}
	return tx.SaveSource(*source)
}

// adoptText saves a text that Slipway itself wrote from the board. Its tasks then follow their items as if they had been
// imported from it, so that none of those changes later counts as an edit on either side.
func adoptText(tx *tasks.Tx, source *store.Source, base, next store.SourceText) error {
	_, before, noOld := replan(base)
	_, after, noNew := replan(next)
	if err := cmp.Or(noOld, noNew); err != nil {
		return err
	}
	oldItems, items := itemsByNumber(before.Plan, base), itemsByNumber(after.Plan, next)
	numbers := slices.DeleteFunc(slices.Sorted(maps.Keys(items)), func(number int) bool {
		old, item := oldItems[number], items[number]
		return old != nil && old.Text == item.Text && old.Path == item.Path && old.Description == item.Description && old.Cancelled == item.Cancelled
	})
	changed, err := tx.Tasks(numbers)
	if err != nil {
		return err
	}
	for _, task := range changed {
		err := tx.Change(task.Number, func(task *store.Task) error {
			followItem(task, source.ID, oldItems[task.Number], items[task.Number])
			return nil
		})
		if err != nil {
			return err
		}
	}
	return saveVersion(tx, source, next)
}

// followItem has no old item for a task that was added on the board.
func followItem(task *store.Task, sourceID string, old, item *parser.Task) {
	if old == nil {
		old, task.SourceID, task.Marker = &parser.Task{}, sourceID, cmp.Or(item.Marker, task.Marker)
	}
	if task.SourceID == sourceID {
		task.SourceText, task.SourcePath = item.Text, item.Path
	}
	if task.Description == old.Description || old.IsDescribedStruck(task.Description) {
		task.Description = item.Description
	}
	// An id that was typed into the title is now the marker.
	if item.Marker != "" && strings.TrimLeft(strings.TrimPrefix(task.Title, item.Marker), ":： ") == item.Title {
		task.Title = item.Title
	}
}

// replan reads a source's text as it was read when it was saved.
func replan(text store.SourceText) (options sourceOptions, _ *parser.Patcher, _ error) {
	outline, err := parser.Read(text.Document)
	if err := cmp.Or(err, json.Unmarshal([]byte(text.Options), &options)); err != nil {
		return options, nil, err
	}
	patcher, err := outline.Patcher(options.Options, taskLines(text))
	return options, patcher, err
}

func taskLines(text store.SourceText) []int {
	lines := make([]int, len(text.Items))
	for i, item := range text.Items {
		lines[i], _ = item.Lines()
	}
	return lines
}

// itemsByNumber has the item of each task of a source, given the plan of its text.
func itemsByNumber(plan *parser.Plan, text store.SourceText) map[int]*parser.Task {
	numbers, items := map[int]int{}, map[int]*parser.Task{}
	for _, item := range text.Items {
		line, _ := item.Lines()
		numbers[line] = item.Number()
	}
	walkPlan(plan.Tasks, nil, func(item, _ *parser.Task) {
		if number := numbers[item.Line]; number > 0 {
			items[number] = item
		}
	})
	return items
}
