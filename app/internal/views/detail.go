package views

import (
	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/parser"
	"slipway/store"
)

// TaskDetail is what a task has beyond its card.
type TaskDetail struct {
	Description string `json:"description"`
	// Ancestors and Subtasks are numbers, from the top down and in order.
	Ancestors []int            `json:"ancestors"`
	Subtasks  []int            `json:"subtasks"`
	Relations []store.Relation `json:"relations"`
	// History is newest first, and ends with its creation.
	History []store.Event `json:"history"`
	// Comments are from the oldest.
	Comments []store.Comment `json:"comments"`
	// Passage is its item in a document, if it has one.
	Passage   *Passage         `json:"passage"`
	Conflicts []tasks.Conflict `json:"conflicts"`
	// Outdated is set if its document changed it after it was finished, and Completed says when that was.
	Outdated  *tasks.Outdated `json:"outdated"`
	Completed string          `json:"completed"`
	// Attachments are its files, oldest first.
	Attachments []store.Attachment `json:"attachments"`
}

// GetTaskDetail returns the rest of a task, even one in the trash.
func GetTaskDetail(tx *tasks.Tx, request tasks.TaskRequest) (detail TaskDetail, err error) {
	task, err := tx.Task(request.Number)
	if err != nil {
		return detail, err
	}
	ancestors, err := tx.Ancestors(task.Number)
	if err != nil {
		return detail, err
	}
	detail = TaskDetail{Description: task.Description, Ancestors: tasks.NumbersOf(ancestors)}
	if detail.Subtasks, err = tx.Subtasks(task); err != nil {
		return detail, err
	}
	if detail.Attachments, err = tx.Attachments(task.Number); err != nil {
		return detail, err
	}
	if detail.Relations, err = tx.RelationsOf(task.Number); err != nil {
		return detail, err
	}
	if detail.History, err = tx.History(task.Number); err != nil {
		return detail, err
	}
	if detail.Comments, err = tx.CommentsOn(task.Number); err != nil {
		return detail, err
	}
	birth := store.Event{At: task.CreatedAt, Origin: task.Origin, Field: "created"}
	if task.SourceID != "" {
		source, err := tx.Source(task.SourceID)
		if err != nil {
			return detail, err
		}
		birth.Field, birth.Value = "imported", source.Name
	}
	detail.History = append(detail.History, birth)
	detail.Conflicts, detail.Outdated, detail.Completed = tasks.ConflictsOf(task), tasks.OutdatedOf(task), task.CompletedAt
	detail.Passage, err = passageOf(tx, task)
	return detail, err
}

// Passage is the lines of a document that a task stands for, as of the last sync.
type Passage struct {
	Source store.Source `json:"source"`
	Line   int          `json:"line"`
	Text   string       `json:"text"`
}

func passageOf(tx *tasks.Tx, task *store.Task) (*Passage, error) {
	id, err := tx.SourceOf(task)
	if err != nil || id == "" {
		return nil, err
	}
	source, noSource := tx.Source(id)
	text, noText := documents.BaseText(tx, id)
	for _, item := range text.Items {
		if first, last := item.Lines(); item.Number() == task.Number {
			return &Passage{source, first, parser.Lines(text.Document, first, last)}, noSource
		}
	}
	return nil, noText
}
