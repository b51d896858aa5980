package app

import "slipway/store"

// draft is a task that is yet to be stored. Typing, copying and every kind of import all make one.
type draft struct {
	Task *store.Task
	// List is where it goes. A copy has none, and stays in its original's.
	List store.List
	// Done takes it on from an open list to the first done one, so that reopening leads back.
	Done bool
	// AmongSiblings and InColumn are its places, by default the last.
	AmongSiblings, InColumn store.Place
	// Labels are names or ids. A name that is new makes a label.
	Labels []string
	Values []store.Value
	// KeepsTimes stores its own times of creation and change, in place of the present.
	KeepsTimes bool
}

// batch creates many tasks, and remembers what they all need. No task may be moved while it is in use.
type batch struct {
	work *work
	// Labels is made when the first is needed, unless it is set.
	Labels *labeller
	spare  map[store.Order][]string
	done   map[string]store.List
}

// newBatch is for an action that creates many tasks.
func (w *work) newBatch() *batch {
	return &batch{work: w, spare: map[store.Order][]string{}, done: map[string]store.List{}}
}

// create is a batch of one.
func (w *work) create(d draft) error { return w.newBatch().create(d) }

// create stores a draft, and gives its task a number.
func (b *batch) create(d draft) (err error) {
	w, task := b.work, d.Task
	if err := b.enter(d); err != nil {
		return err
	}
	if task.Rank, err = b.key(store.SiblingOrder(task.BoardID, task.Parent), d.AmongSiblings); err != nil {
		return err
	}
	if task.Position, err = b.key(store.ColumnOrder(task.ListID), d.InColumn); err != nil {
		return err
	}
	insert := w.InsertTask
	if d.KeepsTimes {
		insert = w.InsertDatedTask
	}
	if err := insert(task); err != nil {
		return err
	}
	for _, value := range d.Values {
		if err := w.SetValue(task, value); err != nil {
			return err
		}
	}
	return b.label(d)
}

func (b *batch) enter(d draft) error {
	if d.List.ID == "" {
		return nil
	}
	if b.work.enter(d.Task, d.List); !d.Done || d.List.Done() {
		return nil
	}
	if b.done[d.List.BoardID].ID == "" {
		all, err := b.work.listsOf(d.List.BoardID)
		if err != nil {
			return err
		}
		b.done[d.List.BoardID] = all.firstDone()
	}
	b.work.enter(d.Task, b.done[d.List.BoardID])
	return nil
}

func (b *batch) label(d draft) (err error) {
	if len(d.Labels) == 0 {
		return nil
	}
	if b.Labels == nil {
		if b.Labels, err = b.work.labeller(); err != nil {
			return err
		}
	}
	return b.Labels.replace(d.Task, nil, d.Labels)
}

// key fetches those at the end of a group several at a time.
func (b *batch) key(order store.Order, place store.Place) (_ string, err error) {
	const atATime = 32
	if place != (store.Place{}) {
		delete(b.spare, order)
		return b.work.Key(order, place)
	}
	keys := b.spare[order]
	if len(keys) == 0 {
		if keys, err = b.work.Keys(order, place, atATime); err != nil {
			return "", err
		}
	}
	b.spare[order] = keys[1:]
	return keys[0], nil
}
