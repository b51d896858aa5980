package workbook

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"
	"unicode/utf16"

	"github.com/mattn/go-runewidth"
	"github.com/xuri/excelize/v2"

	"slipway/app/internal/exchange/sheet"
	"slipway/internal/fault"
	"slipway/internal/vocab"
)

// Excel's outline has this many levels below the top.
const deepestOutline = 7

// These widths are in characters.
const margin, widest, perIndent = 3, 48, 2

// numberFormats has those of the kinds that need one. Text has "@", so that a cell stays text when it is edited.
var numberFormats = map[sheet.Kind]string{
	sheet.Text: "@", sheet.Title: "@", sheet.Day: "yyyy-mm-dd", sheet.Instant: "yyyy-mm-dd hh:mm", sheet.Length: `General"h"`,
}

// roundedHours is for a length such as 20 minutes, whose digits LibreOffice would show as ###.
const roundedHours = `0.00"h"`

// cellStyle is all that differs between the styles of tasks' cells.
type cellStyle struct {
	format string
	indent int
	wraps  bool
}

type writer struct {
	file   *excelize.File
	zone   *time.Location
	styles map[cellStyle]int
}

// Write gives a workbook of one sheet. Times are in the zone given, as a cell has none.
func Write(table sheet.Export, name string, zone *time.Location) ([]byte, error) {
	w := writer{excelize.NewFile(), zone, map[cellStyle]int{}}
	defer w.file.Close()
	stream, err := w.start(table, name)
	if err != nil {
		return nil, err
	}
	for y, row := range table.Rows {
		cells := make([]any, len(row.Cells))
		for x, text := range row.Cells {
			if len(text) > excelize.TotalCellChars && len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
				return nil, fault.Limit.New("#%s has a text of over 32,767 characters, which no cell of a workbook can hold. Export CSV instead.",
					"#%s 有一段文字超过 32,767 个字符，工作簿的单元格容纳不下。请改为导出 CSV。", row.Cells[0])
			}
			kind := table.Columns[x].Kind
			value := w.typed(text, kind)
			style, err := w.style(styleFor(kind, row.Level, value))
			if err != nil {
				return nil, err
			}
			cells[x] = excelize.Cell{StyleID: style, Value: value}
		}
		if err := stream.SetRow("A"+strconv.Itoa(y+2), cells, excelize.RowOpts{OutlineLevel: min(row.Level, deepestOutline), Height: heightOf(table, row)}); err != nil {
			return nil, err
		}
	}
	if err := stream.Flush(); err != nil {
		return nil, err
	}
	written, err := w.file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return written.Bytes(), nil
}

// start writes all that comes before the tasks.
func (w *writer) start(table sheet.Export, name string) (*excelize.StreamWriter, error) {
	noName := w.file.SetSheetName(w.file.GetSheetName(0), name)
	noOutline := w.file.SetSheetProps(name, &excelize.SheetPropsOptions{OutlineSummaryBelow: new(false), FitToPage: new(true)})
	noPages := w.layOutPages(name)
	bold, noStyle := w.file.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"EEEEF2"}},
	})
	stream, err := w.file.NewStreamWriter(name)
	if err := cmp.Or(noName, noOutline, noPages, noStyle, err); err != nil {
		return nil, err
	}
	err = stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	header := make([]any, len(table.Columns))
	for x, column := range slices.Backward(table.Columns) { // The library puts each width before the others, and a file lists them in order.
		header[x], err = excelize.Cell{StyleID: bold, Value: column.Name}, cmp.Or(err, stream.SetColWidth(x+1, x+1, widthOf(table, x)))
	}
	return stream, cmp.Or(err, stream.SetRow("A1", header))
}

// layOutPages prints the columns across two pages, and repeats the header, the ids and the titles on each.
func (w *writer) layOutPages(name string) error {
	if err := w.file.SetPageLayout(name, &excelize.PageLayoutOptions{Orientation: new("landscape"), FitToWidth: new(2), FitToHeight: new(0)}); err != nil {
		return err
	}
	return w.file.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: "'" + name + "'!$A:$B,'" + name + "'!$1:$1", Scope: name})
}

// widthOf is in characters. A date in too narrow a column would show as ###.
func widthOf(table sheet.Export, x int) float64 {
	width := max(runewidth.StringWidth(table.Columns[x].Name), len(numberFormats[table.Columns[x].Kind]))
	for _, row := range table.Rows {
		switch table.Columns[x].Kind {
		case sheet.Title:
			width = max(width, runewidth.StringWidth(row.Cells[x])+perIndent*row.Level)
		case sheet.Text, sheet.Number:
			width = max(width, runewidth.StringWidth(row.Cells[x]))
		}
	}
	return float64(min(width+margin, widest))
}

// heightOf is in points, and 0 for one line. LibreOffice doesn't fit a row to a title that wraps, but draws it over the next.
func heightOf(table sheet.Export, row sheet.ExportRow) float64 {
	const perLine, narrowest = 15, 10
	title := row.Cells[slices.IndexFunc(table.Columns, func(c sheet.ExportColumn) bool { return c.Kind == sheet.Title })]
	room := max(widest-margin-perIndent*row.Level, narrowest)
	if lines := (runewidth.StringWidth(title) + room - 1) / room; lines > 1 {
		return float64(min(lines*perLine, excelize.MaxRowHeight))
	}
	return 0
}

// styleFor wraps only titles, as a description would make its row as tall as a page.
func styleFor(kind sheet.Kind, level int, value any) cellStyle {
	const quartersInHour = 4
	if kind == sheet.Title {
		return cellStyle{numberFormats[kind], level, true}
	}
	if hours, isNumber := value.(float64); isNumber && kind == sheet.Length && math.Mod(hours*quartersInHour, 1) != 0 {
		return cellStyle{format: roundedHours}
	}
	return cellStyle{format: numberFormats[kind]}
}

func (w *writer) style(wanted cellStyle) (id int, err error) {
	if id, found := w.styles[wanted]; found {
		return id, nil
	}
	style := &excelize.Style{Alignment: &excelize.Alignment{Horizontal: "left", Vertical: "top", Indent: wanted.indent, WrapText: wanted.wraps}}
	if wanted.format != "" {
		style.CustomNumFmt = &wanted.format
	}
	w.styles[wanted], err = w.file.NewStyle(style)
	return w.styles[wanted], err
}

// typed gives a cell's value. A string is stored as one, so that no text becomes a formula.
func (w *writer) typed(text string, kind sheet.Kind) any {
	if text == "" {
		return nil
	}
	switch kind {
	case sheet.Number:
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			return number
		}
	case sheet.Day:
		if day, err := time.Parse(time.DateOnly, text); err == nil && day.Year() > 1900 { // Excel has no earlier days.
			return day
		}
	case sheet.Instant:
		if at, err := time.Parse(time.RFC3339, text); err == nil && at.Year() > 1900 {
			return at.In(w.zone).Truncate(time.Second)
		}
	case sheet.Length:
		if minutes, err := vocab.Estimate(text); err == nil {
			return float64(minutes) / vocab.MinutesInHour
		}
	}
	return text
}
