package exchange

import (
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/store"
)

// keysElsewhere has the task on another board for each row that names none here.
// A key that is a bare number may be any tool's, so it doesn't count against a title that differs.
func (job *importJob) keysElsewhere(t *target, named pairing) pairing {
	byKey, moved := map[string][]*store.TaskKey{}, pairing{}
	for i, held := range job.update.keys {
		if key := strings.ToLower(held.Key); key != "" && held.BoardID != t.board.ID && !held.Trashed {
			byKey[key] = append(byKey[key], &job.update.keys[i])
		}
	}
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		for _, held := range byKey[strings.ToLower(task.Key)] {
			if named[task] == nil && (strings.Trim(held.Key, "0123456789") != "" || !renames(task, held)) {
				moved[task] = held
			}
		}
	})
	return moved
}

// warnOfOtherBoards says what becomes of the rows that point to another board, as an update stays on its own.
func (job *importJob) warnOfOtherBoards(tx *tasks.Tx, t *target, moved pairing) error {
	for _, name := range job.file.IgnoredBoards {
		if !values.SameName(name, t.board.Name) {
			job.report.Warn(0, say.New("Some rows name the board %s, but this update is of %s, and moves no task to another board.",
				"有些行写的看板是%s，但本次更新的是%s，且更新不会把任务移到其他看板。", say.Quote(name), say.Quote(t.board.Name)))
		}
	}
	names, err := tx.Names()
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		switch held := moved[task]; {
		case held == nil:
		case isUntitled(task):
			job.report.WarnOf(task, say.New("#%d has its key, but is on the board %s, so the row is left out.",
				"#%d 使用该编号，但它在看板%s上，因此该行未导入。", held.Number, say.Quote(names[held.BoardID])))
		case !job.isNew(task):
			job.report.WarnOf(task, say.New("#%d on another board has the same key. This row changes #%d, which has its title.",
				"另一个看板上的 #%d 使用相同的编号，该行会修改标题相同的 #%d。", held.Number, job.matches[task.Serial].Number))
		case !job.leftOut[task.Serial]:
			job.report.WarnOf(task, say.New("#%d on another board has the same key. This row adds a second task.", "另一个看板上的 #%d 使用相同的编号，该行会再添加一个任务。", held.Number))
		}
	})
	return err
}
