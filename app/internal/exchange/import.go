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
	"slipway/app/internal/tasks"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
	"slipway/internal/say"
)

// ImportUploadRequest says how to read another tool's file, and where its tasks go.
type ImportUploadRequest struct {
	Upload string `json:"upload"`
	// Encoding is as in DecodeRequest.
	Encoding string             `json:"encoding,omitempty"`
	Table    sheet.TableOptions `json:"table"`
	// Board, List, KeepAll and DryRun are as in ImportRequest. List takes the tasks that name none.
	Board    string       `json:"board,omitempty"`
	List     string       `json:"list,omitempty"`
	KeepAll  bool         `json:"keepAll,omitempty"`
	DryRun   bool         `json:"dryRun,omitempty"`
	Language say.Language `json:"language,omitempty"`
	// ParentsFollow is as in CreateBoardRequest, for a board that the import makes.
	ParentsFollow bool `json:"parentsFollow,omitempty"`
}

// Import creates the boards and tasks in an upload, except those that are already there.
// The warnings tell what was left out.
func (u *Uploads) Import(db *tasks.DB, request ImportUploadRequest) (documents.ImportResult, error) {
	source, read, err := u.read(db, request)
	if err := cmp.Or(err, read.err); err != nil {
		return documents.ImportResult{}, err
	}
	if request.DryRun {
		job, err := previewJob(db, request, read.file)
		return job.result(), err
	}
	defer source.progress.Store(nil)
	var job *importJob
	outcome, err := db.Write(func(tx *tasks.Tx) (_ say.Text, err error) {
		tx.NewBoardsFollow = request.ParentsFollow
		if job, err = prepareImport(tx, request, read.file); err != nil {
			return say.Text{}, err
		}
		return job.label(), job.run(tx, func(progress Progress) { source.progress.Store(&progress) })
	})
	if err != nil {
		return documents.ImportResult{}, err
	}
	result := job.result()
	result.Step = outcome.Step
	return result, nil
}

func previewJob(db *tasks.DB, request ImportUploadRequest, file *imported.File) (*importJob, error) {
	return tasks.Read(db, func(tx *tasks.Tx) (*importJob, error) { return prepareImport(tx, request, file) })
}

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
	options := readingOptions{request.Encoding, request.Table, request.Board != "" && source.format == formatCSV, request.Language}
	if source.last == nil || !reflect.DeepEqual(source.last.options, options) {
		source.last = &reading{options: options, format: source.format}
		source.last.err = source.last.read(source, db.Now())
	}
	return source, *source.last, nil
}

func (r *reading) read(source *upload, now time.Time) error {
	text, err := userfile.Decode(source.data, r.options.encoding)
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
	if err != nil {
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
