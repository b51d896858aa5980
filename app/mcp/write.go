package mcp

import (
	"cmp"

	"slipway/app"
	"slipway/internal/say"
	"slipway/store"
)

// details are the arguments that a new task and an update share.
type details struct {
	Description *string               `json:"description,omitempty" jsonschema:"The whole description, in Markdown. To report on your work, use add_comment instead."`
	Priority    *string               `json:"priority,omitempty" jsonschema:"urgent, high, medium or low."`
	Start       *string               `json:"start,omitempty" jsonschema:"YYYY-MM-DD, or such as tomorrow or +7d."`
	Due         *string               `json:"due,omitempty" jsonschema:"YYYY-MM-DD, or such as tomorrow or +7d."`
	Estimate    *string               `json:"estimate,omitempty" jsonschema:"Such as 3d, 4h or 90m."`
	Repeat      *string               `json:"repeat,omitempty" jsonschema:"Such as daily, monthly, every 3 days, every mon,thu or monthly on the last day. Finishing the task then makes the next."`
	Assignee    *string               `json:"assignee,omitempty" jsonschema:"Who does it. A new name makes a person. Subtasks inherit it."`
	Milestone   *string               `json:"milestone,omitempty" jsonschema:"One of the board's milestones. Subtasks inherit it."`
	Waiting     *string               `json:"waiting,omitempty" jsonschema:"What it waits for, such as legal. That blocks it until this is cleared."`
	OutsideKey  *string               `json:"outsideKey,omitempty" jsonschema:"Its key in another tracker, such as GAR-12."`
	Link        *string               `json:"link,omitempty" jsonschema:"A web address, such as that of its issue or pull request."`
	Labels      []string              `json:"labels,omitempty" jsonschema:"All of its labels. A new name makes a label."`
	Fields      map[string]fieldValue `json:"fields,omitempty" jsonschema:"An option or a number for some of the board's custom fields, by name."`
}

func (d details) withTitle(title *string) app.TaskFields {
	values := map[string]string{}
	for name, value := range d.Fields {
		values[name] = string(value)
	}
	return app.TaskFields{
		Title: title, Description: d.Description, Priority: d.Priority, Start: d.Start, Due: d.Due,
		Estimate: d.Estimate, Repeat: d.Repeat, Waiting: d.Waiting, Assignee: d.Assignee, Milestone: d.Milestone, Labels: d.Labels, Values: values,
		OutsideKey: d.OutsideKey, Link: d.Link,
	}
}

var addTasks = tool{
	name: "add_tasks", title: "Add tasks",
	description: `Add a task, or whole trees of up to 500 tasks with the dependencies among them. It adds all or nothing, and returns the new numbers in outline order. For a spec that is already written, use import_document.`,
}

type addArguments struct {
	Tasks  []newTask `json:"tasks" jsonschema:"The tasks, in order."`
	Board  string    `json:"board,omitempty" jsonschema:"Created if no board has this name. Leave out with parent, or while there is one board."`
	List   string    `json:"list,omitempty" jsonschema:"By default the parent's list, or else the board's list for new tasks."`
	Parent int       `json:"parent,omitempty" jsonschema:"Add them as subtasks of this task."`
	signature
}

type newTask struct {
	Title string `json:"title" jsonschema:"One line."`
	details
	Key      string   `json:"key,omitempty" jsonschema:"A name for this task, to use in after within this call."`
	After    []string `json:"after,omitempty" jsonschema:"Tasks that must be done first: keys from this call, or existing tasks as #12."`
	Subtasks subtasks `json:"subtasks,omitempty" jsonschema:"Tasks with the same properties as this one, subtasks included."`
}

// subtasks has a name so that schemaOf can cut the recursion there.
type subtasks []newTask

func (n newTask) request() app.NewTask {
	return app.NewTask{Fields: n.withTitle(&n.Title), Key: n.Key, After: n.After, Subtasks: each(n.Subtasks, newTask.request)}
}

type addResult struct {
	Board    string  `json:"board"`
	NewBoard bool    `json:"boardWasCreated,omitempty"`
	Tasks    []added `json:"tasks"`
	Warning  string  `json:"warning,omitempty"`
}

type added struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	Parent *int   `json:"parent,omitempty"`
}

