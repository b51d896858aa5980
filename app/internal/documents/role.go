package documents

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// RoleRequest makes the row at a line of a document's newest version a task, or a note.
type RoleRequest struct {
	Source string `json:"source"`
	Line   int    `json:"line"`
	// Role is "task" or "note". It holds for the rows beneath that one too.
	Role string `json:"role"`
	// Digest is that of the reading in which the user saw the line.
	Digest string `json:"digest"`
}

// SetRole is a sync of the same text, with one choice changed. The task of a new note goes to the trash.
func SetRole(db *tasks.DB, request RoleRequest) (tasks.Outcome, error) {
	if _, err := values.OneOf(request.Role, say.New("role", "用途"), string(parser.RoleTask), string(parser.RoleNote)); err != nil {
		return tasks.Outcome{}, err
	}
	return db.Write(func(tx *tasks.Tx) (say.Text, error) {
		text, err := BaseText(tx, request.Source)
		if err != nil {
			return say.Text{}, err
		}
		if request.Digest != digestOf(text) {
			return say.Text{}, fault.Conflict.New("The document was synced meanwhile. Try again.", "文档刚刚被同步过，请重试。")
		}
		choice := parser.Choice{Line: request.Line, Role: parser.Role(request.Role)}
		job, err := prepareRole(tx, SyncRequest{Source: request.Source, Text: text.Document, Roles: []parser.Choice{choice}, Anyway: true})
		if err != nil {
			return say.Text{}, err
		}
		row := slices.IndexFunc(job.After.Rows, func(row parser.Row) bool { return row.Line == request.Line })
		if row < 0 {
			return say.Text{}, fault.Invalid.New("Line %d is no heading or item of the part that was imported.", "第 %d 行不是已导入部分的标题或条目。", request.Line)
		}
		known := len(job.warnings)
		if err := job.apply(tx); err != nil {
			return say.Text{}, err
		} else if len(job.warnings) > known {
			tx.Outcome.Warning = &job.warnings[known].Message
		}
		title := say.Quote(job.After.Rows[row].Title)
		item := job.newAt[request.Line]
		switch {
		case item == nil:
			return say.New("Made %s a note", "已将%s设为备注", title), nil
		case item.task == nil:
			return say.Text{}, fault.Conflict.New("%s can't become a task, as the task above it is in the trash or was left out.", "%s无法成为任务，因为它的上级任务在回收站中或未导入。", title)
		}
		tx.Outcome.Number = item.number
		return say.New("Made %s a task", "已将%s设为任务", title), nil
	})
}

// prepareRole first brings back the task that the row once had, if that is in the trash.
func prepareRole(tx *tasks.Tx, request SyncRequest) (*syncJob, error) {
	next, err := readOutline(request.Text)
	if err != nil {
		return nil, err
	}
	job, err := prepareSync(tx, request, next)
	if err != nil {
		return nil, err
	}
	item := job.newAt[request.Roles[0].Line]
	if item == nil || item.task != nil || !slices.ContainsFunc(job.onBoard, func(t *store.Task) bool { return t.Number == item.number }) {
		return job, nil
	}
	if _, err := tasks.UntrashTasks(tx, tasks.NumbersRequest{Numbers: []int{item.number}}); err != nil {
		return nil, err
	}
	return prepareSync(tx, request, next)
}
