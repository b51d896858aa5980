package app

import (
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/filter"
	"slipway/store"
)

// Task is a task as scripts see it, with names in place of ids.
type Task struct {
	ID        string   `json:"id"`
	Number    int      `json:"number"`
	Board     string   `json:"board"`
	List      string   `json:"list"`
	Parent    *int     `json:"parent"`
	Title     string   `json:"title"`
	Marker    string   `json:"marker"`
	Done      bool     `json:"done"`
	Blocked   bool     `json:"blocked"`
	Priority  string   `json:"priority"`
	Start     string   `json:"start"`
	Due       string   `json:"due"`
	Estimate  int      `json:"estimate"`
	Labels    []string `json:"labels"`
	Created   string   `json:"created"`
	Updated   string   `json:"updated"`
	Completed string   `json:"completed"`
	Archived  bool     `json:"archived"`
	Trashed   bool     `json:"trashed"`
}

// FindRequest holds a filter, and a board unless it is for all.
type FindRequest struct {
	Board  string `json:"board,omitempty"`
	Filter string `json:"filter"`
}

// FindTasks returns the tasks, at every level, that a filter matches, in outline order.
func (s *Service) FindTasks(request FindRequest) ([]Task, error) {
	parsed, err := filter.Parse(request.Filter)
	if err != nil {
		return nil, err
	}
	return read(s, func(w *work) ([]Task, error) {
		numbers, err := w.findOn(request.Board, parsed)
		if err != nil {
			return nil, err
		}
		return w.describe(numbers)
	})
}

func (w *work) findOn(boardReference string, parsed store.Filter) ([]int, error) {
	if boardReference != "" {
		board, err := w.findBoard(boardReference)
		if err != nil {
			return nil, err
		}
		parsed.BoardID = board.ID
	}
	return w.Find(parsed)
}

// SearchRequest holds words, or a task's number.
type SearchRequest struct {
	Board string `json:"board,omitempty"`
	Text  string `json:"text"`
	// Archived searches the archive instead of the tasks in view.
	Archived bool `json:"archived,omitempty"`
}

// SearchTasks returns the numbers of the tasks that hold every word. A task with that number comes first.
func (s *Service) SearchTasks(request SearchRequest) ([]int, error) {
	return read(s, func(w *work) ([]int, error) {
		search := func(text string) ([]int, error) {
			words := filter.Words(text)
			if words.Archived = request.Archived; request.Archived {
				words.Terms = append(words.Terms, store.Term{States: []string{"archived"}})
			}
			return w.findOn(request.Board, words)
		}
		found, err := search(request.Text)
		number, _ := strconv.Atoi(strings.TrimPrefix(strings.TrimSpace(request.Text), "#"))
		if err != nil || number <= 0 {
			return found, err
		}
		all, err := search("")
		if slices.Contains(all, number) {
			found = slices.Insert(slices.DeleteFunc(found, func(n int) bool { return n == number }), 0, number)
		}
		return found, err
	})
}

// GetTasks returns tasks in the order asked, even those in the trash.
func (s *Service) GetTasks(request TasksRequest) ([]Task, error) {
	return read(s, func(w *work) ([]Task, error) {
		for _, number := range request.Numbers {
			if _, err := w.Task(number); err != nil {
				return nil, err
			}
		}
		return w.describe(request.Numbers)
	})
}

func (w *work) describe(numbers []int) ([]Task, error) {
	stored, err := w.Tasks(numbers)
	if err != nil {
		return nil, err
	}
	labels, err := w.TaskLabels(numbers)
	if err != nil {
		return nil, err
	}
	names, err := w.Names()
	if err != nil {
		return nil, err
	}
	blocked, err := w.BlockedTasks()
	if err != nil {
		return nil, err
	}
	slices.Sort(blocked)
	tasks := make([]Task, len(stored))
	for i, t := range stored {
		tasks[i] = Task{
			ID: t.ID, Number: t.Number, Board: names[t.BoardID], List: names[t.ListID], Title: t.Title, Marker: t.Marker,
			Done: t.Done(), Priority: t.Priority, Start: t.Start, Due: t.Due, Estimate: t.Estimate, Labels: []string{},
			Created: t.CreatedAt, Updated: t.UpdatedAt, Completed: t.CompletedAt, Archived: t.Archived(), Trashed: t.Trashed(),
		}
		_, tasks[i].Blocked = slices.BinarySearch(blocked, t.Number)
		if t.Parent != 0 {
			tasks[i].Parent = &t.Parent
		}
		for _, id := range labels[t.Number] {
			tasks[i].Labels = append(tasks[i].Labels, names[id])
		}
	}
	return tasks, nil
}
