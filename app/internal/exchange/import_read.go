package exchange

import (
	"cmp"
	"reflect"
	"strings"
	"time"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/sheet"
	"slipway/app/internal/exchange/tideline"
	"slipway/app/internal/exchange/trello"
	"slipway/app/internal/exchange/workbook"
	"slipway/app/internal/tasks"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
	"slipway/internal/say"
)

// reading is what came of reading an upload in one way. Nothing changes it afterwards.
type reading struct {
	options readingOptions
	format  string
	file    *imported.File
	table   *sheet.Table
	err     error
}

type readingOptions struct {
	encoding string
	table    sheet.TableOptions
	oneBoard bool
	language say.Language
}

func (u *Uploads) read(db *tasks.DB, request ImportUploadRequest) (*upload, reading, error) {
	source, err := u.find(request.Upload)
	if err != nil {
		return nil, reading{}, err
	}
	source.mu.Lock()
	defer source.mu.Unlock()
	if request.Table.Updates = request.Update; request.Update && (!isTable(source.format) || request.KeepAll) {
		return nil, reading{}, errCantUpdate
	}
	options := readingOptions{request.Encoding, request.Table, request.Board != "" && isTable(source.format), request.Language}
	if source.last == nil || !reflect.DeepEqual(source.last.options, options) {
		source.last = &reading{options: options, format: source.format}
		source.last.err = source.last.read(source, db.Now())
	}
	return source, *source.last, nil
}

func (r *reading) readWorkbook(data []byte, now time.Time) error {
	read, err := workbook.Read(data, r.options.table.Sheet)
	if err == nil {
		r.file, r.table, err = sheet.ReadGrid(read.Grid, r.options.table, r.options.oneBoard, now)
	}
	if len(read.All) > 0 { // Whatever is wrong with this sheet, the user can choose another.
		r.table = cmp.Or(r.table, &sheet.Table{Columns: []sheet.Column{}, FirstRows: []string{}})
		r.table.Sheets, r.table.Sheet = read.All, read.Name
	}
	if err != nil {
		return err
	}
	r.file.LeaveOut("formulas that were saved without their values", "保存时未带计算结果的公式", read.Uncomputed)
	if len(read.All) > 1 && r.options.table.Sheet == "" {
		r.file.Warn(0, say.New("Only the sheet %s is read. The workbook has %s.", "只读取了工作表%s。工作簿中有：%s。", say.Quote(read.Name), strings.Join(read.All, ", ")))
	}
	return nil
}

func (r *reading) readText(data []byte, now time.Time) error {
	if r.options.table.Sheet != "" {
		return fault.Invalid.New("Only a workbook (.xlsx) has sheets to choose from.", "只有工作簿（.xlsx）才能选择工作表。")
	}
	text, err := userfile.Decode(data, r.options.encoding)
	if err != nil {
		return err
	}
	if strings.TrimSpace(text) == "" {
		return fault.Invalid.New("There is nothing to import: the file is empty.", "没有可导入的内容：文件为空。")
	}
	if err := r.checkFormat(text); err != nil {
		return err
	}
	switch r.format {
	case formatTrello:
		r.file, err = trello.Read(text, now.Location(), r.options.language)
	case formatTideline:
		r.file, err = tideline.Read(text)
	default:
		r.file, r.table, err = sheet.Read(text, r.options.table, r.options.oneBoard, now)
	}
	return err
}

func (r *reading) read(source *upload, now time.Time) error {
	read := r.readText
	if r.format == formatWorkbook {
		read = r.readWorkbook
	}
	if err := read(source.data, now); err != nil {
		return err
	}
	if len(r.file.Boards) == 0 {
		return errNoTasks(r.file)
	}
	for _, board := range r.file.Boards {
		if strings.TrimSpace(board.Name) == "" {
			board.Name = documents.BoardNameFor(source.name, r.options.language)
		}
	}
	return r.file.Tidy(r.options.language)
}

// errNoTasks includes the first warnings, which say where the rows went.
func errNoTasks(file *imported.File) error {
	const mostTold = 3
	var causes say.Text
	warnings := file.Warnings()
	for _, warning := range warnings[:min(len(warnings), mostTold)] {
		causes = say.New("%s %s", "%s%s", causes, warning.Message)
	}
	return fault.Invalid.New("There is nothing to import: the file has no tasks.%s", "没有可导入的内容：文件中没有任务。%s", causes)
}

var toolNames = map[string]string{formatTrello: "Trello", formatTideline: "Tideline"}

// checkFormat settles which tool wrote a JSON file. Read as the other's, it would only seem empty.
func (r *reading) checkFormat(text string) error {
	if r.format == formatCSV {
		return nil
	}
	found, err := jsonFormat(text)
	if err == nil && r.format != formatJSON && r.format != found {
		return fault.Invalid.New("This file is from %s, not from %s.", "此文件来自 %s，而不是 %s。", toolNames[found], toolNames[r.format])
	}
	r.format = found
	return err
}
