package exchange

import (
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/store"
)

// writeChanges edits the tasks that were there, once the new ones exist. It goes down the outline, so a parent is in place before its subtasks.
func (w *importWriter) writeChanges() error {
	if w.job.update == nil {
		return nil
	}
	for _, c := range w.job.update.changes {
		if c.Number == 0 || w.job.update.declined[c.source.Serial] {
			continue
		}
		if err := w.writeChange(c); err != nil {
			failure := fault.From(err)
			return failure.Code.New("Row %d: %s", "第 %d 行：%s", c.Line, failure.Message)
		}
	}
	return nil
}

func (w *importWriter) writeChange(c *change) error {
	if c.fields.Milestone != nil {
		if _, err := w.EnsureMilestone(c.target.board.ID, *c.fields.Milestone); err != nil {
			return err
		}
	}
	if err := w.writeBlockers(c); err != nil {
		return err
	}
	var move tasks.Move
	if c.parent != nil && *c.parent == nil {
		move.Parent = new(0)
	} else if c.parent != nil && !w.job.leftOut[(*c.parent).Serial] {
		move.Parent = new(w.numbers[(*c.parent).Serial])
	}
	if _, err := tasks.EditTasks(w.Tx, tasks.EditTasksRequest{Numbers: []int{c.Number}, Fields: c.fields, Move: move}); err != nil {
		return err
	}
	// Each row speaks for its own task, so nothing here closes or reopens the subtasks.
	return w.Change(c.Number, func(task *store.Task) error {
		if c.marker != nil {
			task.Marker = *c.marker
		}
		if c.to.Name != "" {
			if err := w.TakeValue(task, "list", c.to.Name); err != nil {
				return err
			}
		}
		if c.cancelled != nil {
			w.SetVerdict(task, *c.cancelled)
		}
		return nil
	})
}

// writeBlockers removes links, and leaves the new ones to writeRelations, which refuses those that close a cycle.
func (w *importWriter) writeBlockers(c *change) error {
	for _, number := range c.formerBlockers {
		if err := w.Unblock(number, c.Number); err != nil {
			return err
		}
	}
	for _, blocker := range c.blockers {
		if !w.job.leftOut[blocker.Serial] {
			w.job.relations = append(w.job.relations, imported.Relation{From: blocker, Kind: store.Blocks, To: c.source})
		}
	}
	return nil
}
