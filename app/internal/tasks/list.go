package tasks

import (
	"cmp"
	"slices"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const largestWIPLimit = 9999

var starters = []struct {
	kind, color string
	name        say.Text
}{
	{store.KindTodo, "gray", say.New("To do", "待办")},
	{store.KindDoing, "blue", say.New("Doing", "进行中")},
	{store.KindDone, "teal", say.New("Done", "已完成")},
}

// StarterLists are those of a new board.
func StarterLists(language say.Language) (first Lists) {
	for _, starter := range starters {
		first = append(first, store.List{Name: starter.name.In(language), Kind: starter.kind, Color: starter.color})
	}
	return first
}

// ListNamed is a to-do list, unless it has the name of a starter list in either language.
func ListNamed(name string) store.List {
	chosen := starters[0]
	for _, starter := range starters {
		if values.SameName(name, starter.name.EN) || values.SameName(name, starter.name.ZH) {
			chosen = starter
		}
	}
	return store.List{Name: name, Kind: chosen.kind, Color: chosen.color}
}

// CreateListRequest names a new list.
type CreateListRequest struct {
	Board string `json:"board"`
	Name  string `json:"name"`
}

// CreateList adds a list before a board's first done list or, if it is one itself, at the end.
func CreateList(tx *Tx, request CreateListRequest) (say.Text, error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	others, err := tx.ListsOf(board.ID)
	if err != nil {
		return say.Text{}, err
	}
	name, err := others.FreeName(request.Name)
	if err != nil {
		return say.Text{}, err
	}
	list := ListNamed(name)
	list.BoardID = board.ID
	err = tx.InsertList(&list, others.placeFor(list))
	tx.Outcome.ID = list.ID
	return say.New("Created the list %s", "已创建列表%s", say.Quote(name)), err
}

// ListRequest names a list by its id.
type ListRequest struct {
	List string `json:"list"`
}

// EditListRequest changes a list.
type EditListRequest struct {
	List    string  `json:"list"`
	Name    *string `json:"name"`
	Kind    *string `json:"kind"`
	Color   *string `json:"color"`
	Starred *bool   `json:"starred"`
	// WIPLimit is the number of cards past which the list warns; 0 is no limit.
	WIPLimit *int         `json:"wipLimit"`
	Place    *store.Place `json:"place"`
}

// EditList changes a list. A change of kind ticks or reopens its tasks.
func EditList(tx *Tx, request EditListRequest) (say.Text, error) {
	list, others, err := tx.liveList(request.List)
	if err != nil {
		return say.Text{}, err
	}
	wasDone := list.Done()
	err = cmp.Or(
		Set(&list.Name, request.Name, others.FreeName),
		Set(&list.Kind, request.Kind, listKind),
		Set(&list.Color, request.Color, values.Color),
		Set(&list.Starred, request.Starred, asGiven),
		Set(&list.WIPLimit, request.WIPLimit, WIPLimit),
		Set(&list.Position, request.Place, tx.KeyIn(store.ListOrder(list.BoardID))),
	)
	if err == nil && list.Done() != wasDone {
		err = tx.followKind(list, others)
	}
	if err != nil {
		return say.Text{}, err
	}
	if request.Place != nil {
		return say.New("Moved the list %s", "已移动列表%s", say.Quote(list.Name)), tx.SaveList(list)
	}
	return say.New("Changed the list %s", "已修改列表%s", say.Quote(list.Name)), tx.SaveList(list)
}

func (tx *Tx) followKind(list store.List, others Lists) error {
	if err := append(others, list).requireOpenAndDone(); err != nil {
		return err
	}
	tasks, err := tx.TasksInList(list.ID)
	if err != nil {
		return err
	}
	for _, task := range tasks {
		if err := tx.followList(task, list); err != nil {
			return err
		}
	}
	return tx.SaveTasks(tasks...)
}

// followList ticks or reopens a task where it is, so that changing the kind back leaves the task as it was.
func (tx *Tx) followList(task *store.Task, list store.List) (err error) {
	if !list.Done() {
		task.CompletedAt, task.Cancelled, task.Outdated = "", false, ""
		return nil
	}
	if task.CompletedAt, err = tx.FormerCompletion(task.Number); task.CompletedAt == "" {
		tx.enter(task, list)
		return err
	}
	task.Waiting, task.ClaimedBy, task.ClaimKey = "", "", ""
	task.Cancelled, err = tx.WasCancelled(task.Number)
	return err
}

// liveList returns a list that can be changed, and the other lists of its board.
func (tx *Tx) liveList(id string) (list store.List, others Lists, err error) {
	if list, err = tx.List(id); err != nil {
		return list, nil, err
	}
	if list.TrashedAt != "" {
		return list, nil, errListGone
	}
	if _, err := tx.FindBoard(list.BoardID); err != nil {
		return list, nil, err
	}
	all, err := tx.ListsOf(list.BoardID)
	return list, slices.DeleteFunc(all, func(l store.List) bool { return l.ID == id }), err
}

// FreeName checks that a name is valid, and that none of these lists has it.
func (ls Lists) FreeName(name string) (string, error) {
	name, err := values.Name(name)
	if err != nil {
		return "", err
	}
	if other, err := ls.Find(name); err == nil {
		return "", fault.Conflict.New("This board already has a list called %s.", "此看板已有名为%s的列表。", say.Quote(other.Name))
	}
	return name, nil
}

func (ls Lists) requireOpenAndDone() error {
	if ls.FirstOpen().Kind == "" || ls.FirstDone().Kind == "" {
		return fault.Invalid.New(
			"A board needs at least one open list and one done list.",
			"看板至少需要一个未完成列表和一个已完成列表。")
	}
	return nil
}

func listKind(kind string) (string, error) {
	return values.OneOf(kind, say.New("kind of list", "列表类型"), listKinds...)
}

var listKinds = []string{store.KindTodo, store.KindDoing, store.KindDone}

// CompareKinds orders lists as work passes through them: to do, doing, done.
func CompareKinds(a, b store.List) int {
	return cmp.Compare(slices.Index(listKinds, a.Kind), slices.Index(listKinds, b.Kind))
}

// WIPLimit checks a list's limit on cards.
func WIPLimit(limit int) (int, error) {
	if limit < 0 || limit > largestWIPLimit {
		return 0, fault.Invalid.New("The limit must be a whole number from 0 to %d.", "上限须为 0 到 %d 之间的整数。", largestWIPLimit)
	}
	return limit, nil
}

// ListCalled makes a list that a kanban document has and the board lacks. For "" it is the intake list.
func (tx *Tx) ListCalled(present Lists, name string) (store.List, error) {
	list, err := present.Find(name)
	if !fault.NotFound.Has(err) {
		return list, err
	}
	if name, err = present.FreeName(name); err != nil {
		return list, err
	}
	list = ListNamed(name)
	list.BoardID = present[0].BoardID
	return list, tx.InsertList(&list, present.BeforeDone())
}

// Completed adds the starter lists that a new board needs beside these.
func (ls Lists) Completed(language say.Language) Lists {
	starters := StarterLists(language)
	if len(ls) == 0 {
		return starters
	}
	distinct := func(list store.List) store.List {
		list.Name, _ = NumberUntilFree(list.Name, ls.FreeName) // A starter's name is valid.
		return list
	}
	if ls.FirstOpen().Kind == "" {
		ls = slices.Insert(ls, 0, distinct(starters.FirstOpen()))
	}
	if ls.FirstDone().Kind == "" {
		ls = append(ls, distinct(starters.FirstDone()))
	}
	return ls
}
