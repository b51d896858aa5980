package app

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"slipway/internal/fault"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/store"
)

// syncWriter applies a job. It reads each task afresh before it changes it, as a change to one may have reached it.
type syncWriter struct {
	*work
	job    *syncJob
	labels *labeller
	// links are the new dependencies, with the item of each.
	links      []graph.Link
	dependents []*syncItem
	// staying are the tasks that a removal must not take with it: those still in the document, and those that the user keeps.
	staying map[int]bool
}

func (job *syncJob) apply(w *work) error {
	labels, err := w.labeller()
	if err != nil {
		return err
	}
	writer := &syncWriter{work: w, job: job, labels: labels, staying: map[int]bool{}}
	for _, item := range job.items {
		writer.staying[item.number] = item.task != nil
	}
	for _, old := range job.old {
		if old.isRemoved() && writer.decision(old, "removed") == decideSkip {
			writer.staying[old.number] = true
		}
	}
	// Old dependencies go before the moves and new ones after, so that neither makes a cycle that the document doesn't have.
	for _, step := range []func(*syncItem) error{writer.dropBlockers, writer.place, writer.update, writer.gainBlockers} {
		for _, item := range job.items {
			if err := step(item); err != nil {
				return err
			}
		}
	}
	if err := writer.breakCycles(); err != nil {
		return err
	}
	for _, old := range job.old {
		if err := writer.remove(old); err != nil {
			return err
		}
	}
	return job.saveSource(w)
}

func (w *syncWriter) decision(item *syncItem, kind string) string {
	return w.job.request.Decisions[item.key(kind)]
}

func (w *syncWriter) takesChanges(item *syncItem) bool {
	return len(item.changes) > 0 && w.decision(item, "changed") != decideSkip
}

func (w *syncWriter) dropBlockers(item *syncItem) (err error) {
	if !w.takesChanges(item) {
		return nil
	}
	dropped, _ := item.mergeBlockers()
	for _, blocker := range dropped {
		err = cmp.Or(err, w.DeleteRelation(blocking(graph.Link{From: blocker.number, To: item.number})))
	}
	return err
}

func (w *syncWriter) gainBlockers(item *syncItem) (err error) {
	gained := item.blockers
	if !item.added {
		if !w.takesChanges(item) {
			return nil
		}
		_, gained = item.mergeBlockers()
	}
	for _, blocker := range gained {
		if link := (graph.Link{From: blocker.number, To: item.number}); item.task != nil && blocker.task != nil {
			w.links, w.dependents = append(w.links, link), append(w.dependents, item)
			err = cmp.Or(err, w.InsertRelation(blocking(link)))
		}
	}
	return err
}

func (w *syncWriter) breakCycles() error {
	if len(w.links) == 0 {
		return nil
	}
	return w.breakStoredCycles(w.links, func(i int) {
		w.job.warn(w.dependents[i], say.New("Its dependency on #%d would make a cycle, so it was left out.", "它对 #%d 的依赖会形成循环，因此未添加。", w.links[i].From))
	})
}

// place adds or moves an item. Its parent and its earlier siblings are in place by then.
func (w *syncWriter) place(item *syncItem) error {
	switch {
	case item.parent != nil && item.parent.task == nil:
		return nil
	case item.added && w.decision(item, "added") != decideSkip:
		return w.add(item)
	case item.move != nil && w.decision(item, "moved") != decideSkip:
		return w.moveItem(item)
	}
	return nil
}

// spot is just after the nearest earlier item whose task has the same parent and, for a place in a column, is in that list.
func (w *syncWriter) spot(item *syncItem, task *store.Task, inColumn bool) (store.Place, error) {
	const farthest = 20
	previous := item.previous
	for looked := 0; previous != nil && looked < farthest; previous, looked = previous.previous, looked+1 {
		if previous.task == nil {
			continue
		}
		neighbour, err := w.Task(previous.number)
		if err != nil {
			return store.Place{}, err
		}
		if neighbour.Parent == task.Parent && neighbour.BoardID == task.BoardID && (!inColumn || neighbour.ListID == task.ListID) {
			return store.Place{Neighbor: strconv.Itoa(neighbour.Number)}, nil
		}
	}
	return store.Place{Before: previous == nil && (!inColumn || item.parent == nil)}, nil
}

