// Package workbook reads and writes Excel's .xlsx files. It is the only importer of excelize.
package workbook

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/sheet"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
)

const (
	largestUnpacked = 128 << 20
	// oleSignature starts a file in Excel's old format, and one with a password.
	oleSignature = "\xd0\xcf\x11\xe0"
)

var (
	errDamaged = fault.Invalid.New(
		"This file is damaged, or is no Excel workbook (.xlsx). If Excel can open it, save it again from there.",
		"此文件已损坏，或不是 Excel 工作簿（.xlsx）。如果 Excel 能打开它，请在 Excel 中重新保存。")
	errOldOrEncrypted = fault.Invalid.New(
		"This workbook has a password, or is in the old .xls format. Save a copy as .xlsx without a password, and open that.",
		"此工作簿已加密，或是旧版 .xls 格式。请另存一份不带密码的 .xlsx 副本，再打开该副本。")
	errUnpacksTooLarge = fault.Limit.New(
		"This workbook unpacks to more than the limit of %d MB. Save the sheet as CSV, or import it in parts.",
		"此工作簿解压后超过 %d MB 的上限。请将工作表另存为 CSV，或拆分后导入。", largestUnpacked>>20)
)

// Sheet is the one that was read.
type Sheet struct {
	sheet.Grid
	Name string
	// All names the workbook's sheets that are not hidden.
	All []string
	// Uncomputed counts the formulas that were saved without their values.
	Uncomputed int
}

// Read takes a sheet by its name or number. With none, it takes the first that has a column of titles, or else the first that has anything.
func Read(data []byte, wanted string) (read Sheet, err error) {
	if bytes.HasPrefix(data, []byte(oleSignature)) {
		return read, errOldOrEncrypted
	}
	defer func() {
		if recover() != nil { // The library indexes by what the file says.
			read, err = Sheet{}, errDamaged
		}
	}()
	// With equal limits, no part goes to a temporary file.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: largestUnpacked, UnzipXMLSizeLimit: largestUnpacked})
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") {
		return read, errUnpacksTooLarge
	} else if err != nil {
		return read, errDamaged
	}
	defer file.Close()
	all := slices.DeleteFunc(file.GetSheetList(), func(name string) bool {
		visible, err := file.GetSheetVisible(name)
		return err != nil || !visible
	})
	if len(all) == 0 {
		return read, errDamaged
	}
	if read, err = choose(file, all, wanted); err == nil {
		err = read.readLayout(file)
	}
	read.All = all
	return read, err
}

func choose(file *excelize.File, all []string, wanted string) (first Sheet, _ error) {
	if wanted != "" {
		place := slices.IndexFunc(all, func(name string) bool { return values.SameName(wanted, name) })
		if number, err := strconv.Atoi(wanted); place < 0 && err == nil && number <= len(all) {
			place = number - 1
		}
		if place < 0 {
			return first, fault.NotFound.New("There is no sheet %s. The workbook has %s.", "没有名为%s的工作表。现有的工作表：%s。", say.Quote(wanted), strings.Join(all, ", "))
		}
		return readRows(file, all[place])
	}
	for _, name := range all {
		read, err := readRows(file, name)
		if err != nil || read.NamesTitles() {
			return read, err
		}
		if len(first.Rows) == 0 && (first.Name == "" || len(read.Rows) > 0) {
			first = read
		}
	}
	return first, nil
}

// readRows gives the values as they are stored, and stops as soon as there are too many.
func readRows(file *excelize.File, name string) (Sheet, error) {
	read := Sheet{Name: name}
	rows, err := file.Rows(name)
	if err != nil {
		return read, errDamaged
	}
	defer rows.Close()
	const aboveTasks = 20
	for number, filled := 1, 0; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		switch {
		case err != nil:
			return read, errDamaged
		case len(cells) > sheet.MostColumns:
			return read, sheet.ErrTooWide
		case filled > imported.MostTasks+aboveTasks:
			return read, imported.ErrTooMany
		case len(cells) > 0:
			read.Rows = append(append(read.Rows, make([][]string, number-1-len(read.Rows))...), cells)
			filled++
		}
	}
	if rows.Error() != nil {
		return read, errDamaged
	}
	return read, nil
}

// readLayout words each value by its type and format, and notes how the cells are arranged.
func (s *Sheet) readLayout(file *excelize.File) error {
	if len(s.Rows) == 0 {
		return nil
	}
	merges, noMerges := file.GetMergeCells(s.Name, true)
	properties, noProperties := file.GetWorkbookProps()
	if cmp.Or(noMerges, noProperties) != nil {
		return errDamaged
	}
	for _, merge := range merges {
		left, top, noStart := excelize.CellNameToCoordinates(merge.GetStartAxis())
		right, bottom, noEnd := excelize.CellNameToCoordinates(merge.GetEndAxis())
		if cmp.Or(noStart, noEnd) != nil {
			return errDamaged
		}
		s.Merges = append(s.Merges, sheet.Merge{Top: top - 1, Left: left - 1, Bottom: bottom - 1, Right: right - 1})
	}
	s.Indents, s.Outline = map[[2]int]int{}, map[int]int{}
	cells := cellReader{file: file, sheet: s, looks: map[int]look{}, from1904: properties.Date1904 != nil && *properties.Date1904}
	for y := range s.Rows {
		if cells.readRow(y) != nil {
			return errDamaged
		}
	}
	return nil
}
