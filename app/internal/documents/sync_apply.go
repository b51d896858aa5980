package documents

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"slipway/app/internal/tasks"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// syncWriter applies a job. It reads each task afresh before it changes it, as a change to one may have reached it.
type syncWriter struct {
	*tasks.Tx
	job    *syncJob
	labels *tasks.Labeller
	// links are the new dependencies, with the item of each.
	links      []store.Relation
	dependents []*syncItem
	// staying are the tasks that a removal must not take with it: those still in the document, and those that the user keeps.
	staying map[int]bool
}

func (job *syncJob) apply(tx *tasks.Tx) error {
	labels, err := tx.Labeller()
	if err != nil {
		return err
	}
	writer := &syncWriter{Tx: tx, job: job, labels: labels, staying: map[int]bool{}}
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
	if err := writer.addDependencies(); err != nil {
		return err
	}
	for _, old := range job.old {
		if err := writer.remove(old); err != nil {
			return err
		}
	}
	if err := job.redateMilestones(tx); err != nil {
		return err
	}
	return job.saveSource(tx)
}

func (w *syncWriter) decision(item *syncItem, kind string) string {
	return w.job.request.Decisions[item.key(kind)]
}

func (w *syncWriter) takesChanges(item *syncItem) bool {
	return len(item.changes) > 0 && w.job.takes(item, "changed")
}

// takes reports whether the user left one of an item's changes ticked.
func (job *syncJob) takes(item *syncItem, kind string) bool {
	return job.request.Decisions[item.key(kind)] != decideSkip
}

func (w *syncWriter) update(item *syncItem) error {
	if item.task == nil || item.added {
		return nil
	}
	old := item.other
	sameSource := !item.adopted && old.Marker == item.Marker && old.Text == item.Text && old.Path == item.Path
	if sameSource && len(item.changes)+len(item.conflicts) == 0 && item.task.Conflicts+item.task.Outdated == "" {
		return nil
	}
	return w.Change(item.number, func(task *store.Task) error {
		if old.Marker != item.Marker {
			task.Marker = item.Marker
		}
		if task.SourceID == w.job.source.ID {
			task.SourceText, task.SourcePath = item.Text, item.Path
		}
		task.SourceRemoved = task.SourceRemoved && !item.adopted
		forgetStaleConflicts(task, item)
		w.job.markOutdated(item, task)
		if w.takesChanges(item) {
			if err := w.takeChanges(item, task); err != nil {
				return err
			}
		}
		return w.settle(item, task)
	})
}

func (w *syncWriter) takeChanges(item *syncItem, task *store.Task) (err error) {
	for _, change := range item.changes {
		switch field := tasks.TextField(task, change.Field); {
		case field != nil:
			*field = change.Document
		case change.Field == "done" && item.Done:
			err = w.Finish(task, false)
		case change.Field == "done":
			err = w.Reopen(task)
			if item.List != "" && err == nil {
				err = w.TakeValue(task, "list", item.List)
			} else if item.Started && err == nil {
				err = w.TakeValue(task, "status", string(parser.Started))
			}
		case change.Field == "labels":
			_, wants := w.job.mergeLabels(item)
			err = w.labels.Replace(task, item.labels, wants)
		case change.Field != "after":
			err = w.TakeValue(task, change.Field, change.Document)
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
		tasks.EditConflicts(task, func(pending map[string]string) { delete(pending, conflict.Field) })
		choice := cmp.Or(w.decision(item, conflict.Field), w.job.request.Prefer)
		if choice == decideDocument {
			before := *task
			refusal, err := w.Try(func() error { return w.TakeValue(task, conflict.Field, value) })
			if err != nil {
				return err
			} else if refusal == nil {
				continue
			}
			*task = before
			w.job.warn(item, refusal.Message)
		}
		if choice != decideBoard {
			tasks.EditConflicts(task, func(pending map[string]string) { pending[conflict.Field] = value })
		}
	}
	return nil
}

func (w *syncWriter) remove(old *syncItem) error {
	decision := w.decision(old, "removed")
	if len(w.job.request.Roles) > 0 {
		decision = decideTrash
	}
	if !old.isRemoved() || decision == decideSkip {
		return nil
	}
	err := w.Change(old.number, func(task *store.Task) error {
		task.SourceRemoved, task.Conflicts, task.Outdated = true, "", ""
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
	return w.TrashSubtree(old.task, old.task.ID)
}

// saveSource makes this version the base of the next sync, also for what the user declined.
func (job *syncJob) saveSource(tx *tasks.Tx) error {
	numbers := map[int]int{}
	for _, item := range job.items {
		if numbers[item.Line] = item.number; item.waiting {
			numbers[item.Line] = store.Waiting
		}
	}
	options, err := json.Marshal(sourceOptions{job.Options, job.stillDeparted(), job.options.HasFacts})
	if err != nil {
		return err
	}
	text := store.SourceText{Options: string(options), Items: itemsOf(job.After, numbers), Notes: job.After.Notes, Document: job.request.Text}
	if text.Document != job.text.Document || !slices.Equal(text.Items, job.text.Items) {
		job.source.Title = job.After.Title
		if err := saveVersion(tx, &job.source, text); err != nil {
			return err
		}
	}
	if job.request.File.Path != "" {
		if err := linkFile(tx, &job.source, job.request.File); err != nil {
			return err
		}
	}
	return tx.SaveSource(job.source)
}

func (w *syncWriter) dropBlockers(item *syncItem) error {
	if !w.takesChanges(item) {
		return nil
	}
	dropped, _ := item.mergeBlockers()
	for _, blocker := range dropped {
		if err := w.Unblock(blocker.number, item.number); err != nil {
			return err
		}
	}
	return nil
}

func (w *syncWriter) gainBlockers(item *syncItem) error {
	gained := item.blockers
	if !item.added {
		if !w.takesChanges(item) {
			return nil
		}
		_, gained = item.mergeBlockers()
	}
	for _, blocker := range gained {
		if item.task != nil && blocker.task != nil {
			w.links, w.dependents = append(w.links, blocking(blocker.number, item.number)), append(w.dependents, item)
		}
	}
	return nil
}

func (w *syncWriter) addDependencies() error {
	return w.AddRelations(w.links, func(i int) {
		w.job.warn(w.dependents[i], say.New("Its dependency on #%d would make a cycle, so it was left out.", "它对 #%d 的依赖会形成循环，因此未添加。", w.links[i].From))
	})
}
