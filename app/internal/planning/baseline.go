package planning

import (
	"time"

	"slipway/app/internal/planning/schedule"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// SaveBaseline keeps the days that a board's bars cover now, in place of any earlier baseline.
func SaveBaseline(tx *tasks.Tx, request tasks.BoardRequest) (say.Text, error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	p, err := loadPlan(tx, []string{board.ID})
	if err != nil {
		return say.Text{}, err
	}
	var rows []store.KeptDates
	for _, task := range p.own {
		if task.First != "" {
			rows = append(rows, store.KeptDates{Task: task.Number, Start: task.First, Due: BarEnd(p.Network, task), Day: tx.Today().Format(time.DateOnly)})
		}
	}
	if len(rows) == 0 {
		return say.Text{}, fault.Invalid.New("No task has a date yet, so there is no baseline to save.", "任务都还没有日期，无法保存基线。")
	}
	return say.New("Saved the baseline of %s", "已保存%s的基线", say.Quote(board.Name)), tx.SetBaseline(board.ID, rows)
}

// ClearBaseline leaves a board with no baseline.
func ClearBaseline(tx *tasks.Tx, request tasks.BoardRequest) (say.Text, error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Cleared the baseline of %s", "已清除%s的基线", say.Quote(board.Name)), tx.SetBaseline(board.ID, nil)
}

// BarEnd is the last day of a task's bar. A leaf that has only a start lasts as long as its work.
func BarEnd(network *schedule.Network, task *tree.Task) string {
	if task.Start == "" || task.Due != "" {
		return task.Last
	}
	return network.LastDay(task.Number).String()
}
