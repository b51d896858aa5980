package app

import (
	"slipway/app/internal/capture"
	"slipway/app/internal/tasks"
	"slipway/internal/say"
	"slipway/store"
)

type (
	// CaptureRequest holds one typed line.
	CaptureRequest = tasks.CaptureRequest
	// Conflict is a field that both the document and the board changed.
	Conflict = tasks.Conflict
	// CreateTaskRequest describes a new task.
	CreateTaskRequest = tasks.CreateTaskRequest
	// CreateTasksRequest holds trees of tasks.
	CreateTasksRequest = tasks.CreateTasksRequest
	// CreatedTasks has the new tasks in outline order.
	CreatedTasks = tasks.CreatedTasks
	// DateChange is a task's new dates.
	DateChange = tasks.DateChange
	// EditTaskRequest changes a task's fields, where it is, or both.
	EditTaskRequest = tasks.EditTaskRequest
	// EditTasksRequest makes the same change to several tasks.
	EditTasksRequest = tasks.EditTasksRequest
	// FinishRequest names the tasks to tick.
	FinishRequest = tasks.FinishRequest
	// FollowUpRequest names an outdated task, and the language of its follow-up.
	FollowUpRequest = tasks.FollowUpRequest
	// Move says where a task goes.
	Move = tasks.Move
	// NewTask is a task to create, with all beneath it.
	NewTask = tasks.NewTask
	// None is the request, or the result, of a method that needs none.
	None = tasks.None
	// Outcome is the result of an action.
	Outcome = tasks.Outcome
	// PurgeRequest names items in the trash by their ids.
	PurgeRequest = tasks.PurgeRequest
	// Repeat is a rule in its parts, and in words.
	Repeat = tasks.Repeat
	// RepeatRequest holds a rule, as a task has it.
	RepeatRequest = tasks.RepeatRequest
	// SeenText has those of a task's texts that an edit replaces.
	SeenText = tasks.SeenText
	// SettleRequest chooses a side of one conflict: the document's, or else the board's.
	SettleRequest = tasks.SettleRequest
	// ShiftRequest moves tasks by whole days.
	ShiftRequest = tasks.ShiftRequest
	// Task is a task as scripts see it, with names in place of ids.
	Task = tasks.Task
	// TaskFields are what a user sets on a task.
	TaskFields = tasks.TaskFields
	// TaskRequest names a task.
	TaskRequest = tasks.TaskRequest
	// TasksRequest names tasks by number.
	TasksRequest = tasks.NumbersRequest
	// Week says how the user's weeks go.
	Week = tasks.Week
)

// ArchiveTasks puts tasks away with their subtasks. They leave the views and counts, and stay searchable.
func (s *Service) ArchiveTasks(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.ArchiveTasks)
}

// UnarchiveTasks brings tasks back, and with them whatever they lie beneath.
func (s *Service) UnarchiveTasks(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.UnarchiveTasks)
}

// PreviewCapture says which phrases Capture would take out of the title.
func (s *Service) PreviewCapture(request CaptureRequest) (capture.Line, error) {
	return read(s, request, tasks.PreviewCapture)
}

// Capture adds a task from one line, at the top of its list.
func (s *Service) Capture(request CaptureRequest) (Outcome, error) {
	return write(s, request, tasks.Capture)
}

// SettleConflict settles a conflict that a sync left on a task.
func (s *Service) SettleConflict(request SettleRequest) (Outcome, error) {
	return write(s, request, tasks.SettleConflict)
}

// KeepRemovedTasks takes the mark off tasks whose items were removed from their document.
func (s *Service) KeepRemovedTasks(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.KeepRemovedTasks)
}

// ConfirmDone takes the mark off outdated tasks that need no more work.
func (s *Service) ConfirmDone(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.ConfirmDone)
}

