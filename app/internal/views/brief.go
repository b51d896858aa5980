package views

import (
	"cmp"

	"slipway/app/internal/tasks"
	"slipway/store"
)

// A brief describes no more subtasks than this, and no more relations or attachments.
const mostInBrief = 50

const commentsInBrief = 10

// Brief is what someone needs to know to work on a task.
type Brief struct {
	Task        tasks.Task `json:"task"`
	Description string     `json:"description"`
	// Ancestors are from the top down.
	Ancestors []Ancestor `json:"ancestors"`
	// Subtasks and Related are the first ones, and MoreSubtasks and MoreRelated count the rest.
	Subtasks     []tasks.Task     `json:"subtasks"`
	MoreSubtasks int              `json:"moreSubtasks"`
	Related      []Related        `json:"related"`
	MoreRelated  int              `json:"moreRelated"`
	Conflicts    []tasks.Conflict `json:"conflicts"`
	// Comments are the latest, from the oldest of those, and EarlierComments counts the rest.
	Comments        []store.Comment `json:"comments"`
	EarlierComments int             `json:"earlierComments"`
	// Attachments are the first ones, and MoreAttachments counts the rest.
	Attachments     []store.Attachment `json:"attachments"`
	MoreAttachments int                `json:"moreAttachments"`
}

// Ancestor is a task above the one in a Brief.
type Ancestor struct {
	Task        tasks.Task `json:"task"`
	Description string     `json:"description"`
}

// Related is the task at the other end of a relation.
type Related struct {
	Relation store.Relation `json:"relation"`
	Task     tasks.Task     `json:"task"`
}

// GetBrief describes a task, even one in the trash, with the tasks around it.
func GetBrief(tx *tasks.Tx, request tasks.TaskRequest) (Brief, error) {
	return briefOf(tx, request.Number)
}

func briefOf(tx *tasks.Tx, number int) (Brief, error) {
	task, err := tx.Task(number)
	if err != nil {
		return Brief{}, err
	}
	ancestors, noAncestors := tx.Ancestors(number)
	subtasks, noSubtasks := tx.Subtasks(task)
	relations, noRelations := tx.RelationsOf(number)
	board, noBoard := tx.Board(task.BoardID)
	comments, noComments := tx.CommentsOn(number)
	files, noFiles := tx.Attachments(number)
	if err := cmp.Or(noComments, noFiles, noAncestors, noSubtasks, noRelations, noBoard); err != nil {
		return Brief{}, err
	}
	brief := Brief{
		Description: task.Description, Conflicts: tasks.ConflictsOf(task),
		MoreSubtasks: max(0, len(subtasks)-mostInBrief), MoreRelated: max(0, len(relations)-mostInBrief),
		Attachments: firstOf(files, mostInBrief), MoreAttachments: max(0, len(files)-mostInBrief),
	}
	brief.EarlierComments = max(0, len(comments)-commentsInBrief)
	brief.Comments = comments[brief.EarlierComments:]
	subtasks, relations = firstOf(subtasks, mostInBrief), firstOf(relations, mostInBrief)
	otherEnd := func(r store.Relation) int { return r.From + r.To - number }

	numbers := append(append(tasks.NumbersOf(ancestors), number), subtasks...)
	for _, relation := range relations {
		numbers = append(numbers, otherEnd(relation))
	}
	described, err := tx.Describe(numbers)
	tasks := map[int]tasks.Task{}
	for _, t := range described {
		tasks[t.Number] = t
	}

	brief.Task = tasks[number]
	brief.Task.Trashed = task.Trashed() || board.TrashedAt != ""
	for _, ancestor := range ancestors {
		brief.Ancestors = append(brief.Ancestors, Ancestor{tasks[ancestor.Number], ancestor.Description})
	}
	for _, subtask := range subtasks {
		brief.Subtasks = append(brief.Subtasks, tasks[subtask])
	}
	for _, relation := range relations {
		brief.Related = append(brief.Related, Related{relation, tasks[otherEnd(relation)]})
	}
	return brief, err
}
