package tasks

import (
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/store"
)

// refuseTooDeep checks that a task, new or not, fits beneath a parent with all of its subtasks.
// A tree that is too deep already can still be rearranged, as long as it sinks no further.
func (tx *Tx) refuseTooDeep(task *store.Task, parent int) error {
	level, err := tx.levelBeneath(parent)
	if err != nil {
		return err
	}
	deepest := level
	if task.Number != 0 {
		present, err := tx.levelBeneath(task.Parent)
		if err != nil || level <= present {
			return err
		}
		subtree, err := tx.Subtree(task.Number)
		if err != nil {
			return err
		}
		levels := map[int]int{task.Number: level}
		for _, subtask := range subtree[1:] {
			levels[subtask.Number] = levels[subtask.Parent] + 1
			deepest = max(deepest, levels[subtask.Number])
		}
	}
	if deepest > values.MostLevels {
		return fault.Limit.New("Tasks nest at most %d levels deep. Choose a parent higher up.",
			"任务最多嵌套 %d 层，请选择层级更高的父任务。", values.MostLevels)
	}
	return nil
}

// levelBeneath counts from 1, the top level.
func (tx *Tx) levelBeneath(parent int) (int, error) {
	if parent == 0 {
		return 1, nil
	}
	line, err := tx.NodesDownTo([]int{parent})
	return len(line) + 1, err
}
