package tasks

import (
	"encoding/json"
	"strconv"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Outdated is what a task's item said when the task was finished, and the version that last changed that.
type Outdated struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Version     int    `json:"version"`
}

// OutdatedOf is nil unless a task's document changed it after it was finished.
func OutdatedOf(task *store.Task) (outdated *Outdated) {
	_ = json.Unmarshal([]byte(task.Outdated), &outdated) // It is "" if there is none.
	return outdated
}

// SetOutdated marks a task or, for nil, takes the mark off.
func SetOutdated(task *store.Task, outdated *Outdated) {
	if task.Outdated = ""; outdated != nil {
		text, _ := json.Marshal(outdated) // Strings and numbers always encode.
		task.Outdated = string(text)
	}
}

// ConfirmDone takes the mark off outdated tasks that need no more work.
func ConfirmDone(tx *Tx, request NumbersRequest) (say.Text, error) {
	name, err := tx.eachTask(request.Numbers, tx.liveTask, func(task *store.Task) error {
		SetOutdated(task, nil)
		return tx.SaveTasks(task)
	})
	return say.New("Kept %s as done", "已确认%s仍算完成", name), err
}

// FollowUpRequest names an outdated task, and the language of its follow-up.
type FollowUpRequest struct {
	Number   int          `json:"number"`
	Language say.Language `json:"language,omitempty"`
}

// AddFollowUp leaves an outdated task done, and adds a related one after it, for the same person and milestone.
func AddFollowUp(tx *Tx, request FollowUpRequest) (say.Text, error) {
	task, err := tx.taskInView(request.Number)
	if err != nil {
		return say.Text{}, err
	}
	was := OutdatedOf(task)
	if was == nil {
		return say.Text{}, fault.Conflict.New("#%d is not outdated.", "#%d 在完成后没有变更。", task.Number)
	}
	lists, err := tx.ListsOf(task.BoardID)
	if err != nil {
		return say.Text{}, err
	}
	title, _ := values.FitTitle(say.New("Follow up: %s", "跟进：%s", task.Title).In(request.Language))
	next := &store.Task{
		Parent: task.Parent, Title: title, Priority: task.Priority, AssigneeID: task.AssigneeID, MilestoneID: task.MilestoneID,
		Description: say.New("Version %[1]d of the document changed #%[2]d, which was finished as %[3]s.",
			"#%[2]d 完成时的内容为%[3]s，之后文档第 %[1]d 版修改了它。", was.Version, task.Number, "“"+was.Title+"”").In(request.Language),
	}
	if err := tx.Create(Draft{Task: next, List: lists.Intake(), AmongSiblings: store.Place{Neighbor: strconv.Itoa(task.Number)}}); err != nil {
		return say.Text{}, err
	}
	if err := tx.InsertRelation(store.Relation{From: next.Number, Kind: store.Relates, To: task.Number}); err != nil {
		return say.Text{}, err
	}
	SetOutdated(task, nil)
	tx.Outcome.Number = next.Number
	return addedLabel(next), tx.SaveTasks(task)
}
