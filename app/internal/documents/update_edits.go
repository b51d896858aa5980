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

// updateJob is a document, set against its board.
type updateJob struct {
	*parser.Patcher
	sourceID string
	text     store.SourceText
	options  sourceOptions
	lists    tasks.Lists
	names    map[string]string
	// children has the board's tasks by their parent, in order, without those in the trash.
	children map[int][]*store.Task
	byNumber map[int]*store.Task
	// itemOf has the item of each task that has one here, and elsewhere the tasks that another document has.
	itemOf    map[int]*parser.Task
	elsewhere map[int]bool
	parentOf  map[*parser.Task]*parser.Task
	histories map[int][]store.Event

	taskOf map[*parser.Edit]*store.Task
}

func newUpdateJob(tx *tasks.Tx, source store.Source, text store.SourceText) (job *updateJob, err error) {
	job = &updateJob{
		sourceID: source.ID, text: text, children: map[int][]*store.Task{}, byNumber: map[int]*store.Task{},
		elsewhere: map[int]bool{}, parentOf: map[*parser.Task]*parser.Task{}, taskOf: map[*parser.Edit]*store.Task{},
	}
	if job.options, job.Patcher, err = replan(text); err != nil {
		return nil, err
	}
	job.itemOf = itemsByNumber(job.Plan, text)
	walkPlan(job.Plan.Tasks, nil, func(item, parent *parser.Task) { job.parentOf[item] = parent })
	onBoard, noTasks := tx.Outline(source.BoardID)
	sources, noSources := FollowedBy(tx, source.BoardID)
	var noLists, noNames error
	job.lists, noLists = tx.ListsOf(source.BoardID)
	job.names, noNames = tx.Names()
	for _, task := range onBoard {
		// One whose item has left a document was taken out on purpose, and a repeat is no new work.
		job.elsewhere[task.Number] = task.SourceRemoved || task.SeriesID() != task.ID ||
			slices.ContainsFunc(sources, func(s store.Source) bool { return s.ID == task.SourceID })
		if !task.Trashed() {
			job.children[task.Parent], job.byNumber[task.Number] = append(job.children[task.Parent], task), task
		}
	}
	ofOthers, noOthers := tasksOfOtherDocuments(tx, source)
	for _, number := range ofOthers {
		job.elsewhere[number] = true
	}
	return job, cmp.Or(noTasks, noSources, noOthers, noLists, noNames, job.readHistories(tx))
}

// edits lists what the board says and the document doesn't, in the board's order.
func (job *updateJob) edits(addBoxes bool) (edits []*parser.Edit) {
	var visit func(parent int, within *parser.Edit)
	visit = func(parent int, within *parser.Edit) {
		siblings, places := job.children[parent], job.placesUnder(parent)
		for i, task := range siblings {
			var own []*parser.Edit
			var added *parser.Edit
			switch place := places[i]; {
			case job.itemOf[task.Number] != nil:
				own = job.changesTo(task, addBoxes)
			case job.elsewhere[task.Number] || task.Archived() || task.Cancelled:
			case within != nil || place.Line != 0:
				added = &parser.Edit{Kind: parser.EditAdd, Within: within, Line: place.Line, Before: place.Before, Beneath: place.Beneath, NeedsBox: addBoxes}
				if own = []*parser.Edit{added}; job.groupsItems(task) {
					added.Problem = onlyGroups
				}
			}
			for _, edit := range own {
				edit.Task, job.taskOf[edit] = job.asItem(task), task
			}
			edits = append(edits, own...)
			visit(task.Number, added)
		}
	}
	visit(0, nil)
	return edits
}

var onlyGroups = new(say.New(
	"Its subtasks are elsewhere in the document, and an update moves nothing. Written alone, it would read as new work.",
	"它的子任务已在文档的其他位置，而更新不会移动条目。单独写入会被当成一项新需求。"))

// groupsItems reports whether some task beneath this one has an item already.
func (job *updateJob) groupsItems(task *store.Task) bool {
	return slices.ContainsFunc(job.children[task.Number], func(child *store.Task) bool {
		return job.itemOf[child.Number] != nil || job.groupsItems(child)
	})
}

func (job *updateJob) changesTo(task *store.Task, addBoxes bool) (edits []*parser.Edit) {
	item := job.itemOf[task.Number]
	// In a conflict, the user has yet to say which side is right.
	isSettled := func(field string) bool {
		return !slices.ContainsFunc(tasks.ConflictsOf(task), func(c tasks.Conflict) bool { return c.Field == field })
	}
	if addBoxes {
		edits = append(edits, &parser.Edit{Kind: parser.EditBox, Line: item.Line})
	}
	if job.differsInStatus(item, statusOf(task, job.lists)) && isSettled("status") && job.wasEdited(task, "list", "done", "cancelled") {
		edits = append(edits, &parser.Edit{Kind: parser.EditStatus, Line: item.Line})
	}
	retitled := task.Title != values.OneLine(item.Title) && !item.IsTitled(task.Title) && !isBorrowed(item, task, job.sourceID)
	if retitled && isSettled("title") && job.wasEdited(task, "title") {
		edits = append(edits, &parser.Edit{Kind: parser.EditTitle, Line: item.Line})
	}
	return edits
}

// differsInStatus takes started work for open where lists, or the lack of one, decide that.
func (job *updateJob) differsInStatus(item *parser.Task, board parser.Status) bool {
	document := item.Status()
	return board != document && (board.IsClosed() || document.IsClosed() || item.List == "" && job.lists.FirstDoing().ID != "")
}

// wasEdited is for a board that an earlier parser made. A task there may differ from its item only because that is read better now.
func (job *updateJob) wasEdited(task *store.Task, fields ...string) bool {
	return job.options.HasFacts || slices.ContainsFunc(job.histories[task.Number], func(event store.Event) bool { return slices.Contains(fields, event.Field) })
}

// readHistories reads those that wasEdited needs.
func (job *updateJob) readHistories(tx *tasks.Tx) (err error) {
	job.histories = map[int][]store.Event{}
	for number, item := range job.itemOf {
		task := job.byNumber[number]
		if !job.options.HasFacts && err == nil && task != nil && (task.Title != item.Title || statusOf(task, job.lists) != item.Status()) {
			job.histories[number], err = tx.History(number)
		}
	}
	return err
}

func (job *updateJob) asItem(task *store.Task) *parser.Task {
	return &parser.Task{
		Title: task.Title, Done: task.Done(), Cancelled: task.Cancelled, Started: statusOf(task, job.lists) == parser.Started,
		Priority: task.Priority, Start: task.Start, Due: task.Due, Estimate: task.Estimate,
		Assignee: job.names[task.AssigneeID], Milestone: job.names[task.MilestoneID],
	}
}
