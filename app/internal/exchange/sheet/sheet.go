// Package sheet reads and writes tables of tasks: CSV, TSV, the cells of a workbook, and what a spreadsheet puts on the clipboard.
package sheet

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
)

const (
	// mostRows is as many as a spreadsheet has. Most of them may be blank.
	mostRows = 1 << 20
	// MostColumns is the limit for one table.
	MostColumns = 1000
)

// ErrTooWide refuses a table over MostColumns.
var ErrTooWide = fault.Limit.New("A table can have at most %d columns.", "表格最多 %d 列。", MostColumns)

// TableOptions are the user's corrections to how a table is read.
type TableOptions struct {
	Columns []ColumnChoice `json:"columns,omitempty"`
	// DateOrder is "dmy", "mdy" or "ymd"; "" leaves it to the dates.
	DateOrder string `json:"dateOrder,omitempty"`
	// NoHeader reads the first row as a task.
	NoHeader bool `json:"noHeader,omitempty"`
	// HeaderRow is the row with the columns' names, from 1; 0 leaves it to those names.
	HeaderRow int `json:"headerRow,omitempty"`
	// Sheet is the name of one of a workbook's sheets, or its number from 1; "" takes the first that has titles.
	Sheet string `json:"sheet,omitempty"`
	// Updates is set for an update, in which a row needs no title if it has an id.
	Updates bool `json:"-"`
}

// ColumnChoice gives a role to the column with a name, or with a number from 1.
type ColumnChoice struct {
	Column string `json:"column"`
	Role   string `json:"role"`
}

// Table is how a table was understood.
type Table struct {
	Columns []Column `json:"columns"`
	// Doubt stays once it is answered, so that the answer can be changed.
	Doubt *DateDoubt `json:"doubt"`
	// HeaderRow is the row that was read as the header, or 0.
	HeaderRow int `json:"headerRow"`
	// FirstRows has the start of each row among which the header is looked for, and "" for a blank one.
	FirstRows []string `json:"firstRows"`
	// Tool is the one whose export this is, or "".
	Tool string `json:"tool"`
	// Sheets are those of a workbook, and Sheet is the one that was read.
	Sheets []string `json:"sheets,omitempty"`
	Sheet  string   `json:"sheet,omitempty"`
}

type row struct {
	number int
	cells  []string
	// writtenTitle is as in imported.Task.
	writtenTitle string
	// notes are comments that had rows of their own.
	notes []string
	// level is from a workbook's layout, and as an entry's. continues is true if its title's cell is merged with the one above.
	level     int
	continues bool
	// overflows is true if it has more cells than the header.
	overflows bool
}

func (r *row) set(column int, cell string) {
	r.cells = append(r.cells, make([]string, max(column+1-len(r.cells), 0))...)
	r.cells[column] = cell
}

// Read also returns the table if its tasks can't be read until the user says more.
// With oneBoard, a column of boards is ignored.
func Read(content string, options TableOptions, oneBoard bool, now time.Time) (*imported.File, *Table, error) {
	found := findLayout(content, max(options.HeaderRow, 0))
	all, err := split(found.text, found.separator, mostRows+1)
	if err != nil {
		return nil, nil, err
	}
	r := reader{File: &imported.File{}, oneBoard: oneBoard, now: now}
	return r.read(all, found, options)
}

func (r *reader) read(all [][]string, found layout, options TableOptions) (*imported.File, *Table, error) {
	if _, err := values.OneOf(cmp.Or(options.DateOrder, day.Orders[0]), say.New("date order", "日期顺序"), day.Orders[:]...); err != nil {
		return nil, nil, err
	}
	first, err := found.headerRow(options)
	if err != nil {
		return nil, nil, err
	}
	table := &Table{HeaderRow: first}
	r.updates = options.Updates
	if err := r.readCells(all, table); err != nil {
		return nil, nil, err
	}
	if err := r.choose(options.Columns); err != nil {
		return nil, nil, err
	}
	if r.grid != nil {
		r.readLayout()
	}
	table.Tool = r.profile.tool
	table.Columns, table.Doubt = r.columns, r.readDates(options.DateOrder)
	r.states = r.stateColumns()
	r.settleEnd()
	needsTitles := !r.updates || !r.has(id) && !r.has(outsideKey)
	switch titles := slices.IndexFunc(r.columns, hasRole(title)); {
	case needsTitles && titles < 0:
		return nil, table, fault.Invalid.New(
			"No column is named Title, Task or Name. Choose the one with the titles (--column 1=title) among %s.",
			"没有名为标题、任务或名称的列。请从 %s 中指定标题所在的列（--column 1=title）。", namesOf(r.columns))
	case needsTitles && !r.has(group) && r.columns[titles].Sample == "" && len(r.rows) > 0:
		return nil, table, fault.Invalid.New(
			"No row has a title: the column %s is empty. Fill it in, or choose the one with the titles among %s.",
			"所有行都没有标题：%s列是空的。请填写该列，或从 %s 中指定标题所在的列。", say.Quote(r.columns[titles].Name), namesOf(r.columns))
	case table.Doubt != nil && options.DateOrder == "":
		return nil, table, table.Doubt.question()
	}
	r.findMarks()
	r.readTasks()
	return r.File, table, nil
}

