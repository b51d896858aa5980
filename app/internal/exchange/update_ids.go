package exchange

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// A pairing has the task that each row's id names, if the ids are read in one way.
type pairing map[*imported.Task]*store.TaskKey

func (r pairing) sameTitles() (count int) {
	for row, task := range r {
		if row.Title == task.Title {
			count++
		}
	}
	return count
}

func (r pairing) contradicts(other pairing) bool {
	for row, task := range r {
		if other[row] != nil && other[row] != task {
			return true
		}
	}
	return false
}

// tasksNamed reads a table's ids as outside keys or as Slipway's numbers. Where both fit, the titles decide.
func (u *update) tasksNamed(tx *tasks.Tx, file *imported.File, t *target) (pairing, error) {
	asKeys, asNumbers := u.readIDs(file, t)
	onBoard := maps.Clone(asNumbers)
	maps.DeleteFunc(onBoard, func(_ *imported.Task, task *store.TaskKey) bool { return task.BoardID != t.board.ID })
	switch lead := asKeys.sameTitles() - onBoard.sameTitles(); {
	case lead == 0 && asKeys.contradicts(onBoard):
		return nil, fault.Invalid.New("The table's ids could be the tasks' numbers or their outside keys. Add a column of titles or, for keys, head the column Key.",
			"表格中的编号既可能是任务编号，也可能是外部编号。请添加标题列；如果是外部编号，也可以把该列的表头改为 Key。")
	case len(asNumbers) == 0, len(asKeys) > 0 && lead >= 0:
		return asKeys, nil
	}
	u.byNumber = true
	asNumbers.dropNewRows()
	return asNumbers, u.refuseStrangers(tx, t, asNumbers)
}

func (u *update) readIDs(file *imported.File, t *target) (asKeys, asNumbers pairing) {
	byKey, byID := map[string]*store.TaskKey{}, map[string]*store.TaskKey{}
	for i := range slices.Backward(u.keys) { // So the first of several has the key.
		held := &u.keys[i]
		if byID[held.ID], byID[strconv.Itoa(held.Number)] = held, held; held.BoardID == t.board.ID && held.Key != "" {
			byKey[strings.ToLower(held.Key)] = held
		}
	}
	asKeys, asNumbers = pairing{}, pairing{}
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		if found := byKey[strings.ToLower(task.Key)]; found != nil && !file.IsOwn {
			asKeys[task] = found
		}
		if found := byID[task.RowID]; found != nil && file.MayBeNumbers {
			asNumbers[task] = found
		}
	})
	return asKeys, asNumbers
}

// renames is false of a row with a task's UUID, as that can't be another task's.
func renames(row *imported.Task, task *store.TaskKey) bool {
	return row.Gives(imported.GivenTitle) && row.Title != task.Title && !values.IsID(row.RowID)
}

// dropNewRows is for rows that were typed into an export, and given the next numbers. Unlike the others, they don't say when they were created.
func (r pairing) dropNewRows() {
	for row := range r {
		if !row.Created.IsZero() {
			maps.DeleteFunc(r, func(row *imported.Task, task *store.TaskKey) bool { return row.Created.IsZero() && renames(row, task) })
			return
		}
	}
}

// refuseStrangers guards against numbers from another tool or another data file, in which they stood for other tasks.
func (u *update) refuseStrangers(tx *tasks.Tx, t *target, named pairing) (err error) {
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
		// Only its time of creation vouches for a row with a new title, unless it is the only one.
		doubtful := len(named) > 1
		if !task.Created.IsZero() {
			doubtful = task.Created.Sub(imported.Instant(found.CreatedAt)).Abs() > sameDay
		}
		if renames(task, found) && (titles[task.Title] || doubtful) {
			strangers++
		}
	})
	if err == nil && 2*strangers > len(named) {
		return fault.Invalid.New("Most of the table's ids stand for tasks with other titles here, so it may be from another data file or tool. To match rows by title, leave out the column of ids. To rename these tasks, edit an export that has its Created column.",
			"表格中的多数编号在这里对应的是标题不同的任务，它可能来自另一个数据文件或其他工具。如需按标题匹配，请忽略编号列；如需重命名这些任务，请修改带有创建时间列的导出文件。")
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