// AddFollowUp leaves an outdated task done, and adds a related one after it.
func (s *Service) AddFollowUp(request FollowUpRequest) (Outcome, error) {
	return write(s, request, tasks.AddFollowUp)
}

// GetTasks returns tasks in the order asked, even those in the trash.
func (s *Service) GetTasks(request TasksRequest) ([]Task, error) {
	return read(s, request, tasks.GetTasks)
}

// DuplicateTask copies a task, with its subtasks, labels and values, to just after it.
func (s *Service) DuplicateTask(request TaskRequest) (Outcome, error) {
	return write(s, request, tasks.DuplicateTask)
}

// FinishTasks moves open tasks to the top of their board's first done list.
func (s *Service) FinishTasks(request FinishRequest) (Outcome, error) {
	return write(s, request, tasks.FinishTasks)
}

// CancelTasks closes tasks as "won't do", with whatever is open beneath them.
func (s *Service) CancelTasks(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.CancelTasks)
}

// ReopenTasks returns done tasks to the lists that they came from.
func (s *Service) ReopenTasks(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.ReopenTasks)
}

// Link relates two tasks, on any boards. A cycle of blocking relations is refused with its path.
func (s *Service) Link(relation store.Relation) (Outcome, error) {
	return write(s, relation, tasks.Link)
}

// Unlink removes what relates two tasks, in either direction: the one kind, or all if none is named.
func (s *Service) Unlink(request store.Relation) (Outcome, error) {
	return write(s, request, tasks.Unlink)
}

// DescribeRelation reads as "#3 blocks #5".
func DescribeRelation(r store.Relation) say.Text { return tasks.DescribeRelation(r) }

// ReadRepeat takes a rule apart.
func (*Service) ReadRepeat(request RepeatRequest) (Repeat, error) {
	return tasks.ReadRepeat(request)
}

// ShiftDates moves each task's start and due date together, so that it keeps its length.
func (s *Service) ShiftDates(request ShiftRequest) (Outcome, error) {
	return write(s, request, tasks.ShiftDates)
}

// CreateTask adds a task.
func (s *Service) CreateTask(request CreateTaskRequest) (Outcome, error) {
	return write(s, request, tasks.CreateTask)
}

// EditTask changes a task.
func (s *Service) EditTask(request EditTaskRequest) (Outcome, error) {
	return tasks.EditTask(s.db, request)
}

// SetCells fills cells of the table from text. It changes all of them or none.
func (s *Service) SetCells(request tasks.CellsRequest) (Outcome, error) {
	return write(s, request, tasks.SetCells)
}

// GroupTasks puts tasks under a new parent.
func (s *Service) GroupTasks(request tasks.GroupRequest) (Outcome, error) {
	return write(s, request, tasks.GroupTasks)
}

// EditTasks changes all of the tasks or none. Moved to one place in a column, they keep the order given.
func (s *Service) EditTasks(request EditTasksRequest) (Outcome, error) {
	return write(s, request, tasks.EditTasks)
}

// CreateTasks adds all of the tasks, and the dependencies among them, or nothing.
func (s *Service) CreateTasks(request CreateTasksRequest) (CreatedTasks, error) {
	return tasks.CreateTasks(s.db, request)
}

// TrashTasks moves tasks to the trash, with their subtasks.
func (s *Service) TrashTasks(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.TrashTasks)
}

// GetTrash returns what can be restored, newest first.
func (s *Service) GetTrash(None) ([]store.TrashItem, error) {
	return tasks.GetTrash(s.db)
}

// Purge deletes items for good. It is the one action that can't be undone.
func (s *Service) Purge(request PurgeRequest) (None, error) {
	return tasks.Purge(s.db, request)
}

// UntrashTasks returns tasks to where they were, with the subtasks that went with them.
// One whose parent is still in the trash becomes top-level, and one whose list is goes to a similar list.
func (s *Service) UntrashTasks(request TasksRequest) (Outcome, error) {
	return write(s, request, tasks.UntrashTasks)
}
