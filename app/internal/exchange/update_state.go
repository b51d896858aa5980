package exchange

import (
	"cmp"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/listing"
	"slipway/store"
)

// compareState settles a task's list and whether it is done, which a table says apart and a board as one.
func (c *comparison) compareState(next *change, task *listing.Task) {
	row, lists := next.source, c.target.lists
	present, _ := lists.First(func(l store.List) bool { return l.ID == task.ListID })
	var named store.List
	if row.Gives(imported.GivenList) {
		named = cmp.Or(c.target.named(row), store.List{Name: row.List.Name, Kind: row.List.Kind})
	}
	done, cancelled := c.stateOf(row, task, named)
	wanted := present
	switch previous, _ := lists.First(func(l store.List) bool { return l.ID == task.PreviousListID && !l.Done() }); {
	case named.Name != "" && named.Done() == done:
		wanted = named
	case done && !present.Done():
		wanted = lists.FirstDone()
	case !done && present.Done():
		wanted = cmp.Or(previous, lists.FirstOpen())
	}
	if wanted.Name != present.Name {
		next.from, next.to = present, wanted
		next.note("list", present.Name, wanted.Name)
	}
	if cancelled != task.Cancelled {
		next.cancelled = &cancelled
		next.note("status", statusOf(task.Done(), task.Cancelled), statusOf(done, cancelled))
	}
}

func (c *comparison) stateOf(row *imported.Task, task *listing.Task, named store.List) (done, cancelled bool) {
	switch {
	// Slipway's own export says it twice, and the user changes one. Where the tick is as it was, the list decides.
	case named.Name != "" && c.update.byNumber && row.Gives(imported.GivenOldTick):
		return named.Done(), named.Done() && row.Cancelled
	case row.Cancelled:
		return true, true
	case row.Gives(imported.GivenTick):
		return row.Done, row.Cancelled
	case row.Gives(imported.GivenDone):
		return row.Done || named.Done(), false
	case named.Name != "":
		return named.Done(), false
	}
	return task.Done(), task.Cancelled
}

func statusOf(done, cancelled bool) string {
	switch {
	case cancelled:
		return "cancelled"
	case done:
		return "done"
	}
	return "open"
}
