package tasks

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/capture"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// longestCapture leaves room for phrases beside the longest title.
const longestCapture = 4000

// CaptureRequest holds one typed line.
type CaptureRequest struct {
	Text string `json:"text"`
	// Ignore has the words of phrases that are to stay in the title.
	Ignore []string `json:"ignore,omitempty"`
	// Board is "" for the Inbox.
	Board    string       `json:"board,omitempty"`
	Language say.Language `json:"language,omitempty"`
}

// PreviewCapture says which phrases Capture would take out of the title.
func PreviewCapture(tx *Tx, request CaptureRequest) (capture.Line, error) {
	return tx.readCapture(request)
}

// Capture adds a task from one line, at the top of its list.
func Capture(tx *Tx, request CaptureRequest) (say.Text, error) {
	line, err := tx.readCapture(request)
	if err == nil && request.Board == "" {
		request.Board, err = tx.InboxName(request.Language)
	}
	if err != nil {
		return say.Text{}, err
	}
	fields := TaskFields{Title: &line.Title, Due: new(line.FirstDue(tx.Today()))}
	for _, phrase := range line.Phrases {
		switch phrase.Kind {
		case capture.Repeat:
			fields.Repeat = &phrase.Value
		case capture.Priority:
			fields.Priority = &phrase.Value
		case capture.Assignee:
			fields.Assignee = &phrase.Value
		case capture.Label:
			fields.Labels = append(fields.Labels, phrase.Value)
		}
	}
	task, err := tx.createTask(CreateTaskRequest{Board: request.Board, Fields: fields, InColumn: &store.Place{Before: true}, Language: request.Language})
	if err != nil {
		return say.Text{}, err
	}
	board, err := tx.Board(task.BoardID)
	tx.Outcome.Number = task.Number
	return say.New("Added %s to %s", "已将%s添加到%s", say.Quote(task.Title), say.Quote(board.Name)), err
}

func (tx *Tx) readCapture(request CaptureRequest) (capture.Line, error) {
	if len(request.Text) > longestCapture {
		return capture.Line{}, fault.Limit.New("That is too long for one task. Import it as a document.", "内容过长，无法作为一个任务。请作为文档导入。")
	}
	phrases, err := tx.phrases()
	if err != nil {
		return capture.Line{}, err
	}
	line := capture.Read(request.Text, phrases, request.Ignore)
	for i, phrase := range line.Phrases {
		if phrase.Kind == capture.Assignee {
			line.Phrases[i].Value, err = tx.fullName(phrase.Value)
		}
	}
	return line, err
}

// fullName lets "@ana" stand for Ana Ruiz, unless another person has that name or first name.
func (tx *Tx) fullName(typed string) (string, error) {
	if person, err := tx.FindPerson(typed); !fault.NotFound.Has(err) {
		return person.Name, err
	}
	people, err := tx.People()
	people = slices.DeleteFunc(people, func(p store.Person) bool {
		first, _, _ := strings.Cut(p.Name, " ")
		return !values.SameName(typed, first) && !values.SameName(typed, strings.ReplaceAll(p.Name, " ", ""))
	})
	if len(people) == 1 {
		return people[0].Name, err
	}
	return typed, err
}

// InboxName is that of the Inbox that there is, in whichever language, or else of the one to make.
func (tx *Tx) InboxName(language say.Language) (string, error) {
	boards, err := tx.Boards()
	return cmp.Or(InboxAmong(boards).Name, values.Inbox.In(language)), err
}

// InboxAmong returns the Inbox, or an empty board if there is none.
func InboxAmong(boards []store.Board) store.Board {
	if i := slices.IndexFunc(boards, func(board store.Board) bool { return values.IsInbox(board.Name) }); i >= 0 {
		return boards[i]
	}
	return store.Board{}
}
