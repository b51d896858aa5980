package template

import (
	"strings"

	"slipway/app/internal/exchange/checklist"
	"slipway/app/internal/exchange/listing"
	"slipway/store"
)

// SetupOf describes a board's lists and fields.
func SetupOf(lists []store.List, fields []store.Field) (setup Setup) {
	for _, l := range lists {
		setup.Lists = append(setup.Lists, List{l.Name, l.Kind, l.Color, l.WIPLimit, l.Starred})
	}
	for _, f := range fields {
		field := Field{Name: f.Name, Kind: f.Kind, Colors: map[string]string{}, OffCards: !f.OnCards}
		for _, option := range f.Options {
			field.Options, field.Colors[option.Name] = append(field.Options, option.Name), option.Color
		}
		setup.Fields = append(setup.Fields, field)
	}
	return setup
}

// Write leaves out statuses and dates, which it clears in the tasks that it is given.
func Write(setup Setup, tasks listing.Listing) string {
	blocks := map[int]bool{}
	tasks.EachMatch(func(task *listing.Task, _ int) {
		for _, number := range task.BlockedBy {
			blocks[number] = true
		}
	})
	tasks.EachMatch(func(task *listing.Task, _ int) {
		more := details{List: task.List, Repeat: task.Repeat, Values: map[string]string{}, After: task.BlockedBy}
		for field, value := range task.Values {
			more.Values[field.Name] = value
		}
		if blocks[task.Number] {
			more.Key = task.Number
		}
		task.CompletedAt, task.Start, task.Due, task.Started, task.Cancelled = "", "", "", false, false
		task.Description = strings.TrimSuffix(comment(more)+"\n"+task.Description, "\n")
	})
	return comment(setup) + "\n" + checklist.Write(tasks)
}
