// Package listing is the one model that every export is written from: a view's tasks, with names in place of ids.
package listing

import "slipway/store"

// Listing holds trees, board by board.
type Listing struct {
	Title  string
	Tasks  []*Task
	Fields []Field
	// Notes has the Markdown of each board that has any, by the board's name.
	Notes map[string]string
	// OmitsArchive is true if whole boards were asked for, and they have archived tasks.
	OmitsArchive bool
}

// Field stands for the fields of one name and kind on any of the boards.
type Field struct{ Name, Kind string }

// Task is a stored task, and what it refers to.
type Task struct {
	*store.Task
	Board, List string
	// Assignee and Milestone are names, and may be inherited.
	Assignee, Milestone string
	Labels              []string
	Values              map[Field]string
	// BlockedBy has the numbers of those of its prerequisites that matched too.
	BlockedBy []int
	// Related is true if it has a relation that no BlockedBy holds.
	Related bool
	// HasComments is for the notice of what an export leaves out.
	HasComments bool
	// HasFiles is true if any file is attached to it.
	HasFiles bool
	// RRule is how it repeats, as iCalendar writes that. Only the task that carries a series on has one.
	RRule string
	// Started is true in a list for work in progress.
	Started bool
	// Context marks a task that is only there for what is beneath it.
	Context  bool
	Children []*Task
}

// EachMatch visits the tasks that matched in outline order, each with the number of the nearest one above it, or 0.
func (l Listing) EachMatch(visit func(task *Task, above int)) { eachMatch(l.Tasks, 0, visit) }

func eachMatch(tasks []*Task, above int, visit func(*Task, int)) {
	for _, task := range tasks {
		if task.Context {
			eachMatch(task.Children, above, visit)
			continue
		}
		visit(task, above)
		eachMatch(task.Children, task.Number, visit)
	}
}
