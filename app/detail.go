package app

import (
	"slipway/store"
)

// GetCards returns the cards of those tasks that still exist.
func (s *Service) GetCards(request TasksRequest) ([]store.Card, error) {
	return read(s, func(w *work) ([]store.Card, error) { return w.Cards(request.Numbers) })
}

// TaskDetail is what a task has beyond its card.
type TaskDetail struct {
	Description string `json:"description"`
	// Ancestors and Subtasks are numbers, from the top down and in order.
	Ancestors []int            `json:"ancestors"`
	Subtasks  []int            `json:"subtasks"`
	Relations []store.Relation `json:"relations"`
	// History is newest first, and ends with its creation.
	History    []store.Event `json:"history"`
	Source     *store.Source `json:"source"`
	SourceLine int           `json:"sourceLine"`
}

// GetTaskDetail returns the rest of a task, even one in the trash.
func (s *Service) GetTaskDetail(request TaskRequest) (TaskDetail, error) {
	return read(s, func(w *work) (detail TaskDetail, err error) {
		task, err := w.Task(request.Number)
		if err != nil {
			return detail, err
		}
		ancestors, err := w.Ancestors(task.Number)
		if err != nil {
			return detail, err
		}
		detail = TaskDetail{Description: task.Description, Ancestors: numbersOf(ancestors), SourceLine: task.SourceLine}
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
			detail.Source, birth.Field, birth.Value = &source, "imported", source.Name
		}
		detail.History = append(detail.History, birth)
		return detail, nil
	})
}

// SourceRequest names an imported document by its id.
type SourceRequest struct {
	Source string `json:"source"`
}

// GetSourceText returns an imported document, and its notes.
func (s *Service) GetSourceText(request SourceRequest) (store.SourceText, error) {
	return read(s, func(w *work) (store.SourceText, error) { return w.SourceText(request.Source) })
}
