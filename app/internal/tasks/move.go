package tasks

import (
	"cmp"
	"slices"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Move says where a task goes. What it leaves out stays as it is.
type Move struct {
	// Board takes the task's subtree to another board, where it is top-level unless Parent is set.
	Board string `json:"board,omitempty"`
	// Parent is a task's number, on any board, or 0 for the top level.
	Parent        *int         `json:"parent"`
	AmongSiblings *store.Place `json:"amongSiblings"`
	List          string       `json:"list,omitempty"`
	InColumn      *store.Place `json:"inColumn"`
}

// move returns a label for the biggest thing that it did, or an empty one if it was asked nothing.
func (tx *Tx) move(task *store.Task, to Move) (say.Text, error) {
	nested, err := tx.moveInTree(task, to)
	if err != nil || to.List == "" && to.InColumn == nil {
		return nested, err
	}
	lists, err := tx.ListsOf(task.BoardID)
	if err != nil {
		return say.Text{}, err
	}
	list, err := lists.Find(cmp.Or(to.List, task.ListID))
	if err != nil {
		return say.Text{}, err
	}
	label := say.New("Moved %s to %s", "已将%s移到“%s”", say.Quote(task.Title), list.Name)
	switch stays := list.ID == task.ListID; {
	case stays && to.InColumn == nil && tx.retracted:
		return cmp.Or(nested, label), nil
	case stays && to.InColumn == nil:
		return nested, nil
	case stays && !tx.retracted:
		label = reordered(task)
	}
	return cmp.Or(nested, label), tx.moveToList(task, list, *cmp.Or(to.InColumn, &store.Place{}))
}

func reordered(task *store.Task) say.Text {
	return say.New("Reordered %s", "已调整%s的顺序", say.Quote(task.Title))
}

// moveToList takes along, to an open list, the subtasks that shared the open list that the task was last in,
// and those that were cancelled with it.
func (tx *Tx) moveToList(task *store.Task, list store.List, place store.Place) error {
	var followers []*store.Task
	from := task.ListID
	if task.Done() {
		from = task.PreviousListID
	}
	if (list.ID != from || task.Cancelled) && !list.Done() {
		subtree, err := tx.Subtree(task.Number)
		if err != nil {
			return err
		}
		followers = slices.DeleteFunc(subtree[1:], func(t *store.Task) bool { return t.ListID != from || t.Done() || t.Trashed() })
		together, err := tx.cancelledWith(task)
		if err != nil {
			return err
		}
		followers = append(followers, together...)
	}
	return tx.putInList(append([]*store.Task{task}, followers...), list, place)
}

// putInList places tasks together in a list, and saves them.
func (tx *Tx) putInList(tasks []*store.Task, list store.List, place store.Place) error {
	keys, err := tx.Keys(store.ColumnOrder(list.ID), place, len(tasks))
	if err != nil {
		return err
	}
	for i, task := range tasks {
		moves := task.ListID != list.ID
		if tx.enter(task, list); moves {
			tx.emitProgress(task, true)
		}
		task.Position = keys[i]
	}
	return tx.SaveTasks(tasks...)
}

func (tx *Tx) moveInTree(task *store.Task, to Move) (label say.Text, err error) {
	boardID, parent, label, err := tx.destination(task, to)
	if err != nil {
		return label, err
	}
	if boardID == task.BoardID && parent == task.Parent {
		if to.AmongSiblings == nil {
			return say.Text{}, nil
		}
		label = reordered(task)
	} else if task.Archived() {
		return label, errArchived(task)
	} else if err := tx.refuseTooDeep(task, parent); err != nil {
		return label, err
	}
	if task.Rank, err = tx.Key(store.SiblingOrder(boardID, parent), *cmp.Or(to.AmongSiblings, &store.Place{})); err != nil {
		return label, err
	}
	if parent == 0 && boardID != task.BoardID {
		if err := tx.keepInherited(task, 0); err != nil {
			return label, err
		}
	}
	if parent != 0 && parent != task.Parent {
		tx.emit(rewired{task.Number})
		defer tx.emitArrival(task)
	}
	task.Parent = parent
	if boardID != task.BoardID {
		return label, tx.moveToBoard(task, boardID)
	}
	return label, tx.SaveTasks(task)
}

// keepInherited makes a task's own what it inherits from the tasks that it is about to leave. It stays beneath the top few.
func (tx *Tx) keepInherited(task *store.Task, staying int) error {
	ancestors, err := tx.Ancestors(task.Number)
	if err != nil {
		return err
	}
	for _, above := range slices.Backward(ancestors[staying:]) {
		task.AssigneeID, task.MilestoneID = cmp.Or(task.AssigneeID, above.AssigneeID), cmp.Or(task.MilestoneID, above.MilestoneID)
		if !task.Done() {
			task.Waiting = cmp.Or(task.Waiting, above.Waiting)
		}
	}
	return nil
}

func (tx *Tx) destination(task *store.Task, to Move) (boardID string, parent int, label say.Text, err error) {
	title := say.Quote(task.Title)
	if to.Parent != nil && *to.Parent != 0 {
		above, err := tx.parentOn(*to.Parent, to.Board)
		if err != nil {
			return "", 0, label, err
		}
		label = say.New("Moved %s under %s", "已将%s移到%s之下", title, say.Quote(above.Title))
		return above.BoardID, above.Number, label, tx.refuseOwnAncestor(task, above)
	}
	board, err := tx.FindBoard(cmp.Or(to.Board, task.BoardID))
	switch {
	case board.ID != task.BoardID:
		return board.ID, 0, say.New("Moved %s to the board %s", "已将%s移到看板%s", title, say.Quote(board.Name)), err
	case to.Parent != nil:
		return board.ID, 0, say.New("Made %s a top-level task", "已将%s设为顶层任务", title), nil
	}
	return board.ID, task.Parent, label, nil
}

// parentOn finds a task that can take a subtask. If a board is named, the task must be on it.
func (tx *Tx) parentOn(number int, boardReference string) (*store.Task, error) {
	parent, err := tx.taskInView(number)
	if err != nil || boardReference == "" {
		return parent, err
	}
	board, err := tx.FindBoard(boardReference)
	if err == nil && board.ID != parent.BoardID {
		return nil, fault.Invalid.New("A subtask is on its parent's board, and #%d is not on %s.",
			"子任务须与父任务在同一看板，而 #%d 不在%s上。", number, say.Quote(board.Name))
	}
	return parent, err
}

func (tx *Tx) refuseOwnAncestor(task, parent *store.Task) error {
	if parent.Number == task.Number {
		return fault.Invalid.New("#%d can't be its own parent.", "#%d 不能成为自己的父任务。", task.Number)
	}
	ancestors, err := tx.Ancestors(parent.Number)
	if slices.Contains(NumbersOf(ancestors), task.Number) {
		return fault.Invalid.New("#%d can't go under #%d, which is one of its own subtasks.",
			"#%d 不能移到 #%d 之下，因为后者是它的子任务。", task.Number, parent.Number)
	}
	return err
}

func (tx *Tx) moveToBoard(task *store.Task, boardID string) error {
	subtree, err := tx.Subtree(task.Number)
	if err != nil {
		return err
	}
	subtree[0] = task
	for _, moved := range subtree {
		moved.PreviousListID = ""
	}
	if err := tx.carryValues(subtree, boardID); err != nil {
		return err
	}
	if err := tx.carryMilestones(subtree, boardID); err != nil {
		return err
	}
	if err := tx.LeaveBaseline(NumbersOf(subtree)); err != nil {
		return err
	}
	lists, err := tx.ListsOf(boardID)
	if err != nil {
		return err
	}
	return tx.rehouse(subtree, lists)
}

// rehouse saves tasks, and first moves those whose list is not among these to the list most like it.
func (tx *Tx) rehouse(tasks []*store.Task, available Lists) error {
	var lostIDs []string
	homeless := map[string][]*store.Task{}
	for _, task := range tasks {
		if _, housed := available.withID(task.ListID); housed {
			continue
		}
		if homeless[task.ListID] == nil {
			lostIDs = append(lostIDs, task.ListID)
		}
		homeless[task.ListID] = append(homeless[task.ListID], task)
	}
	for _, id := range lostIDs {
		lost, err := tx.List(id)
		if err != nil {
			return err
		}
		if err := tx.putInList(homeless[id], available.standIn(lost), store.Place{}); err != nil {
			return err
		}
	}
	return tx.SaveTasks(tasks...)
}

// MoveWithoutCycle looks for a cycle at once, for an action that can go on without this move.
func (tx *Tx) MoveWithoutCycle(task *store.Task, to Move) error {
	_, err := tx.move(task, to)
	if events := take[rewired](tx); err != nil || len(events) == 0 {
		return err
	}
	return tx.refuseWaitingCycle(task.Number)
}
