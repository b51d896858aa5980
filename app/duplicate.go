package app

import (
	"strconv"

	"slipway/internal/say"
	"slipway/store"
)

// DuplicateTask copies a task, with its subtasks, labels and values, to just after it.
func (s *Service) DuplicateTask(request TaskRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		original, err := w.taskInView(request.Number)
		if err != nil {
			return say.Text{}, err
		}
		w.made.Number, err = w.duplicate(original)
		return say.New("Duplicated %s", "已复制%s", say.Quote(original.Title)), err
	})
}

func (w *work) duplicate(root *store.Task) (int, error) {
	subtree, err := w.Subtree(root.Number)
	if err != nil {
		return 0, err
	}
	labels, err := w.TaskLabels(numbersOf(subtree))
	if err != nil {
		return 0, err
	}
	copies := map[int]int{root.Parent: root.Parent}
	for _, original := range subtree {
		if original.Trashed() || original.Archived() {
			continue
		}
		twin := *original
		twin.Parent = copies[original.Parent]
		twin.SourceID, twin.SourceRemoved, twin.Conflicts, twin.SourcePath, twin.SourceText = "", false, "", "", ""
		var place store.Place
		if original.Number == root.Number {
			place.Neighbor = strconv.Itoa(root.Number)
		}
		if err := w.insertAt(&twin, place, place); err != nil {
			return 0, err
		}
		if err := w.Relabel(&twin, nil, labels[original.Number]); err != nil {
			return 0, err
		}
		copies[original.Number] = twin.Number
	}
	return copies[root.Number], w.copyValues(subtree, copies)
}

func (w *work) copyValues(originals []*store.Task, copies map[int]int) error {
	held, err := w.Values(numbersOf(originals))
	for _, value := range held {
		if twin := copies[value.Task]; twin != 0 && err == nil {
			err = w.SetValue(&store.Task{Number: twin}, value)
		}
	}
	return err
}
