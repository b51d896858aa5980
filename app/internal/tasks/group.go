package tasks

import (
	"slices"
	"strconv"
	"strings"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// GroupRequest names tasks, and the parent to make for them.
type GroupRequest struct {
	Numbers []int  `json:"numbers"`
	Title   string `json:"title"`
}

// GroupTasks puts tasks under a new parent. That goes beneath whatever is above them all, where the first of them was.
func GroupTasks(tx *Tx, request GroupRequest) (say.Text, error) {
	members, paths, err := tx.topmostOf(request.Numbers)
	if err != nil {
		return say.Text{}, err
	}
	shared := 0
	for slices.IndexFunc(paths, func(path []int) bool { return shared == len(path)-1 || path[shared] != paths[0][shared] }) < 0 {
		shared++
	}
	// The parent is done only if they all are.
	first := members[max(0, slices.IndexFunc(members, func(t *store.Task) bool { return !t.Done() }))]
	create := CreateTaskRequest{
		Board: first.BoardID, List: first.ListID, Fields: TaskFields{Title: &request.Title},
		InColumn: &store.Place{Neighbor: strconv.Itoa(first.Number), Before: true},
	}
	if shared > 0 {
		create.Parent = paths[0][shared-1]
	}
	parent, err := tx.createTask(create)
	if err != nil {
		return say.Text{}, err
	}
	if tx.Outcome.Number = parent.Number; parent.Done() { // No work was finished today.
		parent.Cancelled = !slices.ContainsFunc(members, func(t *store.Task) bool { return !t.Cancelled })
		parent.CompletedAt = slices.MaxFunc(members, func(a, b *store.Task) int { return strings.Compare(a.CompletedAt, b.CompletedAt) }).CompletedAt
	}
	if _, err := tx.move(parent, Move{AmongSiblings: &store.Place{Neighbor: strconv.Itoa(paths[0][shared]), Before: true}}); err != nil {
		return say.Text{}, err
	}
	name, err := tx.eachTask(NumbersOf(members), tx.taskInView, func(task *store.Task) error {
		if err := tx.keepInherited(task, shared); err != nil {
			return err
		}
		_, err := tx.edit(task, TaskFields{}, Move{Parent: &parent.Number})
		return err
	})
	return say.New("Grouped %s under %s", "已将%s归到%s之下", name, say.Quote(parent.Title)), err
}

// topmostOf leaves out the tasks that are beneath another of them. Each path leads from the top level down to its task.
func (tx *Tx) topmostOf(numbers []int) (members []*store.Task, paths [][]int, err error) {
	chosen := make(map[int]bool, len(numbers))
	for _, number := range numbers {
		chosen[number] = true
	}
	_, err = tx.eachTask(numbers, tx.taskInView, func(task *store.Task) error {
		above, err := tx.Ancestors(task.Number)
		if len(members) > 0 && task.BoardID != members[0].BoardID {
			return fault.Invalid.New("Tasks can be grouped only if they are on one board.", "只有同一看板上的任务才能归到一起。")
		}
		if !slices.ContainsFunc(above, func(t *store.Task) bool { return chosen[t.Number] }) {
			members, paths = append(members, task), append(paths, append(NumbersOf(above), task.Number))
		}
		return err
	})
	if err == nil && len(members) == 0 {
		err = fault.Invalid.New("Choose the tasks to group.", "请先选择要归组的任务。")
	}
	return members, paths, err
}
