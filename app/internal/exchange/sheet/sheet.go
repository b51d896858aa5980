// Package sheet reads and writes tables of tasks: CSV, TSV, and what a spreadsheet puts on the clipboard.
package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

const (
	// mostRows is as many as a spreadsheet has. Most of them may be blank.
	mostRows    = 1 << 20
	mostColumns = 1000
)

// TableOptions are the user's corrections to how a table is read.
type TableOptions struct {
	Columns []ColumnChoice `json:"columns,omitempty"`
	// DateOrder is "dmy", "mdy" or "ymd"; "" leaves it to the dates.
	DateOrder string `json:"dateOrder,omitempty"`
	// NoHeader reads the first row as a task.
	NoHeader bool `json:"noHeader,omitempty"`
	// HeaderRow is the row with the columns' names, from 1; 0 leaves it to those names.
	HeaderRow int `json:"headerRow,omitempty"`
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
}

type row struct {
	number int
	cells  []string
}

// Read also returns the table if its tasks can't be read until the user says more.
// With oneBoard, a column of boards is ignored.
func Read(content string, options TableOptions, oneBoard bool, now time.Time) (*imported.File, *Table, error) {
	if _, err := values.OneOf(cmp.Or(options.DateOrder, day.Orders[0]), say.New("date order", "日期顺序"), day.Orders[:]...); err != nil {
		return nil, nil, err
	}
	r := reader{File: &imported.File{}, oneBoard: oneBoard, now: now}
	table := &Table{}
	if err := r.readCells(content, options, table); err != nil {
		return nil, nil, err
	}
	if err := choose(r.columns, options.Columns); err != nil {
		return nil, nil, err
	}
	table.Columns, table.Doubt = r.columns, r.readDates(options.DateOrder)
	r.states = r.stateColumns()
	r.settleEnd()
	switch titles := slices.IndexFunc(r.columns, hasRole(title)); {
	case titles < 0:
		return nil, table, fault.Invalid.New(
			"No column is named Title, Task or Name. Choose the one with the titles (--column 1=title) among %s.",
			"没有名为标题、任务或名称的列。请从 %s 中指定标题所在的列（--column 1=title）。", namesOf(r.columns))
	case r.columns[titles].Sample == "" && len(r.rows) > 0:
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

// splitRows returns every row, and the number of the header's, or 0.
func splitRows(content string, options TableOptions) (all [][]string, headerRow int, err error) {
	if options.HeaderRow < 0 || options.HeaderRow > 0 && options.NoHeader {
		return nil, 0, fault.Invalid.New("Give the header's row as a number from 1, or say that there is no header.", "请用从 1 开始的行号指定表头，或说明没有表头，二者只能选一。")
	}
	found := findLayout(content, options.HeaderRow)
	switch all, err = split(found.text, found.separator, mostRows+1); {
	case err != nil:
		return nil, 0, err
	case found.width == 0 && options.HeaderRow > 0:
		return nil, 0, fault.Invalid.New("Row %d is blank or past the end, so it can't be the header.", "第 %d 行是空行或不存在，不能作为表头。", options.HeaderRow)
	case found.width == 0:
		return nil, 0, fault.Invalid.New("There is nothing to import: the table is empty.", "没有可导入的内容：表格为空。")
	case options.NoHeader:
		return all, 0, nil
	}
	return all, found.header + 1, nil
}

func (r *reader) readCells(content string, options TableOptions, table *Table) error {
	all, first, err := splitRows(content, options)
	if err != nil {
		return err
	}
	var header []string
	if table.HeaderRow = first; first > 0 {
		header = all[first-1]
	}
	for _, cells := range all[:min(len(all), headerWithin)] {
		table.FirstRows = append(table.FirstRows, values.FitName(values.OneLine(strings.Join(slices.DeleteFunc(slices.Clone(cells), isBlank), ", ")), ""))
	}
	width := len(header)
	for i, cells := range all {
		switch {
		case isBlankRow(cells) || slices.Equal(cells, header):
		case isFence(cells):
			r.LeaveOut("lines of a code fence", "代码块的围栏行", 1)
		case i < first:
			r.LeaveOut("rows above the header", "表头上方的行", 1)
		default:
			r.rows, width = append(r.rows, row{i + 1, cells}), max(width, len(cells))
		}
	}
	if len(all) > mostRows || len(r.rows) > imported.MostTasks {
		return imported.ErrTooMany
	} else if width > mostColumns {
		return fault.Limit.New("A table can have at most %d columns.", "表格最多 %d 列。", mostColumns)
	}
	r.named, r.columns = len(header), namedColumns(header, width)
	r.isOwn = isOwnHeader(header)
	r.dropTotals()
	r.pairEnds()
	r.describeColumns()
	return nil
}

// describeColumns finds samples, and settles what a name alone could not.
func (r *reader) describeColumns() {
	for i := range r.columns {
		column := &r.columns[i]
		if first := slices.IndexFunc(r.rows, func(row row) bool { return !isBlank(cellAt(row.cells, i)) }); first >= 0 {
			column.Sample = values.FitName(values.OneLine(unguard(r.rows[first].cells[i])), "")
		}
		// "Status" says whether a task is done if it stands beside a column of lists, or holds only yes and no.
		if named, _ := roleNamed(column.Name); named == list && !r.has(done) &&
			(column.Role == text && r.allAre(i, tickOf) || column.Sample != "" && !startsNumber.MatchString(column.Sample) && r.allAre(i, yesOrNo)) {
			column.Role = done
		}
		column.Name = cmp.Or(column.Name, strconv.Itoa(i+1))
	}
	if r.named == 0 {
		r.columns[max(slices.IndexFunc(r.columns, func(c Column) bool { return c.Sample != "" }), 0)].Role = title
	} else if prose := slices.IndexFunc(r.columns, hasRole(description)); prose >= 0 && !r.has(title) && r.named == r.knownColumns() {
		r.columns[prose].Role = title
	} else if !r.has(title) && slices.Contains(vagueTitles, vocab.Bare(r.columns[0].Name)) && r.allDiffer(0) {
		r.columns[0].Role = title
	}
}

// vagueTitles head a column of titles in some tables, and in others one that groups the rows.
var vagueTitles = strings.Fields("project topic problem 项目 问题 缺陷")

func (r *reader) allDiffer(column int) bool {
	seen := map[string]bool{}
	for _, row := range r.rows {
		seen[r.cell(row, column)] = true
	}
	return len(seen) == len(r.rows)
}

func (r *reader) knownColumns() int {
	return len(slices.DeleteFunc(slices.Clone(r.columns), hasRole(text)))
}

func (r *reader) allAre(column int, read func(cell string) (isDone, known bool)) bool {
	return !slices.ContainsFunc(r.rows, func(row row) bool {
		_, known := read(cellAt(row.cells, column))
		return !known
	})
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

func (*reader) cell(row row, column int) string {
	return strings.TrimSpace(unguard(cellAt(row.cells, column)))
}