func (w *syncWriter) spots(item *syncItem, task *store.Task) (amongSiblings, inColumn store.Place, err error) {
	if amongSiblings, err = w.spot(item, task, false); err == nil {
		inColumn, err = w.spot(item, task, true)
	}
	return amongSiblings, inColumn, err
}

func (w *syncWriter) add(item *syncItem) error {
	task, err := taskFrom(item.Task, w.job.source.ID)
	if err != nil {
		return err
	}
	task.Parent, task.BoardID = item.parentNumber(), w.job.board.ID
	if item.parent != nil {
		task.BoardID = item.parent.task.BoardID
		if err := w.bringBack(task.Parent); err != nil {
			return err
		}
	}
	lists, err := w.listsOf(task.BoardID)
	if err != nil {
		return err
	}
	list, err := w.listCalled(lists, item.List)
	if err != nil {
		return err
	}
	w.enterAs(task, list, lists, item.Done)
	amongSiblings, inColumn, err := w.spots(item, task)
	if err := cmp.Or(err, w.insertAt(task, amongSiblings, inColumn)); err != nil {
		return err
	}
	item.number, item.task = task.Number, task
	labels, err := w.labels.find(item.Labels)
	return cmp.Or(err, w.Relabel(task, nil, labels))
}

// listCalled makes a list that a kanban document has and the board lacks. For "" it is the intake list.
func (w *work) listCalled(present lists, name string) (store.List, error) {
	list, err := present.find(name)
	if !fault.NotFound.Has(err) {
		return list, err
	}
	if name, err = present.freeName(name); err != nil {
		return list, err
	}
	list = listNamed(name)
	list.BoardID = present[0].BoardID
	return list, w.InsertList(&list, store.Place{Neighbor: present.firstDone().ID, Before: true})
}

// moveItem leaves a task where it is, and says so, if the board's own arrangement is in the way.
func (w *syncWriter) moveItem(item *syncItem) error {
	task, err := w.Task(item.number)
	if err != nil {
		return err
	}
	there := store.Task{BoardID: task.BoardID, ListID: task.ListID, Parent: item.parentNumber()}
	amongSiblings, inColumn, err := w.spots(item, &there)
	if err != nil {
		return err
	}
	to := Move{Board: task.BoardID, Parent: &there.Parent, AmongSiblings: &amongSiblings}
	if item.parent == nil {
		to.InColumn = &inColumn
	}
	refusal, err := w.Try(func() error { return w.moveWithoutCycle(task, to) })
	if refusal != nil {
		w.job.warn(item, say.New("It stayed where it was. %s", "未能移动。%s", refusal.Message))
	}
	return err
}

func (w *work) moveWithoutCycle(task *store.Task, to Move) error {
	defer func() { w.rewired = 0 }()
	if _, err := w.move(task, to); err != nil || w.rewired == 0 {
		return err
	}
	return w.refuseWaitingCycle(task.Number)
}

func (w *syncWriter) update(item *syncItem) error {
	if item.task == nil || item.added {
		return nil
	}
	old := item.other
	sameSource := !item.adopted && old.Marker == item.Marker && old.Text == item.Text && old.Path == item.Path
	if sameSource && len(item.changes)+len(item.conflicts) == 0 && item.task.Conflicts == "" {
		return nil
	}
	return w.change(item.number, func(task *store.Task) error {
		if old.Marker != item.Marker {
			task.Marker = item.Marker
		}
		if task.SourceID == w.job.source.ID {
			task.SourceText, task.SourcePath = item.Text, item.Path
		}
		task.SourceRemoved = task.SourceRemoved && !item.adopted
		forgetOutdatedConflicts(task, item)
		if w.takesChanges(item) {
			if err := w.takeChanges(item, task); err != nil {
				return err
			}
		}
		return w.settle(item, task)
	})
}

