package tasks

import (
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// ArchiveTasks puts tasks away with their subtasks. They leave the views and counts, and stay searchable.
func ArchiveTasks(tx *Tx, request NumbersRequest) (say.Text, error) {
	name, err := tx.eachTask(request.Numbers, tx.liveTask, func(task *store.Task) error {
		if task.Archived() {
			return nil
		}
		return tx.regroupArchive(task, task.ID, tx.Now())
	})
	return say.New("Archived %s", "已归档%s", name), err
}

// UnarchiveTasks brings tasks back, and with them whatever they lie beneath.
func UnarchiveTasks(tx *Tx, request NumbersRequest) (say.Text, error) {
	name, err := tx.eachTask(request.Numbers, tx.liveTask, tx.Unarchive)
	return say.New("Unarchived %s", "已取消归档%s", name), err
}

// Unarchive brings a task back, and with it whatever it lies beneath.
func (tx *Tx) Unarchive(task *store.Task) error {
	ancestors, err := tx.Ancestors(task.Number)
	if err != nil {
		return err
	}
	for _, above := range append(ancestors, task) {
		if above.ArchivedWith != above.ID {
			continue
		}
		if err := tx.regroupArchive(above, "", ""); err != nil {
			return err
		}
		tx.emitArrival(above)
	}
	return nil
}

// regroupArchive changes the archive group of a task, and of all beneath it that share its group.
// Trashed subtasks follow, so that they agree with their parent when they are restored.
func (tx *Tx) regroupArchive(root *store.Task, group, at string) error {
	subtree, err := tx.Subtree(root.Number)
	if err != nil {
		return err
	}
	for _, task := range subtree {
		if task.ArchivedWith == root.ArchivedWith {
			task.ArchivedWith, task.ArchivedAt = group, at
		}
	}
	return tx.SaveTasks(subtree...)
}

// taskInView finds a task that is neither trashed nor archived.
func (tx *Tx) taskInView(number int) (*store.Task, error) {
	task, err := tx.liveTask(number)
	if err == nil && task.Archived() {
		return nil, errArchived(task)
	}
	return task, err
}

func errArchived(task *store.Task) error {
	return fault.Conflict.New("#%d is archived. Unarchive it first.", "#%d 已归档，请先取消归档。", task.Number)
}

// BringBack unarchives a task that gets new subtasks, or they would be hidden.
func (tx *Tx) BringBack(number int) error {
	task, err := tx.Task(number)
	if err != nil || !task.Archived() {
		return err
	}
	return tx.Unarchive(task)
}
