package store

import (
	"slices"

	"slipway/internal/fault"
)

// TrashItem is a board, list or task that the user put in the trash.
type TrashItem struct {
	// Kind is "board", "list" or "task".
	Kind   string `json:"kind"`
	ID     string `json:"id"`
	Number int    `json:"number"`
	Name   string `json:"name"`
	Board  string `json:"board"`
	// Tasks counts the other tasks that went with it.
	Tasks   int    `json:"tasks"`
	Trashed string `json:"trashed"`
	// Spared counts those of the tasks that deleting it for good returns to the archive.
	Spared int `json:"spared"`
}

// isSpared is true of a task that was archived, and only went to the trash with a list or a task that was not.
const isSpared = `tasks.trashed_with != '' AND tasks.archived_with != ''
	AND NOT EXISTS (SELECT 1 FROM tasks chosen WHERE chosen.id = tasks.trashed_with AND chosen.archived_with != '')`

// Trash returns what can be restored, newest first. A trashed board stands for all that is on it.
func (tx *Tx) Trash() ([]TrashItem, error) {
	return queryRows(tx, func(i *TrashItem) []any {
		return []any{&i.Kind, &i.ID, &i.Number, &i.Name, &i.Board, &i.Tasks, &i.Trashed, &i.Spared}
	}, `SELECT 'board', id, 0, name, name, (SELECT count(*) FROM tasks WHERE board_id = b.id AND trashed_with = ''), trashed_at, 0
		FROM boards b WHERE trashed_at != ''
		UNION ALL
		SELECT 'list', l.id, 0, l.name, b.name, (SELECT count(*) FROM tasks WHERE trashed_with = l.id AND trashed_with != ''), l.trashed_at,
			(SELECT count(*) FROM tasks WHERE trashed_with = l.id AND `+isSpared+`)
		FROM lists l JOIN boards b ON b.id = board_id WHERE l.trashed_at != '' AND b.trashed_at = ''
		UNION ALL
		SELECT 'task', t.id, number, title, b.name, (SELECT count(*) - 1 FROM tasks WHERE trashed_with = t.id AND trashed_with != ''), t.trashed_at,
			(SELECT count(*) FROM tasks WHERE trashed_with = t.id AND `+isSpared+`)
		FROM tasks t INDEXED BY tasks_in_trash CROSS JOIN boards b ON b.id = board_id
		WHERE trashed_with != '' AND trashed_with = t.id AND b.trashed_at = ''
		ORDER BY 7 DESC, 3 DESC`)
}

// Purge deletes items in the trash for good, given their ids, with their history and every step
// that touched them. It can't be undone.
func (s *Store) Purge(action Action, ids []string) error {
	err := s.write(action, func(tx *Tx) error {
		if err := tx.requireInTrash(ids); err != nil {
			return err
		}
		// The purge is journalled like any step, only to learn which rows it touches.
		step, err := tx.beginStep()
		if err != nil {
			return err
		}
		if err := tx.exec(`PRAGMA secure_delete = ON`); err != nil {
			return err
		}
		defer func() { _ = tx.exec(`PRAGMA secure_delete = OFF`) }() // Left on, it would only cost time.
		return tx.execEach(purgeStatements, jsonArray(ids), step)
	})
	if err == nil {
		s.watcher.announce()
	}
	return err
}

func (tx *Tx) requireInTrash(ids []string) error {
	items, err := tx.Trash()
	if err != nil {
		return err
	}
	inTrash := map[string]bool{}
	for _, item := range items {
		inTrash[item.ID] = true
	}
	for _, id := range ids {
		if !inTrash[id] {
			return fault.NotFound.New("That is no longer in the trash.", "该项目已不在回收站中。")
		}
	}
	return nil
}

const (
	purged        = `(SELECT value FROM json_each(?1))`
	purgedLists   = `(SELECT id FROM lists WHERE id IN ` + purged + ` OR board_id IN ` + purged + `)`
	purgedSources = `(SELECT id FROM sources WHERE board_id IN ` + purged + `)`
	purgedFields  = `(SELECT id FROM fields WHERE board_id IN ` + purged + `)`
	purgedTasks   = `(SELECT number FROM tasks WHERE trashed_with IN ` + purged + ` AND trashed_with != ''
		UNION SELECT number FROM tasks WHERE board_id IN ` + purged + `)`
	goneTasks = `(SELECT row ->> 0 FROM changes WHERE step = ?2 AND tbl = 'tasks' AND new IS NULL)`
)

var purgeStatements = slices.Concat([]string{
	`UPDATE tasks SET trashed_with = '', trashed_at = '' WHERE trashed_with IN ` + purged + ` AND ` + isSpared,
	// What was trashed on its own stays in the trash, without its parent or in another list.
	`UPDATE tasks SET parent = NULL WHERE parent IN ` + purgedTasks + ` AND number NOT IN ` + purgedTasks,
}, deleteOwnedRows(purgedTasks), []string{
	`DELETE FROM tasks WHERE number IN ` + purgedTasks,
	`UPDATE tasks SET list_id = (
		SELECT id FROM lists WHERE board_id = tasks.board_id AND trashed_at = '' AND (kind = 'done') = (completed_at != '')
		ORDER BY position, id LIMIT 1
	) WHERE list_id IN ` + purgedLists + ` OR trashed_with = '' AND list_id IN (SELECT id FROM lists WHERE trashed_at != '')`,
	`UPDATE tasks SET previous_list_id = NULL WHERE previous_list_id IN ` + purgedLists,
	`UPDATE tasks SET source_id = NULL WHERE source_id IN ` + purgedSources,
	`DELETE FROM versions WHERE source_id IN ` + purgedSources,
	`DELETE FROM changes WHERE tbl = 'source_pictures' AND row ->> 0 IN ` + purgedSources,
	`DELETE FROM source_pictures WHERE source_id IN ` + purgedSources,
	`DELETE FROM sources WHERE id IN ` + purgedSources,
	`DELETE FROM options WHERE field_id IN ` + purgedFields,
	`DELETE FROM fields WHERE id IN ` + purgedFields,
	`DELETE FROM milestones WHERE board_id IN ` + purged,
	`DELETE FROM views WHERE board_id IN ` + purged,
	`DELETE FROM lists WHERE id IN ` + purgedLists,
	`DELETE FROM boards WHERE id IN ` + purged,
	`DELETE FROM steps WHERE id != ?2 AND (undone_by != '' OR id IN (
		SELECT step FROM changes WHERE (tbl, row) IN (SELECT tbl, row FROM changes WHERE step = ?2)))`,
	// A step that took a label or a field from many tasks can still be undone for the others.
	`DELETE FROM changes WHERE step != ?2 AND ` + isChangeToOwnedRow(goneTasks),
	`DELETE FROM steps WHERE id = ?2 OR origin != ` + restoreOrigin + ` AND NOT EXISTS (SELECT 1 FROM changes WHERE step = steps.id)`,
})
