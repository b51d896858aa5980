package tasks

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// IsNamed reports whether a request means a board, a list or a label: by its id, or by its name in any case.
func IsNamed(reference, id, name string) bool {
	return reference == id || values.SameName(reference, name)
}

// FindBoard finds a live board. The reference may be left out while there is only one.
func (tx *Tx) FindBoard(reference string) (store.Board, error) {
	boards, err := tx.Boards()
	if err != nil {
		return store.Board{}, err
	}
	var known []string
	for _, board := range boards {
		if IsNamed(reference, board.ID, board.Name) || reference == "" && len(boards) == 1 {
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
		return store.Board{}, ErrBoardGone
	}
	return store.Board{}, fault.NotFound.New("There is no board called %s.", "没有名为%s的看板。", say.Quote(reference))
}

// ErrBoardGone is for the id of a board that is no longer live.
var ErrBoardGone = fault.NotFound.New("That board is in the trash, or gone.", "该看板已在回收站中或已删除。")

// Lists are one board's live lists, in order. There is always an open one and a done one.
type Lists []store.List

// ListsOf returns a board's live lists.
func (tx *Tx) ListsOf(boardID string) (Lists, error) { return tx.Lists(boardID) }

// First returns the first list that matches.
func (ls Lists) First(match func(store.List) bool) (store.List, bool) {
	if i := slices.IndexFunc(ls, match); i >= 0 {
		return ls[i], true
	}
	return store.List{}, false
}

func (ls Lists) withID(id string) (store.List, bool) {
	return ls.First(func(l store.List) bool { return l.ID == id })
}

// FirstDone is where ticked tasks go.
func (ls Lists) FirstDone() store.List {
	list, _ := ls.First(store.List.Done)
	return list
}

// FirstDoing is where started tasks go. It is empty if the board has no list for work in progress.
func (ls Lists) FirstDoing() store.List {
	list, _ := ls.First(func(l store.List) bool { return l.Kind == store.KindDoing })
	return list
}

// placeFor is where a new list goes, so that a card reaches an open one without passing through Done.
func (ls Lists) placeFor(list store.List) store.Place {
	if list.Done() {
		return store.Place{}
	}
	return ls.BeforeDone()
}

// BeforeDone is the place just ahead of the first done list.
func (ls Lists) BeforeDone() store.Place {
	return store.Place{Neighbor: ls.FirstDone().ID, Before: true}
}

// FirstOpen prefers a to-do list to one for work in progress.
func (ls Lists) FirstOpen() store.List {
	todo, _ := ls.First(func(l store.List) bool { return l.Kind == store.KindTodo })
	open, _ := ls.First(func(l store.List) bool { return !l.Done() })
	return cmp.Or(todo, open)
}

// Intake is where new tasks go unless told otherwise: a starred open list, or else the first open one.
func (ls Lists) Intake() store.List {
	starred, _ := ls.First(func(l store.List) bool { return l.Starred && !l.Done() })
	return cmp.Or(starred, ls.FirstOpen())
}

// Find returns the intake list for an empty reference.
func (ls Lists) Find(reference string) (store.List, error) {
	if reference == "" {
		return ls.Intake(), nil
	}
	var known []string
	for _, list := range ls {
		if IsNamed(reference, list.ID, list.Name) {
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
func (ls Lists) standIn(lost store.List) store.List {
	named, _ := ls.First(func(l store.List) bool { return l.Done() == lost.Done() && values.SameName(lost.Name, l.Name) })
	alike, _ := ls.First(func(l store.List) bool { return l.Kind == lost.Kind })
	return cmp.Or(named, alike, ls.FirstOpen())
}

// liveTask finds a task that can be changed.
func (tx *Tx) liveTask(number int) (*store.Task, error) {
	task, err := tx.taskOnLiveBoard(number)
	if err == nil && task.Trashed() {
		return nil, fault.Conflict.New("#%d is in the trash. Restore it first.", "#%d 在回收站中，请先恢复。", number)
	}
	return task, err
}

func (tx *Tx) taskOnLiveBoard(number int) (*store.Task, error) {
	task, err := tx.Task(number)
	if err != nil {
		return nil, err
	}
	board, err := tx.Board(task.BoardID)
	if err == nil && board.TrashedAt != "" {
		return nil, fault.Conflict.New("#%d is on %s, which is in the trash. Restore that board first.",
			"#%d 所在的看板%s在回收站中，请先恢复该看板。", number, say.Quote(board.Name))
	}
	return task, err
}

// NumbersRequest names tasks by number.
type NumbersRequest struct {
	Numbers []int `json:"numbers"`
}

// eachTask applies a change to tasks in turn, and names them for a step's label.
// It reads each afresh, as a change to one may have reached the next.
func (tx *Tx) eachTask(numbers []int, find func(int) (*store.Task, error), change func(*store.Task) error) (say.Text, error) {
	name := CountTasks(len(numbers))
	for _, number := range numbers {
		task, err := find(number)
		if err != nil {
			return name, err
		}
		if len(numbers) == 1 {
			name = Quote(task.Title)
		}
		if err := change(task); err != nil {
			return name, err
		}
	}
	return name, nil
}

// CountTasks words a number of tasks for a step's label.
func CountTasks(n int) say.Text { return CountAfterVerb(n, "task", "tasks", "个任务") }

// CountAfterVerb words a count that follows a verb.
func CountAfterVerb(n int, one, many, zh string) say.Text {
	count := say.Count(n, one, many, zh)
	count.ZH = " " + count.ZH // Chinese sets digits apart from the verb before them.
	return count
}

// Quote is a user's text in both languages.
func Quote(text string) say.Text {
	return say.Text{EN: say.Quote(text), ZH: say.Quote(text)}
}

// TaskRequest names a task.
type TaskRequest struct {
	Number int `json:"number"`
}

// NumbersOf lists the numbers of some tasks.
func NumbersOf(tasks []*store.Task) []int {
	numbers := make([]int, len(tasks))
	for i, task := range tasks {
		numbers[i] = task.Number
	}
	return numbers
}
