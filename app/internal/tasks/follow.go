package tasks

import (
	"slices"

	"slipway/app/internal/tree"
	"slipway/internal/say"
	"slipway/store"
)

// On a board where parents follow their subtasks, a parent starts with its first subtask, finishes with its last,
// and reopens with any. What an action itself does to a parent always stands.

// progressed is a task that went to another list, or was created in one.
type progressed struct {
	task, parent int
	boardID      string
	open         bool
	// placed is false for a new task that went to its list only by default.
	placed bool
}

func (tx *Tx) emitProgress(task *store.Task, placed bool) {
	tx.emit(progressed{task.Number, task.Parent, task.BoardID, !task.Done(), placed})
}

// emitArrival is for a subtask that its parent didn't show until now. Only an open one moves the parent.
func (tx *Tx) emitArrival(task *store.Task) {
	if !task.Done() {
		tx.emitProgress(task, false)
	}
}

// followSubtasks moves the parents of the tasks that progressed, and then theirs.
func followSubtasks(tx *Tx, events []progressed, label say.Text) (say.Text, error) {
	decided := map[int]bool{}
	for _, event := range events {
		decided[event.task] = event.placed
	}
	boards, err := tx.Boards()
	if err != nil {
		return label, err
	}
	follows := map[string]bool{}
	for _, board := range boards {
		follows[board.ID] = board.ParentsFollow
	}
	for ; len(events) > 0; events = take[progressed](tx) {
		seen := map[progressed]bool{}
		for _, event := range events {
			key := progressed{parent: event.parent, open: event.open}
			if event.parent == 0 || decided[event.parent] || seen[key] || !follows[event.boardID] && (!event.placed || tx.Outcome.CouldFollow != "") {
				continue
			}
			seen[key] = true
			if err := tx.followChild(event, follows[event.boardID]); err != nil {
				return label, err
			}
			// A parent that repeats comes again at once, and so keeps its own parent open.
			if label, err = On(repeatFinished)(tx, label); err != nil {
				return label, err
			}
		}
	}
	return label, nil
}

// followChild moves a parent or, on a board where parents don't follow, reports that it would have.
func (tx *Tx) followChild(child progressed, follows bool) error {
	parent, err := tx.Task(child.parent)
	if err != nil || parent.Done() && !child.open {
		return err
	}
	list, cancelled, err := tx.listOfSubtasks(parent)
	switch {
	case err != nil || list.ID == "":
		return err
	case !follows:
		tx.Outcome.CouldFollow = parent.BoardID
		return nil
	}
	if err := tx.putInList([]*store.Task{parent}, list, store.Place{Before: true}); err != nil {
		return err
	}
	parent.Cancelled = cancelled
	return tx.SaveTasks(parent)
}

// listOfSubtasks returns the list to which a parent's subtasks lead it, or none if it is where they would have it.
func (tx *Tx) listOfSubtasks(parent *store.Task) (list store.List, cancelled bool, err error) {
	children, err := tx.ChildNodes(parent)
	if err != nil || len(children) == 0 {
		return list, false, err
	}
	lists, err := tx.ListsOf(parent.BoardID)
	if err != nil {
		return list, false, err
	}
	open := slices.ContainsFunc(children, func(n store.Node) bool { return !n.Done })
	begun := slices.ContainsFunc(children, func(n store.Node) bool { return n.Started || n.Done && !n.Cancelled })
	if !open && parent.Done() {
		return list, false, nil
	} else if !open {
		return lists.FirstDone(), !begun, nil
	}
	if list, _ = lists.withID(parent.ListID); parent.Done() {
		list = lists.reopenedTo(parent)
	}
	if doing := lists.FirstDoing(); begun && list.Kind == store.KindTodo && doing.ID != "" {
		list = doing
	}
	if list.ID == parent.ListID {
		return store.List{}, false, nil
	}
	return list, false, nil
}

// HasFollowedFrom reports whether a parent has been in a list, and its subtasks would lead it from there to where it is.
func (tx *Tx) HasFollowedFrom(parent store.Task, former, present store.List) (bool, error) {
	parent.ListID, parent.PreviousListID, parent.CompletedAt = former.ID, present.ID, ""
	if former.Done() {
		parent.CompletedAt = parent.UpdatedAt
	}
	led, _, err := tx.listOfSubtasks(&parent)
	if err != nil || led.Kind != present.Kind {
		return false, err
	}
	history, err := tx.History(parent.Number)
	return slices.ContainsFunc(history, func(e store.Event) bool { return e.Field == "list" && e.Was == former.Name }), err
}

// followVerdict is for a closed task that went from finished to cancelled, or back. A closed parent is cancelled only while all of its subtasks are.
func (tx *Tx) followVerdict(task *store.Task) error {
	board, err := tx.Board(task.BoardID)
	if err != nil || !board.ParentsFollow || task.Parent == 0 {
		return err
	}
	parent, err := tx.Task(task.Parent)
	if err != nil || !parent.Done() || parent.Cancelled == task.Cancelled {
		return err
	}
	children, err := tx.ChildNodes(parent)
	if err != nil || task.Cancelled && slices.ContainsFunc(children, func(n store.Node) bool { return !n.Cancelled }) {
		return err
	}
	return tx.saveVerdict(parent, task.Cancelled)
}

// SetVerdict says whether a task counts as finished or as cancelled. A closed task that goes from one to the other is closed anew.
func (tx *Tx) SetVerdict(task *store.Task, cancelled bool) (changes bool) {
	if changes = task.Done() && task.Cancelled != cancelled; changes {
		task.CompletedAt = tx.Now()
	}
	task.Cancelled = cancelled
	return changes
}

// saveVerdict also stores the task, and lets its parent follow.
func (tx *Tx) saveVerdict(task *store.Task, cancelled bool) error {
	changes := tx.SetVerdict(task, cancelled)
	task.Outdated = ""
	if err := tx.SaveTasks(task); err != nil || !changes {
		return err
	}
	return tx.followVerdict(task)
}

// catchUp starts and finishes the parents of a board on which they have just begun to follow. It reopens none.
func (tx *Tx) catchUp(boardID string) error {
	nodes, err := tx.Nodes([]string{boardID}, false)
	for _, task := range tree.Flatten(tree.Build(nodes)) {
		if task.Started || task.Done {
			tx.emit(progressed{parent: task.Parent, boardID: boardID})
		}
	}
	return err
}
