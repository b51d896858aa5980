package documents

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/graph"
	"slipway/parser"
	"slipway/store"
)

type fieldText struct{ field, value string }

// textsOf lists the fields that hold a single text on both sides.
func textsOf(item *parser.Task) []fieldText {
	return []fieldText{
		{"title", values.OneLine(item.Title)},
		{"description", item.Description},
		{"priority", item.Priority},
		{"start", item.Start},
		{"due", item.Due},
	}
}

// consider is three-way: a field follows the document if only the document changed it, and is a conflict if both did.
func (item *syncItem) consider(field, base, board, document string) {
	switch difference := (Difference{field, board, document}); {
	case document == base, document == board:
	case board == base:
		item.changes = append(item.changes, difference)
	default:
		item.conflicts = append(item.conflicts, difference)
	}
}

func (job *syncJob) merge(item *syncItem, linked map[graph.Link]bool) {
	old, task := item.other, item.task
	before := textsOf(old.Task)
	for i, text := range textsOf(item.Task) {
		if item.borrowed && (text.field == "title" || text.field == "description" && item.isPhase()) {
			continue
		}
		base, board := before[i].value, *tasks.TextField(task, text.field)
		if !job.options.HasFacts && text.value != base && board != base &&
			(text.field == "title" && old.IsTitled(board) || text.field == "description" && old.IsDescribed(board)) {
			base, item.losesFacts = board, true
		}
		// The struck line that an earlier release kept is not the user's text. It goes with the item's next change.
		if text.field == "description" && old.IsDescribedStruck(board) && (text.value != base || old.Text != item.Text || old.Status() != item.Status()) {
			base = board
		}
		// A new status is merged as one, so it is no reason to put the user's own description in doubt.
		if text.field != "description" || board == base || old.demands() != item.demands() {
			item.consider(text.field, base, board, text.value)
		}
	}
	job.mergeFacts(item)
	item.keepDatesInOrder()
	// A ticked item is in the done list, whichever it names.
	if list := job.names[task.ListID]; item.List != "" && !item.Status().IsClosed() && !task.Done() && !values.SameName(item.List, list) {
		if values.SameName(old.List, list) {
			list = old.List
		}
		item.consider("list", old.List, list, item.List)
	}
	job.mergeStatus(item)

	if has, wants := job.mergeLabels(item); !slices.Equal(has, wants) {
		item.changes = append(item.changes, Difference{"labels", strings.Join(has, ", "), strings.Join(wants, ", ")})
	}
	dropped, gained := item.mergeBlockers()
	dropped = slices.DeleteFunc(dropped, func(b *syncItem) bool { return !linked[graph.Link{From: b.number, To: item.number}] })
	gained = slices.DeleteFunc(gained, func(b *syncItem) bool { return linked[graph.Link{From: b.number, To: item.number}] })
	if len(dropped)+len(gained) > 0 {
		item.changes = append(item.changes, Difference{"after", titlesOf(dropped), titlesOf(gained)})
	}
}

// keepDatesInOrder makes a conflict of a date that would fall on the wrong side of the board's other one.
func (item *syncItem) keepDatesInOrder() {
	dates := map[string]string{"start": item.task.Start, "due": item.task.Due}
	for _, change := range item.changes {
		dates[change.Field] = change.Document
	}
	if day.InOrder(dates["start"], dates["due"]) {
		return
	}
	item.changes = slices.DeleteFunc(item.changes, func(change Difference) bool {
		isDate := change.Field == "start" || change.Field == "due"
		if isDate {
			item.conflicts = append(item.conflicts, change)
		}
		return isDate
	})
}

// mergeLabels returns the task's labels by name, before and after the document's additions and removals.
func (job *syncJob) mergeLabels(item *syncItem) (has, wants []string) {
	among := func(names []string, name string) bool {
		return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
	}
	for _, id := range item.labels {
		name := job.names[id]
		if has = append(has, name); !among(item.other.Labels, name) || among(item.Labels, name) {
			wants = append(wants, name)
		}
	}
	for _, name := range item.Labels {
		if !among(item.other.Labels, name) && !among(wants, name) {
			wants = append(wants, name)
		}
	}
	return has, wants
}

// mergeBlockers returns the dependencies that the document dropped and gained. One on a removed item is dropped too.
func (item *syncItem) mergeBlockers() (dropped, gained []*syncItem) {
	for _, blocker := range item.other.blockers {
		if blocker.task != nil && !slices.Contains(item.blockers, blocker.other) {
			dropped = append(dropped, blocker)
		}
	}
	for _, blocker := range item.blockers {
		if (blocker.task != nil || blocker.added) && !slices.Contains(item.other.blockers, blocker.other) {
			gained = append(gained, blocker)
		}
	}
	return dropped, gained
}

func titlesOf(items []*syncItem) string {
	var titles []string
	for _, item := range items {
		titles = append(titles, item.Title)
	}
	return strings.Join(titles, ", ")
}

// forgetStaleConflicts drops those whose value the document no longer has.
func forgetStaleConflicts(task *store.Task, item *syncItem) {
	now := map[string]string{"list": item.List, "parent": strconv.Itoa(item.parentNumber()), "status": string(item.Status())}
	for _, text := range append(textsOf(item.Task), factsOf(item.Task)...) {
		now[text.field] = text.value
	}
	tasks.EditConflicts(task, func(pending map[string]string) {
		maps.DeleteFunc(pending, func(field, value string) bool { return now[field] != value })
	})
}

// findPendingConflicts brings up those that an earlier sync left, and that still hold.
func (job *syncJob) findPendingConflicts() {
	for _, item := range job.items {
		if item.task == nil || item.task.Conflicts == "" {
			continue
		}
		task := *item.task
		forgetStaleConflicts(&task, item)
		for _, conflict := range tasks.ConflictsOf(&task) {
			difference := Difference{conflict.Field, taskReference(task.Parent), item.parentTitle()}
			if conflict.Field != "parent" {
				difference.Board, difference.Document = job.valueOf(&task, conflict.Field), conflict.Document
			}
			item.conflicts = append(item.conflicts, difference)
		}
	}
}