// headerRow returns the number of the header's row, or 0.
func (l layout) headerRow(options TableOptions) (int, error) {
	switch {
	case options.HeaderRow < 0 || options.HeaderRow > 0 && options.NoHeader:
		return 0, fault.Invalid.New("Give the header's row as a number from 1, or say that there is no header.", "请用从 1 开始的行号指定表头，或说明没有表头，二者只能选一。")
	case l.width == 0 && options.HeaderRow > 0:
		return 0, fault.Invalid.New("Row %d is blank or past the end, so it can't be the header.", "第 %d 行是空行或不存在，不能作为表头。", options.HeaderRow)
	case l.width == 0:
		return 0, fault.Invalid.New("There is nothing to import: the table is empty.", "没有可导入的内容：表格为空。")
	case options.NoHeader:
		return 0, nil
	}
	return l.header + 1, nil
}

func (r *reader) readCells(all [][]string, table *Table) error {
	var header []string
	first := table.HeaderRow
	if first > 0 {
		header = all[first-1]
	}
	for _, cells := range all[:min(len(all), headerWithin)] {
		table.FirstRows = append(table.FirstRows, values.FitName(values.OneLine(strings.Join(slices.DeleteFunc(slices.Clone(cells), isBlank), ", ")), ""))
	}
	width := len(header)
	r.rows = make([]row, 0, min(len(all), imported.MostTasks))
	for i, cells := range all {
		switch {
		case isBlankRow(cells) || slices.Equal(cells, header):
		case isFence(cells):
			r.LeaveOut("lines of a code fence", "代码块的围栏行", 1)
		case i < first:
			r.LeaveOut("rows above the header", "表头上方的行", 1)
		default:
			overflows := first > 0 && len(cells) > len(header) && !isBlankRow(cells[len(header):])
			r.rows, width = append(r.rows, row{number: i + 1, cells: cells, overflows: overflows && r.grid == nil}), max(width, len(cells))
		}
	}
	if len(all) > mostRows || len(r.rows) > imported.MostTasks {
		return imported.ErrTooMany
	} else if width > MostColumns {
		return ErrTooWide
	}
	r.named, r.columns = len(header), namedColumns(header, width)
	r.isOwn = isOwnHeader(header)
	r.dropTotals()
	r.pairEnds()
	r.applyProfile()
	r.findTiers()
	r.describeColumns()
	if r.grid != nil {
		r.findMergedGroups(first)
	}
	return nil
}

func (r *reader) has(role string) bool { return slices.ContainsFunc(r.columns, hasRole(role)) }

// readDates prepares the calendar, and returns what the dates alone leave in doubt.
func (r *reader) readDates(order string) *DateDoubt {
	var cells []string
	var rows []int
	for _, row := range r.rows {
		for i, column := range r.columns {
			if cell := r.cell(row, i); cell != "" && holdsDates(column) {
				cells, rows = append(cells, cell), append(rows, row.number)
			}
		}
	}
	unaided := newCalendar(cells, "")
	if r.calendar = unaided; order != "" {
		r.calendar = newCalendar(cells, order)
	}
	for i, cell := range cells {
		if doubt := unaided.doubt(rows[i], cell); doubt != nil {
			return doubt
		}
	}
	return nil
}

func (r *reader) cell(row row, column int) string { return strings.TrimSpace(r.rawCell(row, column)) }

// rawCell keeps the spaces around a cell. A workbook tells text from formulas by itself, so its cells have no guard.
func (r *reader) rawCell(row row, column int) string {
	if r.grid != nil {
		return cellAt(row.cells, column)
	}
	return unguard(cellAt(row.cells, column))
}
