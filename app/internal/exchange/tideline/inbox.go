package tideline

import (
	"slices"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
)

// readInbox makes a task of each note, newest first. Its first line is the title.
func (r *reader) readInbox() {
	var tasks []*imported.Task
	for _, note := range slices.Backward(inOrder(r.source.Inbox)) {
		title, rest, _ := strings.Cut(strings.TrimSpace(note.Content), "\n")
		if created := imported.Instant(note.CreatedAt); title != "" {
			tasks = append(tasks, &imported.Task{Title: title, Description: strings.TrimLeft(rest, "\r\n"), Created: created, Updated: created})
		}
	}
	if len(tasks) == 0 {
		return
	}
	if i := slices.IndexFunc(r.Boards, func(board *imported.Board) bool { return values.IsInbox(board.Name) }); i >= 0 {
		r.Boards[i].Tasks = append(r.Boards[i].Tasks, tasks...)
		return
	}
	r.Boards = append(r.Boards, &imported.Board{Name: values.Inbox.EN, Inbox: true, Tasks: tasks})
}
