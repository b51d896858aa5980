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
	// updates is as in TableOptions.
	updates bool
	// grid is nil unless the table is from a workbook.
	grid    *Grid
	profile profile
	tiers   *tiers
	columns []Column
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
	source     *row
	board      *boardState
	id, parent string
	after      []string
	// level is one more than its outline level, or 0.
	level int
	// ticked is true if a cell says whether it is done.
	ticked bool
	// group is the task that its place in the table puts it beneath.
	group *entry
	// isItem is true of an item of its group's checklist.
	isItem bool
	// unread has the fields whose cells could not be read.
	unread imported.Given
}

func (r *reader) readTasks() {
	r.boards, r.tiers = map[string]*boardState{}, r.newTiers()
	var last *entry
	for i, row := range r.rows {
		if row.continues && last != nil {
			r.continueTask(last, row)
		} else {
			last = r.readRow(&r.rows[i])
		}
	}
	r.settleLists()
	r.link()
	r.noteGiven()
}

// readRow returns nil for a row that is left out.
func (r *reader) readRow(source *row) *entry {
	row := *source
	tier := r.tierOf(row)
	e := &entry{source: source, level: row.level, Task: &imported.Task{Row: row.number, WrittenTitle: row.writtenTitle, Title: r.cell(row, r.tiers.columns[tier])}}
	if e.Title == "" && (!r.updates || r.cellOf(row, id)+r.cellOf(row, outsideKey) == "") {
		r.Warn(row.number, say.New("It has no title, and is left out.", "该行没有标题，未导入。"))
		return nil
	}
	if row.overflows {
		r.Warn(row.number, say.New("It has more cells than the header, so its values may be in the wrong columns.", "该行的单元格多于表头，各值可能错位。"))
	}
	var boardName string
	if !r.oneBoard {
		boardName = r.cellOf(row, board)
	}
	if e.board = r.boardNamed(boardName); r.cellOf(row, description) != "" {
		e.Description = r.rawCell(row, slices.IndexFunc(r.columns, hasRole(description))) // Its indentation is Markdown.
		if !r.isOwn && !strings.HasPrefix(e.Description, "  ") {
			e.Description = strings.TrimPrefix(e.Description, " ") // One space only follows a separator.
		}
	}
	r.place(e, tier)
	r.add(e)
	for i := range row.cells {
		if cell := r.cell(row, i); cell != "" {
			r.readCell(e, i, cell)
		}
	}
	for _, note := range row.notes {
		r.readComment(e, note)
	}
	return e
}

func (r *reader) cellOf(row row, role string) string {
	return r.cell(row, slices.IndexFunc(r.columns, hasRole(role)))
}

func (r *reader) add(e *entry) {
	r.entries, e.board.Tasks = append(r.entries, e), append(e.board.Tasks, e.Task)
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
		if e.Cancelled = e.Cancelled || e.source != nil && r.isCancelled(*e.source) && (e.Done || !r.isOwn); e.Cancelled {
			e.Done = true
		}
		if e.isItem {
			e.Done, e.Cancelled = e.group.Done, e.group.Cancelled
		}
		hasOpen[e.List], hasDone[e.List] = hasOpen[e.List] || !e.Done, hasDone[e.List] || e.Done
	}
	areSections := slices.ContainsFunc(r.columns, func(c Column) bool { return c.Role == list && slices.Contains(sections, bareHeader(c.Name)) })
	kinds := []string{store.KindTodo, store.KindDoing, store.KindDone}
	for _, board := range r.Boards {
		for _, list := range board.Lists {
			if list.Kind == store.KindDone && !hasDone[list] {
				list.Kind = store.KindTodo
			} else if list.Kind == store.KindTodo && !hasOpen[list] && !areSections && vocab.StatusOf(list.Name) != vocab.Open {
				list.Kind = store.KindDone
			}
		}
		// Rows come in any order, and a board reads from left to right.
		slices.SortStableFunc(board.Lists, func(a, b *imported.List) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	}
}
