package app

import (
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// ArchiveTasks puts tasks away with their subtasks. They leave the views and counts, and stay searchable.
func (s *Service) ArchiveTasks(request TasksRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		name, err := w.eachTask(request.Numbers, w.liveTask, func(task *store.Task) error {
			if task.Archived() {
				return nil
			}
			return w.regroupArchive(task, task.ID, w.Now())
		})
		return say.New("Archived %s", "已归档%s", name), err
	})
}

// UnarchiveTasks brings tasks back, and with them whatever they lie beneath.
func (s *Service) UnarchiveTasks(request TasksRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		name, err := w.eachTask(request.Numbers, w.liveTask, w.unarchive)
		return say.New("Unarchived %s", "已取消归档%s", name), err
	})
}

func (w *work) unarchive(task *store.Task) error {
	ancestors, err := w.Ancestors(task.Number)
	if err != nil {
		return err
	}
	for _, above := range append(ancestors, task) {
		if above.ArchivedWith != above.ID {
			continue
		}
		if err := w.regroupArchive(above, "", ""); err != nil {
			return err
		}
	}
	return nil
}

// regroupArchive changes the archive group of a task, and of all beneath it that share its group.
// Trashed subtasks follow, so that they agree with their parent when they are restored.
func (w *work) regroupArchive(root *store.Task, group, at string) error {
	subtree, err := w.Subtree(root.Number)
	if err != nil {
		return err
	}
	for _, task := range subtree {
		if task.ArchivedWith == root.ArchivedWith {
			task.ArchivedWith, task.ArchivedAt = group, at
		}
	}
	return w.SaveTasks(subtree...)
}

// taskInView finds a task that is neither trashed nor archived.
func (w *work) taskInView(number int) (*store.Task, error) {
	task, err := w.liveTask(number)
	if err == nil && task.Archived() {
		return nil, errArchived(task)
	}
	return task, err
}

func errArchived(task *store.Task) error {
	return fault.Conflict.New("#%d is archived. Unarchive it first.", "#%d 已归档，请先取消归档。", task.Number)
}

// bringBack unarchives a task that gets new subtasks, or they would be hidden.
func (w *work) bringBack(number int) error {
	task, err := w.Task(number)
	if err != nil || !task.Archived() {
		return err
	}
	return w.unarchive(task)
}
