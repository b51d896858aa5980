package workbook

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"slipway/internal/lazy"
)

// shape is what a cell's format makes of a number.
type shape int

const (
	plain shape = iota
	percentage
	date
	clock
)

// look is what counts of a cell's style.
type look struct {
	shape shape
	// unit is that of a length of work, if the format shows one after the number.
	unit   string
	indent int
}

type cellReader struct {
	file     *excelize.File
	sheet    *Sheet
	looks    map[int]look
	from1904 bool
}

func (r *cellReader) readRow(y int) error {
	level, err := r.file.GetRowOutlineLevel(r.sheet.Name, y+1)
	if level > 0 {
		r.sheet.Outline[y] = int(level)
	}
	for x := 0; x < len(r.sheet.Rows[y]) && err == nil; x++ {
		err = r.readCell(y, x)
	}
	return err
}

func (r *cellReader) readCell(y, x int) error {
	cell := &r.sheet.Rows[y][x]
	name, err := excelize.CoordinatesToCellName(x+1, y+1)
	if err != nil {
		return err
	}
	if *cell == "" {
		return r.countUncomputed(name)
	}
	look, err := r.lookOf(name)
	if look.indent > 0 {
		r.sheet.Indents[[2]int{y, x}] = look.indent
	}
	*cell = strings.ReplaceAll(*cell, "\r\n", "\n")
	number, isText := strconv.ParseFloat(*cell, 64)
	if err != nil || isText != nil {
		return err
	}
	kind, err := r.file.GetCellType(r.sheet.Name, name)
	switch kind {
	case excelize.CellTypeBool:
		*cell = strings.ToUpper(strconv.FormatBool(number != 0))
	case excelize.CellTypeUnset, excelize.CellTypeNumber:
		*cell = r.word(number, look.shape) + look.unit
	}
	return err
}

// countUncomputed is for a blank cell. A formula whose result is an empty text has a type, and one that was never computed has none.
func (r *cellReader) countUncomputed(name string) error {
	if kind, err := r.file.GetCellType(r.sheet.Name, name); err != nil || kind != excelize.CellTypeUnset {
		return err
	}
	formula, err := r.file.GetCellFormula(r.sheet.Name, name)
	if formula != "" {
		r.sheet.Uncomputed++
	}
	return err
}

var shownUnit = lazy.MustCompile(`(?i)" ?(?:[dhw]|hours?|days?|weeks?|人?天|小时|周)"$|\\[dhw]$`)

func (r *cellReader) lookOf(name string) (look, error) {
	id, err := r.file.GetCellStyle(r.sheet.Name, name)
	if known, found := r.looks[id]; found || err != nil {
		return known, err
	}
	var read look
	if style, missing := r.file.GetStyle(id); missing == nil { // A workbook need have no styles.
		if read.shape = shapeOf(style); style.Alignment != nil {
			read.indent = style.Alignment.Indent
		}
		if read.shape == plain && style.CustomNumFmt != nil {
			read.unit = strings.Trim(shownUnit.FindString(*style.CustomNumFmt), `"\ `)
		}
	}
	r.looks[id] = read
	return read, nil
}

// shapeOf knows the built-in formats by their numbers in ECMA-376, part 1, 18.8.30. Those from 27 to 36 and 50 to 58 are East Asian.
func shapeOf(style *excelize.Style) shape {
	switch id := style.NumFmt; {
	case style.CustomNumFmt != nil:
		return shapeOfCode(*style.CustomNumFmt)
	case id == 9 || id == 10:
		return percentage
	case slices.Contains([]int{18, 19, 20, 21, 32, 33, 45, 46, 47}, id):
		return clock
	case 14 <= id && id <= 22 || 27 <= id && id <= 36 || 50 <= id && id <= 58:
		return date
	}
	return plain
}

func shapeOfCode(code string) shape {
	parser, times := nfp.NumberFormatParser(), ""
	for _, section := range parser.Parse(code) {
		for _, token := range section.Items {
			switch token.TType {
			case nfp.TokenTypePercent:
				return percentage
			case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
				times += strings.ToLower(token.TValue)
			}
		}
	}
	switch {
	case times == "":
		return plain
	case strings.ContainsAny(times, "hs") && !strings.ContainsAny(times, "dy"):
		return clock
	}
	return date
}

// word writes a number as the table's reader takes it, whatever the format's language and order.
func (r *cellReader) word(number float64, shape shape) string {
	const minutesInDay = 24 * 60
	switch shape {
	case percentage:
		return digits(number*100) + "%"
	case clock:
		minutes := int(math.Round(number * minutesInDay))
		return fmt.Sprintf("%d:%02d", minutes/60, minutes%60)
	case date:
		if at, err := excelize.ExcelDateToTime(number, r.from1904); err == nil && number >= 1 {
			return strings.TrimSuffix(at.Format(time.DateTime), " 00:00:00")
		}
	}
	return digits(number)
}

// digits keeps the 15 that Excel shows, so that 1.1 is not 1.1000000000000001.
func digits(number float64) string {
	const shown, tooLong = 15, 1e15
	if math.Abs(number) >= tooLong {
		return strconv.FormatFloat(number, 'E', -1, 64) // Its last digits are lost, and this form says so.
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', shown, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
