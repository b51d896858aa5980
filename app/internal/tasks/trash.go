package tasks

import (
	"slices"

	"slipway/internal/say"
	"slipway/store"
)

// TrashTasks moves tasks to the trash, with their subtasks.
func TrashTasks(tx *Tx, request NumbersRequest) (say.Text, error) {
	name, err := tx.eachTask(request.Numbers, tx.taskOnLiveBoard, func(task *store.Task) error {
		return tx.TrashSubtree(task, task.ID)
	})
	return say.New("Moved %s to the trash", "已将%s移到回收站", name), err
}

// TrashSubtree trashes a task and its subtasks, as part of the trash entry with that id.
func (tx *Tx) TrashSubtree(root *store.Task, with string) error {
	subtree, err := tx.Subtree(root.Number)
	if err != nil {
		return err
	}
	subtree = slices.DeleteFunc(subtree, (*store.Task).Trashed)
	for _, task := range subtree {
		task.TrashedWith, task.TrashedAt = with, tx.Now()
	}
	return tx.SaveTasks(subtree...)
}

// TrashList moves a list to the trash, with its cards. An archived task, or a subtask of a card elsewhere,
// moves to a similar list.
func TrashList(tx *Tx, request ListRequest) (say.Text, error) {
	if err := tx.emitRemoving(); err != nil {
		return say.Text{}, err
	}
	list, others, err := tx.liveList(request.List)
	if err != nil {
		return say.Text{}, err
	}
	if err := others.requireOpenAndDone(); err != nil {
		return say.Text{}, err
	}
	if err := tx.emptyList(list, others); err != nil {
		return say.Text{}, err
	}
	list.TrashedAt = tx.Now()
	return say.New("Moved the list %s to the trash", "已将列表%s移到回收站", say.Quote(list.Name)), tx.SaveList(list)
}

func (tx *Tx) emptyList(list store.List, others Lists) error {
	tasks, err := tx.TasksInList(list.ID)
	if err != nil {
		return err
	}
	for _, task := range tasks {
		if task.Parent != 0 || task.Archived() {
			continue
		}
		if err := tx.TrashSubtree(task, list.ID); err != nil {
			return err
		}
	}
	if tasks, err = tx.TasksInList(list.ID); err != nil {
		return err
	}
	return tx.rehouse(slices.DeleteFunc(tasks, (*store.Task).Trashed), others)
}

// TrashBoard moves a board to the trash, with all that is on it.
func TrashBoard(tx *Tx, request BoardRequest) (say.Text, error) {
	if err := tx.emitRemoving(); err != nil {
		return say.Text{}, err
	}
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	board.TrashedAt = tx.Now()
	return say.New("Moved the board %s to the trash", "已将看板%s移到回收站", say.Quote(board.Name)), tx.SaveBoard(board)
}

// GetTrash returns what can be restored, newest first.
func GetTrash(db *DB) ([]store.TrashItem, error) {
	return Read(db, (*Tx).Trash)
}

// PurgeRequest names items in the trash by their ids.
type PurgeRequest struct {
	IDs []string `json:"ids"`
}

// Purge deletes items for good. It is the one action that can't be undone.
func Purge(db *DB, request PurgeRequest) (None, error) {
	return None{}, db.Store.Purge(db.Action(""), request.IDs)
}
