package mcp

import (
	"cmp"

	"slipway/app"
)

const usualPage = 50

var findTasks = tool{
	name: "find_tasks", title: "Find tasks", readOnly: true,
	description: `Find tasks at every level, without their descriptions, a page at a time. If the result has nextOffset, pass it as offset for more.
In the filter, terms combine with AND, a comma means any of, "-" negates, and quotes hold spaces:
  login "sign in"   text in the title, marker, labels, description or comments
  is:open, done, cancelled, ready, blocked, waiting, claimed, overdue, top, leaf, archived, removed (from its document), conflict or outdated (reworded after it was done)
  priority:high,urgent   label:api   -label:later   list:"In review"
  assignee:Ana   assignee:me   milestone:Beta   estimate:>2d   parent:12   (each also takes none)
  due:today   due:<=+7d   due:2027-03-01..2027-03-31   due:none   (also start:, created:, updated:, completed:)
  field:Stage=Design,Build   field:Points=3..8`,
}

type findArguments struct {
	Filter string `json:"filter,omitempty" jsonschema:"Leave out for all tasks."`
	Board  string `json:"board,omitempty" jsonschema:"Leave out for all boards."`
	Parent int    `json:"parent,omitempty" jsonschema:"Only the direct subtasks of this task."`
	Sort   string `json:"sort,omitempty" jsonschema:"due, start, priority, title, created, updated or field:NAME, with an optional :desc. Outline order by default."`
	Limit  int    `json:"limit,omitempty" jsonschema:"50 by default, 200 at most."`
	Offset int    `json:"offset,omitempty" jsonschema:"How many matches to skip."`
}

type findResult struct {
	Tasks      []row `json:"tasks"`
	Total      int   `json:"total"`
	NextOffset int   `json:"nextOffset,omitempty"`
}

func (t tools) findTasks(in findArguments) (findResult, error) {
	page, err := t.service.FindPage(app.PageRequest{
		Find:   app.FindRequest{Board: in.Board, Filter: in.Filter, Sort: in.Sort},
		Parent: in.Parent, Offset: in.Offset, Limit: cmp.Or(in.Limit, usualPage),
	})
	found := findResult{Tasks: each(page.Tasks, rowOf), Total: page.Total}
	if end := in.Offset + len(page.Tasks); end < page.Total {
		found.NextOffset = end
	}
	return found, err
}

var nextTask = tool{
	name: "next_task", title: "Get the next task", readOnly: true,
	description: `Get the task to work on now, as get_task would, with its description and those of its ancestors. It is open, not blocked, and has no open subtask, so a parent comes up once its subtasks are done. A task that was removed from its document, or that another agent has claimed, is passed over. Your own claims come first, then work in progress, then priority, then outline order. This changes nothing, so use claim_task to take the task. If none is ready, task is null and reason says why.`,
}

type nextArguments struct {
	Board  string `json:"board,omitempty" jsonschema:"Leave out for all boards."`
	Filter string `json:"filter,omitempty" jsonschema:"As in find_tasks. For example, -#12 passes over that task."`
	signature
}

type nextResult struct {
	Task   *brief `json:"task"`
	Ready  int    `json:"ready"`
	Reason string `json:"reason,omitempty"`
}

func (t tools) nextTask(in nextArguments) (nextResult, error) {
	return nextResultOf(t.service.GetNextTask(t.nextRequest(in)))
}

func (t tools) nextRequest(in nextArguments) app.NextRequest {
	return app.NextRequest{Board: in.Board, Filter: in.Filter, Agent: t.signed(in.signature)}
}

func nextResultOf(next app.Next, err error) (nextResult, error) {
	if next.Brief == nil || err != nil {
		return nextResult{Reason: next.Reason.EN}, err
	}
	return nextResult{Task: new(briefOf(*next.Brief, 0)), Ready: next.Ready}, err
}

var getTask = tool{
	name: "get_task", title: "Get a task", readOnly: true,
	description: `Get one task with its description, its ancestors and their descriptions, its subtasks, its links, its ten latest comments, and the names and sizes in bytes of its attachments. A long description comes in parts: if a task has nextDescriptionOffset, get that task with it as descriptionOffset for the rest.`,
}

type getArguments struct {
	Number            int `json:"number" jsonschema:"The task's number."`
	DescriptionOffset int `json:"descriptionOffset,omitempty" jsonschema:"How many characters of the description to skip."`
}

type getResult struct {
	Task brief `json:"task"`
}

func (t tools) getTask(in getArguments) (getResult, error) {
	found, err := t.service.GetBrief(app.TaskRequest{Number: in.Number})
	return getResult{briefOf(found, in.DescriptionOffset)}, err
}
