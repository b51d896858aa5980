package app

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Requests name a board, a list or a label by its id or by its name, in any case.
func names(reference, id, name string) bool {
	return reference == id || values.SameName(reference, name)
}

// findBoard finds a live board. The reference may be left out while there is only one.
func (w *work) findBoard(reference string) (store.Board, error) {
	boards, err := w.Boards()
	if err != nil {
		return store.Board{}, err
	}
	var known []string
	for _, board := range boards {
		if names(reference, board.ID, board.Name) || reference == "" && len(boards) == 1 {
			return board, nil
		}
		known = append(known, say.Quote(board.Name))
	}
	switch {
	case reference == "" && len(boards) > 1:
		return store.Board{}, fault.Invalid.New("Name a board: %s.", "请指定看板：%s。", strings.Join(known, ", "))
	case reference == "":
		return store.Board{}, fault.NotFound.New("There are no boards yet.", "还没有看板。")
	case values.IsID(reference):
		return store.Board{}, errBoardGone
	}
	return store.Board{}, fault.NotFound.New("There is no board called %s.", "没有名为%s的看板。", say.Quote(reference))
}

var errBoardGone = fault.NotFound.New("That board is in the trash, or gone.", "该看板已在回收站中或已删除。")

// lists are one board's live lists, in order. There is always an open one and a done one.
type lists []store.List

func (w *work) listsOf(boardID string) (lists, error) { return w.Lists(boardID) }

func (ls lists) first(match func(store.List) bool) (store.List, bool) {
	if i := slices.IndexFunc(ls, match); i >= 0 {
		return ls[i], true
	}
	return store.List{}, false
}

func (ls lists) withID(id string) (store.List, bool) {
	return ls.first(func(l store.List) bool { return l.ID == id })
}

func (ls lists) firstDone() store.List {
	list, _ := ls.first(store.List.Done)
	return list
}

// placeFor is where a new list goes, so that a card reaches an open one without passing through Done.
func (ls lists) placeFor(list store.List) store.Place {
	if list.Done() {
		return store.Place{}
	}
	return store.Place{Neighbor: ls.firstDone().ID, Before: true}
}

// firstOpen prefers a to-do list to one for work in progress.
func (ls lists) firstOpen() store.List {
	todo, _ := ls.first(func(l store.List) bool { return l.Kind == store.KindTodo })
	open, _ := ls.first(func(l store.List) bool { return !l.Done() })
	return cmp.Or(todo, open)
}

// intake is where new tasks go unless told otherwise: a starred open list, or else the first open one.
func (ls lists) intake() store.List {
	starred, _ := ls.first(func(l store.List) bool { return l.Starred && !l.Done() })
	return cmp.Or(starred, ls.firstOpen())
}

// find returns the intake list for an empty reference.
func (ls lists) find(reference string) (store.List, error) {
	if reference == "" {
		return ls.intake(), nil
	}
	var known []string
	for _, list := range ls {
		if names(reference, list.ID, list.Name) {
			return list, nil
		}
		known = append(known, say.Quote(list.Name))
	}
	if values.IsID(reference) {
		return store.List{}, errListGone
	}
	return store.List{}, fault.NotFound.New("This board has no list called %s. It has %s.", "此看板没有名为%s的列表。现有列表：%s。",
		say.Quote(reference), strings.Join(known, ", "))
}

var errListGone = fault.NotFound.New("That list is in the trash, or gone.", "该列表已在回收站中或已删除。")

// standIn picks the list most like one that a task can't stay in. The task stays done, or open.
func (ls lists) standIn(lost store.List) store.List {
	named, _ := ls.first(func(l store.List) bool { return l.Done() == lost.Done() && values.SameName(lost.Name, l.Name) })
	alike, _ := ls.first(func(l store.List) bool { return l.Kind == lost.Kind })
	return cmp.Or(named, alike, ls.firstOpen())
}

// liveTask finds a task that can be changed.
func (w *work) liveTask(number int) (*store.Task, error) {
	task, err := w.taskOnLiveBoard(number)
	if err == nil && task.Trashed() {
		return nil, fault.Conflict.New("#%d is in the trash. Restore it first.", "#%d 在回收站中，请先恢复。", number)
	}
	return task, err
}

func (w *work) taskOnLiveBoard(number int) (*store.Task, error) {
	task, err := w.Task(number)
	if err != nil {
		return nil, err
	}
	board, err := w.Board(task.BoardID)
	if err == nil && board.TrashedAt != "" {
		return nil, fault.Conflict.New("#%d is on %s, which is in the trash. Restore that board first.",
			"#%d 所在的看板%s在回收站中，请先恢复该看板。", number, say.Quote(board.Name))
	}
	return task, err
}

// TasksRequest names tasks by number.
type TasksRequest struct {
	Numbers []int `json:"numbers"`
}

// eachTask applies a change to tasks in turn, and names them for a step's label.
// It reads each afresh, as a change to one may have reached the next.
func (w *work) eachTask(numbers []int, find func(int) (*store.Task, error), change func(*store.Task) error) (say.Text, error) {
	name := countTasks(len(numbers))
	for _, number := range numbers {
		task, err := find(number)
		if err != nil {
			return name, err
		}
		if len(numbers) == 1 {
			name = quote(task.Title)
		}
		if err := change(task); err != nil {
			return name, err
		}
	}
	return name, nil
}

func countTasks(n int) say.Text { return countAfterVerb(n, "task", "tasks", "个任务") }

func countAfterVerb(n int, one, many, zh string) say.Text {
	count := say.Count(n, one, many, zh)
	count.ZH = " " + count.ZH // Chinese sets digits apart from the verb before them.
	return count
}

func quote(text string) say.Text {
	return say.Text{EN: say.Quote(text), ZH: say.Quote(text)}
}

// TaskRequest names a task.
type TaskRequest struct {
	Number int `json:"number"`
}

func numbersOf(tasks []*store.Task) []int {
	numbers := make([]int, len(tasks))
	for i, task := range tasks {
		numbers[i] = task.Number
	}
	return numbers
}
