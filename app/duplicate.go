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
		subtree, err := w.Subtree(original.Number)
		if err != nil {
			return say.Text{}, err
		}
		subtree = oneOfEachSeries(subtree, func(_, last *store.Task) *store.Task { return last })
		w.made.Number, err = w.copyTree(subtree, store.Place{Neighbor: strconv.Itoa(original.Number)}, "")
		return say.New("Duplicated %s", "已复制%s", say.Quote(original.Title)), err
	})
}

// copyTree stores a copy of a subtree, in outline order, after its root. The root's copy joins a series, if it is given one.
func (w *work) copyTree(subtree []*store.Task, inColumn store.Place, series string) (int, error) {
	root := subtree[0]
	labels, err := w.TaskLabels(numbersOf(subtree))
	if err != nil {
		return 0, err
	}
	copies, batch := map[int]int{}, w.newBatch()
	for _, original := range subtree {
		twin := *original
		twin.Series, twin.SourceID, twin.SourceRemoved, twin.Conflicts, twin.SourcePath, twin.SourceText = "", "", false, "", "", ""
		d := draft{Task: &twin, Labels: labels[original.Number]}
		if original == root {
			twin.Series, d.AmongSiblings.Neighbor, d.InColumn = series, strconv.Itoa(root.Number), inColumn
		} else if twin.Parent = copies[original.Parent]; twin.Parent == 0 {
			continue
		}
		if err := batch.create(d); err != nil {
			return 0, err
		}
		copies[original.Number] = twin.Number
	}
	if err := w.copyValues(subtree, copies); err != nil {
		return 0, err
	}
	return copies[root.Number], w.copyRelations(subtree, copies)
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

// copyRelations keeps those within a tree.
func (w *work) copyRelations(originals []*store.Task, copies map[int]int) error {
	if len(originals) == 1 {
		return nil
	}
	relations, err := w.RelationsOn(originals[0].BoardID)
	for _, r := range relations {
		if from, to := copies[r.From], copies[r.To]; from != 0 && to != 0 && err == nil {
			err = w.InsertRelation(store.Relation{From: from, Kind: r.Kind, To: to})
		}
	}
	return err
}
