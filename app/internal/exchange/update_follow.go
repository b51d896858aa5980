package exchange

import (
	"slices"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/internal/say"
	"slipway/store"
)

// keepFollowers drops each move that would only take a parent back to where it was before it followed the table's subtasks.
func (c *comparison) keepFollowers(tx *tasks.Tx, changes []*change) error {
	if !c.target.board.ParentsFollow {
		return nil
	}
	hasRowsBelow := map[int]bool{}
	for number, row := range c.rows {
		if row.Gives(imported.GivenList) || row.Gives(imported.GivenDone) {
			for _, above := range c.ancestors(number) {
				hasRowsBelow[above] = true
			}
		}
	}
	for _, next := range changes {
		if next.parent != nil { // What those above it followed is no longer there.
			for _, above := range c.ancestors(next.Number) {
				delete(hasRowsBelow, above)
			}
		}
	}
	moves := slices.DeleteFunc(slices.Clone(changes), func(next *change) bool { return next.direction() == 0 })
	slices.SortStableFunc(moves, func(a, b *change) int { return len(c.ancestors(b.Number)) - len(c.ancestors(a.Number)) })
	// A parent does go back together with a subtask.
	type way struct{ parent, direction int }
	goesAlong := map[way]bool{}
	for _, next := range moves {
		if hasRowsBelow[next.Number] && !goesAlong[way{next.Number, next.direction()}] && !c.isStateEdited(next) {
			stays, err := tx.HasFollowedFrom(*c.tasks[next.Number].Task, next.to, next.from)
			if err != nil {
				return err
			} else if stays {
				c.dropMove(next)
				continue
			}
		}
		for _, above := range c.ancestors(next.Number) {
			goesAlong[way{above, next.direction()}] = true
		}
	}
	return nil
}

func (c *comparison) ancestors(number int) (above []int) {
	for task := c.tasks[number]; task != nil && task.Parent != 0; task = c.tasks[task.Parent] {
		above = append(above, task.Parent)
	}
	return above
}

// direction is 1 for a move towards done, -1 for one away from it, and 0 for any other.
func (c *change) direction() int { return tasks.CompareKinds(c.to, c.from) }

// isStateEdited is true of a row that closes its task with no time of completion, or whose exported list and tick no longer agree.
func (c *comparison) isStateEdited(next *change) bool {
	row := next.source
	if next.to.Done() && row.Completed.IsZero() {
		return true
	}
	return c.update.byNumber && row.Gives(imported.GivenList) && row.Gives(imported.GivenTick) && c.target.named(row).Done() != row.Done
}

func (c *comparison) dropMove(next *change) {
	next.Fields = slices.DeleteFunc(next.Fields, func(d documents.Difference) bool { return d.Field == "list" || d.Field == "status" })
	c.report.WarnOf(next.source, say.New("#%d follows its subtasks, so this row doesn't move it back to %s.",
		"#%d 跟随其子任务，因此该行不会把它移回%s。", next.Number, say.Quote(next.to.Name)))
	next.from, next.to, next.cancelled = store.List{}, store.List{}, nil
}
