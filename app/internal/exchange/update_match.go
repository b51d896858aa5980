package exchange

import (
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// boardToUpdate finds the board that holds a file's tasks, as a file that comes back is seldom named after it.
func (job *importJob) boardToUpdate(tx *tasks.Tx, missing error) (store.Board, error) {
	if job.request.Board != "" {
		return store.Board{}, missing
	}
	keys, ids := map[string]bool{}, map[string]bool{}
	imported.Walk(job.file.Boards[0].Tasks, nil, func(task, _ *imported.Task) {
		keys[strings.ToLower(task.Key)], ids[task.RowID] = task.Key != "" && !job.file.IsOwn, true
	})
	var boards []string
	for _, held := range job.update.keys {
		named := keys[strings.ToLower(held.Key)] || ids[held.ID] || job.file.MayBeNumbers && ids[strconv.Itoa(held.Number)]
		if named && !slices.Contains(boards, held.BoardID) {
			boards = append(boards, held.BoardID)
		}
	}
	switch len(boards) {
	case 0:
		return store.Board{}, fault.NotFound.New("No row has the key or id of a task here. Choose the board to update (--board), or import the file as new tasks.",
			"没有哪一行的编号与现有任务相符。请指定要更新的看板（--board），或将文件作为新任务导入。")
	case 1:
		return tx.Board(boards[0])
	}
	return store.Board{}, fault.Invalid.New("The rows fit tasks on %d boards. Choose the one to update (--board).",
		"这些行与 %d 个看板上的任务相符。请指定要更新的看板（--board）。", len(boards))
}

// matchByID pairs rows with tasks by their keys or ids. That outweighs the matches by title, which stay for the other rows.
func (job *importJob) matchByID(tx *tasks.Tx, t *target) error {
	if job.update == nil {
		return nil
	}
	named, err := job.update.tasksNamed(tx, job.file, t)
	if err != nil {
		return err
	}
	moved := job.keysElsewhere(t, named)
	// Of several rows with one id, the one that still has the title is the task, and the others are copies of it.
	rows, held := map[int]*imported.Task{}, map[int]*store.TaskKey{}
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		if found := named[task]; found != nil && (rows[found.Number] == nil || rows[found.Number].Title != found.Title && task.Title == found.Title) {
			rows[found.Number] = task
		}
	})
	for i := range job.update.keys {
		held[job.update.keys[i].Number] = &job.update.keys[i]
	}
	imported.Walk(t.source.Tasks, nil, func(task, parent *imported.Task) {
		if found := named[task]; found != nil && rows[found.Number] == task {
			job.matches[task.Serial] = parser.Match{Number: found.Number}
		} else if rows[job.matches[task.Serial].Number] != nil || isUntitled(task) {
			delete(job.matches, task.Serial)
		}
		job.noteLeftOut(task, parent, held[job.matches[task.Serial].Number], moved[task] != nil)
	})
	return job.warnOfOtherBoards(tx, t, moved)
}

func isUntitled(task *imported.Task) bool {
	return task.RowID+task.Key != "" && !task.Gives(imported.GivenTitle)
}

// noteLeftOut takes the task that a row matches, or nil.
func (job *importJob) noteLeftOut(task, parent *imported.Task, found *store.TaskKey, isElsewhere bool) {
	u := job.update
	switch {
	case found != nil && found.Trashed:
		u.trashed[task.Serial] = true
		job.report.WarnOf(task, say.New("#%d is in the trash, and stays as it is.", "#%d 在回收站中，保持不变。", found.Number))
	case found != nil:
	case isUntitled(task) && isElsewhere:
		job.leftOut[task.Serial] = true
	case isUntitled(task):
		job.leftOut[task.Serial] = true
		job.report.WarnOf(task, say.New("No task has its id, and it has no title, so it is left out.", "没有任务使用该编号，且该行没有标题，因此未导入。"))
	case parent != nil && u.trashed[parent.Serial]:
		job.leftOut[task.Serial] = true
		job.report.WarnOf(task, say.New("Its parent is in the trash, so it is left out.", "它的父任务在回收站中，因此未导入。"))
	case u.declined[task.Serial] || parent != nil && job.leftOut[parent.Serial]:
		job.leftOut[task.Serial] = true
	}
}
