package tasks

import (
	"cmp"

	"slipway/store"
)

// Draft is a task that is yet to be stored. Typing, copying and every kind of import all make one.
type Draft struct {
	Task *store.Task
	// List is where it goes. A copy has none, and stays in the list of its original.
	List store.List
	// Placed is true if its source names that list. Its new subtasks then don't move it.
	Placed bool
	// Done takes it on from an open list to the first done one, so that reopening leads back.
	Done bool
	// Started takes it on from a to-do list to the first one for work in progress. Cancelled closes it as "won't do".
	Started, Cancelled bool
	// Assignee and Milestone are names or ids. A name that is new makes a person, or a milestone with no date.
	Assignee, Milestone string
	// AmongSiblings and InColumn are its places, by default the last.
	AmongSiblings, InColumn store.Place
	// Labels are names or ids. A name that is new makes a label.
	Labels []string
	Values []store.Value
	// Comments come with their own authors and times.
	Comments []store.Comment
	// KeepsTimes stores its own times of creation and change, in place of the present.
	KeepsTimes bool
}

// Batch creates many tasks, and remembers what they all need. No task may be moved while it is in use.
type Batch struct {
	tx *Tx
	// Labels is made when the first is needed, unless it is set.
	Labels  *Labeller
	endKeys map[store.Order][]string
	lists   map[string]Lists
	// ids has the people and milestones that were found, by board and name. For a person the board is "".
	ids map[[2]string]string
}

// NewBatch is for an action that creates many tasks.
func (tx *Tx) NewBatch() *Batch {
	return &Batch{tx: tx, endKeys: map[store.Order][]string{}, lists: map[string]Lists{}, ids: map[[2]string]string{}}
}

// Create is a batch of one.
func (tx *Tx) Create(d Draft) error { return tx.NewBatch().Create(d) }

// Create stores a draft, and gives its task a number. The caller has checked its fields and its depth.
func (b *Batch) Create(d Draft) (err error) {
	tx, task := b.tx, d.Task
	if err := b.enter(d); err != nil {
		return err
	}
	if err := b.assign(d); err != nil {
		return err
	}
	if task.Rank, err = b.key(store.SiblingOrder(task.BoardID, task.Parent), d.AmongSiblings); err != nil {
		return err
	}
	if task.Position, err = b.key(store.ColumnOrder(task.ListID), d.InColumn); err != nil {
		return err
	}
	insert := tx.InsertTask
	if d.KeepsTimes {
		insert = tx.InsertDatedTask
	}
	if err := insert(task); err != nil {
		return err
	}
	if d.List.ID != "" {
		tx.emitProgress(task, d.Placed || d.Started || task.Done())
	}
	for _, value := range d.Values {
		if err := tx.SetValue(task, value); err != nil {
			return err
		}
	}
	for _, comment := range d.Comments {
		comment.Task = task.Number
		if err := tx.InsertComment(&comment); err != nil {
			return err
		}
	}
	return b.label(d)
}

func (b *Batch) enter(d Draft) (err error) {
	if d.List.ID == "" {
		return nil
	}
	b.tx.enter(d.Task, d.List)
	if !d.Started && !d.Done && !d.Cancelled {
		return nil
	}
	if b.lists[d.List.BoardID] == nil {
		if b.lists[d.List.BoardID], err = b.tx.ListsOf(d.List.BoardID); err != nil {
			return err
		}
	}
	lists := b.lists[d.List.BoardID]
	if doing := lists.FirstDoing(); d.Started && d.List.Kind == store.KindTodo && doing.ID != "" {
		b.tx.enter(d.Task, doing)
	}
	if (d.Done || d.Cancelled) && !d.List.Done() {
		b.tx.enter(d.Task, lists.FirstDone())
	}
	d.Task.Cancelled = d.Cancelled
	return nil
}

func (b *Batch) assign(d Draft) (err error) {
	task := d.Task
	person, milestone := [2]string{"", d.Assignee}, [2]string{task.BoardID, d.Milestone}
	if b.ids[person] == "" {
		if b.ids[person], err = b.tx.EnsurePerson(d.Assignee); err != nil {
			return err
		}
	}
	if b.ids[milestone] == "" {
		if b.ids[milestone], err = b.tx.EnsureMilestone(task.BoardID, d.Milestone); err != nil {
			return err
		}
	}
	task.AssigneeID, task.MilestoneID = cmp.Or(b.ids[person], task.AssigneeID), cmp.Or(b.ids[milestone], task.MilestoneID)
	return nil
}

func (b *Batch) label(d Draft) (err error) {
	if len(d.Labels) == 0 {
		return nil
	}
	if b.Labels == nil {
		if b.Labels, err = b.tx.Labeller(); err != nil {
			return err
		}
	}
	return b.Labels.Replace(d.Task, nil, d.Labels)
}

// key returns the order key for a place. Keys at the end of a group are fetched several at a time.
func (b *Batch) key(order store.Order, place store.Place) (_ string, err error) {
	const atATime = 32
	if place != (store.Place{}) {
		delete(b.endKeys, order)
		return b.tx.Key(order, place)
	}
	keys := b.endKeys[order]
	if len(keys) == 0 {
		if keys, err = b.tx.Keys(order, place, atATime); err != nil {
			return "", err
		}
	}
	b.endKeys[order] = keys[1:]
	return keys[0], nil
}
