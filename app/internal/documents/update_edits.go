package documents

import (
	"cmp"
	"fmt"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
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
	for _, other := range only(sources, func(s store.Source) bool { return s.ID != source.ID }) {
		text, err := BaseText(tx, other.ID)
		if err != nil {
			return nil, err
		}
		for _, item := range text.Items {
			job.elsewhere[item.Number()] = true
		}
	}
	return job, cmp.Or(noTasks, noSources, noLists, noNames)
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
				own = []*parser.Edit{added}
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

func (job *updateJob) changesTo(task *store.Task, addBoxes bool) (edits []*parser.Edit) {
	item := job.itemOf[task.Number]
	// In a conflict, the user has yet to say which side is right.
	isSettled := func(field string) bool {
		return !slices.ContainsFunc(tasks.ConflictsOf(task), func(c tasks.Conflict) bool { return c.Field == field })
	}
	if addBoxes {
		edits = append(edits, &parser.Edit{Kind: parser.EditBox, Line: item.Line})
	}
	if job.differsInStatus(item, statusOf(task, job.lists)) && isSettled("status") {
		edits = append(edits, &parser.Edit{Kind: parser.EditStatus, Line: item.Line})
	}
	if task.Title != values.OneLine(item.Title) && !item.IsTitled(task.Title) && isSettled("title") {
		edits = append(edits, &parser.Edit{Kind: parser.EditTitle, Line: item.Line})
	}
	return edits
}

func (job *updateJob) differsInStatus(item *parser.Task, board parser.Status) bool {
	switch document := item.Status(); {
	case board == parser.Open && !job.options.HasFacts && document != parser.Done:
		return false // The task may never have been told.
	case !board.IsClosed() && !document.IsClosed() && (item.List != "" || job.lists.FirstDoing().ID == ""):
		return false
	default:
		return board != document
	}
}

func (job *updateJob) asItem(task *store.Task) *parser.Task {
	return &parser.Task{
		Title: task.Title, Done: task.Done(), Cancelled: task.Cancelled, Started: statusOf(task, job.lists) == parser.Started,
		Priority: task.Priority, Start: task.Start, Due: task.Due, Estimate: task.Estimate,
		Assignee: job.names[task.AssigneeID], Milestone: job.names[task.MilestoneID],
	}
}

// placesUnder returns where each of a task's subtasks would go in the document: after the nearest one above it that has
// an item there, or else before the first. A place has no line if it is in another document, or in none.
func (job *updateJob) placesUnder(parent int) []parser.Edit {
	siblings, above := job.children[parent], job.itemOf[parent]
	places := make([]parser.Edit, len(siblings))
	if above == nil && parent != 0 {
		return places
	}
	// A task that was moved here on the board shows nothing about this place in the document.
	isAnchor := func(task *store.Task) bool {
		item := job.itemOf[task.Number]
		return item != nil && job.parentOf[item] == above
	}
	var place parser.Edit
	switch first := slices.IndexFunc(siblings, isAnchor); {
	case first >= 0:
		place = parser.Edit{Line: job.itemOf[siblings[first].Number].Line, Before: true}
	case above == nil:
		place.Line = job.Plan.Tasks[len(job.Plan.Tasks)-1].Line
	case len(above.Children) > 0:
		place.Line = above.Children[len(above.Children)-1].Line
	default:
		place = parser.Edit{Line: above.Line, Beneath: true}
	}
	// In a Markdown kanban, a card goes to the end of its own list.
	lastIn := map[string]int{}
	for _, item := range job.Plan.Tasks {
		lastIn[parser.Fold(item.List)] = item.Line
	}
	for i, task := range siblings {
		if isAnchor(task) {
			place = parser.Edit{Line: job.itemOf[task.Number].Line}
		} else if parent == 0 && job.elsewhere[task.Number] && task.SourceID != job.sourceID && task.SourceID != "" {
			place = parser.Edit{}
		}
		if places[i] = place; parent == 0 && lastIn[parser.Fold(job.names[task.ListID])] != 0 {
			places[i] = parser.Edit{Line: lastIn[parser.Fold(job.names[task.ListID])]}
		}
	}
	return places
}

func (job *updateJob) key(edit *parser.Edit) string {
	if edit == nil {
		return ""
	}
	return fmt.Sprint(edit.Kind, ":", job.taskOf[edit].Number)
}

// without leaves out the edits that the user skips, those that can't be written, and the additions beneath either.
func (job *updateJob) without(edits []*parser.Edit, patch *parser.Patch, skip []string) []*parser.Edit {
	isOut := map[string]bool{}
	for _, key := range skip {
		isOut[key] = key != ""
	}
	return slices.DeleteFunc(slices.Clone(edits), func(edit *parser.Edit) bool {
		key := job.key(edit)
		isOut[key] = isOut[key] || isOut[job.key(edit.Within)] || patch.Parts[edit].Problem != nil
		return isOut[key]
	})
}

func (job *updateJob) describe(edits []*parser.Edit, patch *parser.Patch) (written, unwritten []UpdatePart) {
	written, unwritten = []UpdatePart{}, []UpdatePart{}
	for _, edit := range edits {
		made, task := patch.Parts[edit], job.taskOf[edit]
		part := UpdatePart{
			Key: job.key(edit), Kind: string(edit.Kind), Number: task.Number, Title: task.Title, Status: string(edit.Task.Status()),
			Within: job.key(edit.Within), Line: made.Line, Old: made.Old, New: made.New, Problem: made.Problem,
		}
		if parent := job.byNumber[task.Parent]; parent != nil {
			part.Under = parent.Title
		}
		if made.Problem != nil {
			unwritten = append(unwritten, part)
		} else if made.New != "" {
			written = append(written, part)
		}
	}
	return written, unwritten
}
