package sheet

import (
	"slices"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// reader is the state of one Read.
type reader struct {
	*imported.File
	oneBoard bool
	now      time.Time
	columns  []Column
	// named counts the header's cells.
	named    int
	rows     []row
	calendar calendar
	// states holds stateColumns.
	states []int
	// isOwn is true of Slipway's own export.
	isOwn bool
	// toldUnit is true once the report says how bare estimates are read.
	toldUnit bool

	boards  map[string]*boardState
	entries []*entry
}

// boardState is a board, with its lists by lower-case name and its fields by column.
type boardState struct {
	*imported.Board
	lists  map[string]*imported.List
	fields map[int]*imported.Field
}

// entry is a row on its way to being a task.
type entry struct {
	*imported.Task
	source     row
	board      *boardState
	id, parent string
	after      []string
	// level is one more than its outline level, or 0.
	level int
	// ticked is true if a cell says whether it is done.
	ticked bool
}

func (r *reader) readTasks() {
	r.boards = map[string]*boardState{}
	titles, boards := slices.IndexFunc(r.columns, hasRole(title)), slices.IndexFunc(r.columns, hasRole(board))
	if r.oneBoard {
		boards = -1
	}
	descriptions := slices.IndexFunc(r.columns, hasRole(description))
	for _, row := range r.rows {
		e := &entry{source: row, Task: &imported.Task{Row: row.number, Title: r.cell(row, titles)}}
		if e.Title == "" {
			r.Warn(row.number, say.New("It has no title, and is left out.", "该行没有标题，未导入。"))
			continue
		}
		if r.named > 0 && len(row.cells) > r.named && !isBlankRow(row.cells[r.named:]) {
			r.Warn(row.number, say.New("It has more cells than the header, so its values may be in the wrong columns.", "该行的单元格多于表头，各值可能错位。"))
		}
		if e.board = r.boardNamed(r.cell(row, boards)); r.cell(row, descriptions) != "" {
			e.Description = unguard(row.cells[descriptions]) // Its indentation is Markdown.
		}
		for i := range row.cells {
			if cell := r.cell(row, i); cell != "" {
				r.readCell(e, i, cell)
			}
		}
		r.entries, e.board.Tasks = append(r.entries, e), append(e.board.Tasks, e.Task)
	}
	r.settleLists()
	r.link()
}

func (r *reader) boardNamed(name string) *boardState {
	key := strings.ToLower(name)
	if r.boards[key] == nil {
		r.boards[key] = &boardState{&imported.Board{Name: name}, map[string]*imported.List{}, map[int]*imported.Field{}}
		r.Boards = append(r.Boards, r.boards[key].Board)
	}
	return r.boards[key]
}

func (b *boardState) listNamed(name string) *imported.List {
	key := strings.ToLower(name)
	if b.lists[key] == nil {
		b.lists[key] = &imported.List{Name: name, Kind: imported.KindOf(name)}
		b.Lists = append(b.Lists, b.lists[key])
	}
	return b.lists[key]
}

// settleLists lets a list tick the tasks that don't say, and the tasks that do say correct its kind.
func (r *reader) settleLists() {
	hasOpen, hasDone := map[*imported.List]bool{}, map[*imported.List]bool{}
	for _, e := range r.entries {
		e.Done = e.Done || !e.ticked && e.List != nil && e.List.Kind == store.KindDone
		if e.Cancelled = r.isCancelled(e.source) && (e.Done || !r.isOwn); e.Cancelled {
			e.Done = true
		}
		hasOpen[e.List], hasDone[e.List] = hasOpen[e.List] || !e.Done, hasDone[e.List] || e.Done
	}
	kinds := []string{store.KindTodo, store.KindDoing, store.KindDone}
	for _, board := range r.Boards {
		for _, list := range board.Lists {
			if list.Kind == store.KindDone && !hasDone[list] {
				list.Kind = store.KindTodo
			} else if list.Kind == store.KindTodo && !hasOpen[list] && vocab.StatusOf(list.Name) != vocab.Open {
				list.Kind = store.KindDone
			}
		}
		// Rows come in any order, and a board reads from left to right.
		slices.SortStableFunc(board.Lists, func(a, b *imported.List) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	}
}
