package workbook

import (
	"cmp"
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

// numberFormats has those of the kinds that need one. Text has "@", so that a cell stays text when it is edited.
var numberFormats = map[sheet.Kind]string{
	sheet.Text: "@", sheet.Title: "@", sheet.Day: "yyyy-mm-dd", sheet.Instant: "yyyy-mm-dd hh:mm", sheet.Length: `General"h"`,
}

type writer struct {
	file   *excelize.File
	zone   *time.Location
	styles map[[2]int]int
}

// Write gives a workbook of one sheet. Times are in the zone given, as a cell has none.
func Write(table sheet.Export, name string, zone *time.Location) ([]byte, error) {
	w := writer{excelize.NewFile(), zone, map[[2]int]int{}}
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
			style, err := w.style(kind, row.Level)
			if err != nil {
				return nil, err
			}
			cells[x] = excelize.Cell{StyleID: style, Value: w.typed(text, kind)}
		}
		if err := stream.SetRow("A"+strconv.Itoa(y+2), cells, excelize.RowOpts{OutlineLevel: min(row.Level, deepestOutline)}); err != nil {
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
	noOutline := w.file.SetSheetProps(name, &excelize.SheetPropsOptions{OutlineSummaryBelow: new(false)})
	bold, noStyle := w.file.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"EEEEF2"}},
	})
	stream, err := w.file.NewStreamWriter(name)
	if err := cmp.Or(noName, noOutline, noStyle, err); err != nil {
		return nil, err
	}
	err = stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	header := make([]any, len(table.Columns))
	for x, column := range slices.Backward(table.Columns) { // The library puts each width before the others, and a file lists them in order.
		header[x], err = excelize.Cell{StyleID: bold, Value: column.Name}, cmp.Or(err, stream.SetColWidth(x+1, x+1, widthOf(table, x)))
	}
	return stream, cmp.Or(err, stream.SetRow("A1", header))
}

// widthOf is in characters. A date in too narrow a column would show as ###.
func widthOf(table sheet.Export, x int) float64 {
	const margin, widest, perIndent = 3, 60, 2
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

func (w *writer) style(kind sheet.Kind, level int) (id int, err error) {
	if kind != sheet.Title {
		level = 0
	}
	key := [2]int{int(kind), level}
	if id, found := w.styles[key]; found {
		return id, nil
	}
	style := &excelize.Style{Alignment: &excelize.Alignment{Horizontal: "left", Vertical: "top", Indent: level}}
	if format, found := numberFormats[kind]; found {
		style.CustomNumFmt = &format
	}
	w.styles[key], err = w.file.NewStyle(style)
	return w.styles[key], err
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
