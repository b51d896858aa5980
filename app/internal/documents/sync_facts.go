package documents

import (
	"slices"
	"strconv"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/parser"
	"slipway/store"
)

// factsOf lists the fields that a document names, and that the board holds as an id or a number.
func factsOf(item *parser.Task) []fieldText {
	return []fieldText{{"assignee", item.Assignee}, {"milestone", item.Milestone}, {"estimate", estimateText(item.Estimate)}}
}

func estimateText(minutes int) string {
	if minutes == 0 {
		return ""
	}
	return values.FormatEstimate(minutes)
}

// valueOf is a task's side of a difference in any field that can conflict, except its parent.
func (job *syncJob) valueOf(task *store.Task, field string) string {
	switch field {
	case "assignee":
		return job.names[task.AssigneeID]
	case "milestone":
		return job.names[task.MilestoneID]
	case "estimate":
		return estimateText(task.Estimate)
	case "status":
		return string(statusOf(task, job.lists))
	case "list":
		return job.names[task.ListID]
	}
	return *tasks.TextField(task, field)
}

func statusOf(task *store.Task, lists tasks.Lists) parser.Status {
	isStarted := slices.ContainsFunc(lists, func(list store.List) bool { return list.ID == task.ListID && list.Kind == store.KindDoing })
	return (&parser.Task{Cancelled: task.Cancelled, Done: task.Done(), Started: isStarted}).Status()
}

func (job *syncJob) mergeFacts(item *syncItem) {
	before := factsOf(item.other.Task)
	for i, now := range factsOf(item.Task) {
		base, board := before[i].value, job.valueOf(item.task, now.field)
		switch {
		case values.SameName(now.value, board):
			continue
		case values.SameName(now.value, base):
			// A task from before these were read gets them once its own text loses them.
			if job.options.HasFacts || board != "" || !item.losesFacts {
				continue
			}
			base = ""
		case values.SameName(board, base), board == "" && !job.options.HasFacts:
			base = board
		}
		item.consider(now.field, base, board, now.value)
	}
}

// mergeStatus gives a tick the field "done", which can't conflict. "Won't do" and "in progress" have the field "status".
func (job *syncJob) mergeStatus(item *syncItem) {
	base, board, document := item.other.Status(), statusOf(item.task, job.lists), item.Status()
	switch {
	case !board.IsClosed() && !document.IsClosed():
		canStart := item.List == "" && item.task.BoardID == job.board.ID && job.lists.FirstDoing().ID != ""
		if canStart && document != board && (document == parser.Started) != (base == parser.Started) {
			item.changes = append(item.changes, Difference{"status", string(board), string(document)})
		}
	case !slices.Contains([]parser.Status{base, board, document}, parser.Cancelled):
		item.consider("done", strconv.FormatBool(base.IsClosed()), strconv.FormatBool(board.IsClosed()), strconv.FormatBool(document.IsClosed()))
	case base.IsClosed(), board.IsClosed() && document.IsClosed():
		item.consider("status", string(base), string(board), string(document))
	case document.IsClosed():
		item.changes = append(item.changes, Difference{"status", string(board), string(document)})
	}
}
