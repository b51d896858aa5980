package views

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/fault"
)

const largestPage = 200

// PageRequest asks for a stretch of what a query finds.
type PageRequest struct {
	Find FindRequest `json:"find"`
	// Parent keeps to the direct subtasks of one task.
	Parent int `json:"parent,omitempty"`
	Offset int `json:"offset"`
	Limit  int `json:"limit"`
}

// Page has some of the Total tasks that match.
type Page struct {
	Tasks []tasks.Task `json:"tasks"`
	Total int          `json:"total"`
}

// FindPage is FindTasks, but describes only the tasks on the page.
func FindPage(db *tasks.DB, request PageRequest) (Page, error) {
	if request.Offset < 0 || request.Limit < 1 || request.Limit > largestPage {
		return Page{}, fault.Invalid.New(
			"The limit must be from 1 to %d, and the offset can't be negative.", "每页数量须在 1 到 %d 之间，且偏移量不能为负。", largestPage)
	}
	return tasks.Read(db, func(tx *tasks.Tx) (Page, error) {
		numbers, err := findNumbers(tx, request.Find)
		if err == nil && request.Parent != 0 {
			numbers, err = keepSubtasksOf(tx, request.Parent, numbers)
		}
		if err != nil {
			return Page{}, err
		}
		tasks, err := tx.Describe(firstOf(numbers[min(request.Offset, len(numbers)):], request.Limit))
		return Page{tasks, len(numbers)}, err
	})
}

// findNumbers answers a request, narrowed by any further filters.
func findNumbers(tx *tasks.Tx, request FindRequest, further ...string) ([]int, error) {
	settings, err := typedSettings(tx, request)
	if err != nil {
		return nil, err
	}
	for _, filter := range further {
		more, err := typedSettings(tx, FindRequest{Filter: filter})
		if err != nil {
			return nil, err
		}
		settings.Filter = slices.Concat(settings.Filter, more.Filter)
	}
	numbers, _, err := listMatches(tx, settings.Query)
	return numbers, err
}

func keepSubtasksOf(tx *tasks.Tx, parent int, numbers []int) ([]int, error) {
	task, err := tx.Task(parent)
	if err != nil {
		return nil, err
	}
	subtasks, err := tx.Subtasks(task)
	beneath := tree.SetOf(subtasks)
	return slices.DeleteFunc(numbers, func(number int) bool { return !beneath[number] }), err
}

func firstOf[T any](items []T, most int) []T { return items[:min(most, len(items))] }
