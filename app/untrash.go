package app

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
func (s *Service) UntrashTasks(request TasksRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		// A parent goes first, so that a subtask named with it stays its subtask.
		depths := map[int]int{}
		for _, number := range request.Numbers {
			ancestors, err := w.Ancestors(number)
			if err != nil {
				return say.Text{}, err
			}
			depths[number] = len(ancestors)
		}
		numbers := slices.SortedStableFunc(slices.Values(request.Numbers), func(a, b int) int { return depths[a] - depths[b] })
		name, err := w.eachTask(numbers, w.taskOnLiveBoard, w.untrashTask)
		return say.New("Restored %s", "已恢复%s", name), err
	})
}

func (w *work) untrashTask(task *store.Task) error {
	if !task.Trashed() {
		return nil
	}
	if err := w.leaveLostParent(task); err != nil {
		return err
	}
	subtree, err := w.Subtree(task.Number)
	if err != nil {
		return err
	}
	return w.revive(slices.DeleteFunc(subtree, func(t *store.Task) bool { return t.TrashedWith != task.TrashedWith }), task.BoardID)
}

func (w *work) leaveLostParent(task *store.Task) error {
	if task.Parent != 0 {
		parent, err := w.Task(task.Parent)
		if err != nil || !parent.Trashed() {
			return err
		}
		if task.Rank, err = w.Key(store.SiblingOrder(task.BoardID, 0), store.Place{}); err != nil {
			return err
		}
		task.Parent = 0
		if err := w.SaveTasks(task); err != nil {
			return err
		}
	}
	if !task.Archived() {
		return nil
	}
	// If it was archived with that parent, it is now an entry of its own.
	return w.regroupArchive(task, task.ID, task.ArchivedAt)
}

func (w *work) revive(tasks []*store.Task, boardID string) error {
	for _, task := range tasks {
		task.TrashedWith, task.TrashedAt = "", ""
	}
	lists, err := w.listsOf(boardID)
	if err != nil {
		return err
	}
	return w.rehouse(tasks, lists)
}

// UntrashList returns a list to its board, with the cards that went with it.
func (s *Service) UntrashList(request ListRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		list, err := w.List(request.List)
		if err != nil || list.TrashedAt == "" {
			return say.Text{}, err
		}
		if _, err := w.findBoard(list.BoardID); err != nil {
			return say.Text{}, err
		}
		others, err := w.listsOf(list.BoardID)
		if err != nil {
			return say.Text{}, err
		}
		list.TrashedAt = ""
		if list.Name, err = numberUntilFree(list.Name, others.freeName); err != nil {
			return say.Text{}, err
		}
		if err := w.SaveList(list); err != nil {
			return say.Text{}, err
		}
		tasks, err := w.TasksTrashedWith(list.ID)
		if err != nil {
			return say.Text{}, err
		}
		return say.New("Restored the list %s", "已恢复列表%s", say.Quote(list.Name)), w.revive(tasks, list.BoardID)
	})
}

// UntrashBoard brings back a board, given its id.
func (s *Service) UntrashBoard(request BoardRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		board, err := w.Board(request.Board)
		if err != nil {
			return say.Text{}, err
		}
		board.TrashedAt = ""
		if board.Name, err = numberUntilFree(board.Name, w.freeBoardName(board.ID)); err != nil {
			return say.Text{}, err
		}
		w.made.ID = board.ID
		return say.New("Restored the board %s", "已恢复看板%s", say.Quote(board.Name)), w.SaveBoard(board)
	})
}

// numberUntilFree turns "Plan" into "Plan 2" if the name was taken while its owner was in the trash.
func numberUntilFree(name string, claim func(string) (string, error)) (string, error) {
	free, err := claim(name)
	for n := 2; fault.Conflict.Has(err); n++ {
		free, err = claim(values.FitName(name, fmt.Sprint(" ", n)))
	}
	return free, err
}
