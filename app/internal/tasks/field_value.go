package tasks

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/store"
)

// setValues fills a task's custom fields from text, and saves the task.
func (tx *Tx) setValues(task *store.Task, typed map[string]string) error {
	if len(typed) == 0 {
		return nil
	}
	own, err := tx.FieldsOf(task.BoardID)
	if err != nil {
		return err
	}
	for _, reference := range slices.Sorted(maps.Keys(typed)) {
		field, err := own.Find(reference)
		if err != nil {
			return err
		}
		if err := tx.setValue(task, field, typed[reference]); err != nil {
			return err
		}
	}
	return tx.SaveTasks(task)
}

func (tx *Tx) setValue(task *store.Task, field store.Field, text string) error {
	if strings.TrimSpace(text) == "" {
		return tx.ClearValue(task, field.ID)
	}
	value, err := ReadValue(field, text)
	if err != nil {
		return err
	}
	return tx.SetValue(task, value)
}

// ReadValue reads a number, or the name of an option, as a field's kind asks.
func ReadValue(field store.Field, text string) (store.Value, error) {
	if field.Kind == store.FieldNumber {
		amount, err := values.Amount(text)
		return store.Value{FieldID: field.ID, Amount: amount}, err
	}
	option, err := FindOption(field, text)
	return store.Value{FieldID: field.ID, OptionID: option.ID}, err
}

// carryValues moves tasks' values to the fields, and options, of the same name on another board.
// It drops the others, and notes them in the outcome.
func (tx *Tx) carryValues(tasks []*store.Task, boardID string) error {
	held, err := tx.Values(NumbersOf(tasks))
	if err != nil || len(held) == 0 {
		return err
	}
	named, err := tx.Names()
	if err != nil {
		return err
	}
	available, err := tx.FieldsOf(boardID)
	if err != nil {
		return err
	}
	byNumber := map[int]*store.Task{}
	for _, task := range tasks {
		byNumber[task.Number] = task
	}
	for _, value := range held {
		if err := tx.ClearValue(byNumber[value.Task], value.FieldID); err != nil {
			return err
		}
		name, text := named[value.FieldID], cmp.Or(named[value.OptionID], values.FormatAmount(value.Amount))
		field, noField := available.Find(name)
		carried, noFit := ReadValue(field, text)
		if noField == nil && noFit == nil {
			if err := tx.SetValue(byNumber[value.Task], carried); err != nil {
				return err
			}
			continue
		}
		if noField == nil {
			name += ": " + text
		}
		if !slices.Contains(tx.Outcome.LeftBehind, name) {
			tx.Outcome.LeftBehind = append(tx.Outcome.LeftBehind, name)
		}
	}
	return nil
}
