package tasks

import (
	"strconv"

	"slipway/internal/say"
	"slipway/store"
)

// DuplicateTask copies a task, with its subtasks, labels and values, to just after it.
func DuplicateTask(tx *Tx, request TaskRequest) (say.Text, error) {
	original, err := tx.taskInView(request.Number)
	if err != nil {
		return say.Text{}, err
	}
	subtree, err := tx.Subtree(original.Number)
	if err != nil {
		return say.Text{}, err
	}
	subtree = oneOfEachSeries(subtree, func(_, last *store.Task) *store.Task { return last })
	tx.Outcome.Number, err = tx.copyTree(subtree, store.Place{Neighbor: strconv.Itoa(original.Number)}, "")
	return say.New("Duplicated %s", "已复制%s", say.Quote(original.Title)), err
}

// copyTree stores a copy of a subtree, in outline order, after its root. The root's copy joins a series, if it is given one.
func (tx *Tx) copyTree(subtree []*store.Task, inColumn store.Place, series string) (int, error) {
	root := subtree[0]
	copies, batch := map[int]int{}, tx.NewBatch()
	for _, original := range subtree {
		twin := *original
		twin.Series, twin.SourceID, twin.SourceRemoved, twin.Conflicts, twin.SourcePath, twin.SourceText = "", "", false, "", "", ""
		twin.Outdated, twin.ClaimedBy, twin.ClaimKey, twin.OutsideKey = "", "", "", ""
		d := Draft{Task: &twin}
		if original == root {
			twin.Series, d.AmongSiblings.Neighbor, d.InColumn = series, strconv.Itoa(root.Number), inColumn
		} else if twin.Parent = copies[original.Parent]; twin.Parent == 0 {
			continue
		}
		if err := batch.Create(d); err != nil {
			return 0, err
		}
		copies[original.Number] = twin.Number
	}
	return copies[root.Number], tx.CopyTaskData(copies)
}
