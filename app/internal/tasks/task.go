package tasks

import (
	"cmp"
	"slices"

	"slipway/app/internal/recurrence"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// TaskFields are what a user sets on a task.
type TaskFields struct {
	Title       *string `json:"title"`
	Description *string `json:"description"`
	Priority    *string `json:"priority"`
	// Start and Due are days: "2027-03-15", "friday", "+7d".
	Start *string `json:"start"`
	Due   *string `json:"due"`
	// Estimate is as people write it: "3d", "4h", "90m".
	Estimate *string `json:"estimate"`
	// Repeat is a rule, such as "weekly" or "every 3 days".
	Repeat *string `json:"repeat"`
	// Assignee is a person's name or id, or "me". A name that is new makes a person.
	Assignee *string `json:"assignee,omitempty"`
	// Milestone is the name or id of one that its board has.
	Milestone *string `json:"milestone,omitempty"`
	// Waiting is what it waits for, such as "legal". That blocks it and its subtasks.
	Waiting *string `json:"waiting,omitempty"`
	// OutsideKey is what another tracker calls it, and Link a web address.
	OutsideKey *string `json:"outsideKey,omitempty"`
	Link       *string `json:"link,omitempty"`
	// Labels replaces them all. A name that is new makes a label.
	Labels       []string `json:"labels,omitempty"`
	AddLabels    []string `json:"addLabels,omitempty"`
	RemoveLabels []string `json:"removeLabels,omitempty"`
	// Values has an option or a number for some of its board's custom fields.
	Values map[string]string `json:"values,omitempty"`
}

// applyTo sets everything but the milestone, the labels and the values, which need its board or a stored task.
func (f TaskFields) applyTo(task *store.Task, tx *Tx) error {
	err := cmp.Or(
		Set(&task.Title, f.Title, values.Title),
		Set(&task.Description, f.Description, values.Description),
		Set(&task.Priority, f.Priority, values.Priority),
		Set(&task.Start, f.Start, tx.ReadDay),
		Set(&task.Due, f.Due, tx.ReadDay),
		Set(&task.Estimate, f.Estimate, values.Estimate),
		Set(&task.Repeat, f.Repeat, recurrence.Canonical),
		Set(&task.AssigneeID, f.Assignee, tx.EnsurePerson),
		Set(&task.Waiting, f.Waiting, reasonToWait),
		Set(&task.OutsideKey, f.OutsideKey, values.OutsideKey),
		Set(&task.Link, f.Link, values.Link),
	)
	if err == nil && task.Waiting != "" && task.Done() {
		return fault.Invalid.New("A closed task waits for nothing. Reopen it first.", "已关闭的任务无需等待，请先重新打开。")
	}
	return cmp.Or(err, requireInOrder(task.Start, task.Due))
}

func reasonToWait(text string) (string, error) {
	if values.OneLine(text) == "" {
		return "", nil
	}
	return values.Name(text)
}

func requireInOrder(start, due string) error {
	if !day.InOrder(start, due) {
		return fault.Invalid.New(
			"The start date (%s) can't be after the due date (%s).",
			"开始日期（%s）不能晚于截止日期（%s）。", start, due)
	}
	return nil
}

// CreateTaskRequest describes a new task. Only its title is required.
type CreateTaskRequest struct {
	// Board is created if it is a name that no board has. A subtask is on its parent's board.
	Board  string     `json:"board,omitempty"`
	List   string     `json:"list,omitempty"`
	Parent int        `json:"parent,omitempty"`
	Fields TaskFields `json:"fields"`
	// InColumn is its place in the list; the bottom by default.
	InColumn *store.Place `json:"inColumn"`
	Language say.Language `json:"language,omitempty"`
}

// CreateTask adds a task.
func CreateTask(tx *Tx, request CreateTaskRequest) (say.Text, error) {
	task, err := tx.createTask(request)
	if err != nil {
		return say.Text{}, err
	}
	tx.Outcome.Number = task.Number
	return addedLabel(task), nil
}

func addedLabel(task *store.Task) say.Text {
	return say.New("Added %s", "已添加%s", say.Quote(task.Title))
}

func (tx *Tx) createTask(request CreateTaskRequest) (*store.Task, error) {
	task := &store.Task{Parent: request.Parent}
	request.Fields.Title = cmp.Or(request.Fields.Title, new(""))
	if err := request.Fields.applyTo(task, tx); err != nil {
		return nil, err
	}
	list, err := tx.listForNewTask(request)
	if err != nil {
		return nil, err
	}
	if err := tx.refuseTooDeep(task, request.Parent); err != nil {
		return nil, err
	}
	task.BoardID = list.BoardID
	if err := tx.setMilestone(task, request.Fields.Milestone); err != nil {
		return nil, err
	}
	if err := tx.Create(Draft{Task: task, List: list, InColumn: *cmp.Or(request.InColumn, &store.Place{})}); err != nil {
		return nil, err
	}
	if err := tx.relabel(task, request.Fields); err != nil {
		return nil, err
	}
	if task.Repeat != "" {
		if err := tx.followRule(task); err != nil {
			return nil, err
		}
	}
	return task, tx.setValues(task, request.Fields.Values)
}

func (tx *Tx) listForNewTask(request CreateTaskRequest) (store.List, error) {
	var board store.Board
	var parent *store.Task
	var err error
	if request.Parent == 0 {
		board, err = tx.findOrCreateBoard(request.Board, request.Language)
	} else if parent, err = tx.parentOn(request.Parent, request.Board); err == nil {
		board.ID = parent.BoardID
	}
	if err != nil {
		return store.List{}, err
	}
	lists, err := tx.ListsOf(board.ID)
	if err != nil {
		return store.List{}, err
	}
	if request.List == "" && parent != nil {
		return tx.ListBeneath(parent, lists)
	}
	return lists.Find(request.List)
}

// ListBeneath is where a new subtask goes: with its parent, unless that is done, or in progress only because other subtasks are.
func (tx *Tx) ListBeneath(parent *store.Task, lists Lists) (store.List, error) {
	board, err := tx.Board(parent.BoardID)
	if list, _ := lists.withID(parent.ListID); !list.Done() && (list.Kind == store.KindTodo || !board.ParentsFollow) {
		return list, err
	}
	return lists.Intake(), err
}

func (tx *Tx) findOrCreateBoard(reference string, language say.Language) (store.Board, error) {
	board, err := tx.FindBoard(reference)
	if !fault.NotFound.Has(err) || values.IsID(reference) {
		return board, err
	}
	return tx.AddBoard(cmp.Or(reference, values.Inbox.In(language)), StarterLists(language))
}

// EditTaskRequest changes a task's fields, where it is, or both.
type EditTaskRequest struct {
	Number int        `json:"number"`
	Fields TaskFields `json:"fields"`
	Move   Move       `json:"move"`
	// Done finishes or reopens it, after the rest. Subtasks is as in FinishRequest.
	Done     *bool `json:"done,omitempty"`
	Subtasks bool  `json:"subtasks,omitempty"`
	// Cancel closes it as "won't do", after the rest.
	Cancel bool `json:"cancel,omitempty"`
	// Spell is a key for coalescing: saves in a row that share it, such as those made while typing, are one undo step.
	Spell string `json:"spell,omitempty"`
	// Seen is the text that the edit started from. If another edit has changed that since, this one is a conflict.
	Seen *SeenText `json:"seen,omitempty"`
}

// SeenText has those of a task's texts that an edit replaces.
type SeenText struct {
	// ID is the task's, if it is known. In another data file, its number is another task's.
	ID          string  `json:"id,omitempty"`
	Title       *string `json:"title"`
	Description *string `json:"description"`
}

// refuseOverwriting lets an edit pass that agrees with the other one.
func (seen SeenText) refuseOverwriting(task *store.Task, edit TaskFields) error {
	isTitle := func(text *string) bool { return text == nil || values.OneLine(*text) == values.OneLine(task.Title) }
	isDescription := func(text *string) bool { return text == nil || *text == task.Description }
	switch {
	case seen.ID != "" && seen.ID != task.ID:
		return fault.NotFound.New("The task that this text was typed for is not in the file that is now open.", "这段文字所属的任务不在当前打开的文件中。")
	case !isTitle(seen.Title) && !isTitle(edit.Title):
		return fault.Conflict.New("The title of #%d was changed elsewhere in the meantime.", "#%d 的标题在此期间已在别处被修改。", task.Number)
	case !isDescription(seen.Description) && !isDescription(edit.Description):
		return fault.Conflict.New("The description of #%d was changed elsewhere in the meantime.", "#%d 的描述在此期间已在别处被修改。", task.Number)
	}
	return nil
}

// EditTask changes a task.
func EditTask(db *DB, request EditTaskRequest) (Outcome, error) {
	return db.writeCoalesced(request.Spell, func(tx *Tx) (say.Text, error) {
		to, err := tx.markOrRetractTick([]int{request.Number}, request.Fields, request.Move, request.Done)
		if err != nil {
			return say.Text{}, err
		}
		task, err := tx.liveTask(request.Number)
		if err != nil {
			return say.Text{}, err
		}
		found := *task
		moved, err := tx.edit(task, request.Fields, to)
		// This comes second, so that a conflict is only ever between two texts that could be stored.
		if err == nil && request.Seen != nil && !tx.Coalesces() {
			err = request.Seen.refuseOverwriting(&found, request.Fields)
		}
		if err != nil {
			return say.Text{}, err
		}
		if request.Cancel {
			return CancelTasks(tx, NumbersRequest{[]int{task.Number}})
		}
		ticked, err := tx.setDone(task.Number, request.Done, request.Subtasks)
		return cmp.Or(ticked, moved, say.New("Edited %s", "已编辑%s", say.Quote(task.Title))), err
	})
}

// EditTasksRequest makes the same change to several tasks.
type EditTasksRequest struct {
	Numbers []int      `json:"numbers"`
	Fields  TaskFields `json:"fields"`
	Move    Move       `json:"move"`
}

// EditTasks changes all of the tasks or none. Moved to one place in a column, they keep the order given.
func EditTasks(tx *Tx, request EditTasksRequest) (say.Text, error) {
	move, err := tx.markOrRetractTick(request.Numbers, request.Fields, request.Move, nil)
	if err != nil {
		return say.Text{}, err
	}
	place := move.InColumn
	move.InColumn = nil
	name, err := tx.eachTask(request.Numbers, tx.liveTask, func(task *store.Task) error {
		_, err := tx.edit(task, request.Fields, move)
		return aboutTask(task, err)
	})
	if err == nil && place != nil && len(request.Numbers) > 0 {
		err = tx.gather(request.Numbers, *place)
	}
	return say.New("Changed %s", "已修改%s", name), err
}

// aboutTask says which of several tasks an error is about.
func aboutTask(task *store.Task, err error) error {
	if err == nil {
		return nil
	}
	failure := fault.From(err)
	return failure.Code.New("#%d: %s", "#%d：%s", task.Number, failure.Message)
}

// gather puts those of the tasks that share the first one's list next to each other.
func (tx *Tx) gather(numbers []int, place store.Place) error {
	tasks, err := tx.Tasks(numbers)
	if err != nil {
		return err
	}
	list, err := tx.List(tasks[0].ListID)
	if err != nil {
		return err
	}
	return tx.putInList(slices.DeleteFunc(tasks, func(t *store.Task) bool { return t.ListID != list.ID }), list, place)
}

// edit returns a label if it moved the task.
func (tx *Tx) edit(task *store.Task, fields TaskFields, to Move) (say.Text, error) {
	before := *task
	if err := fields.applyTo(task, tx); err != nil {
		return say.Text{}, err
	}
	settleByEditing(task, fields, to)
	if err := tx.relabel(task, fields); err != nil {
		return say.Text{}, err
	}
	if err := tx.SaveTasks(task); err != nil {
		return say.Text{}, err
	}
	if fields.Repeat != nil {
		if err := tx.followRule(task); err != nil {
			return say.Text{}, err
		}
	}
	label, err := tx.move(task, to)
	if err != nil {
		return label, err
	}
	// These come last, as they are of the board that it is now on.
	if err := tx.setMilestone(task, fields.Milestone); err != nil {
		return label, err
	}
	if err := tx.SaveTasks(task); err != nil {
		return label, err
	}
	tx.emitCleared(&before, task, fields)
	return label, tx.setValues(task, fields.Values)
}

// Change reads a task afresh, edits it and saves it. It is how other subjects change a task's fields,
// with values that they have checked.
func (tx *Tx) Change(number int, edit func(*store.Task) error) error {
	task, err := tx.Task(number)
	if err != nil {
		return err
	}
	if err := edit(task); err != nil {
		return err
	}
	return tx.SaveTasks(task)
}
