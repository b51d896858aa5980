package app

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/store"
)

// setValues fills a task's custom fields from text, and saves the task.
func (w *work) setValues(task *store.Task, typed map[string]string) error {
	if len(typed) == 0 {
		return nil
	}
	own, err := w.fieldsOf(task.BoardID)
	if err != nil {
		return err
	}
	for _, reference := range slices.Sorted(maps.Keys(typed)) {
		field, err := own.find(reference)
		if err != nil {
			return err
		}
		if err := w.setValue(task, field, typed[reference]); err != nil {
			return err
		}
	}
	return w.SaveTasks(task)
}

func (w *work) setValue(task *store.Task, field store.Field, text string) error {
	if strings.TrimSpace(text) == "" {
		return w.ClearValue(task, field.ID)
	}
	value, err := readValue(field, text)
	if err != nil {
		return err
	}
	return w.SetValue(task, value)
}

func readValue(field store.Field, text string) (store.Value, error) {
	if field.Kind == store.FieldNumber {
		amount, err := values.Amount(text)
		return store.Value{FieldID: field.ID, Amount: amount}, err
	}
	option, err := findOption(field, text)
	return store.Value{FieldID: field.ID, OptionID: option.ID}, err
}

// carryValues moves tasks' values to the fields, and options, of the same name on another board.
// It drops the others, and notes them in the outcome.
func (w *work) carryValues(tasks []*store.Task, boardID string) error {
	held, err := w.Values(numbersOf(tasks))
	if err != nil || len(held) == 0 {
		return err
	}
	named, err := w.Names()
	if err != nil {
		return err
	}
	available, err := w.fieldsOf(boardID)
	if err != nil {
		return err
	}
	byNumber := map[int]*store.Task{}
	for _, task := range tasks {
		byNumber[task.Number] = task
	}
	for _, value := range held {
		if err := w.ClearValue(byNumber[value.Task], value.FieldID); err != nil {
			return err
		}
		name, text := named[value.FieldID], cmp.Or(named[value.OptionID], values.FormatAmount(value.Amount))
		field, noField := available.find(name)
		carried, noFit := readValue(field, text)
		if noField == nil && noFit == nil {
			if err := w.SetValue(byNumber[value.Task], carried); err != nil {
				return err
			}
			continue
		}
		if noField == nil {
			name += ": " + text
		}
		if !slices.Contains(w.made.LeftBehind, name) {
			w.made.LeftBehind = append(w.made.LeftBehind, name)
		}
	}
	return nil
}
