package app

import (
	"cmp"
	"slices"

	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// findAdditions adopts a task that the board already has, in place of adding its twin.
// Nothing is added beneath an item that the user trashed or declined.
func (job *syncJob) findAdditions(w *work) error {
	if !slices.ContainsFunc(job.items, func(item *syncItem) bool { return item.other == nil }) {
		return nil
	}
	tasks, err := w.Outline(job.board.ID)
	if err != nil {
		return err
	}
	twins := job.unclaimed(tasks)
	for _, item := range job.items {
		if item.other != nil {
			continue
		}
		wasWaiting := item.waiting
		if item.waiting = item.isBeneathTrash(); item.waiting && !wasWaiting && !item.parent.waiting {
			job.warn(item, say.New("%s is left out while %s is in the trash.", "%[2]s在回收站中，因此暂不添加%[1]s。", say.Quote(item.Title), say.Quote(item.parent.Title)))
		}
		if !item.hasPlace() {
			continue
		}
		if twin := twins.claim(item, job.IDs[item.Line]); twin == nil {
			item.added = true
		} else if err := job.adopt(w, item, twin); err != nil {
			return err
		}
	}
	return nil
}

// twinKey is one way to know a task again.
type twinKey struct {
	// parent is anywhere for a key that holds across the board.
	parent    int
	id, title string
}

const anywhere = -1

// twins are the tasks that no item has, in outline order.
type twins struct {
	with    map[twinKey][]*store.Task
	claimed map[int]bool
}

// unclaimed knows any task under its parent. One whose item left this document is also known elsewhere, and even in the trash.
func (job *syncJob) unclaimed(tasks []*store.Task) twins {
	t := twins{map[twinKey][]*store.Task{}, map[int]bool{}}
	for _, old := range job.old {
		t.claimed[old.number] = true
	}
	for _, task := range tasks {
		departed := task.SourceID == job.source.ID
		if t.claimed[task.Number] || task.Trashed() && !departed {
			continue
		}
		title, text, id := parser.Fold(task.Title), parser.Fold(task.SourceText), parser.Fold(task.Marker)
		keys := []twinKey{{task.Parent, "", title}, {task.Parent, "", text}}
		switch {
		case departed && task.Trashed():
			keys = append(keys, twinKey{anywhere, id, title})
		case departed:
			keys = append(keys, twinKey{anywhere, id, ""}, twinKey{anywhere, "", title})
		}
		for _, key := range slices.Compact(keys) {
			t.with[key] = append(t.with[key], task)
		}
	}
	return t
}

func (t twins) claim(item *syncItem, id string) *store.Task {
	title := parser.Fold(item.Title)
	var keys []twinKey
	if id != "" {
		keys = []twinKey{{anywhere, id, ""}, {anywhere, id, title}}
	}
	if item.hasSurvivingParent() {
		keys = append(keys, twinKey{item.parentNumber(), "", parser.Fold(item.Text)}, twinKey{item.parentNumber(), "", title})
		// Away from its parent, a title alone counts only for a live task, and only if no other has it.
		if elsewhere := (twinKey{anywhere, "", title}); len(t.with[elsewhere]) == 1 && !t.with[elsewhere][0].Trashed() {
			keys = append(keys, elsewhere)
		}
	}
	for _, key := range keys {
		if i := slices.IndexFunc(t.with[key], func(task *store.Task) bool { return !t.claimed[task.Number] }); i >= 0 {
			t.claimed[t.with[key][i].Number] = true
			return t.with[key][i]
		}
	}
	return nil
}

func (item *syncItem) hasSurvivingParent() bool { return item.parent == nil || !item.parent.added }

// adopt merges against a blank item, so that the document fills in what the task lacks, and replaces nothing unasked.
func (job *syncJob) adopt(w *work, item *syncItem, twin *store.Task) error {
	item.number = twin.Number
	if twin.Trashed() {
		job.warn(item, say.New("%s is left out, as its task #%d is in the trash.", "%s的任务 #%d 在回收站中，因此未添加。", say.Quote(item.Title), twin.Number))
		return nil
	}
	job.warn(item, say.New("%s is on the board already, as #%d, which now follows it.", "%s已在看板上（#%d），该任务今后跟随此条目。", say.Quote(item.Title), twin.Number))
	blank := &parser.Task{Title: item.Title, Marker: twin.Marker}
	if parser.Fold(twin.SourceText) != parser.Fold(item.Text) && parser.Fold(twin.Title) != parser.Fold(item.Title) {
		blank.Title = values.OneLine(cmp.Or(twin.SourceText, twin.Title))
	}
	item.adopted, item.task, item.other = true, twin, &syncItem{Task: blank, other: item}
	if twin.Parent != item.parentNumber() || !item.hasSurvivingParent() {
		item.move = &Difference{Field: "parent", Board: taskReference(twin.Parent), Document: item.parentTitle()}
	}
	labels, err := w.TaskLabels([]int{twin.Number})
	item.labels = labels[twin.Number]
	return err
}
