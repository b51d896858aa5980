package exchange

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/store"
)

// comparison sets the rows of one board against its tasks.
type comparison struct {
	*importJob
	target *target
	// tasks has the board's, by number, and rows those of the file that match one.
	tasks map[int]*listing.Task
	rows  map[int]*imported.Task
	// waitsFor has the file's prerequisites of each row.
	waitsFor map[*imported.Task][]*imported.Task
}

// compare works out what an update changes.
func (job *importJob) compare(tx *tasks.Tx) error {
	if job.update == nil {
		return nil
	}
	waitsFor := map[*imported.Task][]*imported.Task{}
	for _, r := range job.file.Relations {
		if r.Kind == store.Blocks && !slices.Contains(waitsFor[r.To], r.From) {
			waitsFor[r.To] = append(waitsFor[r.To], r.From)
		}
	}
	for _, t := range job.targets {
		c := comparison{importJob: job, target: t, rows: map[int]*imported.Task{}, waitsFor: waitsFor}
		imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
			if !job.isNew(task) {
				c.rows[job.matches[task.Serial].Number] = task
			}
		})
		if err := c.readTasks(tx); err != nil {
			return err
		}
		first := len(job.update.changes)
		c.compareAll(t.source.Tasks, nil, inherited{})
		if err := c.keepFollowers(tx, job.update.changes[first:]); err != nil {
			return err
		}
	}
	return nil
}

func (c *comparison) readTasks(tx *tasks.Tx) error {
	nodes, err := tx.NodesDownTo(slices.Collect(maps.Keys(c.rows)))
	if err != nil || len(nodes) == 0 {
		return err
	}
	if c.tasks, err = listed(tx, tree.Flatten(tree.Build(nodes))); err != nil {
		return err
	}
	fields, err := tx.FieldsOf(c.target.board.ID)
	if err != nil {
		return err
	}
	_, err = listValues(tx, c.tasks, fields)
	return cmp.Or(err, listRelations(tx, c.tasks, []string{c.target.board.ID}))
}

func (c *comparison) compareAll(rows []*imported.Task, parent *imported.Task, above inherited) {
	for _, row := range rows {
		task := c.tasks[c.matches[row.Serial].Number]
		has := inherited{assignee: cmp.Or(row.Assignee, above.assignee), milestone: cmp.Or(row.Milestone, above.milestone)}
		if task != nil && !c.isMoved(row, task, parent) {
			has.follow(row.Inherited, above)
			has.inPlace = parent == nil || above.inPlace
		}
		next := &change{source: row, target: c.target, SyncChange: documents.SyncChange{
			Key: strconv.Itoa(row.Serial), Line: row.Row, Marker: row.Marker, Title: row.Title, Fields: []documents.Difference{},
		}}
		if parent != nil && !isUntitled(parent) {
			next.Under = parent.Title
		}
		switch {
		case c.update.trashed[row.Serial] || task == nil && (isUntitled(row) || parent != nil && c.update.trashed[parent.Serial]):
		case task == nil:
			c.update.changes = append(c.update.changes, next)
		default:
			next.Number, next.Marker, next.Title = task.Number, task.Marker, task.Title
			c.compareTask(next, task, parent, has)
			if len(next.Fields) > 0 || next.fields.Assignee != nil || next.fields.Milestone != nil {
				c.update.changes = append(c.update.changes, next)
			}
		}
		c.compareAll(row.Children, row, has)
	}
}

func (c *comparison) compareTask(next *change, task *listing.Task, parent *imported.Task, has inherited) {
	c.compareTexts(next, task)
	next.compareDates(task)
	c.compareState(next, task)
	c.compareParent(next, task, parent)
	c.compareInherited(next, task, has)
	next.compareLabels(task)
	c.compareValues(next, task)
	c.compareBlockers(next, task)
}

// isMoved goes by the nearest task above that has a row, as a filtered export leaves out those between.
func (c *comparison) isMoved(row *imported.Task, task *listing.Task, parent *imported.Task) bool {
	above := task.Parent
	for above != 0 && c.rows[above] == nil {
		above = c.tasks[above].Parent
	}
	return row.Gives(imported.GivenParent) && c.rows[above] != parent && (parent == nil || !c.isGone(parent))
}

func (c *comparison) compareParent(next *change, task *listing.Task, parent *imported.Task) {
	if !c.isMoved(next.source, task, parent) {
		return
	}
	var before, after string
	if task.Parent != 0 {
		before = c.tasks[task.Parent].Title
	}
	if parent != nil {
		after = c.titleOf(parent)
	}
	next.parent = &parent
	next.note("parent", before, after)
}

// isGone is true of a row that gets no live task, whatever the user declines.
func (c *comparison) isGone(row *imported.Task) bool {
	return c.update.trashed[row.Serial] || c.isNew(row) && isUntitled(row)
}

func (c *comparison) titleOf(row *imported.Task) string {
	if isUntitled(row) {
		return c.tasks[c.matches[row.Serial].Number].Title
	}
	return row.Title
}

// compareBlockers leaves alone a link to a task that has no row here.
func (c *comparison) compareBlockers(next *change, task *listing.Task) {
	var dropped, gained []string
	for _, blocker := range c.waitsFor[next.source] {
		number := c.matches[blocker.Serial].Number
		if !c.isGone(blocker) && (number == 0 || c.rows[number] != nil) && !slices.Contains(task.BlockedBy, number) {
			next.blockers, gained = append(next.blockers, blocker), append(gained, c.titleOf(blocker))
		}
	}
	for _, number := range task.BlockedBy {
		if row := c.rows[number]; next.source.Gives(imported.GivenAfter) && row != nil && !slices.Contains(c.waitsFor[next.source], row) {
			next.formerBlockers, dropped = append(next.formerBlockers, number), append(dropped, c.tasks[number].Title)
		}
	}
	if len(dropped)+len(gained) > 0 {
		next.note("after", inWords(dropped), inWords(gained))
	}
}
