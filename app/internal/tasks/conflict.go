package tasks

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Conflict is a field that both the document and the board changed. The board's value stays until the user chooses.
type Conflict struct {
	Field string `json:"field"`
	// Document is its value there. For a parent, that is a task's number, or "0" for none.
	Document string `json:"document"`
}

func pendingConflicts(task *store.Task) map[string]string {
	pending := map[string]string{}
	_ = json.Unmarshal([]byte(task.Conflicts), &pending) // It is "" if there are none.
	return pending
}

// EditConflicts changes a task's pending conflicts, which are the document's values by field.
func EditConflicts(task *store.Task, edit func(pending map[string]string)) {
	pending := pendingConflicts(task)
	edit(pending)
	if task.Conflicts = ""; len(pending) > 0 {
		text, _ := json.Marshal(pending) // Strings always encode.
		task.Conflicts = string(text)
	}
}

// ConflictsOf lists a task's pending conflicts.
func ConflictsOf(task *store.Task) []Conflict {
	pending, conflicts := pendingConflicts(task), []Conflict{}
	for _, field := range slices.Sorted(maps.Keys(pending)) {
		conflicts = append(conflicts, Conflict{field, pending[field]})
	}
	return conflicts
}

// TextField is the field of that name if it holds a single text, and else nil.
func TextField(task *store.Task, name string) *string {
	switch name {
	case "title":
		return &task.Title
	case "description":
		return &task.Description
	case "priority":
		return &task.Priority
	case "start":
		return &task.Start
	case "due":
		return &task.Due
	}
	return nil
}

// settleByEditing takes a new value for a field as the user's choice.
func settleByEditing(task *store.Task, fields TaskFields, to Move) {
	if task.Conflicts == "" {
		return
	}
	edited := map[string]bool{
		"title": fields.Title != nil, "description": fields.Description != nil, "priority": fields.Priority != nil,
		"start": fields.Start != nil, "due": fields.Due != nil,
		"assignee": fields.Assignee != nil, "milestone": fields.Milestone != nil, "estimate": fields.Estimate != nil, "status": to.List != "",
		"list": to.List != "", "parent": to.Parent != nil && *to.Parent != task.Parent,
	}
	EditConflicts(task, func(pending map[string]string) {
		maps.DeleteFunc(pending, func(field, _ string) bool { return edited[field] })
	})
}

// TakeValue gives a task the document's value of a field.
func (tx *Tx) TakeValue(task *store.Task, name, value string) error {
	if field := TextField(task, name); field != nil {
		*field = value
		// The document's date wins over the board's other one too, as a task can't end before it starts.
		if !day.InOrder(task.Start, task.Due) {
			task.Start, task.Due = value, value
		}
		return nil
	}
	switch name {
	case "parent":
		parent, _ := strconv.Atoi(value)
		return tx.MoveWithoutCycle(task, Move{Parent: &parent})
	case "assignee":
		return Set(&task.AssigneeID, &value, tx.EnsurePerson)
	case "milestone":
		return Set(&task.MilestoneID, &value, func(name string) (string, error) { return tx.EnsureMilestone(task.BoardID, name) })
	case "estimate":
		return Set(&task.Estimate, &value, values.Estimate)
	case "status":
		return tx.takeStatus(task, value)
	case "list":
		return tx.takeList(task, value)
	}
	return fault.Invalid.New("A document has no value for %s.", "文档中没有%s这个字段。", say.Quote(name))
}

// takeStatus takes "open", "started", "done" or "cancelled".
func (tx *Tx) takeStatus(task *store.Task, status string) error {
	switch status {
	case "done":
		return tx.Finish(task, false)
	case "cancelled":
		return tx.Cancel(task)
	}
	lists, err := tx.ListsOf(task.BoardID)
	if err != nil {
		return err
	}
	if err := tx.Reopen(task); err != nil {
		return err
	}
	wanted := lists.FirstOpen()
	if status == "started" {
		wanted = lists.FirstDoing()
	}
	if present, _ := lists.withID(task.ListID); wanted.ID == "" || present.Kind == wanted.Kind {
		return nil
	}
	return tx.putInList([]*store.Task{task}, wanted, store.Place{Before: true})
}

func (tx *Tx) takeList(task *store.Task, name string) error {
	lists, err := tx.ListsOf(task.BoardID)
	if err != nil {
		return err
	}
	list, err := tx.ListCalled(lists, name)
	if err != nil || list.ID == task.ListID {
		return err
	}
	return tx.moveToList(task, list, store.Place{})
}

// SettleRequest chooses a side of one conflict: the document's, or else the board's.
type SettleRequest struct {
	Number       int    `json:"number"`
	Field        string `json:"field"`
	TakeDocument bool   `json:"takeDocument"`
}

// SettleConflict settles a conflict that a sync left on a task.
func SettleConflict(tx *Tx, request SettleRequest) (say.Text, error) {
	task, err := tx.liveTask(request.Number)
	if err != nil {
		return say.Text{}, err
	}
	value, pending := pendingConflicts(task)[request.Field]
	if !pending {
		return say.Text{}, fault.NotFound.New("#%d has no such conflict.", "#%d 没有这个冲突。", task.Number)
	}
	EditConflicts(task, func(pending map[string]string) { delete(pending, request.Field) })
	if request.TakeDocument {
		if err := tx.TakeValue(task, request.Field, value); err != nil {
			return say.Text{}, err
		}
	}
	return say.New("Settled a conflict on %s", "已解决%s的冲突", say.Quote(task.Title)), tx.SaveTasks(task)
}

// KeepRemovedTasks takes the mark off tasks whose items were removed from their document.
func KeepRemovedTasks(tx *Tx, request NumbersRequest) (say.Text, error) {
	name, err := tx.eachTask(request.Numbers, tx.liveTask, func(task *store.Task) error {
		task.SourceRemoved = false
		return tx.SaveTasks(task)
	})
	return say.New("Kept %s", "已保留%s", name), err
}
