package store

import (
	"slices"
	"strings"

	"slipway/internal/say"
)

// A rule is what constraints can't express. Actions keep the rules by design; undo, which can come out of order, has to check.
type rule struct {
	name say.Text
	// violations finds a row that breaks the rule on the boards in ?1.
	violations string
}

var rules = []rule{
	{say.New("a board has an open list and a done list", "每个看板都有未完成列表和已完成列表"), `
		SELECT 1 FROM boards WHERE id IN (SELECT value FROM json_each(?1)) AND 2 > (
			SELECT count(DISTINCT kind = 'done') FROM lists WHERE board_id = boards.id AND trashed_at = '')`},
	{say.New("a task agrees with its list and its parent", "任务与其列表和父任务一致"), `
		SELECT 1 FROM tasks t CROSS JOIN lists l ON l.id = t.list_id LEFT JOIN tasks p ON p.number = t.parent
		WHERE t.board_id IN (SELECT value FROM json_each(?1)) AND (
			l.board_id != t.board_id OR p.board_id != t.board_id
			OR (l.kind = 'done') != (t.completed_at != '')
			OR t.trashed_with = '' AND (l.trashed_at != '' OR p.trashed_with != '')
			OR t.archived_with = '' AND p.archived_with != '')`},
	{say.New("a task's milestone is on its board", "任务的里程碑属于其所在看板"), `
		SELECT 1 FROM milestones m CROSS JOIN tasks t ON t.milestone_id = m.id
		WHERE t.board_id IN (SELECT value FROM json_each(?1)) AND t.board_id != m.board_id`},
	{say.New("what went to the trash or the archive together is still together", "一同删除或归档的任务仍在一起"), `
		SELECT 1 FROM tasks t LEFT JOIN tasks p ON p.number = t.parent
		WHERE t.board_id IN (SELECT value FROM json_each(?1)) AND (
			t.trashed_with NOT IN ('', t.id, coalesce(p.trashed_with, (SELECT id FROM lists WHERE id = t.trashed_with AND trashed_at != ''), ''))
			-- A trashed task may have lost, for good, the parent that it was archived with.
			OR t.archived_with NOT IN ('', t.id, coalesce(p.archived_with, iif(t.trashed_with != '', t.archived_with, ''))))`},
	{say.New("no task is its own ancestor", "任务不是自己的上级"), `
		WITH RECURSIVE reachable (number) AS (
			SELECT number FROM tasks WHERE parent IS NULL AND board_id IN (SELECT value FROM json_each(?1))
			UNION ALL SELECT t.number FROM reachable CROSS JOIN tasks t ON t.parent = reachable.number)
		SELECT 1 WHERE (SELECT count(*) FROM reachable)
			!= (SELECT count(*) FROM tasks WHERE board_id IN (SELECT value FROM json_each(?1)))`},
}

// ruleBrokenBy names a rule that no longer holds on the boards that a step touched, or returns no text.
func (tx *Tx) ruleBrokenBy(step int) (say.Text, error) {
	touched := []string{`
		SELECT board_id FROM changes CROSS JOIN tasks ON number = row ->> 0 WHERE step = ?1 AND tbl = 'tasks'
		UNION SELECT board_id FROM changes CROSS JOIN lists ON lists.id = row ->> 0 WHERE step = ?1 AND tbl = 'lists'
		UNION SELECT old ->> 'board_id' FROM changes WHERE step = ?1 AND old ->> 'board_id' IS NOT NULL`}
	for _, t := range ownedTables {
		if t.touchedBoards != "" {
			touched = append(touched, t.touchedBoards)
		}
	}
	boards, err := queryValues[string](tx, strings.Join(touched, ` UNION `), step)
	if err != nil {
		return say.Text{}, err
	}
	if broken, err := tx.brokenOn(boards); err != nil || broken.EN != "" {
		return broken, err
	}
	// The search for a cycle reads every board, and only a new relation or a new parent can close one.
	rewired, err := queryValue[bool](tx, `SELECT EXISTS (SELECT 1 FROM changes WHERE step = ?
		AND (tbl = 'relations' AND (old IS NULL OR new IS NOT NULL) OR tbl = 'tasks' AND new ->> 'parent' IS NOT NULL))`, step)
	if err != nil || !rewired {
		return say.Text{}, err
	}
	return tx.brokenByCycle()
}

// BrokenRule names a rule of the data model that does not hold on these boards, or returns no text.
func (tx *Tx) BrokenRule(boardIDs []string) (say.Text, error) {
	if broken, err := tx.brokenOn(boardIDs); err != nil || broken.EN != "" {
		return broken, err
	}
	return tx.brokenByCycle()
}

func (tx *Tx) brokenOn(boardIDs []string) (say.Text, error) {
	all := slices.Clone(rules)
	for _, t := range ownedTables {
		all = append(all, t.rules...)
	}
	for _, rule := range all {
		broken, err := queryValue[bool](tx, `SELECT EXISTS (`+rule.violations+`)`, jsonArray(boardIDs))
		if err != nil || broken {
			return rule.name, err
		}
	}
	return say.Text{}, nil
}

func (tx *Tx) brokenByCycle() (say.Text, error) {
	blocking, err := tx.BlockingGraph()
	if err != nil || blocking.Cycle() == nil {
		return say.Text{}, err
	}
	return say.New("no task waits for itself", "任务不等待自身"), nil
}
