package documents

import (
	"cmp"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// findAdditions adopts a task that the board already has, in place of adding its twin.
// Nothing is added beneath an item that the user trashed or declined.
func (job *syncJob) findAdditions(tx *tasks.Tx) error {
	if !slices.ContainsFunc(job.items, func(item *syncItem) bool { return item.other == nil }) {
		return nil
	}
	twins := job.unclaimed()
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
		twin := job.departed[job.Returned[item.Line]]
		if twin == nil && !slices.Contains(job.request.Splits, item.Line) {
			twin = twins.claim(item, job.IDs[item.Line])
		}
		if story := job.storyOf(item, twins); twin == nil && story != nil {
			item.number, item.task, item.other = story.Number, story, &syncItem{Task: item.Task, other: item}
		} else if twin == nil {
			item.added = true
		} else if err := job.adopt(tx, item, twin); err != nil {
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

// unclaimed knows any task under its parent. One whose item left this document is known even in the trash, and by its id elsewhere.
func (job *syncJob) unclaimed() twins {
	t := twins{map[twinKey][]*store.Task{}, map[int]bool{}}
	for _, old := range job.old {
		t.claimed[old.number] = true
	}
	for _, line := range job.Returned {
		t.claimed[job.departed[line].Number] = true
	}
	for _, task := range job.onBoard {
		departed := task.SourceID == job.source.ID
		if t.claimed[task.Number] || task.Trashed() && !departed {
			continue
		}
		title, text, id := parser.Fold(task.Title), parser.Fold(task.SourceText), parser.Fold(task.Marker)
		keys := []twinKey{{task.Parent, "", title}, {task.Parent, "", text}}
		if departed && id != "" {
			keys = append(keys, twinKey{anywhere, id, title})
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
		keys = []twinKey{{anywhere, id, title}}
	}
	if item.hasSurvivingParent() {
		keys = append(keys, twinKey{item.parentNumber(), "", parser.Fold(item.Text)}, twinKey{item.parentNumber(), "", title})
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

// adopt merges against the item as it was last seen. With none, it takes a blank one, so that the document
// fills in what the task lacks, and replaces nothing unasked.
func (job *syncJob) adopt(tx *tasks.Tx, item *syncItem, twin *store.Task) error {
	item.number = twin.Number
	if twin.Trashed() {
		job.warn(item, say.New("%s is left out, as its task #%d is in the trash.", "%s的任务 #%d 在回收站中，因此未添加。", say.Quote(item.Title), twin.Number))
		return nil
	}
	job.warn(item, say.New("%s is on the board already, as #%d, which now follows it.", "%s已在看板上（#%d），该任务今后跟随此条目。", say.Quote(item.Title), twin.Number))
	base, wasSeen := job.options.Departed[twin.ID]
	if !wasSeen {
		base.Title = item.Title
		if parser.Fold(twin.SourceText) != parser.Fold(item.Text) && parser.Fold(twin.Title) != parser.Fold(item.Title) {
			base.Title = values.OneLine(cmp.Or(twin.SourceText, twin.Title))
		}
	}
	item.adopted, item.task, item.other = true, twin, &syncItem{Task: base.item(twin.Marker), other: item}
	if twin.Parent != item.parentNumber() || !item.hasSurvivingParent() {
		item.move = &Difference{Field: "parent", Board: taskReference(twin.Parent), Document: item.parentTitle()}
	}
	labels, err := tx.TaskLabels([]int{twin.Number})
	item.labels = labels[twin.Number]
	return err
}
