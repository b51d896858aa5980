package exchange

import (
	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/sheet"
	"slipway/app/internal/tasks"
	"slipway/app/internal/textfile"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// A preview of more would take long to send, and nobody reads it all.
const mostPreviewed = 2000

// UploadPreview is what ImportUpload would do.
type UploadPreview struct {
	// Format is "csv", "xlsx", "trello" or "tideline", or "" if the file's can't be told.
	Format string `json:"format"`
	// Table is there for a table, even with a problem, so that the user can put that right.
	Table   *sheet.Table `json:"table"`
	Problem *say.Text    `json:"problem"`
	// WrongEncoding is true if another encoding may solve the problem.
	WrongEncoding bool           `json:"wrongEncoding"`
	Boards        []PreviewBoard `json:"boards"`
	// Tasks are the first of them, and More counts the rest.
	Tasks  []PreviewTask           `json:"tasks"`
	More   int                     `json:"more"`
	Counts documents.PreviewCounts `json:"counts"`
	// Warnings has as many as are worth showing, and AllWarnings counts them all.
	Warnings    []parser.Warning `json:"warnings"`
	AllWarnings int              `json:"allWarnings"`
	// Review is there for an update.
	Review *UpdateReview `json:"review,omitempty"`
}

// PreviewBoard is where some of the tasks go. Its first four fields are as in Preview.
type PreviewBoard struct {
	Board   string       `json:"board"`
	BoardID string       `json:"boardId"`
	List    string       `json:"list"`
	Lists   []store.List `json:"lists"`
	Fields  []string     `json:"fields"`
	Views   []string     `json:"views"`
}

// PreviewTask is one task of an upload.
type PreviewTask struct {
	Serial   int      `json:"serial"`
	Level    int      `json:"level"`
	Board    string   `json:"board"`
	List     string   `json:"list"`
	Title    string   `json:"title"`
	Marker   string   `json:"marker,omitempty"`
	Priority string   `json:"priority,omitempty"`
	Start    string   `json:"start,omitempty"`
	Due      string   `json:"due,omitempty"`
	Labels   []string `json:"labels,omitempty"`
	Done     bool     `json:"done,omitempty"`
	Archived bool     `json:"archived,omitempty"`
	Trashed  bool     `json:"trashed,omitempty"`
	// Duplicate is the number of the task on the board that it matches.
	Duplicate int `json:"duplicate,omitempty"`
}

// Preview shows what ImportUpload would do with the same request, and changes nothing.
func (u *Uploads) Preview(db *tasks.DB, request ImportUploadRequest) (UploadPreview, error) {
	_, read, err := u.read(db, request)
	if err != nil {
		return UploadPreview{}, err
	}
	preview := UploadPreview{Table: read.table, Boards: []PreviewBoard{}, Tasks: []PreviewTask{}, Warnings: []parser.Warning{}}
	if read.format != formatJSON {
		preview.Format = read.format
	}
	var job *importJob
	if err = read.err; err == nil {
		job, err = previewJob(db, request, read.file)
	}
	if err != nil {
		preview.Problem, preview.WrongEncoding = &fault.From(err).Message, textfile.IsWrongEncoding(err)
		return preview, nil
	}
	for _, t := range job.targets {
		preview.Boards = append(preview.Boards, t.preview())
		job.previewTasks(&preview, t, t.source.Tasks, 0)
	}
	if job.update != nil {
		preview.Review = job.preview()
	}
	warnings := job.report.Warnings()
	preview.Warnings, preview.AllWarnings = warnings[:min(len(warnings), mostPreviewed)], len(warnings)
	return preview, nil
}

func (t *target) preview() PreviewBoard {
	board := PreviewBoard{Board: t.board.Name, BoardID: t.board.ID, List: t.intake, Lists: t.lists, Fields: []string{}, Views: []string{}}
	for _, field := range t.source.Fields {
		if t.fields[field] != nil {
			board.Fields = append(board.Fields, field.Name)
		}
	}
	for _, view := range t.source.Views {
		board.Views = append(board.Views, view.Name)
	}
	return board
}

func (job *importJob) previewTasks(preview *UploadPreview, t *target, tasks []*imported.Task, level int) {
	for _, task := range tasks {
		preview.Counts.Add(!job.isNew(task), level == 0)
		if len(preview.Tasks) == mostPreviewed {
			preview.More++
		} else {
			list := t.listOf(task)
			preview.Tasks = append(preview.Tasks, PreviewTask{
				Serial: task.Serial, Level: level, Board: t.board.Name, List: list.Name, Title: task.Title, Marker: task.Marker,
				Priority: task.Priority, Start: task.Start, Due: task.Due, Labels: task.Labels,
				Done: list.Done(), Archived: task.Archived, Trashed: !task.Trashed.IsZero(), Duplicate: job.matches[task.Serial].Number,
			})
		}
		job.previewTasks(preview, t, task.Children, level+1)
	}
}
