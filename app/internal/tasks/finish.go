package tasks

import (
	"slices"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// enter puts a task in a list. Done is a place: only this, or a change of its list's kind, ticks or reopens a task.
func (tx *Tx) enter(task *store.Task, list store.List) {
	switch {
	case !list.Done():
		task.CompletedAt, task.PreviousListID, task.Cancelled, task.Outdated = "", "", false, ""
	case !task.Done():
		task.CompletedAt, task.PreviousListID = tx.Now(), task.ListID
		if task.Repeat != "" && task.Number != 0 {
			tx.emit(finished{task.Number})
		}
	}
	if list.Done() {
		task.Waiting = ""
	}
	if list.Done() || list.Kind == store.KindTodo && list.ID != task.ListID {
		task.ClaimedBy, task.ClaimKey = "", ""
	}
	task.BoardID, task.ListID = list.BoardID, list.ID
}

// FinishRequest names the tasks to tick.
type FinishRequest struct {
	Numbers []int `json:"numbers"`
	// Subtasks ticks everything that is open beneath them too.
	Subtasks bool `json:"subtasks,omitempty"`
}

// FinishTasks moves open tasks to the top of their board's first done list.
func FinishTasks(tx *Tx, request FinishRequest) (say.Text, error) {
	if err := tx.markTick(request.Numbers); err != nil {
		return say.Text{}, err
	}
	lastFirst := slices.Clone(request.Numbers) // Each goes on top of the one before.
	slices.Reverse(lastFirst)
	name, err := tx.eachTask(lastFirst, tx.liveTask, func(task *store.Task) error {
		return tx.Finish(task, request.Subtasks)
	})
	return finishedLabel(name, request.Subtasks), err
}

func finishedLabel(name say.Text, subtasks bool) say.Text {
	if subtasks {
		return say.New("Finished %s with all subtasks", "已完成%s及其全部子任务", name)
	}
	return say.New("Finished %s", "已完成%s", name)
}

func reopenedLabel(name say.Text) say.Text { return say.New("Reopened %s", "已重新打开%s", name) }

// setDone returns a label unless the task already was as asked.
func (tx *Tx) setDone(number int, done *bool, subtasks bool) (say.Text, error) {
	if subtasks && (done == nil || !*done) {
		return say.Text{}, fault.Invalid.New("Subtasks are taken along only when done is true.", "只有 done 为 true 时才能连同子任务一起处理。")
	}
	if done == nil {
		return say.Text{}, nil
	}
	task, err := tx.Task(number)
	switch {
	case err != nil:
		return say.Text{}, err
	case *done && (subtasks || !task.Done() || task.Cancelled || task.Outdated != ""):
		return finishedLabel(Quote(task.Title), subtasks), tx.Finish(task, subtasks)
	case !*done && (task.Done() || tx.retracted):
		return reopenedLabel(Quote(task.Title)), tx.Reopen(task)
	}
	return say.Text{}, nil
}

// Finish moves an open task, and perhaps its open subtasks, to the top of the first done list. A cancelled or outdated task becomes a plainly finished one.
func (tx *Tx) Finish(task *store.Task, subtasks bool) (err error) {
	if err := tx.saveVerdict(task, false); err != nil {
		return err
	}
	tasks := []*store.Task{task}
	if subtasks {
		if tasks, err = tx.Subtree(task.Number); err != nil {
			return err
		}
	}
	return tx.close(openWith(task, tasks), task.BoardID)
}

// openWith keeps those of a task's subtree that are open and shown with it.
func openWith(task *store.Task, subtree []*store.Task) []*store.Task {
	return slices.DeleteFunc(subtree, func(t *store.Task) bool {
		return t.Done() || t.Trashed() || t.ArchivedWith != task.ArchivedWith
	})
}

func (tx *Tx) close(tasks []*store.Task, boardID string) error {
	lists, err := tx.ListsOf(boardID)
	if err != nil {
		return err
	}
	return tx.putInList(tasks, lists.FirstDone(), store.Place{Before: true})
}

// ReopenTasks returns done tasks to the lists that they came from.
func ReopenTasks(tx *Tx, request NumbersRequest) (say.Text, error) {
	if err := tx.retractTick(request.Numbers); err != nil {
		return say.Text{}, err
	}
	name, err := tx.eachTask(request.Numbers, tx.liveTask, tx.Reopen)
	return reopenedLabel(name), err
}

// Reopen returns a done task to the list that it came from, and likewise the subtasks that were cancelled with it.
func (tx *Tx) Reopen(task *store.Task) error {
	lists, err := tx.ListsOf(task.BoardID)
	if err != nil || !task.Done() {
		return err
	}
	together, err := tx.cancelledWith(task)
	if err != nil {
		return err
	}
	for _, one := range slices.Backward(append([]*store.Task{task}, together...)) {
		if err := tx.putInList([]*store.Task{one}, lists.reopenedTo(one), store.Place{Before: true}); err != nil {
			return err
		}
	}
	return nil
}

func (ls Lists) reopenedTo(task *store.Task) store.List {
	if list, found := ls.withID(task.PreviousListID); found && !list.Done() {
		return list
	}
	return ls.FirstOpen()
}