func (w *work) change(number int, edit func(*store.Task) error) error {
	task, err := w.Task(number)
	if err != nil {
		return err
	}
	if err := edit(task); err != nil {
		return err
	}
	return w.SaveTasks(task)
}

func (w *syncWriter) takeChanges(item *syncItem, task *store.Task) (err error) {
	for _, change := range item.changes {
		field, isPlain := plainFieldCalled(change.Field)
		switch {
		case isPlain:
			*field.onBoard(task) = change.Document
		case change.Field == "list":
			err = w.takeValue(task, change.Field, change.Document)
		case change.Field == "done" && item.Done:
			err = w.finish(task, false)
		case change.Field == "done":
			err = w.reopen(task)
			if item.List != "" && err == nil {
				err = w.takeValue(task, "list", item.List)
			}
		case change.Field == "labels":
			_, wants := w.job.mergeLabels(item)
			var ids []string
			if ids, err = w.labels.find(wants); err == nil {
				err = w.Relabel(task, item.labels, ids)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// settle applies the user's choices, and leaves the other conflicts on the task for later.
func (w *syncWriter) settle(item *syncItem, task *store.Task) error {
	for _, conflict := range item.conflicts {
		value := conflict.Document
		if conflict.Field == "parent" {
			if item.parent != nil && item.parent.task == nil {
				continue // The user declined the new parent.
			}
			value = strconv.Itoa(item.parentNumber())
		}
		editConflicts(task, func(pending map[string]string) { delete(pending, conflict.Field) })
		choice := cmp.Or(w.decision(item, conflict.Field), w.job.request.Prefer)
		if choice == decideDocument {
			before := *task
			refusal, err := w.Try(func() error { return w.takeValue(task, conflict.Field, value) })
			if err != nil {
				return err
			} else if refusal == nil {
				continue
			}
			*task = before
			w.job.warn(item, refusal.Message)
		}
		if choice != decideBoard {
			editConflicts(task, func(pending map[string]string) { pending[conflict.Field] = value })
		}
	}
	return nil
}

func (w *syncWriter) remove(old *syncItem) error {
	decision := w.decision(old, "removed")
	if !old.isRemoved() || decision == decideSkip {
		return nil
	}
	err := w.change(old.number, func(task *store.Task) error {
		task.SourceRemoved, task.Conflicts = true, ""
		return nil
	})
	if err != nil || decision != decideTrash {
		return err
	}
	subtree, err := w.Subtree(old.number)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(subtree, func(task *store.Task) bool { return w.staying[task.Number] }); i >= 0 {
		w.job.warn(old, say.New("%s was only marked, as #%d is still beneath it.", "#%[2]d 仍在%[1]s之下，因此只做了标记。", say.Quote(old.Title), subtree[i].Number))
		return nil
	}
	return w.trashSubtree(old.task, old.task.ID)
}

// saveSource makes this version the base of the next sync, also for what the user declined.
func (job *syncJob) saveSource(w *work) error {
	numbers := map[int]int{}
	for _, item := range job.items {
		if numbers[item.Line] = item.number; item.waiting {
			numbers[item.Line] = store.Waiting
		}
	}
	options, err := json.Marshal(job.Options)
	text := store.SourceText{Options: string(options), Items: itemsOf(job.After, numbers), Notes: job.After.Notes, Document: job.request.Text}
	if text.Document != job.text.Document || !slices.Equal(text.Items, job.text.Items) {
		job.source.SyncedAt, job.source.Title = w.Now(), job.After.Title
		err = cmp.Or(err, w.SaveSourceText(job.source.ID, text))
	}
	if job.request.File.Path != "" {
		err = cmp.Or(err, w.link(&job.source, job.request.File))
	}
	return cmp.Or(err, w.SaveSource(job.source))
}
