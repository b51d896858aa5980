package tasks

import (
	"fmt"
	"slices"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// UntrashTasks returns tasks to where they were, with the subtasks that went with them.
// One whose parent is still in the trash becomes top-level, and one whose list is goes to a similar list.
func UntrashTasks(tx *Tx, request NumbersRequest) (say.Text, error) {
	// A parent goes first, so that a subtask named with it stays its subtask.
	depths := map[int]int{}
	for _, number := range request.Numbers {
		ancestors, err := tx.Ancestors(number)
		if err != nil {
			return say.Text{}, err
		}
		depths[number] = len(ancestors)
	}
	numbers := slices.SortedStableFunc(slices.Values(request.Numbers), func(a, b int) int { return depths[a] - depths[b] })
	name, err := tx.eachTask(numbers, tx.taskOnLiveBoard, tx.untrashTask)
	return say.New("Restored %s", "已恢复%s", name), err
}

func (tx *Tx) untrashTask(task *store.Task) error {
	if !task.Trashed() {
		return nil
	}
	if err := tx.leaveLostParent(task); err != nil {
		return err
	}
	subtree, err := tx.Subtree(task.Number)
	if err != nil {
		return err
	}
	if !task.Archived() {
		tx.emitArrival(task)
	}
	return tx.revive(slices.DeleteFunc(subtree, func(t *store.Task) bool { return t.TrashedWith != task.TrashedWith }), task.BoardID)
}

func (tx *Tx) leaveLostParent(task *store.Task) error {
	if task.Parent != 0 {
		parent, err := tx.Task(task.Parent)
		if err != nil || !parent.Trashed() {
			return err
		}
		if task.Rank, err = tx.Key(store.SiblingOrder(task.BoardID, 0), store.Place{}); err != nil {
			return err
		}
		task.Parent = 0
		if err := tx.SaveTasks(task); err != nil {
			return err
		}
	}
	if !task.Archived() {
		return nil
	}
	// If it was archived with that parent, it is now an entry of its own.
	return tx.regroupArchive(task, task.ID, task.ArchivedAt)
}

func (tx *Tx) revive(tasks []*store.Task, boardID string) error {
	for _, task := range tasks {
		task.TrashedWith, task.TrashedAt = "", ""
	}
	lists, err := tx.ListsOf(boardID)
	if err != nil {
		return err
	}
	return tx.rehouse(tasks, lists)
}

// UntrashList returns a list to its board, with the cards that went with it.
func UntrashList(tx *Tx, request ListRequest) (say.Text, error) {
	list, err := tx.List(request.List)
	if err != nil || list.TrashedAt == "" {
		return say.Text{}, err
	}
	if _, err := tx.FindBoard(list.BoardID); err != nil {
		return say.Text{}, err
	}
	others, err := tx.ListsOf(list.BoardID)
	if err != nil {
		return say.Text{}, err
	}
	list.TrashedAt = ""
	if list.Name, err = NumberUntilFree(list.Name, others.FreeName); err != nil {
		return say.Text{}, err
	}
	if err := tx.SaveList(list); err != nil {
		return say.Text{}, err
	}
	tasks, err := tx.TasksTrashedWith(list.ID)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Restored the list %s", "已恢复列表%s", say.Quote(list.Name)), tx.revive(tasks, list.BoardID)
}

// UntrashBoard brings back a board, given its id.
func UntrashBoard(tx *Tx, request BoardRequest) (say.Text, error) {
	board, err := tx.Board(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	board.TrashedAt = ""
	if board.Name, err = NumberUntilFree(board.Name, tx.FreeBoardName(board.ID)); err != nil {
		return say.Text{}, err
	}
	tx.Outcome.ID = board.ID
	return say.New("Restored the board %s", "已恢复看板%s", say.Quote(board.Name)), tx.SaveBoard(board)
}

// NumberUntilFree turns "Plan" into "Plan 2" if the name was taken while its owner was in the trash.
func NumberUntilFree(name string, claim func(string) (string, error)) (string, error) {
	free, err := claim(name)
	for n := 2; fault.Conflict.Has(err); n++ {
		free, err = claim(values.FitName(name, fmt.Sprint(" ", n)))
	}
	return free, err
}
