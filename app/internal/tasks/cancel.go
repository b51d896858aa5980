package tasks

import (
	"slices"

	"slipway/internal/say"
	"slipway/store"
)

// CancelTasks closes tasks as "won't do", with whatever is open beneath them.
func CancelTasks(tx *Tx, request NumbersRequest) (say.Text, error) {
	name, err := tx.eachTask(request.Numbers, tx.liveTask, tx.Cancel)
	return say.New("Closed %s as won't do", "已将%s标记为不做", name), err
}

// Cancel closes a task and its open subtasks without counting them as done work. They go where finished tasks do.
func (tx *Tx) Cancel(task *store.Task) error {
	subtree, err := tx.Subtree(task.Number)
	if err != nil {
		return err
	}
	subtree[0] = task
	if task.Done() { // One that was finished stays where it is.
		if err := tx.saveVerdict(task, true); err != nil {
			return err
		}
	}
	open := openWith(task, subtree)
	if err := tx.close(open, task.BoardID); err != nil {
		return err
	}
	for _, closed := range open {
		closed.Cancelled = true
	}
	return tx.SaveTasks(open...)
}

// cancelledWith returns the subtasks that were cancelled together with a task, so that they reopen with it.
func (tx *Tx) cancelledWith(task *store.Task) ([]*store.Task, error) {
	if !task.Cancelled {
		return nil, nil
	}
	subtree, err := tx.Subtree(task.Number)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(subtree[1:], func(t *store.Task) bool {
		return !t.Cancelled || t.CompletedAt != task.CompletedAt || t.Trashed()
	}), nil
}
