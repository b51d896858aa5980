// Package tideline reads Tideline's JSON backup. It follows a description that was written from
// Tideline's source, and has not been checked against a real file.
package tideline

import (
	"slices"

	"slipway/app/internal/exchange/imported"
	"slipway/internal/fault"
	"slipway/internal/vocab"
	"slipway/store"
)

const formatVersion = 1

type reader struct {
	*imported.File
	source backup

	// These are by Tideline's ids.
	boards map[string]*imported.Board
	lists  map[onBoard]*imported.List
	fields map[onBoard]field
	tasks  map[string]placedTask
}

type onBoard struct{ board, id string }

type placedTask struct {
	*imported.Task
	board string
}

// Read is more lenient than Tideline's own restore: a row that refers to nothing is counted and left out.
func Read(text string) (*imported.File, error) {
	r := reader{
		File:   &imported.File{LabelColors: map[string]string{}},
		boards: map[string]*imported.Board{}, lists: map[onBoard]*imported.List{}, fields: map[onBoard]field{}, tasks: map[string]placedTask{},
	}
	if err := imported.DecodeJSON(text, &r.source); err != nil {
		return nil, err
	}
	if r.source.FormatVersion > formatVersion {
		return nil, fault.Invalid.New("This Tideline backup has format version %v. Slipway reads version %d.",
			"此 Tideline 备份的格式版本为 %v，Slipway 只能读取版本 %d。", r.source.FormatVersion, formatVersion)
	}
	r.readBoards()
	r.readCards()
	r.readCompletions()
	r.readRecurrences()
	r.readInbox()
	r.readRelations()
	r.readFields()
	r.readValues()
	r.readViews()
	r.countTheRest()
	return r.File, nil
}

func (r *reader) readBoards() {
	for _, source := range inOrder(r.source.Boards) {
		board := &imported.Board{Name: source.Title, Notes: source.Description, Color: imported.Color(source.Color), Starred: source.Starred}
		r.Boards, r.boards[source.ID] = append(r.Boards, board), board
		for label, color := range source.LabelColors {
			r.LabelColors[label] = imported.Color(color)
		}
	}
	for _, source := range inOrder(r.source.Lists) {
		if board := r.boardOf(source.BoardID); board != nil {
			list := &imported.List{Name: source.Title, Kind: imported.KindOf(source.Title), Color: imported.Color(source.Color), WIPLimit: int(source.WIPLimit)}
			board.Lists, r.lists[onBoard{source.BoardID, source.ID}] = append(board.Lists, list), list
		}
	}
}

// boardOf is nil, and counts a row as left out, if the board is gone.
func (r *reader) boardOf(id string) *imported.Board {
	if r.boards[id] == nil {
		r.LeaveOut("cards, lists, fields and views whose board is gone", "所属看板已不存在的卡片、列表、字段和视图", 1)
	}
	return r.boards[id]
}

func (r *reader) readRelations() {
	for _, source := range r.source.Dependencies {
		card, other := r.tasks[source.CardID].Task, r.tasks[source.DependsOnCardID].Task
		switch kind := vocab.Bare(source.RelationType); {
		case card == nil || other == nil || card == other:
			r.LeaveOut("relations to cards that are gone", "指向已不存在卡片的关联", 1)
		case slices.Contains([]string{store.Relates, store.Duplicates}, kind):
			r.Relations = append(r.Relations, imported.Relation{From: card, Kind: kind, To: other})
		default:
			r.Relations = append(r.Relations, imported.Relation{From: other, Kind: store.Blocks, To: card})
		}
	}
}

func (r *reader) countTheRest() {
	s := &r.source
	r.LeaveOut("goals", "目标", len(s.Goals))
	r.LeaveOut("sets of boards", "看板集", len(s.BoardSets))
	r.LeaveOut("automation rules", "自动化规则", len(s.AutomationRules))
	r.LeaveOut("entries of card activity", "卡片动态记录", len(s.CardActivity))
	r.LeaveOut("rows of the project ledger", "项目台账记录", len(slices.Concat(
		s.Projects, s.ProjectMetaFields, s.ProjectRoles, s.TeamMembers, s.MemberTenures, s.OvertimeRecords, s.PerformanceRecords, s.LeaveRecords)))
}
