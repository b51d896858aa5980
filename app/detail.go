package app

import (
	"slipway/parser"
	"slipway/store"
)

// GetCards returns the cards of those tasks that still exist.
func (s *Service) GetCards(request TasksRequest) ([]store.Card, error) {
	return read(s.database, func(w *work) ([]store.Card, error) { return w.Cards(request.Numbers) })
}

// TaskDetail is what a task has beyond its card.
type TaskDetail struct {
	Description string `json:"description"`
	// Ancestors and Subtasks are numbers, from the top down and in order.
	Ancestors []int            `json:"ancestors"`
	Subtasks  []int            `json:"subtasks"`
	Relations []store.Relation `json:"relations"`
	// History is newest first, and ends with its creation.
	History []store.Event `json:"history"`
	// Passage is its item in a document, if it has one.
	Passage   *Passage   `json:"passage"`
	Conflicts []Conflict `json:"conflicts"`
}

// GetTaskDetail returns the rest of a task, even one in the trash.
func (s *Service) GetTaskDetail(request TaskRequest) (TaskDetail, error) {
	return read(s.database, func(w *work) (detail TaskDetail, err error) {
		task, err := w.Task(request.Number)
		if err != nil {
			return detail, err
		}
		ancestors, err := w.Ancestors(task.Number)
		if err != nil {
			return detail, err
		}
		detail = TaskDetail{Description: task.Description, Ancestors: numbersOf(ancestors)}
		if detail.Subtasks, err = w.Subtasks(task); err != nil {
			return detail, err
		}
		if detail.Relations, err = w.RelationsOf(task.Number); err != nil {
			return detail, err
		}
		if detail.History, err = w.History(task.Number); err != nil {
			return detail, err
		}
		birth := store.Event{At: task.CreatedAt, Origin: task.Origin, Field: "created"}
		if task.SourceID != "" {
			source, err := w.Source(task.SourceID)
			if err != nil {
				return detail, err
			}
			birth.Field, birth.Value = "imported", source.Name
		}
		detail.History = append(detail.History, birth)
		detail.Conflicts = conflictsOf(task)
		detail.Passage, err = w.passageOf(task)
		return detail, err
	})
}

// Passage is the lines of a document that a task stands for, as of the last sync.
type Passage struct {
	Source store.Source `json:"source"`
	Line   int          `json:"line"`
	Text   string       `json:"text"`
}

func (w *work) passageOf(task *store.Task) (*Passage, error) {
	id, err := w.SourceOf(task)
	if err != nil || id == "" {
		return nil, err
	}
	source, noSource := w.Source(id)
	text, noText := w.baseText(id)
	for _, item := range text.Items {
		if first, last := item.Lines(); item.Number() == task.Number {
			return &Passage{source, first, parser.Lines(text.Document, first, last)}, noSource
		}
	}
	return nil, noText
}
