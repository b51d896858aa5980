package exchange

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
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
	named := job.update.tasksNamed(job.file, t)
	if err := job.update.refuseStrangers(tx, t, named); err != nil {
		return err
	}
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
		job.noteLeftOut(task, parent, held[job.matches[task.Serial].Number])
	})
	return nil
}

func isUntitled(task *imported.Task) bool {
	return task.RowID+task.Key != "" && !task.Gives(imported.GivenTitle)
}

// noteLeftOut takes the task that a row matches, or nil.
func (job *importJob) noteLeftOut(task, parent *imported.Task, found *store.TaskKey) {
	u := job.update
	switch {
	case found != nil && found.Trashed:
		u.trashed[task.Serial] = true
		job.report.WarnOf(task, say.New("#%d is in the trash, and stays as it is.", "#%d 在回收站中，保持不变。", found.Number))
	case found != nil:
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

// tasksNamed reads a table's ids as outside keys if any of them is one on this board, and else as Slipway's numbers if they can be.
func (u *update) tasksNamed(file *imported.File, t *target) map[*imported.Task]*store.TaskKey {
	byKey, byID := map[string]*store.TaskKey{}, map[string]*store.TaskKey{}
	for i := range slices.Backward(u.keys) { // So the first of several has the key.
		held := &u.keys[i]
		if byID[held.ID], byID[strconv.Itoa(held.Number)] = held, held; held.BoardID == t.board.ID && held.Key != "" {
			byKey[strings.ToLower(held.Key)] = held
		}
	}
	named := map[*imported.Task]*store.TaskKey{}
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		if found := byKey[strings.ToLower(task.Key)]; found != nil && !file.IsOwn {
			named[task] = found
		}
	})
	if len(named) > 0 || !file.MayBeNumbers {
		return named
	}
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		if found := byID[task.RowID]; found != nil {
			named[task], u.byNumber = found, true
		}
	})
	return named
}

// refuseStrangers guards against numbers from another data file, in which they stood for other tasks.
func (u *update) refuseStrangers(tx *tasks.Tx, t *target, named map[*imported.Task]*store.TaskKey) (err error) {
	if !u.byNumber {
		return nil
	}
	titles, strangers := map[string]bool{}, 0
	for _, held := range u.keys {
		titles[held.Title] = titles[held.Title] || held.BoardID == t.board.ID
	}
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		found := named[task]
		if found == nil || err != nil {
			return
		}
		if found.BoardID != t.board.ID {
			err = errOnAnotherBoard(tx, task, found, t.board)
		}
		const sameDay = 36 * time.Hour // A spreadsheet may drop a time and its zone.
		otherAge := !task.Created.IsZero() && task.Created.Sub(imported.Instant(found.CreatedAt)).Abs() > sameDay
		if task.Gives(imported.GivenTitle) && task.Title != found.Title && !values.IsID(task.RowID) && (titles[task.Title] || otherAge) {
			strangers++
		}
	})
	if err == nil && 2*strangers > len(named) {
		return fault.Invalid.New("The table's ids stand for other tasks here, so it may be from another data file. To match rows by title, leave out the column of ids.",
			"表格中的编号在这里对应的是其他任务，它可能来自另一个数据文件。如需按标题匹配，请忽略编号列。")
	}
	return err
}

func errOnAnotherBoard(tx *tasks.Tx, task *imported.Task, found *store.TaskKey, wanted store.Board) error {
	board, err := tx.Board(found.BoardID)
	if err != nil {
		return err
	}
	return fault.Invalid.New("Row %d names #%d, which is on %s, not on %s. An update moves no task to another board.",
		"第 %d 行对应 #%d，它在%s而不是%s上。更新不会把任务移到其他看板。", task.Row, found.Number, say.Quote(board.Name), say.Quote(wanted.Name))
}