func (t tools) addTasks(in addArguments) (addResult, error) {
	created, err := t.as(in.signature).CreateTasks(app.CreateTasksRequest{
		Board: in.Board, List: in.List, Parent: in.Parent, Tasks: each(in.Tasks, newTask.request), Language: t.language,
	})
	if err != nil {
		return addResult{}, err
	}
	tasks := each(created.Tasks, func(t app.Task) added { return added{t.Number, t.Title, t.Parent} })
	return addResult{created.Tasks[0].Board, created.NewBoard, tasks, inEnglish(created.Warning)}, nil
}

func inEnglish(text *say.Text) string { return cmp.Or(text, &say.Text{}).EN }

var updateTask = tool{
	name: "update_task", title: "Update a task", overwrites: true,
	description: `Edit, move, finish, cancel or reopen a task, in any combination. What is left out stays as it is, and an empty value clears. To show that work has begun, set list to one of kind "doing".`,
}

type updateArguments struct {
	Number       int     `json:"number" jsonschema:"The task's number."`
	Done         *bool   `json:"done,omitempty" jsonschema:"true finishes it, and false reopens it."`
	WithSubtasks bool    `json:"withSubtasks,omitempty" jsonschema:"With done true, also finish everything beneath it."`
	Cancel       bool    `json:"cancel,omitempty" jsonschema:"Close it and its open subtasks as won't do. done false reopens it."`
	List         string  `json:"list,omitempty" jsonschema:"Move it to this list."`
	Title        *string `json:"title,omitempty" jsonschema:"One line."`
	details
	AddLabels    []string `json:"addLabels,omitempty" jsonschema:"Labels to add to those that it has."`
	RemoveLabels []string `json:"removeLabels,omitempty" jsonschema:"Labels to take off."`
	Parent       *int     `json:"parent,omitempty" jsonschema:"Move it under this task, or with 0 to the top level."`
	Board        string   `json:"board,omitempty" jsonschema:"Move it, with its subtasks, to this board."`
	signature
}

type updateResult struct {
	Changed    bool     `json:"changed"`
	Task       row      `json:"task"`
	LeftBehind []string `json:"fieldsLeftBehind,omitempty"`
	Next       []int    `json:"nextOccurrences,omitempty"`
	Warning    string   `json:"warning,omitempty"`
}

func (t tools) updateTask(in updateArguments) (updateResult, error) {
	fields := in.withTitle(in.Title)
	fields.AddLabels, fields.RemoveLabels = in.AddLabels, in.RemoveLabels
	outcome, err := t.as(in.signature).EditTask(app.EditTaskRequest{
		Number: in.Number, Fields: fields, Move: app.Move{Board: in.Board, List: in.List, Parent: in.Parent},
		Done: in.Done, Subtasks: in.WithSubtasks, Cancel: in.Cancel,
	})
	if err != nil {
		return updateResult{}, err
	}
	tasks, err := t.service.GetTasks(app.TasksRequest{Numbers: []int{in.Number}})
	if err != nil {
		return updateResult{}, err
	}
	return updateResult{outcome.Step.ID != 0, rowOf(tasks[0]), outcome.LeftBehind, outcome.Next, inEnglish(outcome.Warning)}, nil
}

var linkTasks = tool{
	name: "link_tasks", title: "Link tasks", overwrites: true,
	description: `Link two tasks, on any boards, or remove a link. It reads "from blocks to": from must be done before to, or anything beneath to, is ready. A cycle is refused.`,
}

type linkArguments struct {
	From   int    `json:"from" jsonschema:"A task's number."`
	To     int    `json:"to" jsonschema:"A task's number."`
	Kind   string `json:"kind,omitempty" jsonschema:"blocks (the default), relates or duplicates."`
	Remove bool   `json:"remove,omitempty" jsonschema:"Remove the link of this kind between them."`
}

type linkResult struct {
	Changed bool   `json:"changed"`
	Summary string `json:"summary"`
}

func (t tools) linkTasks(in linkArguments) (linkResult, error) {
	change := t.service.Link
	if in.Remove {
		change = t.service.Unlink
	}
	outcome, err := change(store.Relation{From: in.From, Kind: cmp.Or(in.Kind, store.Blocks), To: in.To})
	return linkResult{outcome.Step.ID != 0, outcome.Step.Label.EN}, err
}
