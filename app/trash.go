package app

import (
	"slices"

	"slipway/internal/say"
	"slipway/store"
)

// TrashTasks moves tasks to the trash, with their subtasks.
func (s *Service) TrashTasks(request TasksRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		name, err := w.eachTask(request.Numbers, w.taskOnLiveBoard, func(task *store.Task) error {
			return w.trashSubtree(task, task.ID)
		})
		return say.New("Moved %s to the trash", "已将%s移到回收站", name), err
	})
}

func (w *work) trashSubtree(root *store.Task, with string) error {
	subtree, err := w.Subtree(root.Number)
	if err != nil {
		return err
	}
	subtree = slices.DeleteFunc(subtree, (*store.Task).Trashed)
	for _, task := range subtree {
		task.TrashedWith, task.TrashedAt = with, w.Now()
	}
	return w.SaveTasks(subtree...)
}

// TrashList moves a list to the trash, with its cards. An archived task, or a subtask of a card elsewhere,
// moves to a similar list.
func (s *Service) TrashList(request ListRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		if err := w.emitRemoving(); err != nil {
			return say.Text{}, err
		}
		list, others, err := w.liveList(request.List)
		if err != nil {
			return say.Text{}, err
		}
		if err := others.requireOpenAndDone(); err != nil {
			return say.Text{}, err
		}
		if err := w.emptyList(list, others); err != nil {
			return say.Text{}, err
		}
		list.TrashedAt = w.Now()
		return say.New("Moved the list %s to the trash", "已将列表%s移到回收站", say.Quote(list.Name)), w.SaveList(list)
	})
}

func (w *work) emptyList(list store.List, others lists) error {
	tasks, err := w.TasksInList(list.ID)
	if err != nil {
		return err
	}
	for _, task := range tasks {
		if task.Parent != 0 || task.Archived() {
			continue
		}
		if err := w.trashSubtree(task, list.ID); err != nil {
			return err
		}
	}
	if tasks, err = w.TasksInList(list.ID); err != nil {
		return err
	}
	return w.rehouse(slices.DeleteFunc(tasks, (*store.Task).Trashed), others)
}

// TrashBoard moves a board to the trash, with all that is on it.
func (s *Service) TrashBoard(request BoardRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		if err := w.emitRemoving(); err != nil {
			return say.Text{}, err
		}
		board, err := w.findBoard(request.Board)
		if err != nil {
			return say.Text{}, err
		}
		board.TrashedAt = w.Now()
		return say.New("Moved the board %s to the trash", "已将看板%s移到回收站", say.Quote(board.Name)), w.SaveBoard(board)
	})
}

// GetTrash returns what can be restored, newest first.
func (s *Service) GetTrash(None) ([]store.TrashItem, error) {
	return read(s.database, (*work).Trash)
}

// PurgeRequest names items in the trash by their ids.
type PurgeRequest struct {
	IDs []string `json:"ids"`
}

// Purge deletes items for good. It is the one action that can't be undone.
func (s *Service) Purge(request PurgeRequest) (None, error) {
	return None{}, s.store.Purge(s.action(""), request.IDs)
}
